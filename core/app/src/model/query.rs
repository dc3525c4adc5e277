//! What a feature may ask to have read from storage.

use reversi_coach::MoveReview;
use reversi_rules::Game;

use super::{GameId, GameList};

#[derive(Clone, Debug)]
pub(crate) enum Query {
    /// The page of past games with this number.
    Page(usize),
    Review(GameId, Game),
}

#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Page(GameList),
    /// One for each move; none where that move must be searched again.
    Review(Vec<Option<MoveReview>>),
}
