use reversi_coach::{Grade, Puzzle, built_in_puzzles};
use reversi_rules::Position;
use reversi_text::{Catalogue, say};
use serde::{Deserialize, Serialize};

use super::stored::PuzzleProgress;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum PuzzleSet {
    Own,
    Graded(Grade),
}

impl PuzzleSet {
    pub fn name(self, text: Catalogue) -> String {
        match self {
            Self::Own => say!(text, "puzzles-own"),
            Self::Graded(grade) => grade.label(text),
        }
    }

    pub fn puzzles(self, progress: &PuzzleProgress) -> Vec<&Puzzle> {
        match self {
            Self::Own => progress.own.iter().collect(),
            Self::Graded(grade) => {
                built_in_puzzles().iter().filter(|puzzle| puzzle.grade() == grade).collect()
            }
        }
    }

    /// Puzzles are named by position, since the player's own set can grow at any moment.
    pub fn find(self, position: Position, progress: &PuzzleProgress) -> Option<(usize, &Puzzle)> {
        let mut puzzles = self.puzzles(progress).into_iter().enumerate();
        puzzles.find(|(_, puzzle)| puzzle.position == position)
    }
}
