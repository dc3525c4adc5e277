use reversi_engine::{Engine, Limit, Score};
use reversi_rules::{Board, DiscMargin, Position};

use crate::plain::{boards, never, solve};

fn exact(discs: i32) -> Score {
    Score::Exact(DiscMargin::new(discs))
}

fn assert_solves(engine: &mut Engine, board: Board) {
    let best = engine.best_move(board, Limit::Exact, &never()).unwrap();
    assert_eq!(best.score, exact(solve(board)), "{board:?}");
    assert_eq!(best.score, exact(-solve(board.play(best.square).unwrap())), "{board:?}");
}

#[test]
fn every_move_gets_the_score_of_a_plain_solver() {
    let mut engine = Engine::new(1);
    for board in (1..=11).flat_map(|empties| boards(empties).take(60)) {
        let moves = engine.score_moves(board, Limit::Exact, &never()).unwrap();
        assert_eq!(moves.len(), board.legal_moves().len());
        assert!(moves.is_sorted_by(|a, b| a.score.discs() >= b.score.discs()));
        for scored in moves {
            assert_eq!(
                scored.score,
                exact(-solve(board.play(scored.square).unwrap())),
                "{board:?}"
            );
        }
    }
}

#[test]
fn deeper_solves_agree_with_a_plain_solver_on_one_thread_and_on_three() {
    for (threads, empties) in [(1, 13), (1, 14), (3, 15)] {
        let mut engine = Engine::new(threads);
        boards(empties).take(8).for_each(|board| assert_solves(&mut engine, board));
    }
}

#[test]
fn threads_a_tiny_table_and_earlier_guesses_change_no_exact_score() {
    let mut used = [Engine::new(1), Engine::new(2), Engine::new(4).with_table_mebibytes(0)];
    for board in boards(18).take(12).chain(boards(19).take(4)) {
        let truth = Engine::new(1).best_move(board, Limit::Exact, &never()).unwrap();
        for engine in &mut used {
            for limit in [Limit::Depth(7), Limit::Nodes(30_000), Limit::Nodes(300_000)] {
                let guess = engine.best_move(board, limit, &never()).unwrap();
                assert!(!guess.score.is_exact() || guess.score == truth.score, "{board:?}");
            }
            let best = engine.best_move(board, Limit::Exact, &never()).unwrap();
            assert_eq!(best.score, truth.score, "{board:?}");
            assert_eq!(
                engine.score_move(board, best.square, Limit::Exact, &never()),
                Some(truth.score)
            );
        }
    }
}

#[test]
fn empty_squares_go_to_the_winner_of_an_early_end() {
    let board = format!("XO{} X", "-".repeat(62)).parse::<Position>().unwrap().board();
    let best = Engine::new(2).best_move(board, Limit::Exact, &never()).unwrap();
    assert_eq!((best.square.to_string(), best.score), ("c1".into(), exact(64)));
}
