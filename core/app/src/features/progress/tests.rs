use crate::{
    contract::Route,
    model::Players,
    testing::{EASY, TestApp},
};

#[test]
fn only_a_whole_game_against_the_computer_counts() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.play_out();
    app.start(EASY);
    (0..2).for_each(|_| app.advance());
    app.import("f5d6");
    app.press("Play on");
    app.confirm();
    app.play_out();
    assert_eq!((app.results_counted(), app.past_games().len()), (0, 3));

    app.press("Play again");
    app.play_out();
    assert_eq!(app.results_counted(), 1);
}

#[test]
fn a_reset_asks_first_and_shows_in_the_result_beneath() {
    let mut app = TestApp::playing(EASY);
    app.play_out();
    app.go_to(Route::Progress);
    app.press("Reset records");
    app.press("Cancel");
    assert_eq!(app.results_counted(), 1);
    app.press("Reset records");
    app.press("Reset");
    app.back();
    let result = app.screen().banner.clone().and_then(|banner| banner.result).unwrap();
    assert_eq!(result.change.unwrap().value, "0–0–0");
    assert_eq!(app.restarted().results_counted(), 0);
}
