//! The one question that may cover the screens.

use super::world::World;
use crate::{
    contract::{AnyMessage, Command, Question, Ui},
    scene::{SceneControl, SceneDialog},
};

pub(super) struct Dialog {
    pub id: u64,
    pub question: Question,
    pub about: About,
}

pub(super) enum About {
    /// An actor asked, and a yes sends it this message.
    Question(u64, Option<AnyMessage>),
    /// This actor's job failed, and a yes tries it again.
    FailedJob(u64),
    /// A step or a drawing panicked.
    Recovery,
}

impl Dialog {
    pub fn draw(&self, world: &World) -> SceneDialog {
        let (ui, question) = (Ui::<()>::new(world.facts(), self.id, false), &self.question);
        let confirm =
            |(key, emphasis)| SceneControl { emphasis, ..ui.button(key, Command::Confirm) };
        SceneDialog {
            title: ui.say(question.title),
            body: (question.body)(ui.text()),
            confirm: question.confirm.map(confirm),
            dismiss: ui.button(question.dismiss, Command::Dismiss),
        }
    }
}
