//! `match`: scores beside what the ratings promise.

use std::io::{self, Write};

use anyhow::Context;

use crate::{
    fit::expected_score,
    games::{Arena, Conditions},
    player::Player,
};

#[derive(clap::Args)]
pub struct Options {
    /// Matches as PLAYER:PLAYER [default: each step of 200 points, and 1200:hard]
    #[arg(value_parser = pair)]
    pairs: Vec<(Player, Player)>,
    #[command(flatten)]
    conditions: Conditions,
}

fn pair(text: &str) -> anyhow::Result<(Player, Player)> {
    let (first, second) = text.split_once(':').context("a match is PLAYER:PLAYER")?;
    Ok((first.parse()?, second.parse()?))
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut pairs = options.pairs.clone();
    if pairs.is_empty() {
        let steps = (600..=2600).step_by(200).map(|rating| format!("{rating}:{}", rating - 200));
        pairs =
            steps.chain(["1200:hard".into()]).map(|text| pair(&text)).collect::<Result<_, _>>()?;
    }
    let mut arena = Arena::new(&options.conditions);
    for (first, second) in pairs {
        let score = 100.0 * arena.score(first, second);
        let promise = first.rating().zip(second.rating()).map(|(first, second)| {
            format!(" (expected {:.1}%)", 100.0 * expected_score(first - second))
        });
        writeln!(
            io::stdout(),
            "{first} against {second}: {score:.1}%{}",
            promise.unwrap_or_default()
        )?;
    }
    Ok(())
}
