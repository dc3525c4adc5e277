//! The fast move generator against a plain one and against published counts.

use proptest::prelude::*;
use reversi_rules::{Board, Game, IllegalMove, Position, Side, Square, SquareSet, Symmetry, perft};

fn plain_flips(board: Board, square: Square) -> SquareSet {
    let mut flips = Vec::new();
    for (columns, rows) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
        let mut run = Vec::new();
        let mut next = square.offset(columns, rows);
        while let Some(disc) = next.filter(|&disc| board.opponent().contains(disc)) {
            run.push(disc);
            next = disc.offset(columns, rows);
        }
        if board.empties().contains(square) && next.is_some_and(|end| board.mover().contains(end)) {
            flips.extend(run);
        }
    }
    flips.into_iter().collect()
}

fn any_board() -> impl Strategy<Value = Board> {
    any::<([u64; 4], bool, bool)>().prop_map(|([a, b, c, d], crowded, lopsided)| {
        let filled = if crowded { a | b } else { a };
        let own = if lopsided { c & d } else { c };
        Board::new(SquareSet::from_bits(filled & own), SquareSet::from_bits(filled & !own)).unwrap()
    })
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn moves_and_flips_match_a_plain_generator(board in any_board()) {
        for square in Square::all() {
            let expected = plain_flips(board, square);
            prop_assert_eq!(board.flips(square), expected);
            prop_assert_eq!(board.legal_moves().contains(square), !expected.is_empty());
        }
    }

    #[test]
    fn turning_the_board_turns_its_moves(board in any_board()) {
        for symmetry in Symmetry::all() {
            prop_assert_eq!(symmetry.board(board).legal_moves(), symmetry.set(board.legal_moves()));
        }
    }

    #[test]
    fn a_position_survives_being_written_and_read(board in any_board()) {
        let position = Position::new(board, Side::White);
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }
}

#[test]
fn path_counts_match_the_published_ones_to_depth_11() {
    let published = [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800];
    for (expected, depth) in published.into_iter().zip(1..) {
        assert_eq!(perft(Board::START, depth), expected, "depth {depth}");
    }
}

#[test]
fn the_eight_symmetries_are_distinct() {
    let images: SquareSet = Symmetry::all().map(|symmetry| symmetry.square(square("b1"))).collect();
    assert_eq!(images.to_string(), "b1 g1 a2 h2 a7 h7 b8 g8");
}

#[test]
fn neighbours_do_not_wrap_round_the_board() {
    assert_eq!(SquareSet::from(square("h2")).neighbours().to_string(), "g1 h1 g2 g3 h3");
}

#[test]
fn an_illegal_move_names_its_cause_and_changes_nothing() {
    let mut game = Game::default();
    assert_eq!(game.play(square("d4")), Err(IllegalMove::Occupied));
    assert_eq!(game.play(square("a1")), Err(IllegalMove::FlipsNothing));
    assert_eq!(game, Game::default());
}

#[test]
fn a_side_with_no_move_passes_and_the_winner_gets_the_empty_squares() {
    let start = "X O - - - - - -
                 - - - - - - - -
                 - - - - - - - -
                 - - - - - - - -
                 - - - - - - - -
                 - - - - - - - -
                 - - - - - - - -
                 X O - - - - - -  X";
    let mut game = Game::new(start.parse().unwrap());
    assert_eq!(game.play(square("c1")).unwrap().passer(), Some(Side::White));
    assert_eq!(game.play(square("c8")).unwrap().passer(), None);
    assert_eq!(game.position().to_move(), None);
    assert_eq!(game.position().count(Side::Black), 6);
    assert_eq!(game.position().board().final_margin().discs(), -64);
    assert_eq!(game.play(square("d1")), Err(IllegalMove::GameOver));
}
