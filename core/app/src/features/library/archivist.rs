//! Keeps each game that ends, and deletes those that the player is done with.

use crate::{
    contract::{Actor, Context, News, NoMessage, Service},
    model::PastGame,
};

pub(crate) struct Archivist;

impl Actor for Archivist {
    /// The games that have no file yet. Storage gives them one after the save.
    type Stored = Vec<PastGame>;
    type Message = NoMessage;

    fn update(&mut self, message: NoMessage, _: &mut Context<'_, Self>) {
        match message {}
    }

    fn hear(&mut self, news: &News, cx: &mut Context<'_, Self>) {
        if let News::GameEnded(past) = news {
            cx.edit().push(past.clone());
        } else if let News::GameDeleted(filed) = news {
            // The document forgets it first, or the next start would file it again.
            cx.edit().retain(|past| !filed.past.includes(past));
            cx.delete_game_file(filed.clone());
        }
    }
}

impl Service for Archivist {}
