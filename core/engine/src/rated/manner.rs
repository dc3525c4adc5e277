//! How a rated opponent looks at a board, and what it gets wrong.

use rand::Rng;
use reversi_rules::{Board, Square, SquareSet};

use crate::{Engine, Limit, StopSignal, eval::Model, training::static_value};

/// How much noise and greed count with 0, 10, … 60 empty squares. People know their openings and
/// can count out the last few moves, but go astray as the ending begins.
const DIFFICULTY: [f32; 7] = [0.6, 1.1, 1.35, 1.2, 1.0, 0.8, 0.6];

/// The faults of a rated opponent. Convert a [`Strength`](crate::Strength) to get one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Manner {
    /// How many plies it looks ahead. A fraction is the chance of one more.
    pub depth: f32,
    /// The standard deviation of its error about a move in the midgame, in discs.
    pub noise: f32,
    /// How many discs it thinks that each flip is worth.
    pub greed: f32,
    /// The chance that it forgets a given corner for one move.
    pub oversight: f32,
}

impl Manner {
    /// The manner with these faults.
    pub const fn new(depth: f32, noise: f32, greed: f32, oversight: f32) -> Self {
        Self { depth, noise, greed, oversight }
    }

    /// The move that a player of this manner makes; `None` if it was stopped or has no move.
    pub fn choose(
        &self,
        engine: &mut Engine,
        board: Board,
        rng: &mut impl Rng,
        stop: &StopSignal,
    ) -> Option<Square> {
        if stop.is_stopped() {
            return None;
        }
        if board.legal_moves().len() <= 1 {
            return board.legal_moves().first();
        }
        let depth = (self.depth + rng.random::<f32>()) as u32;
        let mut moves = look_ahead(engine, board, depth, stop)?;
        let corners = (SquareSet::CORNERS & board.empties()).iter();
        overlook(
            corners.filter(|_| rng.random::<f32>() < self.oversight).collect(),
            board,
            &mut moves,
        );
        let difficulty = difficulty(board.empties().len());
        let seen = moves.into_iter().map(|(square, discs)| {
            let error = self.greed * board.flips(square).len() as f32 + self.noise * bell(rng);
            (square, discs + difficulty * error)
        });
        seen.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(square, _)| square)
    }
}

fn difficulty(empties: usize) -> f32 {
    let [fewer, more] = [0, 1].map(|up| DIFFICULTY[(empties / 10 + up).min(DIFFICULTY.len() - 1)]);
    fewer + (more - fewer) * (empties % 10) as f32 / 10.0
}

/// Every move with its score in discs, whatever `engine` searched before.
fn look_ahead(
    engine: &mut Engine,
    board: Board,
    depth: u32,
    stop: &StopSignal,
) -> Option<Vec<(Square, f32)>> {
    if depth <= 1 {
        // Setting up a table would take far longer than this.
        let scored = |(square, after)| (square, -static_value(Model::built_in(), after));
        return Some(board.successors().map(scored).collect());
    }
    let moves = engine.afresh(|fresh| fresh.score_moves(board, Limit::Depth(depth), stop))?;
    Some(moves.iter().map(|scored| (scored.square, scored.score.discs())).collect())
}

/// Hides the moves that take `corners`, unless there is no other. Those that touch one or open it
/// to the other side look as good as any, since their only drawback is what was forgotten.
fn overlook(corners: SquareSet, board: Board, moves: &mut Vec<(Square, f32)>) {
    if corners.is_empty() || (board.legal_moves() & !corners).is_empty() {
        return;
    }
    moves.retain(|&(square, _)| !corners.contains(square));
    let closed = corners & !board.passed().legal_moves();
    let opens = |after: Board| !(after.legal_moves() & closed).is_empty();
    let best = moves.iter().map(|&(_, discs)| discs).fold(f32::MIN, f32::max);
    for (square, discs) in moves {
        if corners.neighbours().contains(*square) || board.play(*square).is_some_and(opens) {
            *discs = best;
        }
    }
}

/// Nearly a standard normal number, but never beyond ±3, so that small noise makes no blunder.
fn bell(rng: &mut impl Rng) -> f32 {
    (0..3).map(|_| rng.random_range(-1.0..1.0)).sum()
}
