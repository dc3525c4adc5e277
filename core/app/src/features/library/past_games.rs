//! The list of past games, which storage reads a page at a time.

use reversi_rules::opening_name;
use reversi_text::say;
use serde::{Deserialize, Serialize};

use super::summary;
use crate::{
    contract::{Actor, Context, Facts, Need, News, Origin, Route, Screen, Ui},
    model::{Ending, FiledGame, GameId, GameList},
    parts::{cards::thumbnail, controls::paged, phrases},
    scene::{SceneLink, SceneRow, SceneScreen},
};

pub(crate) struct PastGames {
    /// None before the first page arrives, or if the folder could not be read.
    list: Option<GameList>,
    /// The id of the request, and the page that it is for.
    awaited: Option<(u64, usize)>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    TurnPage(usize),
    Open(GameId),
    #[serde(skip)]
    Listed(Option<GameList>),
}

impl PastGames {
    pub fn new(request_id: u64) -> Self {
        Self { list: None, awaited: Some((request_id, 0)) }
    }
}

impl Actor for PastGames {
    type Stored = ();
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context<'_, Self>) {
        match message {
            Message::TurnPage(number) => self.awaited = Some((cx.fresh_id(), number)),
            Message::Open(file) => {
                let mut games = self.list.iter().flat_map(|list| &list.games);
                if let Some(filed) = games.find(|filed| filed.file == file) {
                    cx.go_to(Route::review(filed.past.game.clone(), Origin::Past(filed.clone())));
                }
            }
            Message::Listed(list) => *self = Self { list, awaited: None },
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Context<'_, Self>) {
        if let (News::GameDeleted(deleted), Some(list)) = (news, &mut self.list) {
            list.games.retain(|filed| filed.file != deleted.file);
            self.awaited = Some((cx.fresh_id(), list.page.number));
        }
    }

    fn needs(&self, (): &(), _: Facts<'_>) -> Vec<Need<Message>> {
        let listing = |(id, number)| Need::listing(("page", id), number, Message::Listed);
        self.awaited.map(listing).into_iter().collect()
    }
}

impl Screen for PastGames {
    fn view(&self, (): &(), ui: Ui<'_, Message>) -> SceneScreen {
        let title = ui.say("past-games");
        let Some(list) = &self.list else {
            let failure = self.awaited.is_none().then(|| ui.paragraph("past-games-unreadable"));
            return ui.page(title, failure.into_iter().collect());
        };
        let troubles =
            [("past-games-damaged", list.damaged), ("past-games-unavailable", list.unavailable)];
        let troubles = troubles.into_iter().filter(|&(_, count)| count > 0);
        let mut rows: Vec<SceneRow> = troubles
            .map(|(key, count)| SceneRow::Paragraph { text: say!(ui.text(), key, count = count) })
            .collect();
        if list.page.total == 0 {
            rows.push(ui.paragraph("past-games-none"));
        }
        rows.extend(list.games.iter().map(|filed| row(filed, ui)));
        paged(ui, title, rows, list.page, Message::TurnPage)
    }
}

fn row(FiledGame { file, past }: &FiledGame, ui: Ui<'_, Message>) -> SceneRow {
    let (text, players) = (ui.text(), past.info.players);
    let opponent = phrases::opponent(text, players);
    let date = phrases::date(text, past.info.started.date());
    let detail = match opening_name(&past.game) {
        Some(opening) => say!(text, "past-game-detail", date = date, opening = opening),
        None => date,
    };
    let label = match (past.ending, past.rating) {
        (Ending::Abandoned, Some(_)) => {
            say!(text, "past-game-given-up", moves = past.game.turns().len())
        }
        _ => summary::outcome(text, &past.game, players.you()),
    };
    let link = ui.screen_link(label, Message::Open(*file));
    let thumbnail = Some(thumbnail(past.game.position()));
    SceneLink { detail: Some(detail), value: Some(opponent), thumbnail, ..link }.into()
}
