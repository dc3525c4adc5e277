//! What the player sees after a panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use reversi_text::{Catalogue, say};
use serde::{Deserialize, Serialize};

use crate::{
    contract::{Actor, Command, Context, Question, Route, Screen, Ui},
    scene::{ControlEmphasis, SceneRow, SceneScreen},
};

/// Runs `work`, and gives the message of its panic if it has one.
pub(crate) fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("panic").to_owned()
    })
}

pub(super) fn words(text: Catalogue, cause: &str) -> String {
    say!(text, "fault-body", detail = cause)
}

/// There is nothing here to try again, so it does not offer to.
pub(super) fn recovered(cause: String) -> Question {
    Question::statement("fault", move |text| words(text, &cause))
}

pub(super) fn job_failed(cause: String) -> Question {
    let confirm = Some(("try-again", ControlEmphasis::Primary));
    Question { confirm, dismiss: "not-now", ..recovered(cause) }
}

/// Stands in for a root screen that keeps panicking, and leads past it. It draws nothing stored.
pub(super) struct Refuge {
    pub cause: String,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    TryAgain,
}

impl Actor for Refuge {
    type Stored = ();
    type Message = Message;

    fn update(&mut self, Message::TryAgain: Message, cx: &mut Context<'_, Self>) {
        cx.return_to_root();
    }
}

impl Screen for Refuge {
    fn view(&self, (): &(), ui: Ui<'_, Message>) -> SceneScreen {
        let controls = vec![
            ui.button("try-again", Message::TryAgain).primary_if(true),
            ui.button("new-game", Command::Open(Route::NewGame)),
            ui.button("home", Command::Open(Route::Home)),
        ];
        let text = words(ui.text(), &self.cause);
        ui.page(ui.say("fault"), vec![SceneRow::Paragraph { text }, SceneRow::Buttons { controls }])
    }
}
