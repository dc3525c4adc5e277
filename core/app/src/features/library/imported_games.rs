//! The games of a file that holds several.

use reversi_rules::notation::Record;
use reversi_text::say;
use serde::{Deserialize, Serialize};

use super::summary;
use crate::{
    contract::{Actor, Context, Origin, Route, Screen, Ui},
    model::Page,
    parts::controls::paged,
    scene::{SceneLink, SceneRow, SceneScreen},
};

pub(super) struct ImportedGames {
    records: Vec<Record>,
    page_number: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    TurnPage(usize),
    Open(usize),
}

pub(super) fn review_of(record: &Record) -> Route {
    let (black, white) = (record.black.clone(), record.white.clone());
    Route::review(record.game(), Origin::Imported { black, white })
}

impl ImportedGames {
    pub fn new(records: Vec<Record>) -> Self {
        Self { records, page_number: 0 }
    }
}

impl Actor for ImportedGames {
    type Stored = ();
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context<'_, Self>) {
        match message {
            Message::TurnPage(number) => self.page_number = number,
            Message::Open(index) => {
                if let Some(record) = self.records.get(index) {
                    cx.go_to(review_of(record));
                }
            }
        }
    }
}

impl Screen for ImportedGames {
    fn view(&self, (): &(), ui: Ui<'_, Message>) -> SceneScreen {
        let (text, page) = (ui.text(), Page::new(self.page_number, self.records.len()));
        let row = |index: usize| {
            let (record, number) = (&self.records[index], index + 1);
            let label = match record.black.as_deref().zip(record.white.as_deref()) {
                Some((black, white)) => {
                    say!(text, "imported-game-named", number = number, black = black, white = white)
                }
                None => say!(text, "imported-game", number = number),
            };
            SceneRow::from(SceneLink {
                detail: Some(summary::outcome(text, &record.game(), None)),
                ..ui.screen_link(label, Message::Open(index))
            })
        };
        let title = say!(text, "imported-games", count = self.records.len());
        paged(ui, title, page.range().map(row).collect(), page, Message::TurnPage)
    }
}
