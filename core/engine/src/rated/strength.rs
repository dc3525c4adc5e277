use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The rating of a rated opponent: a whole number from 400 to 2600. Hard is 1200, and a lead of 200
/// points means a score of 76%. It is stored and written as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Strength(u16);

/// No rated opponent has that rating.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a rating: choose a whole number from {} to {}", Strength::MIN, Strength::MAX)]
#[non_exhaustive]
pub struct StrengthError;

impl Strength {
    /// The weakest rated opponent.
    pub const MIN: Self = Self(400);
    /// The strongest rated opponent.
    pub const MAX: Self = Self(2600);

    /// The opponent of that rating, if there is one.
    pub const fn new(rating: u16) -> Option<Self> {
        if Self::MIN.0 <= rating && rating <= Self::MAX.0 { Some(Self(rating)) } else { None }
    }

    /// The opponent nearest to `rating`, or the weakest if that is not a number.
    pub fn nearest(rating: f64) -> Self {
        Self((rating.round() as u16).clamp(Self::MIN.0, Self::MAX.0))
    }

    /// The number.
    pub const fn rating(self) -> u16 {
        self.0
    }
}

impl TryFrom<u16> for Strength {
    type Error = StrengthError;

    fn try_from(rating: u16) -> Result<Self, Self::Error> {
        Self::new(rating).ok_or(StrengthError)
    }
}

impl From<Strength> for u16 {
    fn from(strength: Strength) -> Self {
        strength.0
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Strength {
    type Err = StrengthError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or(StrengthError)
    }
}
