use reversi_rules::{Side, Square};
use reversi_text::{Catalogue, say};
use serde::{Deserialize, Serialize};

use crate::cause::Voice;

/// What it takes to tell how a game turned, in any language and with no search. It can be stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurningMove {
    pub(crate) side: Side,
    pub(crate) square: Square,
    /// As the message selects it. A name that it no longer knows gets the plainest sentence.
    pub(crate) loss: String,
}

impl TurningMove {
    /// One sentence on how the game turned with this move, which is its `move_number`th.
    pub fn sentence(&self, text: Catalogue, move_number: usize, you: Option<Side>) -> String {
        say!(
            text,
            "coach-turning-point",
            who = Voice::new(self.side, you).who(),
            number = move_number,
            worse = self.square.to_string(),
            loss = self.loss.as_str(),
        )
    }
}
