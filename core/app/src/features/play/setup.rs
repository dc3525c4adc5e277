//! The choice of colour and opponent, which is also what a first launch shows.

use reversi_engine::Level;
use reversi_rules::Side;
use reversi_text::say;
use serde::{Deserialize, Serialize};

use crate::{
    contract::{Actor, Command, Context, News, Route, Screen, Ui},
    model::Players,
    parts::phrases,
    scene::{SceneIcon, SceneLink, SceneRow, SceneScreen},
};

pub(crate) struct Setup {
    /// Who plays the game that is beneath this screen; none before the first game.
    playing: Option<Players>,
    /// The colour for the game that a tap on a level would start.
    person: Side,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    ChooseSide(Side),
    Start(Players),
}

impl Setup {
    pub fn new(playing: Option<Players>) -> Self {
        Self { playing, person: playing.and_then(Players::you).unwrap_or(Side::Black) }
    }
}

impl Actor for Setup {
    type Stored = ();
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context<'_, Self>) {
        match message {
            Message::ChooseSide(side) => self.person = side,
            Message::Start(players) => cx.tell(News::fresh_game_wanted(players)),
        }
    }
}

impl Screen for Setup {
    fn view(&self, (): &(), ui: Ui<'_, Message>) -> SceneScreen {
        let (text, person) = (ui.text(), self.person);
        let opponent = |label, detail, players: Players| {
            SceneRow::from(SceneLink {
                detail: Some(detail),
                is_selected: self.playing == Some(players),
                ..ui.link(label, Message::Start(players))
            })
        };
        let colour =
            |side| ui.option(phrases::side(text, side), side == person, Message::ChooseSide(side));

        let options = vec![colour(Side::Black), colour(Side::White)];
        let mut rows = vec![
            SceneRow::Choice { label: ui.say("play-as"), options },
            ui.heading("choose-opponent"),
        ];
        rows.extend(Level::ALL.map(|level| {
            let detail = say!(text, "level-description", level = level.to_string());
            opponent(phrases::level(text, level), detail, Players::Computer { level, person })
        }));
        let two_players = Players::TwoPlayers;
        rows.push(opponent(ui.say("two-players"), ui.say("two-players-description"), two_players));

        if self.playing.is_some() {
            return ui.page(ui.say("new-game"), rows);
        }
        let toolbar = vec![
            ui.control("how-to-play", SceneIcon::Help, Command::Open(Route::HowToPlay)),
            ui.control("menu", SceneIcon::Menu, Command::Open(Route::Home)),
        ];
        SceneScreen { toolbar, ..ui.page(ui.say("app-name"), rows) }
    }
}
