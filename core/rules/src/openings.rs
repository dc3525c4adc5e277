//! The names that players give to the best-known openings.

use std::{collections::BTreeMap, iter};

use once_cell::sync::Lazy;

use crate::{Board, Game, Position, Symmetry};

/// Each opening as it runs when Black starts on f5.
const LINES: &[(&str, &str)] = &[
    ("Perpendicular", "f5d6"),
    ("Tiger", "f5d6c3d3c4"),
    ("Aubrey", "f5d6c3d3c4b3"),
    ("Rose-Bill", "f5d6c3d3c4f4c5"),
    ("Tamenori", "f5d6c3d3c4f4c5b3c2e6"),
    ("Brightwell", "f5d6c3d3c4f4e3"),
    ("Leader's Tiger", "f5d6c3d3c4f4e6"),
    ("Stephenson", "f5d6c3d3c4f4f6"),
    ("Kung", "f5d6c3d3c4f4f6b4"),
    ("Comp'Oth", "f5d6c3d3c4f4f6f3"),
    ("No-Kung", "f5d6c3d3c4f4f6g5"),
    ("Cat", "f5d6c4d3c5"),
    ("Berner", "f5d6c4d3c5f4e3f3c2b4b3"),
    ("Sakaguchi", "f5d6c4d3c5f4e3f3c2c6"),
    ("Italian", "f5d6c4d3e6"),
    ("Ganglion", "f5d6c4g5"),
    ("Swallow", "f5d6c4g5c6"),
    ("Horse", "f5d6c5f4d3"),
    ("Ralle", "f5d6c5f4e3c6d3f3"),
    ("Rose", "f5d6c5f4e3c6d3f6e6d7"),
    ("Inoue", "f5d6c5f4e3c6e6"),
    ("Shaman", "f5d6c5f4e3c6f3"),
    ("Diagonal", "f5f6"),
    ("Semi-Wing", "f5f6c4f4"),
    ("Wing", "f5f6d3f4"),
    ("Buffalo", "f5f6e6f4c3"),
    ("Cow", "f5f6e6f4e3"),
    ("Rose-v-Toth", "f5f6e6f4e3c5c4"),
    ("Tanida", "f5f6e6f4e3c5c4e7"),
    ("Aircraft", "f5f6e6f4e3c5c4e7b5"),
    ("Sailboat", "f5f6e6f4e3c5c4e7c6e2"),
    ("Bat", "f5f6e6f4e3c5g5"),
    ("Chimney", "f5f6e6f4e3d6"),
    ("Rocket", "f5f6e6f4g3"),
    ("Raccoon Dog", "f5f6e6f4g4"),
    ("Heath", "f5f6e6f4g5"),
    ("Heath-Chimney", "f5f6e6f4g5d6"),
    ("Iwasaki", "f5f6e6f4g5e7d7"),
    ("Heath-Bat", "f5f6e6f4g5e7e3"),
    ("Snake", "f5f6e6f4g6"),
    ("X-Square", "f5f6e6f4g7"),
    ("Parallel", "f5f4"),
    ("Mouse", "f5f4e3f6d3"),
];

/// No line is longer, so the rest of a game needs no look-up.
const MOST_MOVES: usize = 11;

static NAMES: Lazy<BTreeMap<Board, &str>> = Lazy::new(|| {
    let named = |&(name, moves)| {
        let game = Game::from_transcript(Position::START, moves).ok()?;
        Some((Symmetry::canonical(game.position().board()), name))
    };
    LINES.iter().filter_map(named).collect()
});

/// The last well-known opening that `game` has passed through, in any orientation and by any order
/// of moves. The name stands alone, as in `Tiger` or `Diagonal`.
///
/// ```
/// use reversi_rules::{Game, Position, opening_name};
///
/// let game = Game::from_transcript(Position::START, "c4e3f6e6f5c5")?;
/// assert_eq!(opening_name(&game), Some("Tiger"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn name(game: &Game) -> Option<&'static str> {
    let reached = game.turns().iter().take(MOST_MOVES).map(|turn| turn.after);
    iter::once(game.start())
        .chain(reached)
        .rev()
        .find_map(|position| NAMES.get(&Symmetry::canonical(position.board())).copied())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(moves: &str) -> Game {
        Game::from_transcript(Position::START, moves).unwrap()
    }

    #[test]
    fn every_line_is_named_in_each_of_the_four_orientations() {
        let keep_the_start = Symmetry::all().filter(|s| s.board(Board::START) == Board::START);
        assert_eq!(keep_the_start.clone().count(), 4);
        for symmetry in keep_the_start {
            for &(expected, moves) in LINES {
                let mut turned = Game::default();
                for turn in game(moves).turns() {
                    turned.play(symmetry.square(turn.square)).unwrap();
                }
                assert_eq!(name(&turned), Some(expected), "{}", turned.transcript());
            }
        }
    }

    #[test]
    fn the_name_follows_the_game_and_outlasts_the_opening() {
        let played = game("f5d6c3d3c4f4f6f3e6e7d7g6g5c5");
        let names = [0, 1, 2, 4, 5, 7, 14].map(|moves| name(&played.prefix(moves)).unwrap_or(""));
        assert_eq!(
            names,
            ["", "", "Perpendicular", "Perpendicular", "Tiger", "Stephenson", "Comp'Oth"]
        );
    }

    #[test]
    fn another_order_of_moves_gets_the_same_name() {
        assert_eq!(name(&game("f5d6c4d3c3")), Some("Tiger"));
    }

    #[test]
    fn a_game_set_up_on_an_opening_has_its_name() {
        assert_eq!(name(&Game::new(game("f5f6e6f4e3").position())), Some("Cow"));
    }
}
