use crate::{
    contract::Route,
    scene::SceneCueKind,
    testing::{EASY, TestApp},
};

#[test]
fn a_first_launch_reaches_all_of_the_menu_that_needs_no_game() {
    let mut app = TestApp::new();
    app.press("Menu");
    let first = app.link_labels();
    for label in &first {
        app.press(label);
        assert_eq!(&app.top().title, label);
        app.back();
    }

    app.start(EASY);
    app.go_to(Route::Home);
    let mut added = app.link_labels();
    added.retain(|label| !first.contains(label));
    assert_eq!(added, ["Review", "Copy moves", "Share moves"]);
}

#[test]
fn it_shares_the_game_in_play() {
    let mut app = TestApp::playing(EASY);
    app.tap("d3");
    app.press("Menu");
    app.cues();
    app.press("Share moves");
    assert_eq!(app.cues(), [SceneCueKind::ShareText { text: "d3".into() }]);
}
