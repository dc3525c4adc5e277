use std::ops::Neg;

use reversi_rules::{DiscMargin, Square};

/// The final lead of the side to move, with empty squares going to the winner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    /// Proven, for best play by both sides.
    Exact(DiscMargin),
    /// Expected, in discs.
    Estimate(f32),
}

/// A move with what a search found for it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScoredMove {
    /// Where the disc goes.
    pub square: Square,
    /// The score for the side that plays it.
    pub score: Score,
    /// How many discs ahead the search looked, this one included.
    pub depth: u32,
}

impl Score {
    /// The lead in discs; negative when behind.
    pub fn discs(self) -> f32 {
        match self {
            Self::Exact(margin) => margin.discs() as f32,
            Self::Estimate(discs) => discs,
        }
    }

    /// Whether the score is proven.
    pub const fn is_exact(self) -> bool {
        matches!(self, Self::Exact(_))
    }
}

/// The score for the other side.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Exact(margin) => Self::Exact(-margin),
            Self::Estimate(discs) => Self::Estimate(-discs),
        }
    }
}
