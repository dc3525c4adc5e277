//! The services that take note of each result.

use crate::{
    contract::{Actor, Context, News, NoMessage, Service},
    model::{History, Records},
};

/// Counts each game once, when it first ends.
pub(crate) struct Scorekeeper;

impl Actor for Scorekeeper {
    type Stored = Records;
    type Message = NoMessage;

    fn update(&mut self, message: NoMessage, _: &mut Context<'_, Self>) {
        match message {}
    }

    fn hear(&mut self, news: &News, cx: &mut Context<'_, Self>) {
        match news {
            News::GameEnded(past) => cx.edit().enter(past),
            News::ResetWanted => cx.edit().reset(),
            _ => {}
        }
    }
}

impl Service for Scorekeeper {}

/// Keeps the history in step with the past games.
pub(crate) struct Chronicler;

impl Actor for Chronicler {
    type Stored = History;
    type Message = NoMessage;

    fn update(&mut self, message: NoMessage, _: &mut Context<'_, Self>) {
        match message {}
    }

    fn hear(&mut self, news: &News, cx: &mut Context<'_, Self>) {
        match news {
            News::GameEnded(past) => cx.edit().enter(past),
            News::GameDeleted(filed) => cx.edit().forget(&filed.past.info, &filed.past.game),
            _ => {}
        }
    }
}

impl Service for Chronicler {}
