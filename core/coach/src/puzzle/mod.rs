//! Positions with one clearly best move.

mod find;
mod judge;
mod task;

pub use find::{find_puzzle, puzzle_from_any_mistake, puzzle_from_mistake};
pub use judge::{Judgement, judge};
use once_cell::sync::Lazy;
use reversi_rules::{Position, Square};
use reversi_text::{Catalogue, say};
use serde::{Deserialize, Serialize};
pub use task::{Defence, Task};

/// A position with one clearly best move. It is checked when read.
///
/// ```json
/// {"position": "…", "answer": "a1", "rival": "c4", "theme": "corner", "grade": "beginner"}
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedPuzzle")]
pub struct Puzzle {
    /// What the solver faces.
    pub position: Position,
    /// The best move. In a built-in puzzle it is the only right one.
    pub answer: Square,
    /// Other right moves, which only [`puzzle_from_any_mistake`] allows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    also: Vec<Square>,
    /// The move that the answer is explained against.
    rival: Square,
    theme: Theme,
    grade: Grade,
}

/// What a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// The answer takes a corner.
    Corner,
    /// The answer alone makes sure of a corner on the next turn.
    WinCorner,
    /// The opponent could take a corner, and the answer stops that.
    GuardCorner,
    /// The answer is an X-square, or the next best move is one.
    XSquare,
    /// The answer leaves the opponent fewer moves than any other.
    Mobility,
    /// The answer alone wins, by proof.
    EndgameWin,
    /// The answer alone does not lose, by proof.
    EndgameTie,
    /// None of the others. A theme from a later version reads as this.
    #[serde(other)]
    BestMove,
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// One idea, visible on the board.
    Beginner,
    /// It takes a look at the replies.
    Intermediate,
    /// The natural move is wrong, or the line is long.
    Advanced,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Advanced];

    /// The word to show a player.
    pub fn label(self, text: Catalogue) -> String {
        match self {
            Self::Beginner => say!(text, "coach-grade-beginner"),
            Self::Intermediate => say!(text, "coach-grade-intermediate"),
            Self::Advanced => say!(text, "coach-grade-advanced"),
        }
    }
}

impl Puzzle {
    /// A name that depends on the discs alone: the mover's and the opponent's, as hex bitboards.
    pub fn id(&self) -> String {
        let board = self.position.board();
        format!("{:016x}{:016x}", board.mover().bits(), board.opponent().bits())
    }

    /// How hard it is.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// What it is about.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// The move that the answer is explained against. In a puzzle from a mistake, it is the mistake.
    pub fn rival(&self) -> Square {
        self.rival
    }

    /// Who is to move and what to look for.
    pub fn prompt(&self, text: Catalogue) -> String {
        let key = match self.theme {
            Theme::Corner => "theme-corner",
            Theme::WinCorner => "theme-win-corner",
            Theme::GuardCorner => "theme-guard-corner",
            Theme::XSquare => "theme-x-square",
            Theme::Mobility => "theme-mobility",
            Theme::EndgameWin if !self.also.is_empty() => "theme-endgame-wins",
            Theme::EndgameTie if !self.also.is_empty() => "theme-endgame-ties",
            Theme::BestMove if !self.also.is_empty() => "theme-good-moves",
            Theme::EndgameWin => "theme-endgame-win",
            Theme::EndgameTie => "theme-endgame-tie",
            Theme::BestMove => "theme-best-move",
        };
        say!(text, key, side = self.position.side().to_string())
    }
}

/// The puzzles that come with the app, easiest first, with themes mixed.
pub fn built_in_puzzles() -> &'static [Puzzle] {
    static PUZZLES: Lazy<Vec<Puzzle>> =
        Lazy::new(|| read(include_str!("../../data/puzzles.jsonl")));
    &PUZZLES
}

/// Those that came with an earlier version and no longer do. A player may have solved them.
pub fn retired_puzzles() -> &'static [Puzzle] {
    static PUZZLES: Lazy<Vec<Puzzle>> =
        Lazy::new(|| read(include_str!("../../data/retired-puzzles.jsonl")));
    &PUZZLES
}

fn read(lines: &str) -> Vec<Puzzle> {
    let parse = |line| serde_json::from_str(line).expect("a test reads every puzzle");
    lines.lines().map(parse).collect()
}

#[derive(Deserialize)]
struct UncheckedPuzzle {
    position: Position,
    answer: Square,
    #[serde(default)]
    also: Vec<Square>,
    rival: Square,
    theme: Theme,
    grade: Grade,
}

#[derive(Debug, thiserror::Error)]
enum InvalidPuzzle {
    #[error("{0} is not a legal move in the puzzle's position")]
    Illegal(Square),
    #[error("{0} is both the puzzle's answer and its rival")]
    NoRival(Square),
}

impl TryFrom<UncheckedPuzzle> for Puzzle {
    type Error = InvalidPuzzle;

    fn try_from(unchecked: UncheckedPuzzle) -> Result<Self, Self::Error> {
        let UncheckedPuzzle { position, answer, also, rival, theme, grade } = unchecked;
        match [answer, rival].iter().chain(&also).find(|&&square| position.play(square).is_err()) {
            Some(&square) => Err(InvalidPuzzle::Illegal(square)),
            None if answer == rival || also.contains(&rival) => Err(InvalidPuzzle::NoRival(rival)),
            None => Ok(Self { position, answer, also, rival, theme, grade }),
        }
    }
}
