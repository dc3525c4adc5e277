//! The diagrams of every lesson. Their words are in the text catalogue.

use super::{Lesson, LessonStep};

const fn step(
    name: &'static str,
    transcript: &'static str,
    marks: &'static str,
    answers: &'static str,
) -> LessonStep {
    LessonStep { name, transcript, marks, answers }
}

pub const LESSONS: &[Lesson] = &[Lesson {
    id: "rules",
    steps: &[step("rules-goal", "", "", ""), step("rules-first", "", "d4", "d3 c4")],
}];
