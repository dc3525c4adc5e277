//! The list of past games, which storage reads a page at a time.

use super::{App, Effect, Screen};
use crate::{
    saved::GameId,
    storage::{GameList, Request},
};

#[derive(Default)]
pub(crate) struct Listing {
    /// None before the first page arrives, or if the folder could not be read.
    pub list: Option<GameList>,
    awaited_ticket: Option<u64>,
}

impl Listing {
    pub fn is_loading(&self) -> bool {
        self.awaited_ticket.is_some()
    }
}

impl App {
    pub(super) fn list_games(&mut self, page_number: usize) {
        let ticket = self.fresh_id();
        let Screen::PastGames(listing) = self.top_mut() else { return };
        listing.awaited_ticket = Some(ticket);
        let unarchived = self.document.unarchived.clone();
        self.effects.push(Effect::Storage(Request::List { ticket, page_number, unarchived }));
    }

    pub(super) fn games_listed(&mut self, ticket: u64, list: Option<GameList>) {
        let awaiting = self.screens.iter_mut().find_map(|open| match &mut open.screen {
            Screen::PastGames(listing) if listing.awaited_ticket == Some(ticket) => Some(listing),
            _ => None,
        });
        if let Some(listing) = awaiting {
            *listing = Listing { list, awaited_ticket: None };
        }
    }

    /// Deletes the game under review, and goes back to the list.
    pub(super) fn delete_game(&mut self, id: GameId) {
        // The document forgets it first, or the next start would archive it again.
        self.document.unarchived.retain(|game| game.id != id);
        self.save();
        self.effects.push(Effect::Storage(Request::Delete(id)));

        self.close(self.top().id);
        if let Screen::PastGames(Listing { list: Some(list), .. }) = self.top_mut() {
            list.games.retain(|game| game.id != id);
            let page_number = list.page.number;
            self.list_games(page_number);
        }
    }
}
