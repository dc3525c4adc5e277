use crate::{contract::Route, model::Players, scene::SceneCueKind, testing::TestApp};

#[test]
fn settings_silence_the_cues_and_survive_a_restart() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.go_to(Route::Settings);
    ["Sound", "Haptics", "Coordinates"].into_iter().for_each(|label| app.press(label));
    let mut app = app.restarted();
    app.tap("d3");
    let text = "Black played d3 and flipped 1.".into();
    assert_eq!(app.cues(), [SceneCueKind::Announce { text }]);
    assert_eq!(app.screen().board.column_labels, [""; 0]);
}

#[test]
fn a_device_without_haptics_has_neither_the_switch_nor_the_cue() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    let has_switch = |app: &TestApp| app.offers().iter().any(|offer| offer.label == "Haptics");
    app.go_to(Route::Settings);
    assert!(has_switch(&app));
    app.change_environment(|environment| environment.has_haptics = false);
    assert!(!has_switch(&app));
    app.back();
    app.tap("d3");
    assert!(!app.cues().contains(&SceneCueKind::Haptic));
}
