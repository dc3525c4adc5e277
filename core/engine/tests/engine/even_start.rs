use std::collections::HashSet;

use rand::rngs::StdRng;
use reversi_engine::{Engine, Limit, even_start, training::random_start};
use reversi_rules::{Game, Side, Symmetry};

use crate::plain::{never, rng};

#[test]
fn an_even_start_is_eight_moves_that_depend_on_the_seed_alone() {
    let starts: Vec<Game> = (0..20).map(|seed| even_start(&mut rng(seed))).collect();
    for start in &starts {
        assert_eq!((start.turns().len(), start.position().to_move()), (8, Some(Side::Black)));
    }
    let boards = starts.iter().map(|start| Symmetry::canonical(start.position().board()));
    assert_eq!(boards.collect::<HashSet<_>>().len(), starts.len());
    assert_eq!(even_start(&mut rng(7)), starts[7]);
}

#[test]
fn a_deeper_search_finds_even_starts_level_and_random_ones_not() {
    let lopsided = |deal: fn(&mut StdRng) -> Game| {
        let mut judge = Engine::new(1);
        let boards = (0..20).map(|seed| deal(&mut rng(seed)).position().board());
        let best = boards.map(|board| judge.best_move(board, Limit::Depth(10), &never()).unwrap());
        best.filter(|best| best.score.discs().abs() > 4.0).count()
    };
    assert_eq!(lopsided(even_start), 0);
    assert!(lopsided(random_start) >= 8);
}
