//! The files that can be worked out again: the history, and the review of each game. One that is
//! missing, damaged or cannot be written costs only the time to search, so nobody is told.

use std::io;

use reversi_coach::{MoveNotes, MoveReview};
use reversi_rules::Game;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Disk,
    envelope::{seal, unseal},
    migration::Migrate,
};
use crate::model::{GameId, History};

const HISTORY: &str = "history.json";
const REVIEWS: &str = "reviews";
/// A review is some twenty times the size of its game, and phones limit their backups.
pub(super) const MOST_REVIEWS: usize = 200;

#[derive(Serialize, Deserialize)]
struct StoredReview {
    game: Game,
    moves: Vec<MoveNotes>,
}

pub(super) fn read_history(disk: &mut impl Disk) -> Option<History> {
    read(disk, HISTORY)
}

pub(super) fn write_history(disk: &mut impl Disk, history: &History) -> io::Result<()> {
    disk.replace(HISTORY, &seal(history)?)
}

pub(super) fn read_review(
    disk: &mut impl Disk,
    id: GameId,
    game: &Game,
) -> Option<Vec<Option<MoveReview>>> {
    let stored: StoredReview = read(disk, &review_path(id, game))?;
    let moves = game.turns().iter().zip(&stored.moves);
    (stored.game == *game).then(|| moves.map(|(turn, notes)| notes.review(turn)).collect())
}

/// The reviews of the oldest other games make room for it.
pub(super) fn write_review(
    disk: &mut impl Disk,
    id: GameId,
    game: Game,
    reviews: &[MoveReview],
) -> io::Result<()> {
    let path = review_path(id, &game);
    let moves = reviews.iter().map(MoveNotes::of).collect();
    disk.create_folder(REVIEWS)?;
    disk.replace(&path, &seal(&StoredReview { game, moves })?)?;

    let paths = disk.list(REVIEWS)?.into_iter().filter_map(|name| {
        let id: u64 = name.split_once('-')?.0.parse().ok()?;
        Some((id, format!("{REVIEWS}/{name}")))
    });
    let mut others: Vec<_> = paths.filter(|(_, other)| *other != path).collect();
    others.sort_unstable();
    others.iter().rev().skip(MOST_REVIEWS - 1).try_for_each(|(_, old)| disk.remove(old))
}

pub(super) fn remove_review(disk: &mut impl Disk, id: GameId, game: &Game) -> io::Result<()> {
    disk.remove(&review_path(id, game))
}

/// The endings of one game share an id, so the moves are in the name too.
fn review_path(id: GameId, game: &Game) -> String {
    format!("{REVIEWS}/{}-{:08x}.json", id.0, crc32fast::hash(game.transcript().as_bytes()))
}

fn read<T: Migrate>(disk: &mut impl Disk, path: &str) -> Option<T> {
    Some(unseal(&disk.read(path).ok()?, 0).ok()?.content)
}

impl Migrate for History {
    fn from_format_1(_: Value, _: i32) -> Option<Value> {
        None
    }
}

impl Migrate for StoredReview {
    fn from_format_1(_: Value, _: i32) -> Option<Value> {
        None
    }
}
