use std::{collections::HashSet, iter};

use rand::Rng;
use reversi_engine::even_start;
use reversi_rules::{Game, Symmetry};

/// Even random starts, of which none is an image of another.
pub fn balanced(mut rng: impl Rng) -> impl Iterator<Item = Game> {
    let mut seen = HashSet::new();
    iter::repeat_with(move || even_start(&mut rng))
        .filter(move |game| seen.insert(Symmetry::canonical(game.position().board())))
}
