use std::{collections::HashSet, time::Duration};

use reversi_engine::{Engine, Level, Limit};
use reversi_rules::{Board, SquareSet, Symmetry};

use crate::plain::{boards, match_score, never, rng, solve};

#[test]
fn strong_and_expert_are_each_one_step_up() {
    for (level, below) in [(Level::Strong, Level::Hard), (Level::Expert, Level::Strong)] {
        let score = match_score(level, below, 300);
        assert!((0.7..=0.95).contains(&score), "{level} scored {score} against {below}");
    }
}

#[test]
fn strong_and_expert_give_no_corner_away_at_random() {
    let opens_corner = |after: Board| !(after.legal_moves() & SquareSet::CORNERS).is_empty();
    let (mut judge, mut rng) = (Engine::new(1), rng(1));
    let mut gifts = [(Level::Easy, 0), (Level::Strong, 0), (Level::Expert, 0)];
    for board in boards(40).take(400) {
        let moves = judge.score_moves(board, Limit::Depth(5), &never()).unwrap();
        for (level, count) in &mut gifts {
            let square = Engine::new(1).choose_move(*level, board, &mut rng, &never()).unwrap();
            let played = moves.iter().find(|scored| scored.square == square).unwrap();
            let is_costly = moves[0].score.discs() - played.score.discs() > 12.0;
            let was_avoidable = !opens_corner(board.play(moves[0].square).unwrap());
            *count +=
                u32::from(is_costly && was_avoidable && opens_corner(board.play(square).unwrap()));
        }
    }
    let [(_, easy), (_, strong), (_, expert)] = gifts;
    assert!(easy > 20 && strong <= 2 && expert == 0, "{gifts:?}");
}

#[test]
fn all_three_vary_their_openings() {
    for level in [Level::Strong, Level::Expert, Level::Master] {
        let (mut engine, mut rng) = (Engine::new(1), rng(1));
        // With no time at all Master looks one ply ahead, whatever the machine's speed.
        engine.set_move_time((level == Level::Master).then_some(Duration::ZERO));
        let mut opening = || {
            let play = |board: Board, _| {
                board.play(engine.choose_move(level, board, &mut rng, &never())?)
            };
            Symmetry::canonical((0..8).try_fold(Board::START, play).unwrap())
        };
        let distinct: HashSet<Board> = (0..20).map(|_| opening()).collect();
        assert!(distinct.len() >= 5, "{level} played {} openings", distinct.len());
    }
}

#[test]
fn master_plays_the_end_perfectly() {
    let mut engine = Engine::new(2);
    engine.set_move_time(Some(Duration::MAX));
    for board in boards(12).take(20) {
        let square = engine.choose_move(Level::Master, board, &mut rng(1), &never()).unwrap();
        assert_eq!(-solve(board.play(square).unwrap()), solve(board));
    }
}
