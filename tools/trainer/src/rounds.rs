//! The training loop: play with the newest model, then fit a new one.
//!
//! Every batch of games and every model is a file with a seed of its own, and a file that exists
//! is not made again. So a run resumes where it was stopped, and ends with the same result.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Instant,
};

use anyhow::Context;
use rand::{SeedableRng, rngs::StdRng};
use reversi_engine::training::{Model, full_width_engine};

use crate::{
    fit,
    games::{self, Players, Sample},
};

pub struct Round {
    players: Players,
    batches: usize,
    /// The share of a label that comes from the next position's label and not from its own search.
    lambda: f32,
    /// Estimates from so many earlier rounds are still learnt. Solved positions always are.
    memory: usize,
}

const fn round(depth: u32, solve_from: usize, batches: usize, lambda: f32, memory: usize) -> Round {
    Round { players: Players { depth, solve_from }, batches, lambda, memory }
}

/// Quick rounds carry the results back to the opening; slow ones then sharpen the labels.
pub const SCHEDULE: [Round; 14] = [
    round(1, 6, 4, 1.0, 0),
    round(1, 6, 4, 1.0, 0),
    round(1, 6, 4, 1.0, 0),
    round(1, 6, 4, 1.0, 0),
    round(2, 8, 4, 1.0, 0),
    round(2, 8, 4, 1.0, 0),
    round(2, 8, 6, 0.95, 0),
    round(2, 10, 8, 0.9, 0),
    round(2, 10, 10, 0.9, 0),
    round(2, 11, 16, 0.85, 0),
    round(3, 12, 16, 0.85, 1),
    round(3, 12, 20, 0.8, 1),
    round(4, 13, 20, 0.8, 2),
    round(4, 14, 14, 0.8, 3),
];

pub struct Run {
    pub folder: PathBuf,
    pub seed: u64,
    pub batch_games: usize,
}

impl Run {
    /// Trains up to the end of round `last`, counted from 1, and gives that round's model file.
    pub fn train(&self, last: usize) -> anyhow::Result<PathBuf> {
        for number in 1..=last {
            if !self.model_path(number).exists() {
                self.play(number)?;
                self.fit(number)?;
            }
        }
        Ok(self.model_path(last))
    }

    fn play(&self, number: usize) -> anyhow::Result<()> {
        let round = &SCHEDULE[number - 1];
        let model = Arc::new(match number {
            1 => Model::from_fn(|_, _| 0.0),
            _ => read_model(&self.model_path(number - 1))?,
        });
        for batch in (1..=round.batches).filter(|&batch| !self.batch_path(number, batch).exists()) {
            let started = Instant::now();
            let mut engine = full_width_engine(Arc::clone(&model)).with_table_mebibytes(2);
            let (mut rng, mut file) = (self.rng(number, batch), Vec::new());
            for _ in 0..self.batch_games {
                games::play(&mut engine, round.players, &mut rng, &mut file);
            }
            write_whole(&self.batch_path(number, batch), &file)?;
            eprintln!(
                "round {number}: batch {batch} of {} in {:.1?}",
                round.batches,
                started.elapsed()
            );
        }
        Ok(())
    }

    fn fit(&self, number: usize) -> anyhow::Result<()> {
        let (mut samples, mut held_out) = (Vec::new(), Vec::new());
        for (earlier, round) in (1..=number).zip(&SCHEDULE) {
            let is_recent = earlier + SCHEDULE[number - 1].memory >= number;
            for batch in 1..=round.batches {
                let kept =
                    if (earlier, batch) == (number, 1) { &mut held_out } else { &mut samples };
                let batch =
                    read_samples(&self.batch_path(earlier, batch), SCHEDULE[number - 1].lambda)?;
                kept.extend(batch.into_iter().filter(|sample| is_recent || sample.exact));
            }
        }
        eprintln!("round {number}: fitting {} positions", samples.len());
        let model = fit::fit(&mut samples, &mut self.rng(number, 0));
        let errors = fit::errors(&model, &held_out);
        eprintln!(
            "round {number}: held-out error in discs, by tens of empty squares: {errors:.3?}"
        );
        write_whole(&self.model_path(number), &model.to_bytes())
    }

    fn rng(&self, round: usize, batch: usize) -> StdRng {
        let mut seed = [0; 32];
        for (bytes, part) in seed.chunks_mut(8).zip([self.seed, round as u64, batch as u64]) {
            bytes.copy_from_slice(&part.to_le_bytes());
        }
        StdRng::from_seed(seed)
    }

    fn batch_path(&self, round: usize, batch: usize) -> PathBuf {
        self.folder.join(format!("games-{round:02}-{batch:03}.bin"))
    }

    fn model_path(&self, round: usize) -> PathBuf {
        self.folder.join(format!("model-{round:02}.bin"))
    }
}

pub fn read_model(path: &Path) -> anyhow::Result<Model> {
    let read = || anyhow::Ok(Model::from_bytes(&fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn read_samples(path: &Path, lambda: f32) -> anyhow::Result<Vec<Sample>> {
    let read = || games::samples(&fs::read(path)?, lambda);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A run that is killed leaves the whole file or none of it.
pub fn write_whole(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let partial = path.with_extension("partial");
    let write = || fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path));
    write().with_context(|| format!("cannot write {}", path.display()))
}
