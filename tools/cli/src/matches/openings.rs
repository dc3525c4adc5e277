use std::{collections::HashSet, iter};

use rand::{Rng, seq::IteratorRandom};
use reversi_engine::{Engine, Limit, StopSignal};
use reversi_rules::{Game, Symmetry};

const MOVES: usize = 8;
/// A quick search weeds out most openings before the deeper one judges the rest.
const MAX_LEAD_BY_DEPTH: [(u32, f32); 2] = [(2, 4.0), (8, 2.0)];

/// Random openings with no pass that the engine thinks are level. None is an image of another.
pub fn balanced(mut rng: impl Rng) -> impl Iterator<Item = Game> {
    let (mut engine, mut seen) = (Engine::new(1), HashSet::new());
    iter::repeat_with(move || random(&mut rng)).flatten().filter(move |game| {
        let board = game.position().board();
        seen.insert(Symmetry::canonical(board))
            && MAX_LEAD_BY_DEPTH.into_iter().all(|(depth, max_lead)| {
                let best = engine.best_move(board, Limit::Depth(depth), &StopSignal::default());
                best.is_some_and(|best| best.score.discs().abs() <= max_lead)
            })
    })
}

fn random(rng: &mut impl Rng) -> Option<Game> {
    let mut game = Game::default();
    for _ in 0..MOVES {
        let square = game.position().legal_moves().iter().choose(rng)?;
        game.play(square).ok().filter(|turn| turn.passer().is_none())?;
    }
    Some(game)
}
