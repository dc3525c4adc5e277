use reversi_coach::{Theme, built_in_puzzles};
use reversi_engine::{Engine, Limit, StopSignal};

use super::{at, midgame, wrong_move};
use crate::{scene::SceneMark, testing::TestApp};

#[test]
fn the_right_answer_counts_and_is_remembered() {
    let mut app = at(midgame());
    app.solve_puzzle();
    assert_eq!(app.verdict(), "That’s it");
    assert!(app.restarted().progress().has_solved(midgame()));
}

#[test]
fn a_wrong_answer_is_refuted_and_does_not_count() {
    let (mut app, puzzle) = (at(midgame()), midgame());
    let wrong = wrong_move(puzzle.task()).unwrap().to_string();
    app.tap(&wrong);
    app.finish_search();
    assert_eq!(app.marked(SceneMark::Mistake), std::slice::from_ref(&wrong));
    assert!(app.progress().solved.is_empty());

    // Its own line is on the board with its first move made, and the answer's is not on offer.
    let (stepper, discs) = (app.stepper().unwrap(), app.discs_on_show());
    assert_eq!(stepper.options.len(), 1);
    assert_eq!(stepper.options[0].label, format!("What follows {wrong}"));
    assert_eq!(app.numbered()[0], wrong);
    app.press("Step back");
    assert!(app.discs_on_show() == discs - 1 && app.dots().is_empty());

    app.press("Try again");
    assert!(app.numbered().is_empty());
    app.solve_puzzle();
    app.finish_search();
    assert_eq!(app.stepper().unwrap().options[0].label, format!("What {} does", puzzle.answer));
}

#[test]
fn an_answer_that_was_shown_does_not_count_even_after_try_again() {
    let mut app = at(midgame());
    app.press("Show answer");
    for _ in 0..2 {
        app.solve_puzzle();
        assert_eq!(app.verdict(), "That’s it, with help");
        assert!(app.progress().solved.is_empty());
        app.press("Try again");
    }
}

#[test]
fn a_double_tap_on_next_puzzle_skips_none() {
    let mut app = at(&built_in_puzzles()[0]);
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
fn an_ending_tells_its_proven_result_and_counts_only_once_it_is_played_out() {
    let endings = built_in_puzzles().iter().filter(|puzzle| puzzle.is_played_out());
    let (mut app, mut passes, mut ties) = (TestApp::new(), 0, 0);
    for puzzle in endings.step_by(23) {
        let (board, stop) = (puzzle.position.board(), StopSignal::default());
        let margin = Engine::new(1).best_move(board, Limit::Exact, &stop).unwrap().score.discs();
        let is_tie = puzzle.theme() == Theme::EndgameTie;
        let proven = if is_tie { "hold the tie".into() } else { format!("win by {margin} disc") };
        app.open_puzzle(puzzle);
        let mut task = puzzle.task();
        while let Some(next) = app.play_best(task) {
            assert!(app.banner().contains(&proven), "{}", app.banner());
            assert_eq!(app.dots().len(), next.position().legal_moves().len());
            assert!(!app.progress().has_solved(puzzle));
            passes += usize::from(app.verdict().contains("no move"));
            task = next;
        }
        assert!(app.progress().has_solved(puzzle) && app.dots().is_empty());
        assert!(app.banner().starts_with(if is_tie { "You held the tie" } else { "You won" }));
        ties += usize::from(is_tie);

        app.press("See why");
        app.finish_search();
        assert_eq!(app.numbered()[0], puzzle.answer.to_string());
        (0..3).for_each(|_| app.back());
    }
    assert!(passes > 0 && ties > 0, "{passes} passes and {ties} ties");
}

#[test]
fn a_slip_later_in_an_ending_is_a_miss_and_only_that_move_is_taken_back() {
    let endings = built_in_puzzles().iter().filter(|puzzle| puzzle.is_played_out());
    let found = endings.into_iter().find_map(|puzzle| {
        let mut app = at(puzzle);
        let task = app.play_best(puzzle.task())?;
        Some((app, puzzle, task, wrong_move(task)?))
    });
    let (mut app, puzzle, task, wrong) = found.unwrap();
    let discs = app.discs_on_show();
    app.tap(&wrong.to_string());
    app.finish_search();
    assert_eq!(app.verdict(), "Not quite");
    assert!(app.banner().contains("With best play"), "{}", app.banner());
    assert!(app.progress().repetition(puzzle).is_some());
    app.press("Try again");
    assert_eq!(app.discs_on_show(), discs);
    app.press("Show answer");
    assert_eq!(app.marked(SceneMark::Best), [task.best().to_string()]);
}

#[test]
fn a_missed_puzzle_comes_back_after_growing_waits_until_it_is_solved_unaided() {
    let mut app = at(midgame());
    app.miss_puzzle();
    app.press("Try again");
    app.solve_puzzle();
    assert_eq!(app.screen().detail, "It comes back in 1 day");

    let mut returns = Vec::new();
    for day in 1..=60 {
        app.move_clock(1);
        if app.hub_card("Another go").is_none() {
            continue;
        }
        returns.push(day);
        app.press("Another go");
        match returns.len() {
            1 | 3 => app.miss_puzzle(),
            2 => app.press("Show answer"),
            _ => app.solve_puzzle(),
        }
    }
    assert_eq!(returns, [1, 4, 11, 25]);
}

#[test]
fn opening_a_puzzle_again_after_seeing_its_answer_does_not_stop_its_return() {
    let mut app = at(midgame());
    app.press("Show answer");
    let mut app = app.restarted();
    app.open_puzzle(midgame());
    app.solve_puzzle();
    app.move_clock(1);
    assert_eq!(app.hub_card("Another go").unwrap().title, "1 position to retry");
}

#[test]
fn a_backlog_is_offered_five_at_a_time() {
    let mut app = at(&built_in_puzzles()[0]);
    for _ in 0..7 {
        app.miss_puzzle();
        app.next_puzzle();
    }
    app.move_clock(1);
    assert_eq!(app.hub_card("Another go").unwrap().title, "5 positions to retry");
    app.press("Another go");
    for _ in 0..4 {
        app.solve_puzzle();
        app.next_puzzle();
    }
    app.solve_puzzle();
    app.press("Finish");
    assert_eq!(app.hub_card("Another go").unwrap().title, "2 positions to retry");
}
