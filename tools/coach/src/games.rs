//! Games to work on: from a file, or played by the engine.

use std::{fs, path::PathBuf};

use anyhow::{Context, ensure};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use reversi_engine::{Engine, Level, Limit, StopSignal};
use reversi_rules::{Game, Position};

#[derive(clap::Args)]
pub struct Source {
    /// A tab-separated file with a heading line and transcripts in its first column
    /// [default: seeded self-play]
    file: Option<PathBuf>,
    /// How many games to use
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
}

impl Source {
    /// The games, spread evenly over the file.
    pub fn games(&self) -> anyhow::Result<Vec<Game>> {
        let count = self.games as usize;
        let Some(path) = &self.file else { return Ok(self_play(1).take(count).collect()) };
        let name = path.display();
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
        let rows: Vec<_> = text.lines().zip(1..).skip(1).collect();
        ensure!(rows.len() >= count, "{name} has {} games, not {count}", rows.len());
        let replay = |&(row, line): &(&str, usize)| {
            let transcript = row.split('\t').next().unwrap_or(row);
            Game::from_transcript(Position::START, transcript)
                .with_context(|| format!("{name}, line {line}"))
        };
        rows.iter().step_by(rows.len() / count).take(count).map(replay).collect()
    }
}

/// Endless games that look like people's: a short search, with a share of careless moves.
pub fn self_play(seed: u64) -> impl Iterator<Item = Game> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut engine = Engine::new(1);
    let stop = StopSignal::default();
    std::iter::repeat_with(move || {
        let mut game = Game::default();
        let carelessness = rng.random_range(0.1..0.7);
        loop {
            let board = game.position().board();
            let square = if game.turns().len() < 4 {
                engine.choose_move(Level::Easy, board, &mut rng, &stop)
            } else if rng.random_bool(carelessness) {
                let levels = [Level::Medium, Level::Casual, Level::Casual, Level::Hard];
                let level = *levels.choose(&mut rng).expect("there are levels");
                engine.choose_move(level, board, &mut rng, &stop)
            } else {
                engine.best_move(board, Limit::Depth(2), &stop).map(|best| best.square)
            };
            let Some(square) = square else { return game };
            game.play(square).expect("the engine plays legal moves");
        }
    })
}
