//! The page that asks the shell for the clipboard or a file.

use serde::{Deserialize, Serialize};

use crate::{
    contract::{Actor, Context, Screen, Ui},
    scene::{SceneCueKind, SceneIcon, SceneScreen},
};

pub(crate) struct ImportPage;

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Paste,
    PickFile,
}

impl Actor for ImportPage {
    type Stored = ();
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context<'_, Self>) {
        cx.cue(match message {
            Message::Paste => SceneCueKind::PasteText,
            Message::PickFile => SceneCueKind::PickFile,
        });
    }
}

impl Screen for ImportPage {
    fn view(&self, (): &(), ui: Ui<'_, Message>) -> SceneScreen {
        let rows = vec![
            ui.menu_item("paste", SceneIcon::Paste, Message::Paste),
            ui.menu_item("open-file", SceneIcon::OpenFile, Message::PickFile),
            ui.paragraph("import-forms"),
            ui.paragraph("import-promise"),
        ];
        ui.page(ui.say("import"), rows)
    }
}
