use crate::{
    contract::Route,
    model::Players,
    scene::{SceneBoardColor, SceneCueKind},
    testing::{EASY, TestApp},
};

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

#[test]
fn the_board_colour_reaches_the_scene_and_survives_a_restart() {
    let mut app = TestApp::new();
    app.go_to(Route::Settings);
    app.press("Walnut");
    assert_eq!(app.restarted().scene.board_color, SceneBoardColor::Walnut);
}

#[test]
fn a_reset_asks_first_and_keeps_the_past_games() {
    let mut app = TestApp::playing(EASY);
    app.play_out();
    app.go_to(Route::Settings);
    app.press("Reset rating and records");
    app.press("Cancel");
    assert_eq!(app.results_counted(), 1);
    app.press("Reset rating and records");
    app.press("Reset");
    app.back();
    let result = app.screen().banner.clone().and_then(|banner| banner.result).unwrap();
    assert_eq!(result.change.unwrap().value, "0–0–0");
    let mut app = app.restarted();
    assert_eq!((app.results_counted(), app.past_games().len()), (0, 1));
}
