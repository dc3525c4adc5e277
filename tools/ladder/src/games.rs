//! Seeded games between two players.

use std::time::Duration;

use rand::{Rng, SeedableRng, rngs::StdRng};
use reversi_engine::{Engine, even_start};
use reversi_rules::{Game, Side};

use crate::player::Player;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Start {
    /// The usual four discs
    Usual,
    /// Even random starts
    Even,
    /// Half the games of each kind
    Both,
}

#[derive(clap::Args)]
pub struct Conditions {
    /// Games in each match
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u16).range(1..))]
    pub games: u16,
    /// Where the games start
    #[arg(long, value_enum, default_value_t = Start::Both)]
    start: Start,
    /// The same seed gives the same games, unless Master plays
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Holds Master to so many milliseconds a move
    #[arg(long)]
    master_ms: Option<u64>,
}

/// Plays every match of a run from the same starts, which cost more than a weak player's game.
pub struct Arena {
    starts: Vec<Game>,
    games: usize,
    master_time: Option<Duration>,
    rng: StdRng,
}

impl Arena {
    pub fn new(conditions: &Conditions) -> Self {
        let mut rng = StdRng::seed_from_u64(conditions.seed);
        let start = |number: u16| match (conditions.start, number % 2) {
            (Start::Usual, _) | (Start::Both, 0) => Game::default(),
            _ => even_start(&mut rng),
        };
        Self {
            starts: (0..conditions.games.div_ceil(2)).map(start).collect(),
            games: conditions.games.into(),
            master_time: conditions.master_ms.map(Duration::from_millis),
            rng,
        }
    }

    /// Each start with both colours, and the side that `first` had.
    pub fn games(&mut self, first: Player, second: Player) -> impl Iterator<Item = (Side, Game)> {
        let mut rng = StdRng::seed_from_u64(self.rng.random());
        let mut engines = [Engine::new(1), Engine::new(1)];
        engines.iter_mut().for_each(|engine| engine.set_longest_move_time(self.master_time));
        let pairings = self
            .starts
            .iter()
            .flat_map(|start| [Side::Black, Side::White].map(|side| (side, start)));
        pairings.take(self.games).map(move |(side, start)| {
            let mut game = start.clone();
            while let Some(mover) = game.position().to_move() {
                let seat = usize::from(mover != side);
                let board = game.position().board();
                let square = [first, second][seat].choose(&mut engines[seat], board, &mut rng);
                game.play(square.expect("the mover has a move")).expect("players keep the rules");
            }
            (side, game)
        })
    }

    /// The share of the points that `first` takes. A tie counts half.
    pub fn score(&mut self, first: Player, second: Player) -> f64 {
        let points = |(side, game): (Side, Game)| {
            game.position().leader().map_or(0.5, |winner| f64::from(winner == side))
        };
        self.games(first, second).map(points).sum::<f64>() / self.games as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_the_first_players_with_either_colour_and_repeats() {
        let conditions = Conditions { games: 40, start: Start::Both, seed: 1, master_ms: None };
        let [hard, easy] = ["hard", "easy"].map(|name| name.parse().unwrap());
        let score = |first, second| Arena::new(&conditions).score(first, second);
        assert!(score(hard, easy) > 0.8 && score(easy, hard) < 0.2);
        assert_eq!(score(easy, easy), score(easy, easy));
    }
}
