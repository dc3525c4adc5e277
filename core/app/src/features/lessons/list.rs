use reversi_coach::lessons;
use reversi_text::say;
use serde::{Deserialize, Serialize};

use super::{sitting::Sitting, stored::LessonProgress};
use crate::{
    contract::{Actor, Context, Screen, Ui},
    parts::{cards::thumbnail, controls::meter},
    scene::{SceneLink, SceneRow, SceneScreen},
};

pub(crate) struct LessonList;

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Open(usize),
}

impl Actor for LessonList {
    type Stored = LessonProgress;
    type Message = Message;

    fn update(&mut self, Message::Open(index): Message, cx: &mut Context<'_, Self>) {
        if let Some(lesson) = lessons().get(index) {
            let sitting = Sitting::new(lesson, cx.fresh_id());
            cx.open(sitting);
        }
    }
}

impl Screen for LessonList {
    fn view(
        &self,
        LessonProgress { finished }: &LessonProgress,
        ui: Ui<'_, Message>,
    ) -> SceneScreen {
        let (text, total) = (ui.text(), lessons().len());
        let done = lessons().iter().filter(|lesson| finished.contains(lesson.id)).count();
        let label = say!(text, "lessons-finished", done = done, total = total);
        let mut rows = vec![meter(label, done, total, None)];
        rows.extend(lessons().iter().enumerate().map(|(index, lesson)| {
            SceneRow::from(SceneLink {
                detail: Some(lesson.summary(text)),
                thumbnail: lesson.steps.last().map(|step| thumbnail(step.position())),
                is_done: finished.contains(lesson.id),
                value: finished.contains(lesson.id).then(|| ui.say("finished")),
                ..ui.screen_link(lesson.title(text), Message::Open(index))
            })
        }));
        ui.page(ui.say("lessons"), rows)
    }
}
