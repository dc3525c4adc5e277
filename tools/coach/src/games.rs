//! Games to work on: from a file, or played by the engine.

use std::{fs, path::PathBuf};

use anyhow::{Context, ensure};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use reversi_engine::{Engine, Level, Limit, StopSignal};
use reversi_rules::{Game, Position, Side, Square};

/// The discs that a move must lose for the audit and the fit to count it.
pub const LARGE_ERROR: u32 = 6;

/// Who plays seeded games.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Players {
    /// A short search with a share of careless moves, which looks like people
    Mixed,
    /// Medium, which grabs discs as a beginner does, against Casual
    Beginners,
    /// Casual against Hard, changing colours
    CasualHard,
    /// Expert against itself
    Experts,
}

#[derive(clap::Args)]
pub struct Source {
    /// A tab-separated file with a heading line and transcripts in its first column
    /// [default: seeded self-play]
    file: Option<PathBuf>,
    /// Who plays, if there is no file
    #[arg(long, value_enum, default_value_t = Players::Mixed, conflicts_with = "file")]
    players: Players,
    /// How many games to use
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
}

impl Source {
    /// The games, spread evenly over the file.
    pub fn games(&self) -> anyhow::Result<Vec<Game>> {
        let count = self.games as usize;
        let Some(path) = &self.file else { return Ok(self.players.games(1).take(count).collect()) };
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

impl Players {
    /// Endless games, each opened by four random moves.
    pub fn games(self, seed: u64) -> impl Iterator<Item = Game> {
        let (mut engine, mut rng) = (Engine::new(1), StdRng::seed_from_u64(seed));
        [Side::Black, Side::White].into_iter().cycle().map(move |casual| {
            let mut game = Game::default();
            let carelessness = rng.random_range(0.1..0.7);
            loop {
                let level = match self {
                    _ if game.turns().len() < 4 => Some(Level::Easy),
                    Self::Mixed => careless_level(carelessness, &mut rng),
                    Self::Beginners | Self::CasualHard if game.position().side() == casual => {
                        Some(Level::Casual)
                    }
                    Self::Beginners => Some(Level::Medium),
                    Self::CasualHard => Some(Level::Hard),
                    Self::Experts => Some(Level::Expert),
                };
                let Some(square) = choose(&mut engine, level, &game, &mut rng) else { return game };
                game.play(square).expect("the engine plays legal moves");
            }
        })
    }
}

fn careless_level(carelessness: f64, rng: &mut StdRng) -> Option<Level> {
    let levels = [Level::Medium, Level::Casual, Level::Casual, Level::Hard];
    rng.random_bool(carelessness).then(|| *levels.choose(rng).expect("there are levels"))
}

/// The move of `level` or, with none, of a short search.
fn choose(
    engine: &mut Engine,
    level: Option<Level>,
    game: &Game,
    rng: &mut StdRng,
) -> Option<Square> {
    let (board, stop) = (game.position().board(), StopSignal::default());
    match level {
        Some(level) => engine.choose_move(level, board, rng, &stop),
        None => engine.best_move(board, Limit::Depth(2), &stop).map(|best| best.square),
    }
}
