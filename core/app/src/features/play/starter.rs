//! Starts a game for whichever screen wants one, asking first if that would abandon another.

use serde::{Deserialize, Serialize};

use super::stored::CurrentGame;
use crate::{
    contract::{Actor, Context, NewGame, News, Question, Service},
    scene::ControlEmphasis,
};

pub(crate) struct Starter;

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    #[serde(skip)]
    Start(NewGame),
}

impl Actor for Starter {
    type Stored = Option<CurrentGame>;
    type Message = Message;

    fn hear(&mut self, news: &News, cx: &mut Context<'_, Self>) {
        let News::GameWanted(wanted) = news else { return };
        let start = Message::Start(wanted.clone());
        match cx.stored().as_ref().filter(|current| current.is_under_way()) {
            Some(current) => cx.ask(question(current, wanted), start),
            None => self.update(start, cx),
        }
    }

    fn update(&mut self, Message::Start(wanted): Message, cx: &mut Context<'_, Self>) {
        let new = CurrentGame::new(wanted, cx.stored().as_ref(), cx.now());
        if let Some(past) = cx.edit().replace(new).and_then(CurrentGame::into_unfiled) {
            cx.tell(News::GameEnded(past));
        }
        cx.return_to_root();
        cx.tell(News::GameStarted);
    }
}

impl Service for Starter {}

fn question(current: &CurrentGame, wanted: &NewGame) -> Question {
    let (title, confirm) = match wanted.inheritance {
        None => ("ask-new-game", "new-game"),
        Some(_) => ("ask-play-on", "play-on"),
    };
    let body = if current.is_filed() { "ask-replace-body" } else { "ask-abandon-body" };
    Question::new(title, body, confirm, ControlEmphasis::Primary)
}
