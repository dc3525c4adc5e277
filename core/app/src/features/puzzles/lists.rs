//! The sets of puzzles, and the puzzles of one set.

use reversi_coach::{Grade, built_in_puzzles};
use reversi_rules::Position;
use reversi_text::say;
use serde::{Deserialize, Serialize};

use super::{set::PuzzleSet, solving::Solving, stored::PuzzleProgress};
use crate::{
    contract::{Actor, Context, Screen, Ui},
    model::Page,
    parts::controls::{meter, paged},
    scene::{SceneIcon, SceneLink, SceneRow, SceneScreen},
};

fn open_puzzle<A>(set: PuzzleSet, position: Position, cx: &mut Context<'_, A>)
where
    A: Actor<Stored = PuzzleProgress>,
{
    let position_id = cx.fresh_id();
    if let Some((_, puzzle)) = set.find(position, cx.stored()) {
        cx.open(Solving::new(set, puzzle.clone(), position_id));
    }
}

pub(crate) struct PuzzleSets;

#[derive(Serialize, Deserialize)]
pub(crate) enum SetsMessage {
    OpenSet(PuzzleSet),
    OpenPuzzle(PuzzleSet, Position),
}

impl Actor for PuzzleSets {
    type Stored = PuzzleProgress;
    type Message = SetsMessage;

    fn update(&mut self, message: SetsMessage, cx: &mut Context<'_, Self>) {
        match message {
            SetsMessage::OpenSet(set) => cx.open(PuzzleList { set, page_number: 0 }),
            SetsMessage::OpenPuzzle(set, position) => open_puzzle(set, position, cx),
        }
    }
}

impl Screen for PuzzleSets {
    fn view(&self, progress: &PuzzleProgress, ui: Ui<'_, SetsMessage>) -> SceneScreen {
        let (text, graded) = (ui.text(), Grade::ALL.map(PuzzleSet::Graded));
        let set_link = |set: PuzzleSet| {
            let puzzles = set.puzzles(progress);
            let done = puzzles.iter().filter(|puzzle| progress.has_solved(puzzle)).count();
            SceneRow::from(SceneLink {
                value: Some(say!(text, "so-many-of", done = done, total = puzzles.len())),
                ..ui.screen_link(set.name(text), SetsMessage::OpenSet(set))
            })
        };

        let (solved, unsolved): (Vec<_>, Vec<_>) =
            built_in_puzzles().iter().partition(|puzzle| progress.has_solved(puzzle));
        let (done, total) = (solved.len(), built_in_puzzles().len());
        let label = say!(text, "puzzles-solved", done = done, total = total);
        let mut rows = vec![meter(label, done, total, None)];
        if let Some(next) = unsolved.first() {
            let open = SetsMessage::OpenPuzzle(PuzzleSet::Graded(next.grade()), next.position);
            let control = ui.control("next-puzzle", SceneIcon::Play, open).primary_if(true);
            rows.push(SceneRow::Buttons { controls: vec![control] });
        }
        rows.push(ui.heading("puzzles-graded"));
        rows.extend(graded.map(set_link));
        rows.push(ui.heading("puzzles-own-heading"));
        rows.push(if progress.own.is_empty() {
            ui.paragraph("puzzles-own-none")
        } else {
            set_link(PuzzleSet::Own)
        });
        ui.page(ui.say("puzzles"), rows)
    }
}

struct PuzzleList {
    set: PuzzleSet,
    page_number: usize,
}

#[derive(Serialize, Deserialize)]
enum ListMessage {
    TurnPage(usize),
    Open(Position),
}

impl Actor for PuzzleList {
    type Stored = PuzzleProgress;
    type Message = ListMessage;

    fn update(&mut self, message: ListMessage, cx: &mut Context<'_, Self>) {
        match message {
            ListMessage::TurnPage(number) => self.page_number = number,
            ListMessage::Open(position) => open_puzzle(self.set, position, cx),
        }
    }
}

impl Screen for PuzzleList {
    fn view(&self, progress: &PuzzleProgress, ui: Ui<'_, ListMessage>) -> SceneScreen {
        let (text, puzzles) = (ui.text(), self.set.puzzles(progress));
        let page = Page::new(self.page_number, puzzles.len());
        let row = |index: usize| {
            let (puzzle, label) = (puzzles[index], say!(text, "puzzle-number", number = index + 1));
            SceneRow::from(SceneLink {
                detail: Some(puzzle.prompt(text)),
                value: progress.has_solved(puzzle).then(|| ui.say("solved")),
                ..ui.screen_link(label, ListMessage::Open(puzzle.position))
            })
        };
        paged(ui, self.set.name(text), page.range().map(row).collect(), page, ListMessage::TurnPage)
    }
}
