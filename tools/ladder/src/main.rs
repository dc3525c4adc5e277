//! Rates the computer's opponents by matches and measures their errors. `docs/engine.md` is the
//! manual.

mod errors;
mod fit;
mod games;
mod matches;
mod player;
mod replies;
mod starts;

use clap::Parser;

/// Tools for working on the rated opponents. A PLAYER is a rating such as 1350, a level such as
/// hard, or a manner as DEPTH/NOISE/GREED/OVERSIGHT such as 1/6/1.2/0.1.
#[derive(Parser)]
enum Command {
    /// Play matches and compare each score with what the ratings promise
    Match(matches::Options),
    /// Find the ratings that best explain matches between neighbours, with Hard at 1200
    Fit(fit::Options),
    /// Measure when and how players lose discs
    Errors(errors::Options),
    /// Measure the processor time that a player takes for a move
    Replies(replies::Options),
    /// Measure how even the even starts are, beside plain random ones
    Starts(starts::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Match(options) => matches::run(&options),
        Command::Fit(options) => fit::run(&options),
        Command::Errors(options) => errors::run(&options),
        Command::Replies(options) => replies::run(&options),
        Command::Starts(options) => starts::run(&options),
    }
}
