//! The training loop: play with the newest model, then fit a new one.
//!
//! Every batch of games and every model is a file with a seed of its own, and a file that exists
//! is not made again. So a run resumes where it was stopped, and ends with the same result.

use std::{path::PathBuf, sync::Arc, thread, time::Instant};

use rand::{SeedableRng, rngs::StdRng};
use reversi_engine::training::{Model, selective_engine, static_value};

use crate::{
    files::{read_model, read_samples, write_whole},
    games::{self, Sample},
    schedule::{MIN_EMPTIES, Round, SCHEDULE},
};

pub struct Run {
    pub folder: PathBuf,
    pub seed: u64,
    pub batch_games: usize,
    pub threads: usize,
}

impl Run {
    /// Trains up to the end of round `last`, counted from 1, and gives that round's model file.
    pub fn train(&self, start: &Model, last: usize) -> anyhow::Result<PathBuf> {
        let first = self.model_path(0);
        if !first.exists() {
            write_whole(&first, &start.to_bytes())?;
        }
        anyhow::ensure!(
            read_model(&first)?.to_bytes() == start.to_bytes(),
            "this run began with another model: pass --start {}, or use a new --folder",
            first.display()
        );
        for number in 1..=last {
            let teacher = Arc::new(read_model(&self.model_path(number - 1))?);
            // A later fit reads these games too, so they must be whole even if this one is done.
            self.play(number, &teacher)?;
            if !self.model_path(number).exists() {
                self.fit(number, &teacher)?;
            }
        }
        Ok(self.model_path(last))
    }

    fn play(&self, number: usize, model: &Arc<Model>) -> anyhow::Result<()> {
        let batches = 1..=SCHEDULE[number - 1].batches;
        let missing = batches.filter(|&batch| !self.batch_path(number, batch).exists());
        let missing: &[usize] = &missing.collect::<Vec<_>>();
        let play_share = |first| {
            let mut share = missing.iter().skip(first).step_by(self.threads);
            share.try_for_each(|&batch| self.play_batch(number, batch, model))
        };
        thread::scope(|scope| {
            let players: Vec<_> =
                (0..self.threads).map(|first| scope.spawn(move || play_share(first))).collect();
            players.into_iter().try_for_each(|player| player.join().expect("no game panics"))
        })
    }

    fn play_batch(&self, number: usize, batch: usize, model: &Arc<Model>) -> anyhow::Result<()> {
        let (round, started) = (&SCHEDULE[number - 1], Instant::now());
        let mut engine = selective_engine(Arc::clone(model)).with_table_mebibytes(2);
        let (mut rng, mut file) = (self.rng(number, batch), Vec::new());
        for _ in 0..self.batch_games {
            games::play(&mut engine, round.players, &mut rng, &mut file);
        }
        eprintln!(
            "round {number}: batch {batch} of {} in {:.1?}",
            round.batches,
            started.elapsed()
        );
        write_whole(&self.batch_path(number, batch), &file)
    }

    fn fit(&self, number: usize, teacher: &Model) -> anyhow::Result<()> {
        let Round { memory, passes, .. } = SCHEDULE[number - 1];
        let (mut examples, mut held_out) = (Vec::new(), Vec::new());
        for (earlier, round) in (1..=number).zip(&SCHEDULE) {
            for batch in 1..=round.batches {
                let samples = read_samples(&self.batch_path(earlier, batch))?;
                if (earlier, batch) == (number, 1) {
                    held_out = samples;
                    continue;
                }
                let is_wanted = |sample: &Sample| {
                    (sample.exact || earlier + memory >= number)
                        && sample.board.empties().len() >= MIN_EMPTIES
                };
                examples.extend(
                    samples.into_iter().filter(is_wanted).map(|kept| (kept.board, kept.label)),
                );
            }
        }
        eprintln!("round {number}: fitting {} positions", examples.len());
        let model = teacher.fitted(&mut examples, passes, &mut self.rng(number, 0));
        let (before, after) = (errors(teacher, &held_out), errors(&model, &held_out));
        eprintln!("round {number}: held-out error in discs, by tens of empty squares");
        eprintln!("  before {before:.3?}\n  after  {after:.3?}");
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

/// The root mean square error in discs, for each ten empty squares.
fn errors(model: &Model, samples: &[Sample]) -> [f32; 6] {
    let mut sums = [(0.0, 0_u32); 6];
    for sample in samples {
        let (squares, count) = &mut sums[(sample.board.empties().len() - 1) / 10];
        *squares += f64::from(static_value(model, sample.board) - sample.label).powi(2);
        *count += 1;
    }
    sums.map(|(squares, count)| (squares / f64::from(count.max(1))).sqrt() as f32)
}
