use std::collections::BTreeMap;

use reversi_engine::{Engine, Level};
use reversi_rules::{Board, Position, Side, Square, SquareSet};

use crate::plain::{boards, match_score, never, rng};

/// How often `level` picks each square in so many tries.
fn picks(level: Level, board: Board, tries: u32) -> BTreeMap<Square, u32> {
    let (mut engine, mut rng, mut counts) = (Engine::new(1), rng(1), BTreeMap::new());
    for _ in 0..tries {
        *counts
            .entry(engine.choose_move(level, board, &mut rng, &never()).unwrap())
            .or_default() += 1;
    }
    counts
}

fn picked(level: Level, board: Board) -> SquareSet {
    picks(level, board, 80).into_keys().collect()
}

fn best_by(board: Board, worth: impl Fn(Square) -> i32) -> SquareSet {
    let top = board.legal_moves().iter().map(&worth).max();
    board.legal_moves().iter().filter(|&square| Some(worth(square)) == top).collect()
}

#[test]
fn easy_is_uniform() {
    for board in boards(35).take(10) {
        let counts = picks(Level::Easy, board, 2000 * board.legal_moves().len() as u32);
        assert_eq!(counts.keys().copied().collect::<SquareSet>(), board.legal_moves());
        // Four standard deviations either way.
        assert!(counts.values().all(|count| (1820..2180).contains(count)), "{counts:?}");
    }
}

#[test]
fn medium_picks_every_move_with_the_most_flips_and_no_other() {
    for board in (1..=60).flat_map(|empties| boards(empties).take(10)) {
        assert_eq!(
            picked(Level::Medium, board),
            best_by(board, |square| board.flips(square).len() as i32)
        );
    }
}

#[test]
fn casual_takes_a_corner_and_shuns_the_square_beside_an_empty_one() {
    let board =
        |top: &str| format!("{top} {} X", "-".repeat(32)).parse::<Position>().unwrap().board();
    let corner_or_three = board("-OX----- -------- -------- --XOOO--");
    assert_eq!(picked(Level::Casual, corner_or_three).to_string(), "a1");
    let risky_three_or_one = board("-------- --OOOX-- -------- -----XO-");
    assert_eq!(picked(Level::Medium, risky_three_or_one).to_string(), "b2");
    assert_eq!(picked(Level::Casual, risky_three_or_one).to_string(), "h4");
}

#[rustfmt::skip]
const SQUARE_MAP: [i32; 64] = [
    100, -20, 10,  5,  5, 10, -20, 100,
    -20, -50, -2, -2, -2, -2, -50, -20,
     10,  -2, -1, -1, -1, -1,  -2,  10,
      5,  -2, -1, -1, -1, -1,  -2,   5,
      5,  -2, -1, -1, -1, -1,  -2,   5,
     10,  -2, -1, -1, -1, -1,  -2,  10,
    -20, -50, -2, -2, -2, -2, -50, -20,
    100, -20, 10,  5,  5, 10, -20, 100,
];

/// Black's worth of `position` when `turn` is to play or pass.
fn minimax(position: Position, turn: Side, plies: u32) -> i32 {
    let sum =
        |side| position.discs(side).iter().map(|square| SQUARE_MAP[square.index()]).sum::<i32>();
    match position.to_move() {
        None => {
            position.leader().map_or(0, |side| if side == Side::Black { 99_999 } else { -99_999 })
        }
        Some(_) if plies == 0 => sum(Side::Black) - sum(Side::White),
        Some(mover) if mover != turn => minimax(position, mover, plies - 1),
        Some(_) => {
            let worths = position
                .legal_moves()
                .iter()
                .map(|square| minimax(position.play(square).unwrap(), !turn, plies - 1));
            if turn == Side::Black { worths.max() } else { worths.min() }.unwrap()
        }
    }
}

#[test]
fn hard_agrees_with_a_plain_three_ply_minimax() {
    for board in (1..=60).flat_map(|empties| boards(empties).take(if empties < 8 { 50 } else { 4 }))
    {
        let position = Position::new(board, Side::Black);
        let best = best_by(board, |square| minimax(position.play(square).unwrap(), Side::White, 2));
        assert_eq!(picked(Level::Hard, board), best, "{position}");
    }
}

#[test]
fn each_simple_level_beats_the_one_below() {
    for (pair, least) in Level::ALL.windows(2).zip([0.55, 0.7, 0.7]) {
        let score = match_score(pair[1], pair[0], 1000);
        assert!(score > least, "{} scored {score} against {}", pair[1], pair[0]);
    }
}

#[test]
fn levels_are_read_as_they_are_written() {
    for level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    assert_eq!("Master".parse(), Ok(Level::Master));
    assert!("grandmaster".parse::<Level>().is_err());
}
