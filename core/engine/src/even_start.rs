use rand::{Rng, seq::IteratorRandom};
use reversi_rules::Game;

use crate::{Engine, Limit, StopSignal};

const MOVES: usize = 8;
/// A quick search weeds out most openings before the deeper one judges the rest.
const MAX_LEAD_BY_DEPTH: [(u32, f32); 2] = [(2, 4.0), (8, 2.0)];

/// A game of eight random moves with no pass, which the engine finds level within two discs.
/// Black is to move. It depends on `rng` alone, and takes a few milliseconds.
pub fn even_start(rng: &mut impl Rng) -> Game {
    Engine::new(1).afresh(|engine| {
        loop {
            let game = random_start(rng);
            if is_level(engine, &game) {
                return game;
            }
        }
    })
}

/// A game of eight random moves with no pass, however lopsided.
pub fn random_start(rng: &mut impl Rng) -> Game {
    loop {
        if let Some(game) = random_moves(rng) {
            return game;
        }
    }
}

fn random_moves(rng: &mut impl Rng) -> Option<Game> {
    let mut game = Game::default();
    for _ in 0..MOVES {
        let square = game.position().legal_moves().iter().choose(rng)?;
        game.play(square).ok().filter(|turn| turn.passer().is_none())?;
    }
    Some(game)
}

fn is_level(engine: &mut Engine, game: &Game) -> bool {
    let (board, stop) = (game.position().board(), StopSignal::default());
    MAX_LEAD_BY_DEPTH.into_iter().all(|(depth, max_lead)| {
        let best = engine.best_move(board, Limit::Depth(depth), &stop);
        best.is_some_and(|best| best.score.discs().abs() <= max_lead)
    })
}
