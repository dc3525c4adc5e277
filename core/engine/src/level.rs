use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// How well the computer plays, weakest first. As text it is the name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// A uniformly random legal move.
    Easy,
    /// The move that flips most discs now.
    Medium,
    /// One move ahead, weighing corners, risky squares, the replies left and the disc count.
    Casual,
    /// Three plies ahead on a fixed square map.
    Hard,
    /// The trained engine with a short view and frequent small misjudgements.
    Strong,
    /// The trained engine with a longer view and rare small misjudgements.
    Expert,
    /// The trained engine at full strength, for up to about a second a move.
    Master,
}

/// The text names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a level: choose easy, medium, casual, hard, strong, expert or master")]
#[non_exhaustive]
pub struct ParseLevelError;

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 7] = [
        Self::Easy,
        Self::Medium,
        Self::Casual,
        Self::Hard,
        Self::Strong,
        Self::Expert,
        Self::Master,
    ];

    /// Roughly where the level stands on the scale of [`Strength`](crate::Strength), by matches
    /// against the rated opponents. Master lies far beyond the strongest of them.
    pub const fn rating(self) -> u16 {
        match self {
            Self::Easy => 550,
            Self::Medium => 650,
            Self::Casual => 1100,
            Self::Hard => 1200,
            Self::Strong => 1650,
            Self::Expert => 1950,
            Self::Master => 3400,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Casual => "casual",
            Self::Hard => "hard",
            Self::Strong => "strong",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Any letter case is accepted.
impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(ParseLevelError)
    }
}
