use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use reversi_rules::{Board, Side, SquareSet};

use super::*;

/// Any discs at all, from an empty board to a full one.
fn any_position() -> impl Strategy<Value = Position> {
    let bits = || prop_oneof![Just(0), Just(u64::MAX), any::<u64>(), any::<u64>()];
    (bits(), bits(), any::<bool>()).prop_map(|(discs, colours, is_black)| {
        let [mover, opponent] = [discs & colours, discs & !colours].map(SquareSet::from_bits);
        let side = if is_black { Side::Black } else { Side::White };
        Position::new(Board::new(mover, opponent).unwrap(), side)
    })
}

fn game_from(start: impl Strategy<Value = Position>, fewest: usize) -> impl Strategy<Value = Game> {
    (start, vec(0..64_usize, fewest..70)).prop_map(|(start, choices)| played_out(start, choices))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn export_then_import_returns_the_same_game(
        game in game_from(prop_oneof![Just(Position::START), any_position()], 0),
    ) {
        prop_assert_eq!(only_record(&notation::write(&game)).game(), game);
    }

    #[test]
    fn games_wrapped_at_any_width_come_apart_where_they_should(
        games in vec(game_from(Just(Position::START), 10), 1..4),
        width in 20..130_usize,
    ) {
        let transcripts: Vec<_> = games.iter().map(Game::transcript).collect();
        let lines = transcripts.iter().flat_map(|moves| moves.as_bytes().chunks(width));
        prop_assert_eq!(outcome(lines.collect::<Vec<_>>().join(&b'\n')), transcripts.join(" | "));
    }

    #[test]
    fn one_slip_of_the_finger_never_shortens_a_game(
        game in game_from(Just(Position::START), 10),
        gap in "| |\n",
        moves_in_a_word in 1..4_usize,
        at in any::<prop::sample::Index>(),
        slip in "[a-z0-9]?",
    ) {
        let words: Vec<_> = plies(&game, "--").chunks(moves_in_a_word).map(<[_]>::concat).collect();
        let mut text = words.join(&gap);
        let places: Vec<_> = text.match_indices(char::is_alphanumeric).map(|(at, _)| at).collect();
        let at = *at.get(&places);
        text.replace_range(at..=at, &slip);
        if let Ok(records) = notation::read(text.as_bytes()) {
            let lengths: Vec<_> = records.iter().map(|record| record.game().turns().len()).collect();
            prop_assert_eq!(lengths, [game.turns().len()], "{:?}", text);
        }
    }
}
