use reversi_engine::{Level, Strength};
use reversi_rules::Side;
use serde::{Deserialize, Serialize};

use super::Rating;

/// Who plays a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Players {
    /// A person against the computer.
    Computer {
        /// How well the computer plays.
        level: Level,
        /// The person's colour.
        person: Side,
    },
    /// Two people on one device.
    TwoPlayers,
    /// A person against the computer at a strength on the rating scale. Only the app picks one.
    #[non_exhaustive]
    Rated {
        /// The computer's rating.
        opponent: Strength,
        /// The person's colour.
        person: Side,
    },
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    Level(Level),
    Rated(Strength),
}

impl Players {
    /// The rated game for a player with this rating.
    pub(crate) fn matched(rating: Rating, person: Side) -> Self {
        Self::Rated { opponent: rating.matched_opponent(), person }
    }

    pub(crate) fn opponent(self) -> Option<Opponent> {
        match self {
            Self::Computer { level, .. } => Some(Opponent::Level(level)),
            Self::Rated { opponent, .. } => Some(Opponent::Rated(opponent)),
            Self::TwoPlayers => None,
        }
    }

    /// None for a rated opponent too.
    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Computer { level, .. } => Some(level),
            Self::Rated { .. } | Self::TwoPlayers => None,
        }
    }

    /// The side that the text calls "you".
    pub(crate) fn you(self) -> Option<Side> {
        match self {
            Self::Computer { person, .. } | Self::Rated { person, .. } => Some(person),
            Self::TwoPlayers => None,
        }
    }

    pub(crate) fn is_person(self, side: Side) -> bool {
        self.you().is_none_or(|person| person == side)
    }
}
