use reversi_coach::{Puzzle, built_in_puzzles};

use super::FindPuzzle;
use crate::{
    contract::Route,
    features::play::Job,
    scene::SceneMark,
    testing::{HARD, TestApp},
};

fn at_first_puzzle() -> (TestApp, &'static Puzzle) {
    let mut app = TestApp::new();
    app.go_to(Route::Puzzles);
    app.press("Next puzzle");
    (app, &built_in_puzzles()[0])
}

/// A game of first-dot moves against Hard, reviewed, with its mistakes yet to be tried as puzzles.
fn review_a_bad_game(app: &mut TestApp) {
    app.start(HARD);
    app.play_out();
    app.press("Review");
    app.finish_search();
}

#[test]
fn the_right_answer_counts_and_is_remembered() {
    let (mut app, puzzle) = at_first_puzzle();
    app.tap(&puzzle.answer.to_string());
    let mut app = app.restarted();
    app.go_to(Route::Puzzles);
    app.press("Next puzzle");
    assert_eq!(app.top().title, "Puzzle 2");
}

#[test]
fn a_wrong_answer_is_refuted_and_does_not_count() {
    let (mut app, puzzle) = at_first_puzzle();
    let mut moves = puzzle.position.board().successors();
    let (wrong, _) = moves
        .find(|&(square, after)| square != puzzle.answer && !after.legal_moves().is_empty())
        .unwrap();
    app.tap(&wrong.to_string());
    app.finish_search();
    assert_eq!(app.marked(SceneMark::Mistake), [wrong.to_string()]);
    assert!(app.document().puzzles.solved.is_empty());

    // Its own line is on the board with its first move made, and the answer's is not on offer.
    let (stepper, discs) = (app.stepper().unwrap(), app.discs_on_show());
    assert_eq!(stepper.options.len(), 1);
    assert_eq!(stepper.options[0].label, format!("What follows {wrong}"));
    assert_eq!(app.numbered()[0], wrong.to_string());
    app.press("Step back");
    assert!(app.discs_on_show() == discs - 1 && app.dots().is_empty());

    app.press("Try again");
    assert!(app.numbered().is_empty());
    app.tap(&puzzle.answer.to_string());
    app.finish_search();
    assert_eq!(app.stepper().unwrap().options[0].label, format!("What {} does", puzzle.answer));
}

#[test]
fn an_answer_that_was_shown_does_not_count_even_after_try_again() {
    let (mut app, puzzle) = at_first_puzzle();
    app.press("Show answer");
    for _ in 0..2 {
        app.tap(&puzzle.answer.to_string());
        let title = app.screen().banner.as_ref().unwrap().title.as_deref();
        assert_eq!(title, Some("That’s it, with help"));
        assert!(app.document().puzzles.solved.is_empty());
        app.press("Try again");
    }
}

#[test]
fn a_double_tap_on_next_puzzle_skips_none() {
    let (mut app, _) = at_first_puzzle();
    let first_tap = app.action("Next puzzle");
    app.send(first_tap.clone());
    // The second tap lands on the new button, or on the old one if the shell is slow to draw.
    app.press("Next puzzle");
    app.ring_timers();
    app.send(first_tap);
    assert_eq!(app.top().title, "Puzzle 2");
    app.press("Next puzzle");
    assert_eq!(app.top().title, "Puzzle 3");
}

#[test]
fn a_review_turns_the_players_mistakes_into_saved_puzzles_even_once_it_is_closed() {
    let mut app = TestApp::new();
    let own = (0..5).find_map(|_| {
        review_a_bad_game(&mut app);
        app.back();
        app.finish_searches();
        Some((app.document().puzzles.own.first()?.clone(), app.game().clone()))
    });
    let (puzzle, game) = own.expect("first-dot play makes clear mistakes");
    let turn = game.turns().iter().find(|turn| turn.before == puzzle.position).unwrap();
    assert!(HARD.is_person(turn.side()) && turn.square != puzzle.answer);

    let mut app = app.restarted();
    app.go_to(Route::Puzzles);
    app.press("Your mistakes");
    app.press("Puzzle 1");
    app.tap(&puzzle.answer.to_string());
    assert!(app.document().puzzles.has_solved(&puzzle));
}

#[test]
fn making_puzzles_gives_way_to_the_top_screen_and_to_the_computers_reply() {
    let mut app = TestApp::new();
    let is_making = |app: &TestApp| app.search.as_ref().unwrap().job::<FindPuzzle>().is_some();
    review_a_bad_game(&mut app);
    app.back();
    app.press("Play again");
    assert!(is_making(&app));

    app.press("Hint");
    assert!(matches!(app.search.as_ref().unwrap().job(), Some(Job::Hint(_))));
    app.tap("d3");
    assert!(matches!(app.search.as_ref().unwrap().job(), Some(Job::Reply(..))));
    app.finish_search();
    assert!(is_making(&app));
}
