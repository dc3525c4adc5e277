//! How a rated opponent looks at a board, and what it gets wrong.

use rand::Rng;
use reversi_rules::{Board, Square, SquareSet};

use crate::{Engine, Limit, StopSignal, eval::Model, training::static_value};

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
        for corner in (SquareSet::CORNERS & board.empties()).iter() {
            if rng.random::<f32>() < self.oversight {
                overlook(corner, board, &mut moves);
            }
        }
        let seen = moves.into_iter().map(|(square, discs)| {
            let flips = board.flips(square).len() as f32;
            (square, discs + self.greed * flips + self.noise * bell(rng))
        });
        seen.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(square, _)| square)
    }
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

/// Makes the moves that take `corner`, touch it or open it to the other side look like the rest.
fn overlook(corner: Square, board: Board, moves: &mut [(Square, f32)]) {
    let is_open = |board: Board| board.legal_moves().contains(corner);
    let was_open = is_open(board.passed());
    let (concerned, others): (Vec<_>, Vec<_>) = moves.iter_mut().partition(|(square, _)| {
        square.distance(corner) <= 1 || !was_open && board.play(*square).is_some_and(is_open)
    });
    if !others.is_empty() {
        let ordinary = others.iter().map(|(_, discs)| discs).sum::<f32>() / others.len() as f32;
        concerned.into_iter().for_each(|(_, discs)| *discs = ordinary);
    }
}

/// Nearly a standard normal number, but never beyond ±3, so that small noise makes no blunder.
fn bell(rng: &mut impl Rng) -> f32 {
    (0..3).map(|_| rng.random_range(-1.0..1.0)).sum()
}
