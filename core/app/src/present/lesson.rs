//! The list of lessons and the lesson screen.

use reversi_coach::lessons;
use reversi_text::say;

use super::{
    Presenter,
    board::Picture,
    parts::{banner, meter},
};
use crate::{
    BannerKind, BoardScreenView, ControlIcon, LinkView, PageRow, ScreenView, SquareMark,
    flow::{Answer, Command, Destination, LessonState},
};

impl Presenter<'_> {
    pub(super) fn lessons(self) -> ScreenView {
        let (text, finished) = (self.text, &self.app.document.progress.finished_lessons);
        let done = lessons().iter().filter(|lesson| finished.contains(lesson.id)).count();
        let label = say!(text, "lessons-finished", done = done, total = lessons().len());
        let mut rows = vec![meter(label, done, lessons().len(), None)];
        rows.extend(lessons().iter().enumerate().map(|(index, lesson)| {
            PageRow::from(LinkView {
                detail: Some(lesson.summary(text)),
                value: finished.contains(lesson.id).then(|| say!(text, "finished")),
                ..self.link(lesson.title(text), Command::Open(Destination::Lesson(index)))
            })
        }));
        self.page(say!(text, "lessons"), rows)
    }

    pub(super) fn lesson(self, state: &LessonState) -> ScreenView {
        let (text, step, index) = (self.text, state.step(), state.step_index);
        let mut picture = Picture {
            position: step.position(),
            position_id: state.position_id,
            has_dots: state.is_open(),
            marks: vec![(SquareMark::Focus, step.marks())],
            ..Picture::default()
        };
        let banner = match state.answer {
            Answer::Awaited => banner(BannerKind::Coach, None, step.prompt(text)),
            Answer::Revealed => {
                picture.marks.insert(0, (SquareMark::Best, step.answers()));
                let title = say!(text, "answer-marked", squares = step.answers().to_string());
                banner(BannerKind::Coach, Some(title), step.prompt(text))
            }
            Answer::Wrong(square) => {
                picture.marks.insert(0, (SquareMark::Mistake, square.into()));
                self.answer_banner(false, step.retry(text))
            }
            Answer::Right(turn) => {
                (picture.position, picture.last_turn) = (turn.after, Some(turn));
                self.answer_banner(true, step.praise(text))
            }
        };
        let onward = if index + 1 < state.lesson.steps.len() {
            self.control("next", ControlIcon::Next, Command::GoTo(index + 1))
        } else {
            self.control("finish", ControlIcon::Done, Command::FinishLesson)
        };
        let screen = BoardScreenView {
            chips: self.exercise_chips(picture.position, step.position().side()),
            board: self.board(&picture),
            status: match picture.last_turn {
                Some(turn) => say!(text, "you-played", square = turn.square.to_string()),
                None if state.is_open() => say!(text, "status-to-move", who = "you"),
                None => say!(text, "look-at-board"),
            },
            detail: say!(text, "step-of", number = index + 1, total = state.lesson.steps.len()),
            banner: Some(banner),
            rows: Vec::new(),
            controls: vec![
                self.control(
                    "previous",
                    ControlIcon::Previous,
                    Command::GoTo(index.saturating_sub(1)),
                )
                .enabled_if(index > 0),
                self.control("show-answer", ControlIcon::Hint, Command::Hint)
                    .enabled_if(state.is_open()),
                onward.primary_if(!state.is_open()),
            ],
        };
        self.board_screen(state.lesson.title(text), Vec::new(), screen)
    }
}
