//! The player's rating. Glicko's scale is already the app's: 200 points mean a 76% score.

#[cfg(test)]
mod tests;

use std::{cmp::Ordering, ops::RangeInclusive};

use reversi_engine::Strength;
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

const POINTS: RangeInclusive<f64> = 100.0..=3000.0;
/// Round numbers make opponents that a player can remember beating.
const OPPONENT_STEP: f64 = 50.0;
/// Wide enough that a player 900 points from the start gets there in 25 games.
const UNKNOWN_DEVIATION: f64 = 500.0;
const TOLD_DEVIATION: f64 = 350.0;
/// A settled rating then moves about 15 points a game, and keeps up with a player who improves.
const VOLATILITY: f64 = 0.09;
const PROVISIONAL_GAMES: u32 = 10;

/// Glicko-2's three figures, as whole numbers so that a save reads back exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rating {
    pub points: u16,
    deviation_hundredths: u32,
    volatility_millionths: u32,
    /// How many results have moved it.
    pub games: u32,
}

/// The answer to a first launch's question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Experience {
    New,
    KnowsTheGame,
    Club,
}

/// What one result did to the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RatingChange {
    pub before: Rating,
    pub after: Rating,
}

impl Rating {
    /// Where a player stands before any rated game.
    pub fn first(experience: Option<Experience>) -> Self {
        let (rating, deviation) = match experience {
            None => (1100.0, UNKNOWN_DEVIATION),
            Some(Experience::New) => (500.0, TOLD_DEVIATION),
            Some(Experience::KnowsTheGame) => (1000.0, TOLD_DEVIATION),
            Some(Experience::Club) => (1700.0, TOLD_DEVIATION),
        };
        Self::rounded(Glicko2Rating { rating, deviation, volatility: VOLATILITY }, 0)
    }

    /// Whether it rests on so few games that it still moves in leaps.
    pub fn is_provisional(self) -> bool {
        self.games < PROVISIONAL_GAMES
    }

    /// The strength of the next rated opponent.
    pub fn matched_opponent(self) -> Strength {
        Strength::nearest((f64::from(self.points) / OPPONENT_STEP).round() * OPPONENT_STEP)
    }

    /// `result` is the player's, so `Greater` is a win.
    pub fn change(self, opponent: Strength, result: Ordering) -> RatingChange {
        let outcome = match result {
            Ordering::Greater => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::LOSS,
        };
        // The opponents define the scale, so there is no doubt about their strength.
        let opponent = Glicko2Rating {
            rating: opponent.rating().into(),
            deviation: 0.0,
            volatility: VOLATILITY,
        };
        let (after, _) = glicko2(&self.unrounded(), &opponent, &outcome, &Glicko2Config::new());
        RatingChange { before: self, after: Self::rounded(after, self.games.saturating_add(1)) }
    }

    /// A save may hold any figures, and the library's loops end only for sensible ones.
    fn unrounded(self) -> Glicko2Rating {
        Glicko2Rating {
            rating: f64::from(self.points).clamp(*POINTS.start(), *POINTS.end()),
            deviation: (f64::from(self.deviation_hundredths) / 100.0).min(UNKNOWN_DEVIATION),
            volatility: (f64::from(self.volatility_millionths) / 1e6).clamp(0.01, 0.3),
        }
    }

    fn rounded(exact: Glicko2Rating, games: u32) -> Self {
        Self {
            points: exact.rating.clamp(*POINTS.start(), *POINTS.end()).round() as u16,
            deviation_hundredths: (exact.deviation * 100.0).round() as u32,
            volatility_millionths: (exact.volatility * 1e6).round() as u32,
            games,
        }
    }
}

impl RatingChange {
    /// The points won, or lost if it is negative.
    pub fn points(self) -> i32 {
        i32::from(self.after.points) - i32::from(self.before.points)
    }
}
