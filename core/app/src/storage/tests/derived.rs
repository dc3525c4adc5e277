//! The history and the reviews, which may be lost without harm.

use reversi_rules::{Game, Position, Side};

use super::migration::format_1_folder;
use crate::{
    model::{GameId, History, Players, Rating},
    storage::derived::{MOST_REVIEWS, read_review, write_review},
    testing::{FakeDisk, TestApp},
};

fn history(app: &TestApp) -> History {
    app.app.world().history.clone()
}

fn after_rated_games(count: usize) -> TestApp {
    let mut app = TestApp::new();
    for _ in 0..count {
        app.start(Players::matched(Rating::first(None), Side::Black));
        app.play_out();
    }
    app
}

#[test]
fn a_lost_history_is_worked_out_again_from_the_past_games() {
    let app = after_rated_games(3);
    let before = history(&app);
    app.disk.platter().put("history.json", b"");
    let after = history(&app.restarted());
    let games = |history: &History| history.waiting().map(|it| it.game.clone()).collect::<Vec<_>>();
    assert_eq!((&after.ratings, games(&after)), (&before.ratings, games(&before)));
    assert_eq!(games(&after).len(), 3);
}

#[test]
fn a_result_that_missed_the_history_is_entered_once_at_the_next_launch() {
    let mut app = after_rated_games(1);
    let stale = app.disk.platter().files()["history.json"].clone();
    app.start(Players::matched(Rating::first(None), Side::Black));
    app.play_out();
    let whole = history(&app);
    app.disk.platter().put("history.json", &stale);
    let app = app.restarted();
    assert_eq!(history(&app), whole);
    assert_eq!(history(&app.restarted()), whole);
}

#[test]
fn a_move_writes_no_history() {
    let mut app = after_rated_games(1);
    app.start(Players::TwoPlayers);
    app.has_slow_disk = true;
    app.tap("d3");
    assert!(matches!(app.requests.make_contiguous(), [crate::storage::Request::Save(_)]));
}

#[test]
fn the_games_of_format_1_are_reviewed_quietly_and_add_no_puzzles() {
    let mut app = TestApp::open(&format_1_folder(), 1);
    let before = app.document().clone();
    assert!(app.search.is_some() && !app.scene.is_busy);
    app.finish_searches();
    assert_eq!((history(&app).form().games(), app.document()), (2, &before));
}

#[test]
fn the_oldest_reviews_make_room_even_for_an_older_one() {
    let (mut disk, game) = (FakeDisk::default(), Game::new(Position::START));
    for id in (1..=MOST_REVIEWS as u64).chain([0]) {
        write_review(&mut disk, GameId(id), game.clone(), &[]).unwrap();
    }
    let is_kept = [0, 1, 2].map(|id| read_review(&mut disk, GameId(id), &game).is_some());
    assert_eq!((is_kept, disk.platter().files().len()), ([true, false, true], MOST_REVIEWS));
}
