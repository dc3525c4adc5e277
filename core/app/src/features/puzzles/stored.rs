use std::collections::BTreeSet;

use reversi_coach::Puzzle;
use serde::{Deserialize, Serialize};
use time::Date;

use crate::contract::PuzzleSummary;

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
    pub fn summary(&self, today: Date) -> PuzzleSummary {
        let all = reversi_coach::built_in_puzzles();
        let todays = &all[today.to_julian_day().unsigned_abs() as usize % all.len()];
        let unsolved = self.own.iter().filter(|own| !self.has_solved(own));
        PuzzleSummary {
            todays: todays.position,
            is_todays_solved: self.has_solved(todays),
            days_in_a_row: 0,
            solved: self.solved.len(),
            own_to_retry: unsolved.map(|_| None).collect(),
        }
    }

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
