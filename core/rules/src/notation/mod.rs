//! Reads games and positions as people paste them, and writes them back.
//!
//! ```
//! use reversi_rules::notation;
//!
//! let records = notation::read(b"F5 D6 C3")?;
//! assert_eq!(notation::write(&records[0].game()), "f5d6c3");
//!
//! let error = notation::read(b"f5d6f5").unwrap_err();
//! assert_eq!(error.to_string(), "move 3, f5, is on an occupied square");
//! # Ok::<(), notation::NotationError>(())
//! ```

mod asides;
mod characters;
mod diagram;
mod document;
mod encoding;
mod error;
mod json;
mod json_tree;
mod passages;
mod pgn;
mod prose;
mod replay;
mod sgf;
mod table;
mod tokens;
mod typos;

pub use error::{Fault, NotationError};

use std::ops::ControlFlow;

use crate::{Game, Position, Square};
use replay::Games;

/// The most bytes that [`read`] takes. A caller need load no more than one byte past this.
pub const MAX_BYTES: usize = 4 << 20;

/// How deep brackets and variations may nest. SGF can nest once for each move and pass.
pub const MAX_NESTING: usize = 100;

/// A game or a bare position, with its players if the text names them.
///
/// Names are one short line of plain text, free of control and direction characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    start: Position,
    /// A whole [`Game`] is over fifty times larger, which adds up in a file of many.
    moves: Box<[Square]>,
    /// Who played Black.
    pub black: Option<String>,
    /// Who played White.
    pub white: Option<String>,
}

impl Record {
    /// The start position and the moves.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.start);
        let is_legal = self.moves.iter().all(|&square| game.play(square).is_ok());
        debug_assert!(is_legal, "the moves were checked when they were read");
        game
    }
}

/// Reads every game and position in `bytes`. The list is never empty.
///
/// # Errors
/// The first thing that is wrong. No move is skipped, and no game is returned in part.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, NotationError> {
    read_into(bytes, &mut Games::new(&mut |_| ControlFlow::Continue(())))
}

/// The same, calling `watch` often with the number of games so far. None if that breaks off.
pub fn read_watched(
    bytes: &[u8],
    mut watch: impl FnMut(usize) -> ControlFlow<()>,
) -> Option<Result<Vec<Record>, NotationError>> {
    let mut games = Games::new(&mut watch);
    let read = read_into(bytes, &mut games);
    games.may_go_on().then_some(read)
}

fn read_into(bytes: &[u8], games: &mut Games) -> Result<Vec<Record>, NotationError> {
    let text = encoding::decode(bytes)?;
    document::read(&text, games)?;
    games.finish()
}

/// The game as a plain transcript, which [`read`] turns back into the same game.
///
/// The start position comes first, unless it is the usual one and there are moves.
pub fn write(game: &Game) -> String {
    match (game.start(), game.transcript()) {
        (start, moves) if moves.is_empty() => start.to_string(),
        (Position::START, moves) => moves,
        (start, moves) => format!("{start}\n{moves}"),
    }
}
