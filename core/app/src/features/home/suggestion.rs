//! The one thing that would help the player most.

use reversi_coach::{Lesson, lessons};
use reversi_text::say;

use super::Message;
use crate::{
    contract::{Command, Facts, PuzzleSummary, Route, Ui},
    model::{HabitCost, HabitName},
    parts::cards,
    scene::{SceneCard, SceneCardTone, SceneIcon},
};

/// A greater number would daunt more than it informs.
const MOST_POSITIONS_COUNTED: usize = 5;

/// The costliest habit. Until a game has shown one, it is the next lesson.
pub(super) fn card(puzzles: &PuzzleSummary, ui: Ui<'_, Message>) -> Option<SceneCard> {
    let form = ui.facts.history.form();
    match form.habits().first() {
        Some(&cost) => Some(habit(cost, form.games(), puzzles, ui)),
        None => next_lesson(ui),
    }
}

/// The lesson comes first, and once it is done the player's own positions do.
fn habit(cost: HabitCost, games: usize, puzzles: &PuzzleSummary, ui: Ui<'_, Message>) -> SceneCard {
    let (text, habit) = (ui.text(), cost.habit);
    let is_learnt = ui.facts.overview.has_finished(habit.lesson());
    let positions = puzzles.own_to_retry.iter().filter(|&&own| own == Some(habit)).count();
    let key = if is_learnt { "suggestion-lesson-again" } else { "suggestion-lesson" };
    let mut controls = vec![ui.button(key, open(habit.lesson())).primary_if(!is_learnt)];
    if positions > 0 {
        let own = Command::Open(Route::OwnPuzzles(Some(HabitName(habit))));
        let is_few = positions <= MOST_POSITIONS_COUNTED;
        let key = if is_few { "suggestion-retry" } else { "suggestion-retry-many" };
        let retry = ui.labelled(say!(text, key, count = positions), own);
        controls.push(retry.primary_if(is_learnt));
    }
    let title = say!(text, "suggestion-habit", habit = habit.to_string());
    let evidence =
        if cost.games == games { "suggestion-evidence-always" } else { "suggestion-evidence" };
    let detail = say!(text, evidence, affected = cost.games, games = games);
    advice(title, detail, ui).with_controls(controls)
}

fn next_lesson(ui: Ui<'_, Message>) -> Option<SceneCard> {
    let Facts { text, records, overview, .. } = ui.facts;
    // The first lesson is on the rules, which whoever has a result knows.
    let mut lessons = lessons().iter().skip(usize::from(!records.is_empty()));
    let lesson = lessons.find(|lesson| !overview.has_finished(lesson))?;
    let take = ui.button("suggestion-lesson", open(lesson));
    Some(advice(lesson.title(text), lesson.summary(text), ui).with_controls(vec![take]))
}

fn advice(title: String, detail: String, ui: Ui<'_, Message>) -> SceneCard {
    SceneCard {
        detail: Some(detail),
        icon: Some(SceneIcon::Hint),
        ..cards::card(SceneCardTone::Suggestion, ui.say("suggestion"), title)
    }
}

fn open(lesson: &Lesson) -> Command<Message> {
    Command::Open(Route::Lesson(lesson.id.to_owned()))
}
