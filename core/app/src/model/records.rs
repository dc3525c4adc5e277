use std::collections::BTreeMap;

use reversi_engine::Level;
use reversi_rules::Side;
use serde::{Deserialize, Serialize};

/// The player's results at one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Games lost.
    pub losses: u32,
    /// Games tied.
    pub ties: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Records(BTreeMap<Level, Tally>);

impl Records {
    pub fn at(&self, level: Level) -> Tally {
        self.0.get(&level).copied().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn count(&mut self, level: Level, person: Side, winner: Option<Side>) {
        let tally = self.0.entry(level).or_default();
        let figure = match winner {
            Some(side) if side == person => &mut tally.wins,
            Some(_) => &mut tally.losses,
            None => &mut tally.ties,
        };
        *figure = figure.saturating_add(1);
    }
}
