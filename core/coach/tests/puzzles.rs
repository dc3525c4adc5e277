//! The built-in puzzles, their stored form and the judging of answers.

use std::collections::HashSet;

use reversi_coach::{
    Grade, Puzzle, Task, Theme, Verdict, built_in_puzzles, judge, puzzle_from_any_mistake,
    retired_puzzles, review_move,
};
use reversi_engine::{Engine, Limit, StopSignal};
use reversi_rules::{Board, Game, Square, SquareSet, Symmetry};
use reversi_text::Catalogue;

fn is_endgame(puzzle: &&Puzzle) -> bool {
    matches!(puzzle.theme(), Theme::EndgameWin | Theme::EndgameTie)
}

#[test]
fn there_are_at_least_1000_different_puzzles_and_a_third_are_midgames() {
    let puzzles = built_in_puzzles();
    let shapes: HashSet<_> =
        puzzles.iter().map(|puzzle| Symmetry::canonical(puzzle.position.board())).collect();
    let ids: HashSet<_> = puzzles.iter().map(Puzzle::id).collect();
    assert!(puzzles.len() >= 1000);
    assert_eq!((shapes.len(), ids.len()), (puzzles.len(), puzzles.len()));
    assert!(3 * puzzles.iter().filter(|puzzle| !is_endgame(puzzle)).count() >= puzzles.len());
}

#[test]
fn none_is_near_a_guess_or_falls_to_the_biggest_flip() {
    for puzzle in built_in_puzzles() {
        let board = puzzle.position.board();
        let flips = |square| board.flips(square).len();
        let mut others = board.legal_moves().iter().filter(|&other| other != puzzle.answer);
        assert!(board.legal_moves().len() >= 5, "{puzzle:?}");
        assert_eq!(puzzle.task().answers(), puzzle.answer.into());
        assert!(others.any(|other| flips(other) >= flips(puzzle.answer)), "{puzzle:?}");
    }
}

#[test]
fn no_retired_puzzle_is_built_in_as_well() {
    let ids: HashSet<_> = built_in_puzzles().iter().map(Puzzle::id).collect();
    assert!(!retired_puzzles().is_empty());
    assert!(retired_puzzles().iter().all(|puzzle| !ids.contains(&puzzle.id())));
}

#[test]
fn puzzles_run_from_easy_to_hard_with_themes_mixed() {
    let puzzles = built_in_puzzles();
    assert!(puzzles.is_sorted_by_key(Puzzle::grade));
    for grade in Grade::ALL {
        assert!(puzzles.iter().filter(|puzzle| puzzle.grade() == grade).count() >= 300);
        assert!(!grade.label(Catalogue::default()).is_empty());
    }
    for run in puzzles.windows(10) {
        assert!(run.iter().map(Puzzle::theme).collect::<HashSet<_>>().len() >= 3);
    }
}

#[test]
fn the_solver_proves_every_endgame() {
    let mut engine = Engine::new(1);
    for puzzle in built_in_puzzles().iter().filter(is_endgame) {
        let board = puzzle.position.board();
        let moves = engine.score_moves(board, Limit::Exact, &StopSignal::default()).unwrap();
        let (best, second) = (moves[0].score.discs(), moves[1].score.discs());
        assert_eq!(moves[0].square, puzzle.answer, "{puzzle:?}");
        if puzzle.theme() == Theme::EndgameWin {
            assert!(best > 0.0 && second <= 0.0, "{puzzle:?}");
        } else {
            assert!(best == 0.0 && second < 0.0, "{puzzle:?}");
        }
    }
}

/// The mover's final margin, by plain minimax.
fn minimax(board: Board) -> i32 {
    if board.is_over() {
        return board.final_margin().discs();
    }
    let best = board.successors().map(|(_, after)| -minimax(after)).max();
    best.unwrap_or_else(|| -minimax(board.passed()))
}

/// Follows every right move to the end, and counts the tasks that have several.
fn play_out_every_way(engine: &mut Engine, task: Task, result: i32) -> usize {
    let board = task.position().board();
    let keeping = board.successors().filter(|&(_, after)| (-minimax(after)).signum() == result);
    assert_eq!(task.answers(), keeping.map(|(square, _)| square).collect(), "{task:?}");
    assert!(task.answers().contains(task.best()));
    let follow = |square| {
        let defence = task.defend(engine, square, &StopSignal::default()).unwrap();
        assert_eq!(defence.margin.discs(), -minimax(board.play(square).unwrap()));
        let mut position = task.position().play(square).unwrap();
        for reply in &defence.replies {
            assert_eq!((reply.before, reply.side()), (position, !task.position().side()));
            let board = position.board();
            assert_eq!(-minimax(board.play(reply.square).unwrap()), minimax(board));
            position = reply.after;
        }
        assert_eq!(defence.next.map(|next| next.position()), position.to_move().map(|_| position));
        defence.next.map_or(0, |next| play_out_every_way(engine, next, result))
    };
    usize::from(task.answers().len() > 1) + task.answers().iter().map(follow).sum::<usize>()
}

#[test]
fn an_ending_meets_best_defence_and_accepts_just_the_moves_that_keep_its_result() {
    let mut engine = Engine::new(1);
    assert!(built_in_puzzles().iter().all(|puzzle| puzzle.is_played_out() == is_endgame(&puzzle)));
    let short = built_in_puzzles().iter().filter(|it| it.position.board().empties().len() <= 8);
    let play_out = |puzzle: &Puzzle| {
        play_out_every_way(&mut engine, puzzle.task(), (puzzle.theme() == Theme::EndgameWin).into())
    };
    assert!(short.step_by(5).map(play_out).sum::<usize>() > 10);
}

#[test]
fn a_right_answer_with_a_cause_also_says_the_proven_result() {
    let (mut engine, text) = (Engine::new(1), Catalogue::default());
    let mut with_cause = 0;
    for puzzle in built_in_puzzles().iter().filter(is_endgame).step_by(20) {
        let right = judge(&mut engine, puzzle, puzzle.answer, &StopSignal::default()).unwrap();
        let result = match right.line().turns().last().unwrap().after.board().final_margin().discs()
        {
            0 => " tie".to_owned(),
            64 | -64 => " every disc".to_owned(),
            margin => format!(" by {} disc", margin.abs()),
        };
        let sentence = right.sentence(text);
        assert!(
            sentence.starts_with(&right.reason(text)) && sentence.contains(&result),
            "{sentence}"
        );
        with_cause += usize::from(right.reason_kind().is_some());
    }
    assert!(with_cause >= 5);
}

#[test]
fn any_mistake_becomes_a_puzzle_that_accepts_the_moves_which_are_no_error() {
    let (mut engine, stop) = (Engine::new(1), StopSignal::default());
    let mut game = Game::default();
    while let Some(square) = game.position().legal_moves().first() {
        game.play(square).unwrap();
    }
    let mut with_several = 0;
    for turn in game.turns().iter().step_by(3) {
        let review = review_move(&mut engine, turn, &stop).unwrap();
        let puzzle = puzzle_from_any_mistake(&mut engine, &review, &stop);
        assert_eq!(puzzle.is_some(), matches!(review.verdict, Verdict::Mistake | Verdict::Blunder));
        let Some(puzzle) = puzzle else { continue };
        let stored = serde_json::to_string(&puzzle).unwrap();
        assert_eq!(serde_json::from_str::<Puzzle>(&stored).unwrap(), puzzle);
        let answers = puzzle.task().answers();
        assert!(answers.contains(review.best) && !answers.contains(turn.square));
        for square in answers.iter().filter(|_| puzzle.theme() == Theme::BestMove) {
            let other = Game::new(turn.before).play(square).unwrap();
            assert!(!review_move(&mut engine, &other, &stop).unwrap().verdict.is_error());
            assert!(judge(&mut engine, &puzzle, square, &stop).unwrap().correct);
        }
        with_several += usize::from(answers.len() > 1);
    }
    assert!(with_several > 0);
}

#[test]
fn every_midgame_prompt_is_true_of_its_answer() {
    let opens_corner = |board: Board| !(board.legal_moves() & SquareSet::CORNERS).is_empty();
    for puzzle in built_in_puzzles().iter().filter(|puzzle| !is_endgame(puzzle)) {
        let board = puzzle.position.board();
        let after = board.play(puzzle.answer).unwrap();
        let mut others = board.successors().filter(|&(square, _)| square != puzzle.answer);
        let wins_corner = |after: Board| {
            after.successors().map(|(_, next)| opens_corner(next)).min().unwrap_or_default()
        };
        let x_squares = (SquareSet::CORNERS & board.empties()).neighbours() & !SquareSet::EDGES;
        let is_true = match puzzle.theme() {
            Theme::Corner => SquareSet::CORNERS.contains(puzzle.answer),
            Theme::WinCorner => wins_corner(after) && !others.any(|(_, other)| wins_corner(other)),
            Theme::GuardCorner => opens_corner(board.passed()) && !opens_corner(after),
            Theme::XSquare => !(board.legal_moves() & x_squares).is_empty(),
            Theme::Mobility => {
                others.all(|(_, other)| other.legal_moves().len() > after.legal_moves().len())
            }
            _ => false,
        };
        assert!(is_true, "{puzzle:?}");
        assert!(puzzle.prompt(Catalogue::default()).contains(" to move. "));
    }
}

#[test]
fn a_wrong_answer_is_refuted_without_giving_the_right_one_away() {
    let (mut engine, stop) = (Engine::new(1), StopSignal::default());
    for puzzle in built_in_puzzles().iter().step_by(31) {
        for (square, after) in puzzle.position.board().successors().take(3) {
            let judgement = judge(&mut engine, puzzle, square, &stop).unwrap();
            let sentence = judgement.sentence(Catalogue::default());
            assert_eq!(judgement.correct, square == puzzle.answer);
            assert!(sentence.contains(&square.to_string()), "{sentence}");
            if judgement.correct {
                continue;
            }
            assert_eq!(judgement.refutation.is_some(), !after.legal_moves().is_empty());
            assert!(judgement.refutation.is_none_or(|reply| after.legal_moves().contains(reply)));
            if judgement.refutation != Some(puzzle.answer) {
                assert!(!sentence.contains(&puzzle.answer.to_string()), "{sentence}");
                assert!(!judgement.marks().contains(puzzle.answer), "{sentence}");
            }
        }
    }
}

const STORED: &str = concat!(
    r#"{"position":"---------------------------OX------XO--------------------------- X","#,
    r#""answer":"d3","rival":"c4","theme":"mobility","grade":"beginner"}"#,
);

#[test]
fn the_stored_form_and_the_id_stay_as_they_are() {
    let puzzle: Puzzle = serde_json::from_str(STORED).unwrap();
    assert_eq!(serde_json::to_string(&puzzle).unwrap(), STORED);
    assert_eq!(puzzle.id(), "00000008100000000000001008000000");
}

#[test]
fn a_stored_puzzle_that_cannot_be_played_is_refused_with_the_cause() {
    let error = |from, to| {
        serde_json::from_str::<Puzzle>(&STORED.replace(from, to)).unwrap_err().to_string()
    };
    assert!(error("d3", "a1").contains("a1 is not a legal move"));
    assert!(error("c4", "d4").contains("d4 is not a legal move"));
    assert!(error("c4", "d3").contains("both the puzzle's answer and its rival"));
}

#[test]
fn a_theme_from_a_later_version_still_reads() {
    let puzzle: Puzzle = serde_json::from_str(&STORED.replace("mobility", "tempo")).unwrap();
    assert_eq!(
        puzzle.prompt(Catalogue::default()),
        "Black to move. One move is better than all the rest."
    );
}

#[test]
fn the_stored_answer_alone_decides_and_an_illegal_move_is_not_judged() {
    let puzzle: Puzzle = serde_json::from_str(STORED).unwrap();
    let correct = |name: &str| {
        let square: Square = name.parse().unwrap();
        judge(&mut Engine::new(1), &puzzle, square, &StopSignal::default()).map(|j| j.correct)
    };
    assert_eq!([correct("d3"), correct("c4"), correct("a1")], [Some(true), Some(false), None]);
}
