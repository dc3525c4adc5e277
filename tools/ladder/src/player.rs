use std::{fmt, str::FromStr};

use anyhow::{bail, ensure};
use rand::rngs::StdRng;
use reversi_engine::{Engine, Level, StopSignal, Strength, training::Manner};
use reversi_rules::{Board, Square};

const MAX_DEPTH: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    Rated(Strength),
    Named(Level),
    /// A rung of the ladder, or a candidate for one.
    Trial(Manner),
}

impl Player {
    pub fn choose(self, engine: &mut Engine, board: Board, rng: &mut StdRng) -> Option<Square> {
        let stop = StopSignal::default();
        match self {
            Self::Rated(strength) => engine.choose_rated_move(strength, board, rng, &stop),
            Self::Named(level) => engine.choose_move(level, board, rng, &stop),
            Self::Trial(manner) => manner.choose(engine, board, rng, &stop),
        }
    }

    /// The rating that the app shows for it.
    pub fn rating(self) -> Option<f64> {
        match self {
            Self::Rated(strength) => Some(strength.rating().into()),
            Self::Named(level) => Some(level.rating().into()),
            Self::Trial(_) => None,
        }
    }
}

impl FromStr for Player {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        if text.starts_with(char::is_alphabetic) {
            return Ok(Self::Named(text.parse()?));
        }
        if !text.contains('/') {
            return Ok(Self::Rated(text.parse()?));
        }
        let numbers: Vec<f32> = text.split('/').map(str::parse).collect::<Result<_, _>>()?;
        let [depth, noise, greed, oversight] = numbers[..] else {
            bail!("a manner is DEPTH/NOISE/GREED/OVERSIGHT");
        };
        ensure!(numbers.iter().all(|number| number.is_finite()), "a manner's numbers are finite");
        ensure!((1.0..=MAX_DEPTH).contains(&depth), "a depth is from 1 to {MAX_DEPTH}");
        Ok(Self::Trial(Manner::new(depth, noise, greed, oversight)))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rated(strength) => strength.fmt(f),
            Self::Named(level) => level.fmt(f),
            Self::Trial(Manner { depth, noise, greed, oversight, .. }) => {
                f.pad(&format!("{depth}/{noise}/{greed}/{oversight}"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_reads_back_as_it_is_written() {
        for text in ["1350", "hard", "1.5/6/1.2/0.1"] {
            assert_eq!(text.parse::<Player>().unwrap().to_string(), text);
        }
        for text in ["", "399", "harder", "1/2/3", "0/1/1/1", "1/nan/0/0"] {
            assert!(text.parse::<Player>().is_err(), "{text}");
        }
    }
}
