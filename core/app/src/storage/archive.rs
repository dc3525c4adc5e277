//! Past games, one file each, so that damage to one loses no other.

use std::io;

use super::{
    Disk,
    copies::is_absent,
    envelope::{Unusable, seal, unseal},
};
use crate::{
    paging::Page,
    saved::{GameId, PastGame},
};

pub(super) const FOLDER: &str = "games";

/// One page of past games, newest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GameList {
    pub games: Vec<PastGame>,
    pub page: Page,
    /// How many games of this page had damaged files.
    pub damaged: usize,
    /// How many could not be opened just now, or need a newer version.
    pub unavailable: usize,
}

fn path(id: GameId) -> String {
    format!("{FOLDER}/{}.json", id.0)
}

/// Does nothing to a game that is there already, unless its file is damaged.
pub(super) fn add(disk: &mut impl Disk, game: &PastGame) -> io::Result<()> {
    let path = path(game.id);
    match disk.read(&path).map(|bytes| unseal::<PastGame>(&bytes)) {
        // An earlier try may have stopped between its rename and its sync.
        Ok(Ok(_) | Err(Unusable::Newer { is_intact: true })) => return disk.sync_folder(FOLDER),
        Ok(Err(_)) => disk.set_aside(&path)?,
        Err(error) if is_absent(&error) => {}
        Err(error) => return Err(error),
    }
    disk.replace(&path, &seal(game)?)
}

pub(super) fn remove(disk: &mut impl Disk, id: GameId) -> io::Result<()> {
    match disk.remove(&path(id)) {
        Err(error) if is_absent(&error) => Ok(()),
        removed => removed.and_then(|()| disk.sync_folder(FOLDER)),
    }
}

/// Reads only the files of one page. `unarchived` games are listed along with them.
pub(super) fn list(
    disk: &mut impl Disk,
    page_number: usize,
    unarchived: &[PastGame],
    may_write: bool,
) -> io::Result<GameList> {
    let names = match disk.list(FOLDER) {
        Err(error) if is_absent(&error) => Vec::new(),
        names => names?,
    };
    let filed =
        names.iter().filter_map(|name| name.strip_suffix(".json")?.parse().ok().map(GameId));
    let mut ids: Vec<GameId> = filed.chain(unarchived.iter().map(|game| game.id)).collect();
    ids.sort_unstable_by(|a, b| b.cmp(a));
    ids.dedup();

    let mut list = GameList { page: Page::new(page_number, ids.len()), ..GameList::default() };
    let mut index = list.page.range().start;
    while index < list.page.range().end {
        let id = ids[index];
        index += 1;
        if let Some(game) = unarchived.iter().find(|game| game.id == id) {
            list.games.push(game.clone());
            continue;
        }
        match disk.read(&path(id)).map(|bytes| unseal::<PastGame>(&bytes)) {
            // The file's name is what deleting goes by.
            Ok(Ok(game)) => list.games.push(PastGame { id, ..game }),
            Ok(Err(Unusable::Newer { is_intact: true })) | Err(_) => list.unavailable += 1,
            Ok(Err(_)) => {
                list.damaged += 1;
                // A file that cannot be moved stays in the list, and is reported again.
                if may_write && disk.set_aside(&path(id)).is_ok() {
                    // The next game moves up into this page, or no page would show it.
                    index -= 1;
                    ids.remove(index);
                    list.page.total -= 1;
                }
            }
        }
    }
    Ok(list)
}
