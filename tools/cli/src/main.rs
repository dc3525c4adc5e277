//! The `reversi` command.

mod input;
mod perft;
mod replay;
mod review;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

/// Reversi in the terminal.
#[derive(Parser)]
#[command(name = "reversi", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the move paths from the opening position
    Perft(perft::Options),
    /// Read games or positions in any supported form, and show where each ends
    Replay(replay::Options),
    /// Judge every move of a game, and say why the bad ones were bad
    Review(review::Options),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Perft(options) => perft::run(&options),
        Command::Replay(options) => replay::run(&options),
        Command::Review(options) => review::run(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("reversi: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// `reversi … | head` closes the pipe early, which is no fault.
fn reader_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
