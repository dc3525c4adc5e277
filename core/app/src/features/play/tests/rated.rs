use reversi_rules::{Game, Side, Symmetry};

use super::show_scores;
use crate::{
    contract::{News, Origin, Route},
    features::play::Job,
    kernel::Event,
    model::{Ending, Players, Rating},
    scene::UserAction,
    testing::{EASY, TestApp, WIPE_OUT},
};

/// A rated game with so many moves on the board, and the player to move.
pub(super) fn rated_after(moves: usize) -> TestApp {
    let mut app = TestApp::new();
    let person = if moves.is_multiple_of(2) { Side::Black } else { Side::White };
    app.start(Players::matched(Rating::first(None), person));
    advance_to(&mut app, moves);
    assert!(app.current().person_to_move());
    app
}

pub(super) fn advance_to(app: &mut TestApp, moves: usize) {
    while app.game().turns().len() < moves {
        app.advance();
    }
}

pub(super) fn rating(app: &TestApp) -> Rating {
    app.document().records.rating()
}

pub(super) fn question(app: &TestApp) -> String {
    app.scene.dialog.as_ref().expect("a question").body.clone()
}

fn changes_kept(app: &mut TestApp) -> Vec<(Ending, i32)> {
    let games = app.past_games().into_iter();
    games.filter_map(|past| Some((past.ending, past.rating?.points()))).collect()
}

fn play_on_from_an_import(app: &mut TestApp) {
    app.import("c4c3d3");
    app.press("Play on");
}

/// Imports its first moves, which is free, and taps in the rest until something objects.
fn try_the_game_in_a_review(app: &mut TestApp) {
    let game = app.game().clone();
    app.import(&game.prefix(2).transcript());
    for turn in &game.turns()[2..] {
        let discs = app.discs_on_show();
        app.tap(&turn.square.to_string());
        if app.scene.dialog.is_some() {
            return assert_eq!(app.discs_on_show(), discs);
        }
    }
}

/// Every way to get help in a rated game, or to get out of one.
const WAYS_OUT: [fn(&mut TestApp); 11] = [
    |app| app.press("Hint"),
    |app| app.press("Undo"),
    |app| {
        show_scores(app);
        app.press("Show scores");
    },
    |app| {
        let origin = Origin::InPlay(*app.current().info());
        app.go_to(Route::Settings);
        let review = Route::review(app.game().clone(), origin);
        app.step(Event::News(News::HelpWanted(review)));
    },
    |app| app.import(&app.game().transcript()),
    |app| {
        let mirror = Symmetry::all().last().unwrap();
        let board = mirror.board(app.game().position().board());
        let position = reversi_rules::Position::new(board, app.game().position().side());
        app.import(&position.to_string());
    },
    |app| app.press("New game"),
    |app| app.step(Event::News(News::fresh_game_wanted(EASY))),
    |app| app.step(Event::News(News::EvenGameWanted(Players::TwoPlayers))),
    play_on_from_an_import,
    try_the_game_in_a_review,
];

#[test]
fn every_way_out_asks_first_and_a_no_changes_nothing() {
    for way_out in WAYS_OUT {
        let mut app = rated_after(10);
        let game = app.current().clone();
        way_out(&mut app);
        app.send(app.scene.dialog.clone().expect("a question").dismiss.action);
        assert!(app.search.iter().all(|search| search.job::<Job>().is_none()));
        assert_eq!((app.current(), rating(&app)), (&game, Rating::first(None)));
    }
}

#[test]
fn every_way_out_is_free_before_move_10() {
    for way_out in WAYS_OUT {
        let mut app = rated_after(9);
        way_out(&mut app);
        assert!(question(&app).contains("is free"));
        let id = app.current().info().id;
        app.confirm();
        app.search.is_some().then(|| app.finish_search());
        assert!(app.current().info().id != id || app.current().rated_opponent().is_none());
        assert_eq!((rating(&app), changes_kept(&mut app)), (Rating::first(None), vec![]));
    }
}

#[test]
fn every_way_out_after_move_10_costs_the_loss_that_it_names() {
    for way_out in WAYS_OUT {
        let mut app = rated_after(10);
        way_out(&mut app);
        let asked = question(&app);
        app.confirm();
        app.search.is_some().then(|| app.finish_search());
        let mut app = app.restarted();
        let after = rating(&app).points;
        assert!(asked.ends_with(&format!("from 1100 to {after}.")) && after < 1100, "{asked}");
        assert_eq!(changes_kept(&mut app), [(Ending::Abandoned, i32::from(after) - 1100)]);
    }
}

#[test]
fn playing_on_from_an_import_keeps_the_rated_opponent_but_is_not_rated() {
    let mut app = rated_after(2);
    play_on_from_an_import(&mut app);
    app.confirm();
    assert_eq!(app.current().info().players, Players::matched(Rating::first(None), Side::White));
    assert_eq!(app.current().cost_of_leaving(), None);
}

#[test]
fn a_reset_takes_the_game_in_play_out_of_the_rating() {
    let mut app = rated_after(10);
    app.step(Event::News(News::ResetWanted));
    app.play_out();
    assert_eq!(rating(&app), Rating::first(None));
}

#[test]
fn going_on_unrated_gives_the_help_that_was_asked_for() {
    let agreed = |way_out: usize| {
        let mut app = rated_after(10);
        WAYS_OUT[way_out](&mut app);
        app.confirm();
        app
    };
    let mut app = agreed(0);
    app.finish_search();
    assert!(!app.numbered().is_empty());
    assert_eq!(agreed(1).game().turns().len(), 8);
    let mut app = agreed(2);
    app.finish_search();
    assert!(
        app.screen().board.squares.iter().flat_map(|it| &it.legal).all(|it| it.score.is_some())
    );
    assert_eq!(agreed(4).top().title, "Review");
}

#[test]
fn a_game_that_was_given_up_moves_the_rating_no_further_when_it_is_played_out() {
    let mut app = rated_after(10);
    app.press("Undo");
    app.confirm();
    let given_up = rating(&app);
    app.press("Redo");
    app.play_out();
    app.press("Play again");
    assert_eq!((rating(&app), app.results_counted()), (given_up, 0));
    let kept: Vec<_> = app.past_games().iter().map(|it| (it.ending, it.rating.is_some())).collect();
    assert_eq!(kept, [(Ending::PlayedOut, false), (Ending::Abandoned, true)]);
}

#[test]
fn a_finished_games_result_stands() {
    let mut app = rated_after(0);
    app.play_out();
    let (settled, end) = (rating(&app), app.game().position());
    assert_eq!(settled.games, 1);
    assert_eq!(settled.points.cmp(&1100), end.count(Side::Black).cmp(&end.count(Side::White)));

    super::branch_off(&mut app);
    assert!(app.scene.dialog.is_none() && app.current().rated_opponent().is_none());
    app.play_out();
    app.press("Undo");
    app.start(EASY);
    assert_eq!((rating(&app), changes_kept(&mut app).len()), (settled, 1));
    assert_eq!(app.results_counted(), 0);
}

#[test]
fn closing_the_app_costs_nothing_and_the_game_stays_rated() {
    let mut app = rated_after(20);
    app.press("Hint");
    app.send(UserAction::EnterBackground);
    let mut app = app.restarted();
    assert_eq!((rating(&app).games, app.top().title.as_str()), (0, "Rated game"));
    app.play_out();
    assert_eq!(rating(&app).games, 1);
}

#[test]
fn what_was_called_free_stays_free_if_the_computer_moves_meanwhile() {
    for label in ["Undo", "New game"] {
        let mut app = rated_after(8);
        app.advance();
        app.press(label);
        app.advance();
        assert!(question(&app).contains("is free") && app.game().turns().len() == 10);
        app.confirm();
        assert_eq!(rating(&app).games, 0);
    }
}

#[test]
fn a_game_that_ends_beneath_the_question_counts_once_as_it_ended() {
    for label in ["Undo", "New game"] {
        let mut whole = rated_after(0);
        whole.play_out();
        let turns = whole.game().turns();
        assert_eq!(turns.last().unwrap().side(), Side::White);

        let mut app = rated_after(0);
        advance_to(&mut app, turns.len() - 1);
        app.press(label);
        app.advance();
        app.confirm();
        assert_eq!(rating(&app), rating(&whole));
        assert_eq!(changes_kept(&mut app), changes_kept(&mut whole));
    }
}

#[test]
fn the_next_opponent_is_matched_to_the_rating_after_the_loss() {
    let mut app = rated_after(11);
    app.step(Event::News(News::RatedGameWanted));
    app.confirm();
    assert!(rating(&app).points < 1000);
    assert_eq!(app.current().info().players, Players::matched(rating(&app), Side::White));
}

#[test]
fn other_games_can_be_studied_during_a_rated_one() {
    let mut app = rated_after(10);
    let opening: Game = app.game().prefix(5);
    for other in [opening.transcript().as_str(), WIPE_OUT] {
        app.import(other);
        assert!(app.scene.dialog.is_none() && app.top().title == "Review");
        app.back();
    }
}

#[test]
fn playing_on_from_a_rated_games_review_is_not_rated() {
    let mut app = rated_after(0);
    app.play_out();
    app.press("Review");
    app.press("First move");
    app.press("Play on");
    assert!(app.game().turns().is_empty() && app.current().rated_opponent().is_none());
    app.play_out();
    assert_eq!(rating(&app).games, 1);
}
