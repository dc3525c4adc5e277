//! Easy, Medium, Casual and Hard: small rules that a learner can see through.

use rand::{Rng, seq::IteratorRandom};
use reversi_rules::{Board, Square, SquareSet};

/// Hard's worth of each square in the top left quarter; the other quarters mirror it.
const SQUARE_MAP: [[i32; 4]; 4] =
    [[100, -20, 10, 5], [-20, -50, -2, -2], [10, -2, -1, -1], [5, -2, -1, -1]];
/// More than any sum over the square map.
const WON: i32 = 10_000;
const HARD_PLIES: u32 = 3;

pub fn easy(board: Board, rng: &mut impl Rng) -> Option<Square> {
    board.legal_moves().iter().choose(rng)
}

pub fn medium(board: Board, rng: &mut impl Rng) -> Option<Square> {
    highest(board, rng, |square, _| board.flips(square).len() as i32)
}

pub fn casual(board: Board, rng: &mut impl Rng) -> Option<Square> {
    let risky = (SquareSet::CORNERS & board.empties()).neighbours();
    highest(board, rng, |square, after| {
        let corner = i32::from(SquareSet::CORNERS.contains(square));
        let risk = i32::from(risky.contains(square));
        let replies = after.legal_moves().len() as i32;
        let discs = after.opponent().len() as i32;
        30 * corner - 12 * risk - replies + discs
    })
}

pub fn hard(board: Board, rng: &mut impl Rng) -> Option<Square> {
    highest(board, rng, |_, after| -look_ahead(after, HARD_PLIES - 1))
}

/// The move with the highest worth, ties broken at random.
fn highest(
    board: Board,
    rng: &mut impl Rng,
    worth: impl Fn(Square, Board) -> i32,
) -> Option<Square> {
    let moves: Vec<_> =
        board.successors().map(|(square, after)| (square, worth(square, after))).collect();
    let top = moves.iter().map(|&(_, worth)| worth).max()?;
    moves.into_iter().filter(|&(_, worth)| worth == top).map(|(square, _)| square).choose(rng)
}

/// Negamax on the square map. A pass takes a ply.
fn look_ahead(board: Board, plies: u32) -> i32 {
    if board.is_over() {
        return WON * board.final_margin().discs().signum();
    }
    if plies == 0 {
        return map_worth(board.mover()) - map_worth(board.opponent());
    }
    let best = board.successors().map(|(_, after)| -look_ahead(after, plies - 1)).max();
    best.unwrap_or_else(|| -look_ahead(board.passed(), plies - 1))
}

fn map_worth(discs: SquareSet) -> i32 {
    let fold = |line: i32| line.min(7 - line) as usize;
    discs.iter().map(|square| SQUARE_MAP[fold(square.row())][fold(square.column())]).sum()
}
