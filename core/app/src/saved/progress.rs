use std::collections::BTreeSet;

use reversi_coach::Puzzle;
use serde::{Deserialize, Serialize};

/// Keeps the document small, since it is written after every move.
const MOST_OWN_PUZZLES: usize = 100;

/// How far the player has come with puzzles and lessons.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub solved_puzzles: BTreeSet<String>,
    pub finished_lessons: BTreeSet<String>,
    /// Made from the player's mistakes, newest first.
    pub own_puzzles: Vec<Puzzle>,
}

impl Progress {
    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved_puzzles.contains(&puzzle.id())
    }

    /// Adds a puzzle unless it is there already. When the list is full, the oldest solved one
    /// makes room, or else the oldest.
    pub fn add_own_puzzle(&mut self, puzzle: Puzzle) {
        if self.own_puzzles.iter().any(|own| own.position == puzzle.position) {
            return;
        }
        if self.own_puzzles.len() >= MOST_OWN_PUZZLES {
            let solved = self.own_puzzles.iter().rposition(|own| self.has_solved(own));
            let dropped = self.own_puzzles.remove(solved.unwrap_or(self.own_puzzles.len() - 1));
            self.solved_puzzles.remove(&dropped.id());
        }
        self.own_puzzles.insert(0, puzzle);
    }
}
