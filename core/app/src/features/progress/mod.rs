//! Wins, losses and ties at each level.

#[cfg(test)]
mod tests;

use reversi_engine::Level;
use serde::{Deserialize, Serialize};

use crate::{
    contract::{Actor, Context, News, NoMessage, Question, Screen, Service, Ui},
    model::{Records, Tally},
    parts::phrases,
    scene::{ControlEmphasis, FigureView, SceneRow, SceneScreen},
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
        if let News::GameEnded(past) = news {
            cx.edit().enter(past);
        }
    }
}

impl Service for Scorekeeper {}

pub(crate) struct RecordsPage;

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    AskToReset,
    #[serde(skip)]
    Reset,
}

impl Actor for RecordsPage {
    type Stored = Records;
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context<'_, Self>) {
        match message {
            Message::AskToReset => {
                let emphasis = ControlEmphasis::Destructive;
                let question = Question::new("ask-reset", "ask-reset-body", "reset", emphasis);
                cx.ask(question, Message::Reset);
            }
            Message::Reset => *cx.edit() = Records::default(),
        }
    }
}

impl Screen for RecordsPage {
    fn view(&self, records: &Records, ui: Ui<'_, Message>) -> SceneScreen {
        let figure =
            |key, count: u32| FigureView { value: count.to_string(), caption: ui.say(key) };
        let mut rows = Vec::from(Level::ALL.map(|level| {
            let Tally { wins, losses, ties } = records.at(level);
            SceneRow::Record {
                label: phrases::level(ui.text(), level),
                figures: vec![figure("wins", wins), figure("losses", losses), figure("ties", ties)],
                spoken: phrases::tally(ui.text(), "record-spoken", records, level),
            }
        }));
        let reset = ui.button("reset-records", Message::AskToReset).destructive();
        rows.push(ui.paragraph("records-rule"));
        rows.push(SceneRow::Buttons { controls: vec![reset.enabled_if(!records.is_empty())] });
        ui.page(ui.say("records"), rows)
    }
}
