//! When something that was missed comes back: a puzzle, or a line of a drill.

use serde::{Deserialize, Serialize};
use time::Date;

/// The days to wait after the first, second and later goes. The last is kept from then on.
const INTERVALS: [i32; 5] = [1, 3, 7, 14, 30];

/// The day of the last go, as a Julian day number, and how many goes on other days came before it.
/// Its owner decides what calls for another go, and drops it when none is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Repetition(i32, u8);

impl Repetition {
    pub fn starting(today: Date) -> Self {
        Self(today.to_julian_day(), 0)
    }

    /// After another go. More goes on one day do not lengthen the wait.
    pub fn repeated(self, today: Date) -> Self {
        Self(today.to_julian_day(), self.1.saturating_add((!self.was_on(today)).into()))
    }

    /// Whether the last go was on this day, so that its answer is still fresh.
    pub fn was_on(self, today: Date) -> bool {
        self.0 == today.to_julian_day()
    }

    pub fn is_due(self, today: Date) -> bool {
        self.days_left(today) == 0
    }

    pub fn days_left(self, today: Date) -> i32 {
        let interval = INTERVALS[usize::from(self.1).min(INTERVALS.len() - 1)];
        match today.to_julian_day().saturating_sub(self.0) {
            // No journey goes back so far: the clock was wrong, and must not hold it up for years.
            ..-2 => 0,
            waited => (interval - waited).max(0),
        }
    }
}

#[cfg(test)]
mod tests {
    use time::Duration;

    use super::*;

    fn day(number: i64) -> Date {
        time::UtcDateTime::UNIX_EPOCH.date() + Duration::days(20_000 + number)
    }

    #[test]
    fn each_wait_is_longer_up_to_a_month() {
        let mut repetition = Repetition::starting(day(0));
        let mut is_back = |&number: &i64| {
            let is_due = repetition.is_due(day(number));
            if is_due {
                repetition = repetition.repeated(day(number)).repeated(day(number));
            }
            is_due
        };
        assert_eq!((0..100).filter(&mut is_back).collect::<Vec<_>>(), [1, 4, 11, 25, 55, 85]);
    }

    #[test]
    fn a_clock_that_was_far_ahead_holds_nothing_up_and_a_journey_west_brings_nothing_forward() {
        assert!(Repetition::starting(day(3650)).is_due(day(0)));
        assert!(!Repetition::starting(day(1)).is_due(day(0)));
    }
}
