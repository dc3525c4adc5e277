//! The menu, which leads to everything else.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::{
    contract::{Actor, Context, Route, Screen, Subject, Ui},
    parts::cues,
    scene::{SceneIcon, SceneLink, SceneScreen},
};

pub(crate) struct Menu {
    /// The game in play, which stands still while it is covered.
    game: Option<Subject>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Review,
    Copy,
    Share,
}

impl Menu {
    pub fn new(game: Option<Subject>) -> Self {
        Self { game }
    }
}

impl Actor for Menu {
    type Stored = ();
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context<'_, Self>) {
        let Some(subject) = &self.game else { return };
        match message {
            Message::Review => cx.go_to(Route::Review(Box::new(subject.clone()))),
            Message::Copy => cues::copy(cx, &subject.game),
            Message::Share => cues::share(cx, &subject.game),
        }
    }
}

impl Screen for Menu {
    fn view(&self, (): &(), ui: Ui<'_, Message>) -> SceneScreen {
        let mut rows = vec![
            ui.heading("menu-learn"),
            ui.route_item("lessons", SceneIcon::Lesson, Route::Lessons),
            ui.route_item("puzzles", SceneIcon::Puzzle, Route::Puzzles),
            ui.route_item("how-to-play", SceneIcon::Help, Route::HowToPlay),
        ];
        if self.game.is_some() {
            let review = ui.screen_link(ui.say("review"), Message::Review);
            rows.extend([
                ui.heading("menu-this-game"),
                SceneLink { icon: Some(SceneIcon::Review), ..review }.into(),
                ui.menu_item("copy", SceneIcon::Copy, Message::Copy),
                ui.menu_item("share", SceneIcon::Share, Message::Share),
            ]);
        }
        rows.extend([
            ui.heading("menu-games"),
            ui.route_item("past-games", SceneIcon::PastGames, Route::PastGames),
            ui.route_item("records", SceneIcon::Records, Route::Progress),
            ui.route_item("import", SceneIcon::OpenFile, Route::Import),
            ui.heading("menu-app"),
            ui.route_item("settings", SceneIcon::Settings, Route::Settings),
            ui.route_item("about", SceneIcon::About, Route::About),
        ]);
        ui.page(ui.say("menu"), rows)
    }
}
