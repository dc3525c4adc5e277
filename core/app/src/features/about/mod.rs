//! What the app is, its privacy policy, and the libraries that it bundles.

mod licences;
#[cfg(test)]
mod tests;

use reversi_text::say;
use serde::{Deserialize, Serialize};

use self::licences::Libraries;
use crate::{
    contract::{Actor, Context, Screen, Ui},
    scene::{SceneCueKind, SceneRow, SceneScreen},
};

pub(crate) struct About;

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    OpenPolicy(String),
    OpenLibraries,
}

impl Actor for About {
    type Stored = ();
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context<'_, Self>) {
        match message {
            Message::OpenPolicy(url) => cx.cue(SceneCueKind::OpenUrl { url }),
            Message::OpenLibraries => cx.open(Libraries),
        }
    }
}

impl Screen for About {
    fn view(&self, (): &(), ui: Ui<'_, Message>) -> SceneScreen {
        let version = say!(ui.text(), "about-version", version = env!("CARGO_PKG_VERSION"));
        let mut rows = vec![
            SceneRow::Heading { text: version },
            ui.paragraph("about-summary"),
            ui.paragraph("about-privacy"),
        ];
        let policy = ui.facts.environment.privacy_policy_url.as_deref().map(str::trim);
        if let Some(url) = policy.filter(|url| !url.is_empty()) {
            rows.push(ui.link(ui.say("about-policy"), Message::OpenPolicy(url.into())).into());
        }
        rows.push(ui.screen_link(ui.say("about-libraries"), Message::OpenLibraries).into());
        ui.page(ui.say("about"), rows)
    }
}
