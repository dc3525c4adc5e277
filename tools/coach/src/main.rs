//! Generates the coach's puzzles and weights, audits its reasons and times it.

mod audit;
mod bench;
mod games;
mod puzzles;
mod weights;

use clap::Parser;

/// Tools for working on the Reversi coach.
#[derive(Parser)]
enum Command {
    /// Check every reason that the coach gives for some games against a plain board
    Audit(audit::Options),
    /// Time hints and reviews on one thread
    Bench(bench::Options),
    /// Generate the built-in puzzles
    Puzzles(puzzles::Options),
    /// Fit what each cause is worth in discs
    Weights(weights::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Audit(options) => audit::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Weights(options) => weights::run(&options),
    }
}
