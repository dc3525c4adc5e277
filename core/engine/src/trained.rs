//! Strong, Expert and Master: how each turns the search into a move.

use std::time::Duration;

use rand::Rng;
use reversi_rules::{Board, Square};

use crate::{Engine, Limit, ScoredMove, StopSignal};

const MASTER_TIME: Duration = Duration::from_millis(1200);
/// The first eight moves of a game are played with more empty squares than this.
const OPENING_EMPTIES: usize = 52;
/// In the opening Master plays any move within so many discs of the best.
const MASTER_VARIETY: f32 = 1.0;

/// A player that sees a fixed distance and misjudges each move by a little.
pub struct Fallible {
    depth: u32,
    /// From so many empty squares on, it sees to the end.
    solves_from: usize,
    /// It never prefers a move that it sees to be so many discs worse than another.
    misjudgement: f32,
}

pub const STRONG: Fallible = Fallible { depth: 1, solves_from: 4, misjudgement: 6.0 };
pub const EXPERT: Fallible = Fallible { depth: 2, solves_from: 8, misjudgement: 5.0 };

impl Fallible {
    pub fn choose(
        &self,
        engine: &mut Engine,
        board: Board,
        move_time: Option<Duration>,
        rng: &mut impl Rng,
        stop: &StopSignal,
    ) -> Option<Square> {
        let own = if board.empties().len() <= self.solves_from {
            Limit::Exact
        } else {
            Limit::Depth(self.depth)
        };
        let moves = engine.score_moves(board, move_time.map_or(own, Limit::Time), stop)?;
        misjudge(&moves, self.misjudgement, rng)
    }
}

pub fn master(
    engine: &mut Engine,
    board: Board,
    move_time: Option<Duration>,
    rng: &mut impl Rng,
    stop: &StopSignal,
) -> Option<Square> {
    let limit = Limit::Time(move_time.unwrap_or(MASTER_TIME));
    if board.legal_moves().len() <= 1 {
        board.legal_moves().first()
    } else if board.empties().len() > OPENING_EMPTIES {
        misjudge(&engine.score_moves(board, limit, stop)?, MASTER_VARIETY, rng)
    } else {
        Some(engine.best_move(board, limit, stop)?.square)
    }
}

/// The move that looks best when each score is too high by up to `error` discs.
fn misjudge(moves: &[ScoredMove], error: f32, rng: &mut impl Rng) -> Option<Square> {
    let seen = moves.iter().map(|scored| {
        // Proven scores are two discs apart, so a smaller error only breaks their ties.
        let error = if scored.score.is_exact() { 1.0 } else { error };
        (scored.square, scored.score.discs() + rng.random_range(0.0..error))
    });
    seen.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(square, _)| square)
}
