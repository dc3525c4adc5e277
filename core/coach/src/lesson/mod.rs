//! Short lessons that are played on the board.

mod course;

use reversi_rules::{Game, Position, SquareSet};
use reversi_text::{Catalogue, say};

/// A few steps on one topic.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// A name that never changes, for saved progress.
    pub id: &'static str,
    /// What is shown, in order.
    pub steps: &'static [LessonStep],
}

/// One diagram, to read about or to play a move on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// Its messages are `lesson-NAME`, `lesson-NAME-praise` and `lesson-NAME-retry`.
    name: &'static str,
    transcript: &'static str,
    marks: &'static str,
    answers: &'static str,
}

/// Every lesson, in the order to learn them.
pub fn lessons() -> &'static [Lesson] {
    course::LESSONS
}

impl Lesson {
    /// A few words.
    pub fn title(&self, text: Catalogue) -> String {
        say!(text, &format!("lesson-{}-title", self.id))
    }

    /// One line on what it teaches.
    pub fn summary(&self, text: Catalogue) -> String {
        say!(text, &format!("lesson-{}-summary", self.id))
    }
}

impl LessonStep {
    /// The moves that lead to the diagram.
    pub fn game(&self) -> Game {
        Game::from_transcript(Position::START, self.transcript).expect("a test replays every step")
    }

    /// The diagram.
    pub fn position(&self) -> Position {
        self.game().position()
    }

    /// The squares that the prompt talks about.
    pub fn marks(&self) -> SquareSet {
        squares(self.marks)
    }

    /// The right moves; none for a step that is only read.
    pub fn answers(&self) -> SquareSet {
        squares(self.answers)
    }

    /// What to see or do.
    pub fn prompt(&self, text: Catalogue) -> String {
        say!(text, &format!("lesson-{}", self.name))
    }

    /// What a right move achieved, for the board after it. Empty for a step that is only read.
    pub fn praise(&self, text: Catalogue) -> String {
        self.response(text, "praise")
    }

    /// A nudge after a wrong move. Empty for a step that is only read.
    pub fn retry(&self, text: Catalogue) -> String {
        self.response(text, "retry")
    }

    fn response(&self, text: Catalogue, kind: &str) -> String {
        if self.answers.is_empty() {
            return String::new();
        }
        say!(text, &format!("lesson-{}-{kind}", self.name))
    }
}

fn squares(names: &str) -> SquareSet {
    names.split_whitespace().map(|name| name.parse().expect("a test reads every step")).collect()
}
