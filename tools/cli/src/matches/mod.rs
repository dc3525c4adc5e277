//! `reversi match`: two GTP engines play each of a set of openings with both colours.

mod contestant;
mod openings;
mod tally;

use std::{
    io::{self, IsTerminal, Write},
    time::Duration,
};

use rand::{SeedableRng, rngs::StdRng};
use reversi_rules::{DiscMargin, Game, Side};

use self::{contestant::Contestant, tally::Tally};

#[derive(clap::Args)]
pub struct Options {
    /// The command that starts the first engine, as one argument; results are from its side
    first: String,
    /// The command that starts the second engine
    second: String,
    /// Games to play; an even number, since each opening is played with both colours
    #[arg(long, default_value_t = 100, value_parser = even_count)]
    games: u16,
    /// Repeats the openings of an earlier run
    #[arg(long)]
    seed: Option<u64>,
    /// Give up if an engine takes longer than this over one answer
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    timeout_seconds: u32,
    /// Print each game: the first engine's colour, its margin and the moves
    #[arg(long)]
    transcripts: bool,
}

fn even_count(text: &str) -> Result<u16, &'static str> {
    let is_allowed = |games: &u16| (2..=10_000).contains(games) && games.is_multiple_of(2);
    text.parse().ok().filter(is_allowed).ok_or("not an even number from 2 to 10000")
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let timeout = Duration::from_secs(options.timeout_seconds.into());
    let mut first = Contestant::start(&options.first, timeout)?;
    let mut second = Contestant::start(&options.second, timeout)?;
    let rng = options.seed.map_or_else(StdRng::from_os_rng, StdRng::seed_from_u64);
    let (mut tally, mut output) = (Tally::default(), io::stdout().lock());
    for opening in openings::balanced(rng).take(usize::from(options.games / 2)) {
        for side in [Side::Black, Side::White] {
            let game = play(&opening, [(side, &mut first), (!side, &mut second)])?;
            let margin = final_margin(&game, side);
            tally.add(margin);
            if options.transcripts {
                writeln!(output, "{side} {margin} {}", game.transcript())?;
            } else if io::stderr().is_terminal() {
                eprint!("{} of {} games\r", tally.games(), options.games);
            }
        }
    }
    writeln!(output, "{} against {}\n{tally}", first.name(), second.name())?;
    let (first, second) = (first.mean_move_time(), second.mean_move_time());
    Ok(writeln!(output, "mean time a move: {first:.2?} against {second:.2?}")?)
}

fn play(opening: &Game, mut players: [(Side, &mut Contestant); 2]) -> anyhow::Result<Game> {
    for (_, player) in &mut players {
        player.begin(opening)?;
    }
    let mut game = opening.clone();
    while let Some(side) = game.position().to_move() {
        if players[0].0 != side {
            players.reverse();
        }
        let turn = players[0].1.take_turn(&mut game)?;
        players[1].1.tell(&turn)?;
        if let Some(passer) = turn.passer() {
            players.iter_mut().try_for_each(|(_, player)| player.tell_pass(passer))?;
        }
    }
    Ok(game)
}

fn final_margin(game: &Game, side: Side) -> DiscMargin {
    let margin = game.position().board().final_margin();
    if game.position().side() == side { margin } else { -margin }
}
