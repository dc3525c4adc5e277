//! Which puzzle to offer: today's, one that has come back, or a new one at the player's level.

use std::collections::BTreeSet;

use reversi_coach::{Grade, Habit, Puzzle, built_in_puzzles};
use time::Date;

use super::{key::Key, level::place_of, stored::PuzzleProgress};
use crate::{contract::PuzzleSummary, model::Rating};

/// A prime, so that every puzzle has its day before any has a second. It is also far from a
/// multiple of their number, so that easier and harder days mix.
const DAILY_STRIDE: i64 = 1009;

/// It depends on the date alone. Everyone gets it, so it is never an advanced one.
pub(super) fn daily(date: Date) -> &'static Puzzle {
    let all = built_in_puzzles();
    let count = all.partition_point(|puzzle| puzzle.grade() < Grade::Advanced);
    &all[(i64::from(date.to_julian_day()) * DAILY_STRIDE).rem_euclid(count as i64) as usize]
}

impl PuzzleProgress {
    pub fn summary(&self, today: Date, utc_offset: i32) -> PuzzleSummary {
        let own = self.own.iter().filter(|own| self.is_due(&own.puzzle, today));
        PuzzleSummary {
            todays: daily(today).position,
            is_todays_solved: self.daily.has(today),
            days_in_a_row: self.daily.count(today, utc_offset),
            solved: self.solved_count(),
            own_to_retry: own.map(|own| own.habit.map(|name| name.0)).collect(),
        }
    }

    /// The player's own positions that are due, of one habit or of any.
    pub(super) fn own_due(
        &self,
        habit: Option<Habit>,
        today: Date,
    ) -> impl Iterator<Item = &Puzzle> {
        let is_wanted = move |own: Option<Habit>| habit.is_none() || own == habit;
        let own = self.own.iter().filter(move |own| is_wanted(own.habit.map(|name| name.0)));
        own.map(|own| &own.puzzle).filter(move |puzzle| self.is_due(puzzle, today))
    }

    /// All that are due: the missed built-in ones, the longest waiting first, and then the player's own.
    pub(super) fn due(&self, today: Date) -> impl Iterator<Item = &Puzzle> {
        let missed = self.missed.iter().filter(move |(_, repetition)| repetition.is_due(today));
        let missed = missed.filter_map(|(key, _)| -> Option<&Puzzle> { key.shipped() });
        missed.chain(self.own_due(None, today))
    }

    /// The untried puzzle nearest to the player's level, of those that `is_allowed`.
    pub(super) fn suited(
        &self,
        rating: Rating,
        is_allowed: impl Fn(&Puzzle) -> bool,
    ) -> Option<&'static Puzzle> {
        let (all, level) = (built_in_puzzles(), self.level(rating).place());
        let missed: BTreeSet<Key> = self.missed.iter().map(|missed| missed.0).collect();
        let is_untried = |key| !self.solved.contains(&key) && !missed.contains(&key);
        let open =
            all.iter().enumerate().filter(|(_, it)| is_untried(Key::of(it)) && is_allowed(it));
        let nearest = open.min_by_key(|&(index, _)| place_of(index, all.len()).abs_diff(level));
        nearest.map(|(_, puzzle)| puzzle)
    }
}
