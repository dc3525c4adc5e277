//! A cause in words.

use reversi_rules::Side;
use reversi_text::{Catalogue, say};

use super::{Cause, Kind, Pair, measure::choice};
use crate::facts::outside_flips;

/// Where a cause is told. Each has its own message, `reason-KIND-TELLING`.
#[derive(Clone, Copy, Debug)]
pub enum Telling {
    /// Why the better move is good.
    Why,
    /// What the worse move loses, with the better one kept hidden.
    Fault,
    /// The same, and how the better move differs.
    Review,
}

/// Who made the move, and whether that is the reader.
#[derive(Clone, Copy)]
pub struct Voice {
    pub mover: Side,
    pub is_reader: bool,
}

impl Voice {
    pub fn new(mover: Side, you: Option<Side>) -> Self {
        Self { mover, is_reader: you == Some(mover) }
    }

    pub fn reader(mover: Side) -> Self {
        Self { mover, is_reader: true }
    }

    pub fn who(self) -> String {
        if self.is_reader { "you".to_owned() } else { self.mover.to_string() }
    }

    pub fn opponent(self) -> String {
        (!self.mover).to_string()
    }
}

impl Kind {
    /// What the worse move does, as headlines select it.
    pub const fn loss(self) -> &'static str {
        match self {
            Self::TakesCorner | Self::GainsCorner => "missed-corner",
            Self::SavesCorner | Self::SavesCornerFromX | Self::SavesCornerFromC => "corner",
            Self::AvoidsXSquare | Self::KeepsCornerShut => "risked-corner",
            Self::MoreMoves | Self::MoreSafeMoves | Self::GetsThereFirst | Self::AvoidsPassing => {
                "moves"
            }
            Self::WipesOut => "missed-wipe-out",
            Self::AvoidsWipeOut => "wipe-out",
            Self::MakesOpponentPass => "missed-pass",
            Self::LessFrontier | Self::QuieterMove => "inside",
            Self::GainsEdge | Self::SavesEdge => "edge",
            Self::MoreStable | Self::FewerOpposingStable => "stable-discs",
            Self::GetsLastMove => "last-move",
        }
    }
}

impl Cause {
    pub fn sentence(&self, text: Catalogue, lines: Pair, telling: Telling, voice: Voice) -> String {
        let telling = match telling {
            Telling::Why => "why",
            Telling::Fault => "fault",
            Telling::Review => "review",
        };
        say!(
            text,
            &format!("reason-{}-{telling}", self.kind.name()),
            who = voice.who(),
            opponent = voice.opponent(),
            corner = self.corner.map(String::from).unwrap_or_default(),
            edge = self.edge.unwrap_or_default(),
            gap = self.wider_gap(),
            better = lines.better.first().square.to_string(),
            better_step = self.better.step,
            better_flips = outside_flips(&lines.better.first()).len(),
            better_count = self.better.squares.len(),
            better_opposing = self.better.opposing,
            worse = lines.worse.first().square.to_string(),
            worse_step = self.worse.step,
            worse_flips = outside_flips(&lines.worse.first()).len(),
            worse_count = self.worse.squares.len(),
            worse_opposing = self.worse.opposing,
        )
    }

    /// Whose count differs more between the lines, as the messages select it.
    fn wider_gap(&self) -> &'static str {
        let own = choice(self.better.squares.len()) - choice(self.worse.squares.len());
        let opposing = choice(self.worse.opposing) - choice(self.better.opposing);
        if own > opposing { "own" } else { "opposing" }
    }
}
