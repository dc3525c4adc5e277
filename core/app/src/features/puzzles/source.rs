//! Where a sitting's puzzles come from, and so which is next.

use reversi_coach::{Habit, Puzzle};
use reversi_rules::Position;
use time::Date;

use super::{set::PuzzleSet, standing::Standing, stored::PuzzleProgress};

/// A backlog is offered a handful at a time, so that it does not nag.
pub(super) const DUE_AT_A_SITTING: usize = 5;

#[derive(Clone, Copy)]
pub(super) enum Source {
    /// The puzzle of this date, even if it is finished after midnight.
    Daily(Date),
    /// A new one at the player's level.
    Suited,
    /// One that has come back, between two new ones.
    Interlude,
    /// A handful of those that have come back.
    Due,
    /// The player's own that are due, of one habit or of any.
    Own(Option<Habit>),
    /// A list, in its order.
    Set(PuzzleSet),
}

impl Source {
    /// What follows the puzzles that the sitting has `seen`, the last of which is from here.
    pub fn next<'a>(
        self,
        seen: &[Position],
        progress: &'a PuzzleProgress,
        standing: Standing,
    ) -> Option<(Self, &'a Puzzle)> {
        let today = standing.today;
        let is_unseen = |puzzle: &&Puzzle| !seen.contains(&puzzle.position);
        let interlude = || Some((Self::Interlude, progress.due(today).find(is_unseen)?));
        let suited =
            || Some((Self::Suited, progress.suited(standing.rating, |it| is_unseen(&it))?));
        match self {
            Self::Daily(_) | Self::Suited => interlude().or_else(suited),
            Self::Interlude => suited().or_else(interlude),
            Self::Due if seen.len() >= DUE_AT_A_SITTING => None,
            Self::Due => Some((self, progress.due(today).find(is_unseen)?)),
            Self::Own(habit) => Some((self, progress.own_due(habit, today).find(is_unseen)?)),
            Self::Set(set) => {
                let puzzles = set.puzzles(progress).into_iter();
                let mut rest = puzzles.skip_while(|it| Some(&it.position) != seen.last());
                Some((self, rest.nth(1)?))
            }
        }
    }
}
