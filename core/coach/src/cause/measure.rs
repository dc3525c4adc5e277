//! What a line wins or loses for the side that starts it, and what that is worth in discs.

use std::collections::HashMap;

use once_cell::sync::Lazy;
use reversi_rules::{Position, Side, SquareSet, Turn};

use crate::{
    Line,
    facts::{corners, exposed_x_squares, frontier, moves, quiet_moves, region, safe_moves},
    line::HORIZON,
    stability::stable,
};

/// The most empty squares in each phase but the first, from the end of the game backwards.
const PHASE_LIMITS: [usize; 3] = [12, 18, 30];
pub const PHASES: usize = PHASE_LIMITS.len() + 1;

/// What safe moves add to mobility, beside all moves.
pub const SAFE_MOVE_SHARE: f32 = 0.5;

static WEIGHTS: Lazy<HashMap<&str, [f32; PHASES]>> = Lazy::new(|| {
    serde_json::from_str(include_str!("../../data/weights.json")).expect("a test reads the weights")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Corners,
    XSquares,
    Mobility,
    QuietMoves,
    Passes,
    Frontier,
    Edges,
    StableDiscs,
    LastMoves,
}

impl Measure {
    /// In the order declared, so that a measure is its own index.
    pub const ALL: [Self; 9] = [
        Self::Corners,
        Self::XSquares,
        Self::Mobility,
        Self::QuietMoves,
        Self::Passes,
        Self::Frontier,
        Self::Edges,
        Self::StableDiscs,
        Self::LastMoves,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Corners => "corners",
            Self::XSquares => "x-squares",
            Self::Mobility => "mobility",
            Self::QuietMoves => "quiet-moves",
            Self::Passes => "passes",
            Self::Frontier => "frontier",
            Self::Edges => "edges",
            Self::StableDiscs => "stable-discs",
            Self::LastMoves => "last-moves",
        }
    }

    /// The measures that follow from this one, so that it is credited with them.
    pub const fn effects(self) -> &'static [Self] {
        match self {
            Self::Corners => &[Self::XSquares, Self::Edges, Self::StableDiscs],
            Self::XSquares => &[Self::Corners],
            Self::Mobility => &[Self::QuietMoves],
            Self::Passes => &[Self::Mobility],
            Self::Edges => &[Self::StableDiscs],
            Self::QuietMoves | Self::Frontier | Self::StableDiscs | Self::LastMoves => &[],
        }
    }

    /// How much more of it `better` has than `worse`.
    pub fn gap(self, better: &Line, worse: &Line) -> f32 {
        self.of(better) - self.of(worse)
    }

    /// What a gap of one is worth in discs, where `line` starts.
    pub fn weight(self, line: &Line) -> f32 {
        WEIGHTS[self.name()][phase(line)]
    }

    /// The mover's advantage after the move numbered `step`.
    pub fn at(self, line: &Line, step: usize) -> f32 {
        let (position, so_far) = (line.at(step).after, line.up_to(step));
        let count = |squares: fn(Position, Side) -> SquareSet, side| squares(position, side).len();
        let turns = |holds: &dyn Fn(&&Turn) -> bool| so_far.iter().filter(holds).count() as f32;
        let of = |side: Side| match self {
            Self::Corners => count(corners, side) as f32,
            Self::XSquares => -(count(exposed_x_squares, side) as f32),
            Self::Mobility => {
                choice(count(moves, side)) + SAFE_MOVE_SHARE * choice(count(safe_moves, side))
            }
            Self::QuietMoves => choice(count(quiet_moves, side)),
            Self::Passes => -turns(&|turn| turn.passer() == Some(side)),
            Self::Frontier => -(count(frontier, side) as f32),
            Self::Edges => (stable(position, side) & SquareSet::EDGES).len() as f32,
            Self::StableDiscs => count(stable, side) as f32,
            Self::LastMoves => turns(&|turn| turn.side() == side && fills_region(line, turn)),
        };
        of(line.mover()) - of(!line.mover())
    }

    fn of(self, line: &Line) -> f32 {
        let along = || (1..=HORIZON).map(|step| self.at(line, step)).sum::<f32>() / HORIZON as f32;
        match self {
            // A corner counts whenever it comes, and for more if it comes early.
            Self::Corners => f32::midpoint(along(), self.at(line, HORIZON)),
            Self::XSquares | Self::Mobility | Self::QuietMoves | Self::Frontier => along(),
            Self::Passes | Self::Edges | Self::LastMoves => self.at(line, HORIZON),
            Self::StableDiscs => self.at(line, stable_horizon(line)),
        }
    }
}

pub fn phase(line: &Line) -> usize {
    PHASE_LIMITS.partition_point(|&limit| limit < line.empties())
}

/// Each further move adds less to a side's freedom than the one before.
pub fn choice(moves: usize) -> f32 {
    (moves as f32).sqrt()
}

/// Stable discs are counted at most halfway to the end. Later they would only restate the result.
pub fn stable_horizon(line: &Line) -> usize {
    (line.empties() / 2).clamp(1, HORIZON)
}

/// Whether `turn` takes the last square of a region that was there when `line` began.
pub fn fills_region(line: &Line, turn: &Turn) -> bool {
    (region(line.first().before.board(), turn.square) & turn.after.board().empties()).is_empty()
}
