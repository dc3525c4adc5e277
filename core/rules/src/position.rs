use std::{cmp::Ordering, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Board, Side, Square, SquareSet};

/// A board with colours. Forced passes are already made: the side to move has a move unless the
/// game is over.
///
/// As text it is 64 of `X` (Black), `O` and `-`, a space, and `X` or `O` for the side to move.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Position {
    board: Board,
    side: Side,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// A disc is there already.
    #[error("is on an occupied square")]
    Occupied,
    /// It brackets no line.
    #[error("flips nothing")]
    FlipsNothing,
    /// Neither side can move.
    #[error("comes after the end of the game")]
    GameOver,
}

/// The text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a position is 64 of X, O and -, then X or O for the side to move")]
#[non_exhaustive]
pub struct ParsePositionError;

impl Position {
    /// The opening position, Black to move.
    pub const START: Self = Self { board: Board::START, side: Side::Black };

    /// The position in which `side` faces `board`. If only the other side can move, `side` passes.
    pub fn new(board: Board, side: Side) -> Self {
        if board.legal_moves().is_empty() && !board.is_over() {
            Self { board: board.passed(), side: !side }
        } else {
            Self { board, side }
        }
    }

    /// The discs as [`Self::side`] sees them.
    pub const fn board(self) -> Board {
        self.board
    }

    /// The side to move or, in a finished game, the side that would have been.
    pub const fn side(self) -> Side {
        self.side
    }

    /// The side to move; none when the game is over.
    pub fn to_move(self) -> Option<Side> {
        (!self.is_over()).then_some(self.side)
    }

    /// Whether neither side can move.
    pub fn is_over(self) -> bool {
        self.legal_moves().is_empty()
    }

    /// Where the side to move may play.
    pub fn legal_moves(self) -> SquareSet {
        self.board.legal_moves()
    }

    /// The discs of one side.
    pub fn discs(self, side: Side) -> SquareSet {
        if side == self.side { self.board.mover() } else { self.board.opponent() }
    }

    /// How many discs one side has on the board.
    pub fn count(self, side: Side) -> usize {
        self.discs(side).len()
    }

    /// Whose disc is on `square`.
    pub fn disc_at(self, square: Square) -> Option<Side> {
        [Side::Black, Side::White].into_iter().find(|&side| self.discs(side).contains(square))
    }

    /// The side with more discs, which is the winner once the game is over.
    pub fn leader(self) -> Option<Side> {
        match self.count(Side::Black).cmp(&self.count(Side::White)) {
            Ordering::Greater => Some(Side::Black),
            Ordering::Less => Some(Side::White),
            Ordering::Equal => None,
        }
    }

    /// The position after `square` and any pass that it forces.
    ///
    /// # Errors
    /// The reason the move is illegal.
    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        match self.board.play(square) {
            Some(board) => Ok(Self::new(board, !self.side)),
            None if self.is_over() => Err(IllegalMove::GameOver),
            None if self.disc_at(square).is_some() => Err(IllegalMove::Occupied),
            None => Err(IllegalMove::FlipsNothing),
        }
    }

    /// The 64 cells as `X`, `O` and `-`.
    pub fn cells(self) -> String {
        Square::all().map(|square| self.disc_at(square).map_or('-', symbol)).collect()
    }
}

const fn symbol(side: Side) -> char {
    match side {
        Side::Black => 'X',
        Side::White => 'O',
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

/// White space is ignored, so a board may be drawn in rows.
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut symbols = text.chars().filter(|c| !c.is_whitespace());
        let (mut black, mut white) = (SquareSet::EMPTY, SquareSet::EMPTY);
        for square in Square::all() {
            match symbols.next() {
                Some('X') => black = black | square.into(),
                Some('O') => white = white | square.into(),
                Some('-') => {}
                _ => return Err(ParsePositionError),
            }
        }
        let board = Board::new(black, white).ok_or(ParsePositionError)?;
        match (symbols.next(), symbols.next()) {
            (Some('X'), None) => Ok(Self::new(board, Side::Black)),
            (Some('O'), None) => Ok(Self::new(board.passed(), Side::White)),
            _ => Err(ParsePositionError),
        }
    }
}

impl TryFrom<String> for Position {
    type Error = ParsePositionError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Position> for String {
    fn from(position: Position) -> Self {
        position.to_string()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cells(), symbol(self.side))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
