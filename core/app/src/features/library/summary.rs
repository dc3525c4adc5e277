use reversi_rules::{Game, Side};
use reversi_text::{Catalogue, say};

use crate::parts::phrases;

/// A game's result, or how far it got.
pub(super) fn outcome(text: Catalogue, game: &Game, you: Option<Side>) -> String {
    if game.position().is_over() {
        phrases::result(text, game.position(), you)
    } else {
        say!(text, "unfinished", moves = game.turns().len())
    }
}
