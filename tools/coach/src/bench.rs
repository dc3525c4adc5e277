//! Times what a player waits for. The positions searched are given too, as they do not depend on
//! the machine or its load.

use std::time::{Duration, Instant};

use reversi_coach::{hint, review, score_dots};
use reversi_engine::{Engine, StopSignal};

use crate::games::Source;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let [mut reviews, mut firsts, mut hints, mut dots] = [const { Vec::new() }; 4];
    for game in options.source.games()? {
        reviews.push(cost(|engine, stop| review(engine, &game, stop, |_, _| {})));
        firsts.push(cost(|engine, stop| {
            review(engine, &game, stop, |index, _| {
                if index + 10 <= game.turns().len() {
                    stop.stop();
                }
            });
        }));
        for turn in game.turns() {
            hints.push(cost(|engine, stop| hint(engine, turn.before, stop)));
            dots.push(cost(|engine, stop| score_dots(engine, turn.before, stop)));
        }
    }
    println!(
        "{:<18}{:>6}{:>11}{:>9}{:>15}{:>12}",
        "", "runs", "median ms", "most", "median nodes", "most"
    );
    let rows =
        [("review", reviews), ("first ten results", firsts), ("hint", hints), ("dots", dots)];
    for (name, costs) in rows {
        let [time, most_time] = median_and_most(costs.iter().map(|cost| cost.0.as_millis()));
        let [nodes, most_nodes] = median_and_most(costs.iter().map(|cost| cost.1.into()));
        println!("{name:<18}{:>6}{time:>11}{most_time:>9}{nodes:>15}{most_nodes:>12}", costs.len());
    }
    Ok(())
}

/// The time and nodes of `work` on a new engine, so nothing is remembered and setting up counts.
fn cost<T>(work: impl FnOnce(&mut Engine, &StopSignal) -> T) -> (Duration, u64) {
    let (started, mut engine) = (Instant::now(), Engine::new(1));
    std::hint::black_box(work(&mut engine, &StopSignal::default()));
    (started.elapsed(), engine.nodes())
}

fn median_and_most(values: impl Iterator<Item = u128>) -> [u128; 2] {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    [values.get(values.len() / 2), values.last()].map(|value| value.copied().unwrap_or_default())
}
