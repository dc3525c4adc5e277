//! What a player stores. These types are the save format, described in `docs/save-format.md`.

mod current_game;
mod past_game;
mod players;
mod progress;
mod records;

pub(crate) use current_game::CurrentGame;
pub(crate) use past_game::{GameId, PastGame};
pub use players::Players;
pub(crate) use progress::Progress;
pub(crate) use records::Records;
pub use records::Tally;
use reversi_rules::Game;
use serde::{Deserialize, Serialize};

use crate::ThemeChoice;

/// All but the past games, in one piece so that a result cannot be lost between two files.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Document {
    /// None until the first game.
    pub game: Option<CurrentGame>,
    pub records: Records,
    pub settings: Settings,
    pub progress: Progress,
    /// Past games that may not have a file of their own yet.
    pub unarchived: Vec<PastGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub theme: ThemeChoice,
    pub sound: bool,
    pub haptics: bool,
    pub coordinates: bool,
    pub dot_scores: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let theme = ThemeChoice::System;
        Self { theme, sound: true, haptics: true, coordinates: true, dot_scores: false }
    }
}

impl Document {
    /// Replaces the game in play, which joins the past games if it was abandoned.
    /// `inherited` is the line to play on from; such a game does not count.
    pub fn start_game(&mut self, players: Players, inherited: Option<Game>, now_ms: u64) {
        let old = self.game.take();
        let id = GameId::after(old.as_ref().map(|game| game.id), now_ms);
        let abandoned = old.filter(|game| game.endings == 0 && game.is_under_way());
        self.unarchived.extend(abandoned.map(|game| game.to_past()));
        self.game = Some(CurrentGame::new(id, now_ms / 1000, players, inherited));
    }

    /// Call when a move has ended the game. Only its first ending is recorded.
    pub fn note_ending(&mut self) {
        let Some(current) = &mut self.game else { return };
        current.endings = current.endings.saturating_add(1);
        if current.endings > 1 {
            return;
        }
        self.unarchived.push(current.to_past());
        if let Some((level, person)) = current.counts_for() {
            self.records.count(level, person, current.game().position().leader());
        }
    }
}
