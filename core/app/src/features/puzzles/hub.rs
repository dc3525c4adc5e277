//! The way into the puzzles: today's, the next, those that have come back, and the lists.

use reversi_coach::{Grade, Puzzle};
use reversi_text::say;
use serde::{Deserialize, Serialize};
use time::Date;

use super::{
    grid::Grid,
    set::PuzzleSet,
    solving::Solving,
    source::{DUE_AT_A_SITTING, Source},
    standing::Standing,
    stored::PuzzleProgress,
};
use crate::{
    contract::{Actor, Command, Context, Screen, Ui},
    parts::{
        cards::{card, thumbnail, todays_puzzle},
        controls::meter,
    },
    scene::{SceneCard, SceneCardTone, SceneLink, SceneRow, SceneScreen},
};

pub(crate) struct PuzzleHub;

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Suited,
    Due,
    List(PuzzleSet),
}

impl Actor for PuzzleHub {
    type Stored = PuzzleProgress;
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context<'_, Self>) {
        let (id, standing, progress) = (cx.fresh_id(), Standing::handling(cx), cx.stored());
        let (source, puzzle) = match message {
            Message::Suited => {
                (Source::Suited, progress.suited(standing.rating, |_| true).cloned())
            }
            Message::Due => (Source::Due, progress.due(standing.today).next().cloned()),
            Message::List(set) => return cx.open(Grid::of(set)),
        };
        if let Some(puzzle) = puzzle {
            cx.open(Solving::new(source, puzzle, id));
        }
    }
}

impl Screen for PuzzleHub {
    fn view(&self, progress: &PuzzleProgress, ui: Ui<'_, Message>) -> SceneScreen {
        let today = ui.facts.today;
        let summary = progress.summary(today, ui.facts.environment.utc_offset_seconds);
        let mut cards = vec![todays_puzzle(&summary, ui)];
        cards.extend(due_card(progress, today, ui));
        cards.extend(suited_card(progress, ui));
        // The first that is still to do is the screen's next step.
        if let Some(next) = cards.get_mut(usize::from(progress.daily.has(today))) {
            next.tone = SceneCardTone::Hero;
        }
        let mut rows: Vec<SceneRow> = cards.into_iter().map(SceneRow::from).collect();

        let graded = Grade::ALL.map(PuzzleSet::Graded);
        let (done, total) = (
            progress.solved_count(),
            graded.iter().map(|set| set.puzzles(progress).len()).sum::<usize>(),
        );
        let label = say!(ui.text(), "puzzles-solved", done = done, total = total);
        rows.extend([ui.heading("puzzles-graded"), meter(label, done, total, None)]);
        rows.extend(graded.map(|set| set_link(set, progress, ui)));
        rows.push(ui.heading("puzzles-own-heading"));
        rows.push(if progress.own.is_empty() {
            ui.paragraph("puzzles-own-none")
        } else {
            set_link(PuzzleSet::Own, progress, ui)
        });
        ui.page(ui.say("puzzles"), rows)
    }
}

fn puzzle_card(
    ui: Ui<'_, Message>,
    key: &str,
    puzzle: &Puzzle,
    open: Command<Message>,
) -> SceneCard {
    let title = say!(ui.text(), "puzzle-to-move", side = puzzle.position.side().to_string());
    SceneCard {
        thumbnail: Some(thumbnail(puzzle.position)),
        action: Some(ui.action(open)),
        ..card(SceneCardTone::Plain, ui.say(key), title)
    }
}

fn due_card(progress: &PuzzleProgress, today: Date, ui: Ui<'_, Message>) -> Option<SceneCard> {
    let due: Vec<_> = progress.due(today).take(DUE_AT_A_SITTING).collect();
    Some(SceneCard {
        title: say!(ui.text(), "puzzles-due-count", count = due.len()),
        detail: Some(ui.say("puzzles-due-detail")),
        ..puzzle_card(ui, "puzzles-due", due.first()?, Message::Due.into())
    })
}

fn suited_card(progress: &PuzzleProgress, ui: Ui<'_, Message>) -> Option<SceneCard> {
    let puzzle = progress.suited(ui.facts.records.rating(), |_| true)?;
    let card = puzzle_card(ui, "next-puzzle", puzzle, Message::Suited.into());
    Some(SceneCard { detail: Some(ui.say("puzzles-at-your-level")), ..card })
}

fn set_link(set: PuzzleSet, progress: &PuzzleProgress, ui: Ui<'_, Message>) -> SceneRow {
    let puzzles = set.puzzles(progress);
    let done = puzzles.iter().filter(|puzzle| progress.has_solved(puzzle)).count();
    SceneRow::from(SceneLink {
        value: Some(say!(ui.text(), "so-many-of", done = done, total = puzzles.len())),
        is_done: done == puzzles.len(),
        ..ui.screen_link(set.name(ui.text()), Message::List(set))
    })
}
