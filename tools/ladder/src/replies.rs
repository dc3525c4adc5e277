//! `replies`: the processor time of a move, which other work on the machine hardly changes.

use std::{
    hint::black_box,
    io::{self, Write},
    time::Duration,
};

use rand::{SeedableRng, rngs::StdRng};
use reversi_engine::Engine;
use reversi_rules::Board;
use rustix::time::{ClockId, clock_gettime};

use crate::{
    games::{Arena, Conditions},
    player::Player,
};

#[derive(clap::Args)]
pub struct Options {
    /// The player to time, with a new engine for each move
    player: Player,
    /// Its opponents. A weak one leaves it more moves to look at
    #[arg(required = true)]
    opponents: Vec<Player>,
    #[command(flatten)]
    conditions: Conditions,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let (player, mut rng) = (options.player, StdRng::seed_from_u64(options.conditions.seed));
    let mut reply = |board| timed(|| player.choose(&mut Engine::new(1), board, &mut rng));
    // This comes before any other search, so that it pays for unpacking the weights.
    writeln!(io::stdout(), "{player}, first move of the process: {:.1?}", reply(Board::START)?)?;
    let mut arena = Arena::new(&options.conditions);
    for &opponent in &options.opponents {
        let mut times = Vec::new();
        for (side, game) in arena.games(player, opponent) {
            for turn in game.turns().iter().filter(|turn| turn.side() == side) {
                times.push(reply(turn.before.board())?);
            }
        }
        writeln!(io::stdout(), "{player} against {opponent}: {}", summarise(times))?;
    }
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> anyhow::Result<Duration> {
    let started = clock_gettime(ClockId::ProcessCPUTime);
    black_box(work());
    Ok((clock_gettime(ClockId::ProcessCPUTime) - started).try_into()?)
}

fn summarise(mut times: Vec<Duration>) -> String {
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    format!("median {median:.1?}, slowest {slowest:.1?} of {}", times.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slowest_reply_is_found_wherever_it_came() {
        let times = [2, 90, 1, 4, 3].map(Duration::from_millis);
        assert_eq!(summarise(times.into()), "median 3.0ms, slowest 90.0ms of 5");
    }
}
