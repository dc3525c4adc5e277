//! Fits what each of the coach's measures is worth in discs, on errors in the engine's own games.

use std::{collections::BTreeMap, fs, path::PathBuf};

use anyhow::{Context, ensure};
use reversi_coach::{fitting::Gaps, review};
use reversi_engine::{Engine, StopSignal};

use crate::games::{LARGE_ERROR, Players};

/// A larger loss counts as this many discs, so that a few disasters do not set the scale.
const MAX_LOSS: u32 = 20;
const SWEEPS: usize = 500;

#[derive(clap::Args)]
pub struct Options {
    /// The file to write
    output: PathBuf,
    /// How many games each sort of players plays
    #[arg(long, default_value_t = 150, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed and engine give the same file. The audit plays with seed 1
    #[arg(long, default_value_t = 2)]
    seed: u64,
}

/// What the best line has more of than the one played, and the discs between them.
type Example = (Vec<f32>, f32);

pub fn run(options: &Options) -> anyhow::Result<()> {
    let (mut engine, mut names) = (Engine::new(1), Vec::new());
    let mut phases = BTreeMap::<usize, Vec<Example>>::new();
    for players in [Players::CasualHard, Players::Experts] {
        for game in players.games(options.seed).take(options.games as usize) {
            review(&mut engine, &game, &StopSignal::default(), |_, review| {
                if review.loss >= LARGE_ERROR {
                    let Gaps { phase, measures, .. } =
                        Gaps::between(review.best_line(), review.line());
                    let gaps;
                    (names, gaps) = measures.into_iter().unzip();
                    phases.entry(phase).or_default().push((gaps, review.loss.min(MAX_LOSS) as f32));
                }
            });
        }
    }
    eprintln!("errors by phase: {:?}", phases.values().map(Vec::len).collect::<Vec<_>>());
    ensure!(phases.len() == Gaps::PHASES, "a phase has no errors to fit, so play more games");
    let fits: Vec<_> = phases.values().map(|examples| fit(examples, names.len())).collect();
    let row = |(index, name)| {
        let weights: Vec<f32> = fits.iter().map(|weights| weights[index]).collect();
        format!("  \"{name}\": {weights:.2?}")
    };
    let rows: Vec<_> = names.into_iter().enumerate().map(row).collect();
    fs::write(&options.output, format!("{{\n{}\n}}\n", rows.join(",\n")))
        .with_context(|| format!("cannot write {}", options.output.display()))
}

/// Least squares, one weight at a time. None may be negative, or a loss would be told as a gain.
fn fit(examples: &[Example], measures: usize) -> Vec<f32> {
    let mut weights = vec![0.0; measures];
    for measure in (0..measures).cycle().take(SWEEPS * measures) {
        let (mut pull, mut size) = (0.0, f32::EPSILON);
        for (gaps, loss) in examples {
            let told: f32 = gaps.iter().zip(&weights).map(|(gap, weight)| gap * weight).sum();
            pull += gaps[measure] * (loss - told);
            size += gaps[measure].powi(2);
        }
        weights[measure] = f32::max(0.0, weights[measure] + pull / size);
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_weights_that_explain_the_losses_but_none_below_zero() {
        let examples = [([1.0, 0.0, 0.0], 2.0), ([1.0, 2.0, 0.0], 8.0), ([0.0, 0.0, 1.0], -4.0)];
        let weights = fit(&examples.map(|(gaps, loss)| (gaps.to_vec(), loss)), 3);
        assert_eq!(format!("{weights:.2?}"), "[2.00, 3.00, 0.00]");
    }
}
