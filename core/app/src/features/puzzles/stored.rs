use std::collections::BTreeSet;

use reversi_coach::Puzzle;
use serde::{Deserialize, Serialize};

/// Keeps the document small, since it is written after every move.
const MOST_OWN_PUZZLES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PuzzleProgress {
    /// The puzzles' ids.
    pub(super) solved: BTreeSet<String>,
    /// Made from the player's mistakes, newest first.
    pub(super) own: Vec<Puzzle>,
}

impl PuzzleProgress {
    pub(super) fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }

    /// Adds a puzzle unless it is there already. When the list is full, the oldest solved one
    /// makes room, or else the oldest.
    pub(super) fn add_own(&mut self, puzzle: Puzzle) {
        if self.own.iter().any(|own| own.position == puzzle.position) {
            return;
        }
        if self.own.len() >= MOST_OWN_PUZZLES {
            let solved = self.own.iter().rposition(|own| self.has_solved(own));
            let dropped = self.own.remove(solved.unwrap_or(self.own.len() - 1));
            self.solved.remove(&dropped.id());
        }
        self.own.insert(0, puzzle);
    }
}
