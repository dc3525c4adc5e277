//! What one feature tells the others.

use std::sync::Arc;

use reversi_coach::MoveReview;
use reversi_rules::Game;

use super::Route;
use crate::model::{FiledGame, PastGame, Players};

/// Every service and open screen hears it within the same step, so all that they change because
/// of it reaches the disk in one write.
#[derive(Debug)]
pub(crate) enum News {
    GameWanted(NewGame),
    /// A game from an even random start.
    EvenGameWanted(Players),
    /// A rated game, with the colour and the kind of start that the last game had.
    RatedGameWanted,
    GameStarted,
    /// This screen would help with the rated game in play, so it was not opened.
    HelpWanted(Route),
    /// The game in play was played out or abandoned.
    GameEnded(PastGame),
    GameDeleted(FiledGame),
    /// A review found these mistakes of the player's, the worst first.
    MistakesFound(Vec<MoveReview>),
    /// Text or a file was pasted, picked or shared to the app.
    ImportArrived(Arc<[u8]>),
    ImportUnreadable,
}

#[derive(Clone, Debug)]
pub(crate) struct NewGame {
    pub players: Players,
    pub inheritance: Option<Inheritance>,
}

/// The line that a game plays on from.
#[derive(Clone, Debug)]
pub(crate) struct Inheritance {
    pub game: Game,
    /// How many of its first moves were somebody else's.
    pub foreign_moves: usize,
}

impl News {
    pub fn fresh_game_wanted(players: Players) -> Self {
        Self::GameWanted(NewGame { players, inheritance: None })
    }
}
