//! Whether the player is getting better: the rating, habits, accuracy and records.

mod keepers;
#[cfg(test)]
mod tests;

use reversi_engine::Level;
use reversi_text::say;
use serde::{Deserialize, Serialize};

pub(crate) use self::keepers::{Chronicler, Scorekeeper};
use crate::{
    contract::{Actor, Command, Context, Facts, News, Route, Screen, Ui},
    model::{Form, HabitCost, Phase, Tally},
    parts::{cards::card, charts, controls::meter, phrases},
    scene::{FigureView, SceneCard, SceneCardTone, SceneChart, SceneIcon, SceneRow, SceneScreen},
};

const MOST_HABITS: usize = 4;
/// With fewer games, the two halves differ mostly by chance.
const GAMES_FOR_A_TREND: usize = 10;

pub(crate) struct Progress;

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    PlayRated,
}

impl Actor for Progress {
    type Stored = ();
    type Message = Message;

    fn update(&mut self, Message::PlayRated: Message, cx: &mut Context<'_, Self>) {
        cx.tell(News::RatedGameWanted);
    }
}

impl Screen for Progress {
    fn view(&self, (): &(), ui: Ui<'_, Message>) -> SceneScreen {
        let form = ui.facts.history.form();
        let mut rows = vec![rating(ui)];
        rows.extend(backlog(&form, ui));
        if form.games() == 0 {
            let icon = Some(SceneIcon::Review);
            rows.push(
                SceneCard { icon, ..promise("progress-form", "progress-no-form", ui) }.into(),
            );
        } else {
            rows.push(habits(&form, ui));
            rows.extend(accuracy(&form, ui));
        }
        rows.extend(records(ui));
        ui.page(ui.say("progress"), rows)
    }
}

/// A card that says what will appear in its place.
fn promise(eyebrow: &str, key: &str, ui: Ui<'_, Message>) -> SceneCard {
    let detail = Some(ui.say(&format!("{key}-detail")));
    SceneCard { detail, ..card(SceneCardTone::Plain, ui.say(eyebrow), ui.say(key)) }
}

fn rating(ui: Ui<'_, Message>) -> SceneRow {
    let Facts { text, records, history, .. } = ui.facts;
    let rating = records.rating();
    if rating.games == 0 {
        let play = ui.button("progress-play-rated", Message::PlayRated).primary_if(true);
        let card = promise("progress-rating", "progress-no-rating", ui).with_controls(vec![play]);
        return SceneCard { tone: SceneCardTone::Hero, icon: Some(SceneIcon::Rated), ..card }
            .into();
    }
    let steps = history.ratings.up_to(rating);
    // The rating itself is in the document, so it is right even where the history fell behind.
    let values: Vec<i32> =
        steps.iter().map(|step| step.before).chain([rating.points]).map(i32::from).collect();
    let spoken = say!(
        text,
        "progress-rating-spoken",
        rating = rating.points,
        games = steps.len(),
        first = values[0],
        highest = values.iter().copied().max().unwrap_or_default()
    );
    let stage = if rating.is_provisional() { "provisional" } else { "settled" };
    let detail = say!(text, "progress-rating-detail", stage = stage, games = rating.games);
    let line = charts::line(ui.say("progress-rating"), rating.points.to_string(), &values, spoken);
    SceneRow::Chart { chart: SceneChart { detail: Some(detail), ..line } }
}

fn backlog(form: &Form<'_>, ui: Ui<'_, Message>) -> Option<SceneRow> {
    let (done, waiting) = (form.games(), ui.facts.history.waiting().count());
    let is_paused = ui.facts.overview.is_in_rated_game();
    let key = if is_paused { "progress-reviews-paused" } else { "progress-reviewing" };
    let total = done + waiting;
    (waiting > 0)
        .then(|| meter(say!(ui.text(), key, done = done, total = total), done, total, None))
}

/// Shares, since errors that cancel each other add up to more discs than a board has. A tap on a
/// bar opens that habit's lesson.
fn habits(form: &Form<'_>, ui: Ui<'_, Message>) -> SceneRow {
    let (text, mut costs) = (ui.text(), form.habits());
    let all_discs: f64 = costs.iter().map(|cost| f64::from(cost.discs)).sum();
    costs.truncate(MOST_HABITS);
    let label = say!(text, "progress-habits", games = form.games());
    if costs.is_empty() {
        return card(SceneCardTone::Plain, label, ui.say("progress-no-habits")).into();
    }
    let amount = |&HabitCost { habit, discs, .. }: &HabitCost| {
        let share = f64::from(discs) / all_discs;
        (habit.label(text), share, say!(text, "percent", percent = (100.0 * share).round() as u8))
    };
    let mut bars = charts::bars(label, costs.iter().map(amount).collect());
    for (bar, cost) in bars.bars.iter_mut().zip(&costs) {
        let lesson = Route::Lesson(cost.habit.lesson().id.to_owned());
        bar.action = Some(ui.action(Command::Open(lesson)));
    }
    SceneRow::Bars { bars }
}

fn accuracy(form: &Form<'_>, ui: Ui<'_, Message>) -> Vec<SceneRow> {
    let text = ui.text();
    let tell = |phase| {
        let percent = form.accuracy_in(phase)?;
        let phase = match phase {
            Phase::Opening => "opening",
            Phase::Middle => "middle",
            Phase::Ending => "ending",
        };
        let say = |key| say!(text, key, phase = phase, percent = percent);
        let figure = FigureView { value: say("percent"), caption: say("progress-phase") };
        Some((figure, say("progress-phase-spoken")))
    };
    let (figures, sentences): (Vec<_>, Vec<_>) = Phase::ALL.into_iter().filter_map(tell).unzip();
    let (label, spoken) = (ui.say("accuracy"), phrases::sentences(text, sentences));
    let phases = (!figures.is_empty()).then_some(SceneRow::Record { label, figures, spoken });
    phases.into_iter().chain(trend(form, ui)).collect()
}

fn trend(form: &Form<'_>, ui: Ui<'_, Message>) -> Option<SceneRow> {
    let [newer, older] = form.halves();
    let (now, before) = (newer.accuracy()?, older.accuracy()?);
    let text = say!(ui.text(), "progress-trend", games = newer.games(), now = now, before = before);
    (form.games() >= GAMES_FOR_A_TREND).then_some(SceneRow::Paragraph { text })
}

/// Only the levels that have been played.
fn records(ui: Ui<'_, Message>) -> Vec<SceneRow> {
    let Facts { text, records, .. } = ui.facts;
    let figure = |key, count: u32| FigureView { value: count.to_string(), caption: ui.say(key) };
    let row = |level| {
        let tally @ Tally { wins, losses, ties } = records.at(level);
        (tally != Tally::default()).then(|| SceneRow::Record {
            label: phrases::level(text, level),
            figures: vec![figure("wins", wins), figure("losses", losses), figure("ties", ties)],
            spoken: phrases::tally(text, "record-spoken", records, level),
        })
    };
    let played: Vec<SceneRow> = Level::ALL.into_iter().filter_map(row).collect();
    if played.is_empty() {
        let icon = Some(SceneIcon::Records);
        return vec![SceneCard { icon, ..promise("records", "progress-no-records", ui) }.into()];
    }
    [vec![ui.heading("records")], played, vec![ui.paragraph("records-rule")]].concat()
}
