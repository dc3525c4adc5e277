use reversi_rules::Game;
use serde::{Deserialize, Serialize};

use super::Players;

/// Names a game for good. Later games have greater ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct GameId(pub u64);

impl GameId {
    /// Follows the clock, so that ids stay unique after an old backup is restored.
    pub fn after(previous: Option<Self>, now_ms: u64) -> Self {
        Self(previous.map_or(0, |id| id.0.saturating_add(1)).max(now_ms))
    }
}

/// A game as it first ended, or as it stood when it was abandoned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastGame {
    pub id: GameId,
    /// Seconds since 1970, UTC.
    pub started_at: u64,
    pub players: Players,
    pub game: Game,
    /// For a game played on from a review, how many of its moves came from there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inherited_moves: Option<usize>,
}
