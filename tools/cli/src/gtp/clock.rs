//! One side's time, as the protocol counts it: main time, then periods of so many moves.

use std::time::Duration;

/// Kept back from every clock for the pipe, and for a search to notice its end.
const RESERVE: Duration = Duration::from_millis(100);
/// Controllers round down to whole seconds, so a clock that shows nothing still has this much.
const SHORTEST_MOVE: Duration = Duration::from_millis(2);
/// The last moves of a game are solved at once.
const INSTANT_EMPTIES: u32 = 12;

/// So much time for so many moves or, with no moves, for the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowance {
    pub time: Duration,
    pub moves: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    /// `None` if there is no limit.
    pub left: Option<Allowance>,
    /// What follows when the main time or a period is over.
    period: Option<Allowance>,
}

impl Clock {
    pub fn new(main: Duration, period: Allowance) -> Self {
        let main_time = Some(Allowance { time: main, moves: 0 });
        match (period.time.is_zero(), period.moves) {
            (true, _) => Self { left: main_time.filter(|_| !main.is_zero()), period: None },
            // The protocol's way to say that time is no object.
            (false, 0) => Self::default(),
            (false, _) => Self { left: main_time, period: Some(period) },
        }
    }

    /// How long the move on a board with so many empty squares may take.
    pub fn move_time(self, empties: u32) -> Option<Duration> {
        let slow_moves = empties.saturating_sub(INSTANT_EMPTIES) / 2 + 2;
        let share = |Allowance { time, moves }| {
            time.saturating_sub(RESERVE) / if moves == 0 { slow_moves } else { moves }
        };
        let left = self.left?;
        let to_come = self.period.filter(|_| left.moves == 0);
        Some(share(left).max(to_come.map_or(Duration::ZERO, share)).max(SHORTEST_MOVE))
    }

    /// Counts a move that took `spent`, for a controller that does not say what is left.
    pub fn charge(&mut self, mut spent: Duration) {
        let Some(mut left) = self.left else { return };
        if let Some(period) = self.period.filter(|_| left.moves == 0 && spent >= left.time) {
            (spent, left) = (spent - left.time, period);
        }
        let time = left.time.saturating_sub(spent);
        self.left = match left.moves {
            1 => self.period.or(Some(left)),
            moves => Some(Allowance { time, moves: moves.saturating_sub(1) }),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clock(main: u64, period: u64, moves: u32) -> Clock {
        Clock::new(
            Duration::from_secs(main),
            Allowance { time: Duration::from_secs(period), moves },
        )
    }

    /// The time of each move of a game in which every move takes all that it may.
    fn game(mut clock: Clock) -> Vec<Duration> {
        let mut play = |empties| {
            let time = clock.move_time(empties).unwrap();
            clock.charge(time);
            time
        };
        (1..=30).rev().map(|own_moves| play(2 * own_moves)).collect()
    }

    #[test]
    fn main_time_lasts_the_game_and_most_of_it_is_used() {
        for seconds in [1, 10, 600] {
            let used: Duration = game(clock(seconds, 0, 0)).iter().sum();
            let share = used.as_secs_f64() / seconds as f64;
            assert!((0.85..1.0).contains(&share), "{share} of {seconds} s");
        }
    }

    #[test]
    fn each_period_holds_its_moves() {
        for period in game(clock(0, 2, 5)).chunks(5) {
            assert_eq!(period.iter().sum::<Duration>(), Duration::from_millis(1900));
        }
        assert_eq!(game(clock(3, 1, 1)), [Duration::from_millis(900); 30]);
    }

    #[test]
    fn a_clock_that_shows_nothing_still_allows_a_search() {
        let left = Some(Allowance { time: Duration::ZERO, moves: 0 });
        assert_eq!(Clock { left, period: None }.move_time(8), Some(SHORTEST_MOVE));
    }

    #[test]
    fn the_settings_for_no_limit_give_none() {
        for clock in [clock(0, 1, 0), clock(60, 1, 0), clock(0, 0, 0), Clock::default()] {
            assert_eq!(clock.move_time(40), None);
        }
    }
}
