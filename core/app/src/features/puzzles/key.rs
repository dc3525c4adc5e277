use std::collections::BTreeMap;

use once_cell::sync::Lazy;
use reversi_coach::{Puzzle, built_in_puzzles, retired_puzzles};
use serde::{Deserialize, Serialize};

/// Names a puzzle in the save, in a third of the room that its id takes: the CRC-32 of the id's
/// sixteen bytes. It depends on the discs alone, so it outlives a new set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Written")]
pub(super) struct Key(u32);

#[derive(Deserialize)]
#[serde(untagged)]
enum Written {
    Key(u32),
    /// As format 1 had it.
    Id(String),
}

impl Key {
    pub fn of(puzzle: &Puzzle) -> Self {
        let board = puzzle.position.board();
        Self::of_id(u128::from(board.mover().bits()) << 64 | u128::from(board.opponent().bits()))
    }

    /// The puzzle that came with this or an earlier version, if it names one.
    pub fn shipped(self) -> Option<&'static Puzzle> {
        static SHIPPED: Lazy<BTreeMap<Key, &Puzzle>> = Lazy::new(|| {
            built_in_puzzles().iter().chain(retired_puzzles()).map(|it| (Key::of(it), it)).collect()
        });
        SHIPPED.get(&self).copied()
    }

    fn of_id(id: u128) -> Self {
        Self(crc32fast::hash(&id.to_be_bytes()))
    }
}

impl From<Written> for Key {
    fn from(written: Written) -> Self {
        match written {
            Written::Key(key) => Self(key),
            // Text that names no puzzle is no reason to refuse the whole save.
            Written::Id(id) => Self::of_id(u128::from_str_radix(&id, 16).unwrap_or_default()),
        }
    }
}
