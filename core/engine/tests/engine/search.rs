use std::{sync::Arc, thread, time::Duration};

use reversi_engine::{
    Engine, Level, Limit, StopSignal,
    training::{Model, full_width_engine, static_value},
};
use reversi_rules::{Board, Position};

use crate::plain::{boards, never, rng};

pub fn shipped_model() -> Model {
    Model::from_bytes(include_bytes!("../../data/model.bin")).unwrap()
}

fn negamax(model: &Model, board: Board, depth: u32) -> f32 {
    if depth == 0 || board.is_over() {
        return static_value(model, board);
    }
    let values = board.successors().map(|(_, after)| -negamax(model, after, depth - 1));
    values.reduce(f32::max).unwrap_or_else(|| -negamax(model, board.passed(), depth))
}

#[test]
fn without_probcut_the_search_equals_plain_negamax() {
    let model = Arc::new(shipped_model());
    for (empties, depth) in [(50, 1), (40, 2), (30, 3), (45, 4), (16, 5), (11, 7)] {
        for board in boards(empties).take(8) {
            let engine = || full_width_engine(Arc::clone(&model));
            let moves = engine().score_moves(board, Limit::Depth(depth), &never()).unwrap();
            for scored in &moves {
                let after = board.play(scored.square).unwrap();
                assert_eq!(scored.score.discs(), -negamax(&model, after, depth - 1), "{board:?}");
            }
            let best = engine().best_move(board, Limit::Depth(depth), &never()).unwrap();
            assert_eq!(best.score.discs(), moves[0].score.discs(), "{board:?}");
        }
    }
}

#[test]
fn probcut_saves_most_nodes_and_loses_little() {
    let (mut selective, mut full) = (Engine::new(1), full_width_engine(Arc::new(shipped_model())));
    let mut lost = 0.0;
    for board in boards(38).take(20) {
        let chosen = selective.best_move(board, Limit::Depth(8), &never()).unwrap();
        let best = full.best_move(board, Limit::Depth(8), &never()).unwrap();
        lost += best.score.discs()
            - full.score_move(board, chosen.square, Limit::Depth(8), &never()).unwrap().discs();
    }
    assert!(lost < 10.0, "{lost} discs lost over 20 moves");
    assert!(3 * selective.nodes() < full.nodes(), "{} and {}", selective.nodes(), full.nodes());
}

#[test]
fn a_node_limit_is_kept_and_repeats_its_result() {
    for board in boards(40).take(5).chain(boards(26).take(5)) {
        let run = || {
            let mut engine = Engine::new(1);
            (engine.score_moves(board, Limit::Nodes(200_000), &never()).unwrap(), engine.nodes())
        };
        let (moves, nodes) = run();
        assert!((100_000..220_000).contains(&nodes), "{nodes}");
        assert!(moves.iter().all(|scored| scored.depth == moves[0].depth && scored.depth > 3));
        assert_eq!(run(), (moves, nodes));
    }
}

#[test]
fn the_smallest_limits_still_give_a_legal_move() {
    let board = boards(30).next().unwrap();
    for limit in [Limit::Depth(0), Limit::Nodes(0), Limit::Time(Duration::ZERO)] {
        let best = Engine::new(2).best_move(board, limit, &never()).unwrap();
        assert!(board.legal_moves().contains(best.square) && !best.score.is_exact());
    }
}

#[test]
fn a_stop_ends_a_search_that_would_never_finish() {
    for threads in [1, 3] {
        let (mut engine, stop) = (Engine::new(threads), StopSignal::default());
        thread::scope(|scope| {
            let search = scope.spawn(|| engine.best_move(Board::START, Limit::Exact, &stop));
            thread::sleep(Duration::from_millis(50));
            stop.stop();
            assert_eq!(search.join().unwrap(), None);
        });
        for level in Level::ALL {
            assert_eq!(engine.choose_move(level, Board::START, &mut rng(1), &stop), None);
        }
        assert!(engine.best_move(Board::START, Limit::Depth(8), &never()).is_some());
    }
}

#[test]
fn there_is_no_answer_without_a_legal_move() {
    let must_pass = format!("XO{} X", "-".repeat(62)).parse::<Position>().unwrap().board().passed();
    let mut engine = Engine::new(1);
    for level in Level::ALL {
        assert_eq!(engine.choose_move(level, must_pass, &mut rng(1), &never()), None);
    }
    assert_eq!(engine.score_moves(must_pass, Limit::Exact, &never()), None);
    assert_eq!(
        engine.score_move(Board::START, "a1".parse().unwrap(), Limit::Depth(2), &never()),
        None
    );
}
