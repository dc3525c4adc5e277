use serde::{Deserialize, Serialize};

use crate::{IllegalMove, Position, Side, Square, SquareSet};

/// A start position and the legal moves played from it. Passes are implied.
///
/// It serialises as its start and transcript, and is replayed and checked when read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "WrittenGame", try_from = "WrittenGame")]
pub struct Game {
    start: Position,
    turns: Vec<Turn>,
}

/// One disc placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The position that the mover faced.
    pub before: Position,
    /// Where the disc went.
    pub square: Square,
    /// The discs that turned over.
    pub flips: SquareSet,
    /// The position after the move and any pass that it forced.
    pub after: Position,
}

/// A plain transcript does not replay. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TranscriptError {
    /// The move with this number is not a square.
    #[error("move {0} is not a square")]
    NotASquare(usize),
    /// The move with this number breaks the rules.
    #[error("move {0}, {1}, {2}")]
    Illegal(usize, Square, IllegalMove),
}

impl Turn {
    /// Who moved.
    pub fn side(&self) -> Side {
        self.before.side()
    }

    /// The side that had to pass after this move.
    pub fn passer(&self) -> Option<Side> {
        (self.after.to_move() == Some(self.side())).then_some(!self.side())
    }
}

impl Game {
    /// A game with no moves yet. [`Game::default`] starts from the opening position.
    pub fn new(start: Position) -> Self {
        Self { start, turns: Vec::new() }
    }

    /// Replays squares written one after another, as [`Self::transcript`] gives them.
    ///
    /// # Errors
    /// The first move that is mistyped or illegal.
    pub fn from_transcript(start: Position, transcript: &str) -> Result<Self, TranscriptError> {
        let mut game = Self::new(start);
        for (name, number) in transcript.as_bytes().chunks(2).zip(1..) {
            let square = str::from_utf8(name).ok().and_then(|name| name.parse().ok());
            let square = square.ok_or(TranscriptError::NotASquare(number))?;
            game.play(square).map_err(|cause| TranscriptError::Illegal(number, square, cause))?;
        }
        Ok(game)
    }

    /// Where the game began.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.turns.last().map_or(self.start, |turn| turn.after)
    }

    /// Every disc placed, in order.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Places a disc for the side to move.
    ///
    /// # Errors
    /// The reason the move is illegal; the game is then unchanged.
    pub fn play(&mut self, square: Square) -> Result<Turn, IllegalMove> {
        let before = self.position();
        let after = before.play(square)?;
        let turn = Turn { before, square, flips: before.board().flips(square), after };
        self.turns.push(turn);
        Ok(turn)
    }

    /// Takes back the last disc placed.
    pub fn undo(&mut self) -> Option<Turn> {
        self.turns.pop()
    }

    /// The game as it stood after its first `moves` moves.
    #[must_use]
    pub fn prefix(&self, moves: usize) -> Self {
        Self { start: self.start, turns: self.turns.iter().take(moves).copied().collect() }
    }

    /// The squares played, as in `f5d6c3`, with no pass marks.
    pub fn transcript(&self) -> String {
        self.turns.iter().map(|turn| turn.square.to_string()).collect()
    }
}

#[derive(Serialize, Deserialize)]
struct WrittenGame {
    start: Position,
    moves: String,
}

impl From<Game> for WrittenGame {
    fn from(game: Game) -> Self {
        Self { start: game.start, moves: game.transcript() }
    }
}

impl TryFrom<WrittenGame> for Game {
    type Error = TranscriptError;

    fn try_from(written: WrittenGame) -> Result<Self, Self::Error> {
        Self::from_transcript(written.start, &written.moves)
    }
}
