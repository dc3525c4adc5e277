//! `reversi perft`.

use std::io::{self, Write};

use reversi_rules::{Board, perft};

#[derive(clap::Args)]
pub struct Options {
    /// Plies to count; a pass takes one
    #[arg(value_parser = clap::value_parser!(u32).range(..=20))]
    depth: u32,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let paths = perft(Board::START, options.depth);
    Ok(writeln!(io::stdout(), "paths of {} plies: {paths}", options.depth)?)
}
