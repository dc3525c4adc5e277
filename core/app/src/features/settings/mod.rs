//! The player's preferences.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::{
    contract::{Actor, Context, Screen, Ui},
    model::Settings,
    scene::{SceneRow, SceneScreen, ThemeChoice},
};

pub(crate) struct SettingsPage;

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Theme(ThemeChoice),
    Sound(bool),
    Haptics(bool),
    Coordinates(bool),
    DotScores(bool),
}

impl Actor for SettingsPage {
    type Stored = Settings;
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context<'_, Self>) {
        let settings = cx.edit();
        match message {
            Message::Theme(theme) => settings.theme = theme,
            Message::Sound(is_on) => settings.sound = is_on,
            Message::Haptics(is_on) => settings.haptics = is_on,
            Message::Coordinates(is_on) => settings.coordinates = is_on,
            Message::DotScores(is_on) => settings.dot_scores = is_on,
        }
    }
}

impl Screen for SettingsPage {
    fn view(&self, settings: &Settings, ui: Ui<'_, Message>) -> SceneScreen {
        let theme =
            |key, theme| ui.option(ui.say(key), theme == settings.theme, Message::Theme(theme));
        let switch = |key, detail: Option<&str>, is_on: bool, set: fn(bool) -> Message| {
            let (label, detail) = (ui.say(key), detail.map(|key| ui.say(key)));
            SceneRow::Switch { label, detail, is_on, action: ui.action(set(!is_on)) }
        };
        let options = vec![
            theme("appearance-system", ThemeChoice::System),
            theme("appearance-light", ThemeChoice::Light),
            theme("appearance-dark", ThemeChoice::Dark),
        ];
        let mut rows = vec![
            SceneRow::Choice { label: ui.say("appearance"), options },
            switch("sound", None, settings.sound, Message::Sound),
        ];
        if ui.facts.environment.has_haptics {
            rows.push(switch("haptics", None, settings.haptics, Message::Haptics));
        }
        let Settings { coordinates, dot_scores, .. } = *settings;
        rows.extend([
            switch("coordinates", Some("coordinates-detail"), coordinates, Message::Coordinates),
            switch("dot-scores", Some("dot-scores-detail"), dot_scores, Message::DotScores),
        ]);
        ui.page(ui.say("settings"), rows)
    }
}
