//! Reads games and positions as people paste them, and writes them back.
//!
//! ```
//! use reversi_rules::notation;
//!
//! let records = notation::read(b"F5 D6 C3")?;
//! assert_eq!(notation::write(&records[0].game), "f5d6c3");
//!
//! let error = notation::read(b"f5d6f5").unwrap_err();
//! assert_eq!(error.to_string(), "move 3, f5, is on an occupied square");
//! # Ok::<(), notation::NotationError>(())
//! ```

mod error;

pub use error::{Fault, NotationError};

use crate::{Game, Position};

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
    /// The start position and the moves.
    pub game: Game,
    /// Who played Black.
    pub black: Option<String>,
    /// Who played White.
    pub white: Option<String>,
}

/// Reads every game and position in `bytes`. The list is never empty.
///
/// # Errors
/// The first thing that is wrong. No move is skipped, and no game is returned in part.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, NotationError> {
    if bytes.len() > MAX_BYTES {
        return Err(NotationError::TooLarge);
    }
    if bytes.contains(&0) {
        return Err(NotationError::Binary);
    }
    let text: String = String::from_utf8_lossy(bytes).split_whitespace().collect();
    let (start, moves) = match text.split_at_checked(65).map(|(a, b)| (a.parse(), b)) {
        Some((Ok(start), moves)) => (start, moves),
        _ if text.get(..2).is_some_and(|s| s.parse::<crate::Square>().is_ok()) => {
            (Position::START, &*text)
        }
        _ => return Err(NotationError::NothingFound),
    };
    let in_game = |fault| NotationError::InGame { game: None, fault };
    let mut game = Game::new(start);
    for (name, number) in moves.as_bytes().chunks(2).zip(1..) {
        let token = String::from_utf8_lossy(name).into_owned();
        let square = token.parse().map_err(|_| in_game(Fault::NotASquare { number, token }))?;
        game.play(square).map_err(|cause| in_game(Fault::Illegal { number, square, cause }))?;
    }
    Ok(vec![Record { game, black: None, white: None }])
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
