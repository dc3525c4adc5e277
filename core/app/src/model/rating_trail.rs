//! The rating after each rated game.

use serde::{Deserialize, Serialize};
use time::Date;

use super::{LocalTime, Rating, RatingChange};

/// In the order of the games. Only the newest are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RatingTrail(Vec<RatingStep>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RatingStep {
    /// Which rated game it was, from 1.
    number: u32,
    pub started: LocalTime,
    pub before: u16,
    pub after: u16,
}

impl RatingTrail {
    pub const MOST_GAMES: usize = 500;

    /// The steps that led to `rating`. Later ones are from before a reset, or from a save newer
    /// than the one that was restored.
    pub fn up_to(&self, rating: Rating) -> &[RatingStep] {
        &self.0[..self.0.partition_point(|step| step.number <= rating.games)]
    }

    /// The points won or lost in the seven days up to `today`; none without a game in them.
    pub fn change_in_week(&self, rating: Rating, today: Date) -> Option<i32> {
        let is_recent = |step: &&RatingStep| (today - step.started.date()).whole_days() < 7;
        let first = self.up_to(rating).iter().rev().take_while(is_recent).last()?;
        Some(i32::from(rating.points) - i32::from(first.before))
    }

    pub(super) fn enter(
        &mut self,
        RatingChange { before, after }: RatingChange,
        started: LocalTime,
    ) {
        self.add(RatingStep {
            number: after.games,
            started,
            before: before.points,
            after: after.points,
        });
    }

    pub(super) fn join(&mut self, later: Self) {
        later.0.into_iter().for_each(|step| self.add(step));
    }

    fn add(&mut self, step: RatingStep) {
        if !self.0.contains(&step) {
            self.0.retain(|earlier| earlier.number < step.number);
            self.0.push(step);
            self.0.drain(..self.0.len().saturating_sub(Self::MOST_GAMES));
        }
    }
}
