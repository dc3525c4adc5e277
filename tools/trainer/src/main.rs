//! Trains the engine's evaluation from its own games. `docs/training.md` is the manual.

mod calibrate;
mod files;
mod games;
mod rounds;
mod schedule;

use std::{fs, path::PathBuf, sync::Arc};

use anyhow::Context;
use clap::Parser;
use rand::{SeedableRng, rngs::StdRng};
use reversi_engine::training::Model;

use crate::{
    files::{read_model, write_whole},
    rounds::Run,
    schedule::SCHEDULE,
};

/// Trains an evaluation by self-play and fits ProbCut to it. Run it again to resume.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Where games and models are kept, in a subfolder for the seed and the batch size
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
    /// The finished model file
    #[arg(long)]
    output: PathBuf,
    /// The model that plays the first round [default: one that knows nothing]
    #[arg(long)]
    start: Option<PathBuf>,
    /// The same seed and start give the same model
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop after this round, or after the last
    #[arg(long, default_value_t = SCHEDULE.len() as u8, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
    /// Games in each batch
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    batch_games: u32,
    /// Threads that play; their number changes no result
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Positions measured for ProbCut at each point in the game; 0 keeps the start's margins
    #[arg(long, default_value_t = 100)]
    probcut_positions: u16,
}

fn main() -> anyhow::Result<()> {
    let Arguments { folder, output, start, seed, rounds, batch_games, threads, probcut_positions } =
        Arguments::parse();
    let folder = folder.join(format!("network-seed-{seed}-games-{batch_games}"));
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let blank = || Ok(Model::from_fn(|_, _| 0.0));
    let start = start.map_or_else(blank, |path| read_model(&path))?;
    let last = SCHEDULE.len().min(rounds.into());
    eprintln!("training rounds 1 to {last} of {} in {}", SCHEDULE.len(), folder.display());
    let trained = Run { folder, seed, batch_games: batch_games as usize, threads: threads.into() }
        .train(&start, last)?;
    let mut model = read_model(&trained)?;
    if probcut_positions > 0 {
        let mut rng = StdRng::seed_from_u64(seed);
        let errors = calibrate::calibrate(
            &Arc::new(read_model(&trained)?),
            probcut_positions.into(),
            &mut rng,
        )?;
        model = model.with_errors(errors);
    }
    write_whole(&output, &model.to_bytes())
}
