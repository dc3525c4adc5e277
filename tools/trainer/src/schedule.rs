//! What each round plays, and what it learns from.

use crate::games::Players;

/// The share of a label that comes from the next position's label and not from its own search.
pub const LAMBDA: f32 = 0.8;
/// Boards with fewer empty squares are not learnt, since the levels and the coach solve them.
pub const MIN_EMPTIES: usize = 3;

pub struct Round {
    pub players: Players,
    pub batches: usize,
    /// Estimates from so many earlier rounds are still learnt. Solved positions always are.
    pub memory: usize,
    pub passes: usize,
}

/// Quick rounds give the many positions that rare patterns need; slow ones sharpen the labels.
pub const SCHEDULE: [Round; 4] = [
    Round {
        players: Players { depth: 2, solve_from: 11, latest_start: 0 },
        batches: 128,
        memory: 0,
        passes: 2,
    },
    Round {
        players: Players { depth: 3, solve_from: 13, latest_start: 24 },
        batches: 128,
        memory: 1,
        passes: 1,
    },
    Round {
        players: Players { depth: 4, solve_from: 14, latest_start: 30 },
        batches: 72,
        memory: 1,
        passes: 1,
    },
    Round {
        players: Players { depth: 8, solve_from: 18, latest_start: 40 },
        batches: 5,
        memory: 1,
        passes: 1,
    },
];
