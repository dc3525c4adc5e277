//! Working through a lesson.

use reversi_coach::{Lesson, LessonStep, lessons};
use reversi_rules::{Game, Square, Turn};

use super::{App, Command, Screen};

pub(crate) struct LessonState {
    pub lesson: &'static Lesson,
    pub step_index: usize,
    pub answer: Answer,
    pub position_id: u64,
}

#[derive(Clone, Copy)]
pub(crate) enum Answer {
    Awaited,
    Revealed,
    Wrong(Square),
    Right(Turn),
}

impl LessonState {
    pub fn new(index: usize, position_id: u64) -> Option<Self> {
        Some(Self {
            lesson: lessons().get(index)?,
            step_index: 0,
            answer: Answer::Awaited,
            position_id,
        })
    }

    pub fn step(&self) -> &'static LessonStep {
        &self.lesson.steps[self.step_index]
    }

    /// Whether the step still waits for the right move.
    pub fn is_open(&self) -> bool {
        !self.step().answers().is_empty() && !matches!(self.answer, Answer::Right(_))
    }
}

impl App {
    pub(super) fn lesson_command(&mut self, command: Command) {
        let next_position_id = self.fresh_id();
        let Screen::Lesson(state) = self.top_mut() else { return };
        match command {
            Command::Tap { position_id, square }
                if position_id == state.position_id && state.is_open() =>
            {
                let Ok(turn) = Game::new(state.step().position()).play(square) else { return };
                let is_right = state.step().answers().contains(square);
                state.answer = if is_right { Answer::Right(turn) } else { Answer::Wrong(square) };
                state.position_id = next_position_id;
                if is_right {
                    self.cue_turn(&turn, Some(turn.side()));
                }
                self.sound_outcome(is_right);
            }
            Command::Hint if state.is_open() => state.answer = Answer::Revealed,
            Command::GoTo(index) if index < state.lesson.steps.len() => {
                (state.step_index, state.answer) = (index, Answer::Awaited);
                state.position_id = next_position_id;
            }
            Command::FinishLesson => {
                let id = state.lesson.id.to_owned();
                self.document.progress.finished_lessons.insert(id);
                self.save();
                return self.close(self.top().id);
            }
            _ => return,
        }
        self.announce_board();
    }
}
