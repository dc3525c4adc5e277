use reversi_coach::{Grade, Puzzle, built_in_puzzles, retired_puzzles};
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

    /// A grade ends with those of its retired puzzles that the player has solved or missed.
    pub fn puzzles(self, progress: &PuzzleProgress) -> Vec<&Puzzle> {
        match self {
            Self::Own => progress.own.iter().map(|own| &own.puzzle).collect(),
            Self::Graded(grade) => {
                let retired = retired_puzzles().iter().filter(|it| !progress.is_untried(it));
                built_in_puzzles().iter().chain(retired).filter(|it| it.grade() == grade).collect()
            }
        }
    }
}
