use std::time::{Duration, Instant};

use reversi_coach::{hint, review, score_dots};
use reversi_engine::{Engine, StopSignal};

use crate::games::Source;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
}

/// Each call gets a new engine, so nothing is remembered and setting up is counted.
pub fn run(options: &Options) -> anyhow::Result<()> {
    let stop = StopSignal::default();
    let [mut reviews, mut firsts, mut hints, mut dots] = [const { Vec::new() }; 4];
    for game in options.source.games()? {
        let (started, mut first) = (Instant::now(), None);
        review(&mut Engine::new(1), &game, &stop, |_, _| {
            first.get_or_insert_with(|| started.elapsed());
        });
        reviews.push(started.elapsed());
        firsts.extend(first);
        for turn in game.turns() {
            hints.push(time(|| hint(&mut Engine::new(1), turn.before, &stop)));
            dots.push(time(|| score_dots(&mut Engine::new(1), turn.before, &stop)));
        }
    }
    println!("{:<14}{:>7}{:>12}{:>12}", "", "runs", "median ms", "slowest ms");
    let rows = [("review", reviews), ("first result", firsts), ("hint", hints), ("dots", dots)];
    for (name, mut times) in rows {
        times.sort_unstable();
        let ms = |time: Option<&Duration>| time.map_or(f64::NAN, |time| time.as_secs_f64() * 1e3);
        let (median, slowest) = (ms(times.get(times.len() / 2)), ms(times.last()));
        println!("{name:<14}{:>7}{median:>12.1}{slowest:>12.1}", times.len());
    }
    Ok(())
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed()
}
