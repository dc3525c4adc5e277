//! `fit`: ratings from matches, by maximum likelihood.

use std::io::{self, Write};

use anyhow::Context;
use reversi_engine::{Level, training::RUNGS};

use crate::{
    games::{Arena, Conditions},
    player::Player,
};

const ANCHOR: Level = Level::Hard;
/// A lead of so many points means odds of ten to one, which makes 200 a score of 76%.
const TENFOLD: f64 = 400.0;
const SWEEPS: usize = 20_000;

#[derive(clap::Args)]
pub struct Options {
    /// Players, about weakest first and with hard among them [default: the ladder's rungs]
    players: Vec<Player>,
    /// Each player meets so many of those after it
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..))]
    reach: u8,
    #[command(flatten)]
    conditions: Conditions,
}

/// The score of one player against another, both by their place in the list.
struct Outcome {
    first: usize,
    second: usize,
    score: f64,
}

pub fn expected_score(lead: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-lead / TENFOLD))
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let players = if options.players.is_empty() { rungs() } else { options.players.clone() };
    let anchor = players.iter().position(|&player| player == Player::Named(ANCHOR));
    let anchor = anchor.context("hard must be among the players, since it fixes the scale")?;
    let (mut arena, mut outcomes) = (Arena::new(&options.conditions), Vec::new());
    let games = f64::from(options.conditions.games);
    for first in 0..players.len() {
        for second in first.saturating_sub(options.reach.into())..first {
            let score = arena.score(players[first], players[second]);
            eprintln!("{} against {}: {:.1}%", players[first], players[second], 100.0 * score);
            // One more game, tied, keeps a clean sweep from meaning an endless lead.
            outcomes.push(Outcome { first, second, score: (score * games + 0.5) / (games + 1.0) });
        }
    }
    let ratings = likeliest_ratings(players.len(), &outcomes);
    for (player, rating) in players.iter().zip(&ratings) {
        let rating = rating - ratings[anchor] + f64::from(ANCHOR.rating());
        writeln!(io::stdout(), "{rating:5.0}  {player}")?;
    }
    Ok(())
}

fn rungs() -> Vec<Player> {
    let mut players: Vec<_> = RUNGS.iter().map(|&(_, manner)| Player::Trial(manner)).collect();
    let below = RUNGS.partition_point(|&(rating, _)| rating < ANCHOR.rating());
    players.insert(below, Player::Named(ANCHOR));
    players
}

/// The ratings, about zero, at which each player is expected to score what it did.
fn likeliest_ratings(players: usize, outcomes: &[Outcome]) -> Vec<f64> {
    let mut ratings = vec![0.0; players];
    for sweep in 0..SWEEPS {
        // The steps shrink, so that matches which disagree settle on their compromise.
        let step = TENFOLD / (1.0 + sweep as f64 / 20.0);
        for &Outcome { first, second, score } in outcomes {
            let surprise = score - expected_score(ratings[first] - ratings[second]);
            ratings[first] += step * surprise;
            ratings[second] -= step * surprise;
        }
    }
    ratings
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gaps(outcomes: &[(usize, usize, f64)]) -> [f64; 2] {
        let outcome = |&(first, second, score)| Outcome { first, second, score };
        let ratings = likeliest_ratings(3, &outcomes.iter().map(outcome).collect::<Vec<_>>());
        [ratings[1] - ratings[0], ratings[2] - ratings[1]].map(f64::round)
    }

    #[test]
    fn a_score_of_76_percent_is_200_points() {
        assert_eq!(gaps(&[(1, 0, 0.76), (2, 1, 0.24)]), [200.0, -200.0]);
    }

    #[test]
    fn matches_that_disagree_are_weighed_alike() {
        assert_eq!(gaps(&[(1, 0, 0.76), (2, 1, 0.76), (0, 2, 0.76)]), [0.0, 0.0]);
    }
}
