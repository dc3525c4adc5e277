//! Every kernel that this processor runs must agree with the rules, and so with the others.

use std::{array::from_fn, collections::HashSet};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::IteratorRandom};
use reversi_rules::{Board, Position, SquareSet};

use super::{
    Kernel, Portable,
    units::{Head, TURNS, UNITS, packed},
    with_fastest_kernel,
};
use crate::{
    Limit, ScoredMove, StopSignal,
    discs::Discs,
    endgame::last_flip_count,
    eval::Model,
    search::{self, Caches, Request, Resources, Scope},
    table::TableMemory,
};

/// Boards from random games, and random scatterings that range from sparse to long runs.
fn boards() -> Vec<Board> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut boards = Vec::new();
    for _ in 0..100 {
        let mut position = Position::START;
        while let Some(square) = position.legal_moves().iter().choose(&mut rng) {
            position = position.play(square).unwrap();
            boards.push(position.board());
        }
    }
    for _ in 0..5000 {
        let [a, b, c, d, e, f]: [u64; 6] = rng.random();
        for (filled, own) in [(a & b, c), (a | b, c), (a | b | c, d & e & f)] {
            let (mover, opponent) = (filled & own, filled & !own);
            boards.extend(Board::new(SquareSet::from_bits(mover), SquareSet::from_bits(opponent)));
        }
    }
    boards
}

fn assert_follows_the_rules(kernel: impl Kernel) {
    for board in boards() {
        let discs = Discs::from(board);
        assert_eq!(kernel.moves(discs), board.legal_moves().bits(), "{board:?}");
        assert_eq!(kernel.stable_opponents(discs), Portable.stable_opponents(discs), "{board:?}");
        for square in board.empties().iter() {
            assert_eq!(
                kernel.flips(discs, square),
                board.flips(square).bits(),
                "{square} {board:?}"
            );
        }
    }
}

#[test]
fn portable_follows_the_rules() {
    assert_follows_the_rules(Portable);
}

#[test]
fn the_kernel_that_this_processor_uses_follows_the_rules() {
    with_fastest_kernel!(kernel => assert_follows_the_rules(kernel));
}

#[test]
fn the_fastest_kernel_weighs_any_units_as_the_portable_one() {
    let mut rng = StdRng::seed_from_u64(1);
    // Whole bytes reach every limit, and small ones stay within them.
    for shift in [0, 2, 4].into_iter().cycle().take(3000) {
        let shrunk = |units: [i8; UNITS]| units.map(|unit| unit.max(-i8::MAX) >> shift);
        let weights = rng.random::<[[[_; UNITS]; TURNS]; 13]>().map(|row| row.map(shrunk));
        let level = |corner: usize, unit: usize| {
            weights.iter().map(|row| i16::from(row[corner][unit])).sum::<i16>()
        };
        let levels = from_fn(|corner| from_fn(|unit| level(corner, unit)));
        let rows = weights.map(packed);
        let sums = from_fn(|turn| Portable.sum_rows([&rows[turn], &rows[turn + 5]]));
        assert_eq!(Portable.sum_rows(rows.each_ref()), levels);
        let head = Head { squared: rng.random(), plain: rng.random() };
        assert_eq!(with_fastest_kernel!(kernel => kernel.sum_rows(rows.each_ref())), levels);
        let value = with_fastest_kernel!(kernel => kernel.weigh_units(&sums, &head));
        assert_eq!(value, Portable.weigh_units(&sums, &head));
    }
}

#[test]
fn the_last_move_flips_as_many_as_the_rules_say() {
    for board in boards() {
        for square in board.empties().iter() {
            let full = Board::new(board.mover(), !(board.mover() | square.into())).unwrap();
            let count = last_flip_count(full.mover().bits(), square);
            assert_eq!(count as usize, full.flips(square).len(), "{square} {full:?}");
        }
    }
}

#[test]
fn no_line_of_play_flips_a_stable_disc() {
    fn assert_kept(board: Board, kept: SquareSet, seen: &mut HashSet<Board>) {
        if seen.insert(board) {
            for side in [board, board.passed()] {
                for (square, after) in side.successors() {
                    assert!((side.flips(square) & kept).is_empty(), "{square} {side:?}");
                    assert_kept(after, kept, seen);
                }
            }
        }
    }
    let mut inner_stable = 0;
    for board in boards().into_iter().filter(|board| board.empties().len() <= 5) {
        let stable = SquareSet::from_bits(Portable.stable_opponents(board.into()));
        assert_eq!(stable & board.opponent(), stable);
        assert_kept(board, stable, &mut HashSet::new());
        inner_stable += (stable & !SquareSet::EDGES).len();
    }
    assert!(inner_stable > 1000, "only {inner_stable} stable discs away from the edges");
}

#[test]
fn the_fastest_kernel_searches_node_for_node_as_the_portable_one() {
    fn outcome(kernel: impl Kernel, board: Board, limit: Limit) -> (Vec<ScoredMove>, u64) {
        let (mut memory, caches) = (TableMemory::new(1 << 20), &mut [Caches::new()]);
        let resources = Resources {
            model: Model::built_in(),
            table: memory.begin_search(),
            caches,
            selective: true,
        };
        let request =
            Request { board, squares: board.legal_moves(), scope: Scope::BestMove, limit };
        search::run_on(kernel, resources, &request, &StopSignal::default())
    }
    let first_game = &boards()[..45];
    for (board, limit) in [(first_game[20], Limit::Depth(8)), (first_game[42], Limit::Exact)] {
        let fastest = with_fastest_kernel!(kernel => outcome(kernel, board, limit));
        assert_eq!(fastest, outcome(Portable, board, limit));
    }
}
