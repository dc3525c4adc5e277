use reversi_rules::Side;

use super::rated::{advance_to, question, rating};
use crate::{
    contract::Route,
    scene::SceneControl,
    testing::{EASY, TestApp},
};

fn dealt(colour: &str, opponent: &str) -> TestApp {
    let mut app = TestApp::new();
    ["Even random start", colour, opponent].into_iter().for_each(|label| app.press(label));
    app.finish_search();
    app
}

fn undo(app: &TestApp) -> &SceneControl {
    app.screen().controls.iter().find(|control| control.label == "Undo").unwrap()
}

#[test]
fn the_dealt_moves_are_nobodys_and_cannot_be_undone() {
    for opponent in ["Easy", "Two players"] {
        let mut app = dealt("Black", opponent);
        assert_eq!((app.discs_on_show(), undo(&app).is_enabled), (12, false));
        advance_to(&mut app, 12);
        while undo(&app).is_enabled {
            app.press("Undo");
        }
        assert_eq!(app.game().turns().len(), 8);
        let info = app.current().info();
        assert!(info.you_at(7).is_none() && !info.was_played_here(7) && info.was_played_here(8));
    }
}

#[test]
fn a_deal_that_the_player_has_not_moved_in_is_dropped_without_a_question() {
    let mut app = dealt("White", "Easy");
    app.advance();
    let first = app.game().prefix(8);
    app.press("New game");
    assert!(app.scene.dialog.is_none());
    app.finish_search();
    assert!(app.game().turns().len() == 8 && *app.game() != first && app.past_games().is_empty());
}

#[test]
fn it_counts_in_the_records_and_is_remembered_for_the_next_game() {
    let mut app = dealt("Black", "Easy");
    app.play_out();
    assert_eq!(app.results_counted(), 1);
    let mut app = app.restarted();
    app.go_to(Route::NewGame);
    app.press("Hard");
    app.finish_search();
    assert_eq!((app.game().turns().len(), app.game().position().side()), (8, Side::Black));
}

#[test]
fn a_rated_games_ten_free_moves_come_after_the_deal() {
    let mut app = dealt("Black", "Rated game");
    for (moves, cost) in [(17, "is free"), (18, "counts as a loss")] {
        advance_to(&mut app, moves);
        app.press("Undo");
        assert!(question(&app).contains(cost));
        app.press("Stay rated");
    }
}

#[test]
fn a_deal_that_is_overtaken_by_another_game_never_lands() {
    let mut app = TestApp::new();
    app.press("Even random start");
    app.press("Hard");
    let deal = app.search.clone().unwrap();
    app.start(EASY);
    app.complete(&deal);
    assert_eq!((app.current().info().players, app.discs_on_show()), (EASY, 4));
}

#[test]
fn leaving_twice_while_the_deal_is_awaited_is_one_loss() {
    let mut app = dealt("Black", "Rated game");
    advance_to(&mut app, 18);
    app.press("New game");
    app.confirm();
    app.press("New game");
    app.finish_search();
    app.confirm();
    app.finish_search();
    assert_eq!((rating(&app).games, app.game().turns().len()), (1, 8));
}
