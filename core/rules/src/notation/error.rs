use crate::{IllegalMove, Side, Square};

use super::{MAX_BYTES, MAX_NESTING};

/// Why text could not be read.
///
/// This and [`Fault`] are exhaustive, so that a new cause cannot ship without its wording.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// There are more than [`MAX_BYTES`].
    #[error("the text is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    /// The bytes are not text.
    #[error("this is binary data, not text")]
    Binary,
    /// Brackets or variations are nested more than [`MAX_NESTING`] deep.
    #[error("the text is nested more than {MAX_NESTING} levels deep")]
    TooDeep,
    /// The text holds neither moves nor a board.
    #[error("no game or position found")]
    NothingFound,
    /// One game is wrong.
    #[error("{}{fault}", .game.map(|game| format!("game {game}: ")).unwrap_or_default())]
    InGame {
        /// Which game, counted from 1; none if the text holds no other.
        game: Option<usize>,
        /// What is wrong with it.
        fault: Fault,
    },
}

/// What is wrong with one game. A move's `number` counts the discs placed, from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// A move breaks the rules.
    #[error("move {number}, {square}, {cause}")]
    Illegal {
        /// Which move.
        number: usize,
        /// Where it was to go.
        square: Square,
        /// Why it cannot.
        cause: IllegalMove,
    },
    /// A move is mistyped.
    #[error("move {number}, {token}, is not a square")]
    NotASquare {
        /// Which move.
        number: usize,
        /// What stands in its place, as a few characters of plain text.
        token: String,
    },
    /// A pass is written for a side that can move.
    #[error("{} passes at move {number} but has a legal move", titled(*.side))]
    NeedlessPass {
        /// The move that was due.
        number: usize,
        /// Who passes.
        side: Side,
    },
    /// A move is written for the side that is not to move.
    #[error("move {number}, {square}, is played by {} out of turn", titled(*.side))]
    OutOfTurn {
        /// Which move.
        number: usize,
        /// Where it was to go.
        square: Square,
        /// Who plays it.
        side: Side,
    },
    /// A board has too few or too many cells, or a cell that is neither a disc nor empty.
    #[error("the board is not 8 rows of 8 cells, each X, O or -")]
    BadBoard,
    /// Nothing tells whose turn it is on a board.
    #[error("the board does not say whose turn it is: add X or O after it")]
    NoSideToMove,
    /// The record is of another game or board size.
    #[error("this is not a game of Reversi on an 8 by 8 board")]
    OtherGame,
    /// A bracket or quote is left open or out of place, so moves may be missing.
    #[error("the record is cut short or damaged at line {line}")]
    Damaged {
        /// Where, counted from 1.
        line: usize,
    },
}

const fn titled(side: Side) -> &'static str {
    match side {
        Side::Black => "Black",
        Side::White => "White",
    }
}
