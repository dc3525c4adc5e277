use reversi_rules::Game;
use serde::{Deserialize, Serialize};

use super::{GameId, GameInfo, Page, RatingChange};

/// A game as it ended, or as it stood when it was abandoned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastGame {
    #[serde(flatten)]
    pub info: GameInfo,
    pub game: Game,
    pub ending: Ending,
    /// Of a rated game's endings, exactly one has this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<RatingChange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ending {
    /// Neither side could move. This is the ending that counts.
    PlayedOut,
    /// The same, after Undo had taken back an earlier ending.
    PlayedOutAgain,
    /// Another game took its place. With a change of rating, it was given up as a loss, by that or
    /// by going on unrated.
    Abandoned,
}

impl PastGame {
    /// Whether `other` is this very game, whole or at an earlier move.
    pub fn includes(&self, other: &Self) -> bool {
        // Ids repeat where the clock has gone back and an old save is restored.
        self.info.id == other.info.id
            && self.info.started.unix_ms == other.info.started.unix_ms
            && self.info.players == other.info.players
            && (other.rating.is_none() || self.rating == other.rating)
            && self.game.start() == other.game.start()
            && self.game.turns().starts_with(other.game.turns())
    }
}

/// A past game with the name of its file. The endings of one game share an id, but not a file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FiledGame {
    pub file: GameId,
    pub past: PastGame,
}

/// One page of past games, newest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GameList {
    pub games: Vec<FiledGame>,
    pub page: Page,
    /// How many games of this page had damaged files.
    pub damaged: usize,
    /// How many could not be opened just now, or need a newer version.
    pub unavailable: usize,
}
