use reversi_engine::Level;
use reversi_rules::Side;
use serde::{Deserialize, Serialize};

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
}

impl Players {
    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Computer { level, .. } => Some(level),
            Self::TwoPlayers => None,
        }
    }

    /// The side that the text calls "you".
    pub(crate) fn you(self) -> Option<Side> {
        match self {
            Self::Computer { person, .. } => Some(person),
            Self::TwoPlayers => None,
        }
    }

    pub(crate) fn is_person(self, side: Side) -> bool {
        self.you().is_none_or(|person| person == side)
    }
}
