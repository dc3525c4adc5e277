//! A set as a grid of boards, which says nothing of their themes. A long set has a grid of its
//! pages first.

use reversi_coach::Puzzle;
use reversi_rules::Position;
use reversi_text::say;
use serde::{Deserialize, Serialize};

use super::{set::PuzzleSet, solving::Solving, source::Source, stored::PuzzleProgress};
use crate::{
    contract::{Actor, Context, Screen, Ui},
    model::Page,
    parts::{
        cards::{thumbnail, tile},
        controls::paged,
    },
    scene::{SceneRow, SceneScreen, SceneTile},
};

pub(super) struct Grid {
    set: PuzzleSet,
    page_number: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    OpenPage(usize),
    TurnPage(usize),
    /// Puzzles are named by position, since the player's own set can grow at any moment.
    Open(Position),
}

impl Actor for Grid {
    type Stored = PuzzleProgress;
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context<'_, Self>) {
        match message {
            Message::OpenPage(number) => cx.open(Self { set: self.set, page_number: Some(number) }),
            Message::TurnPage(number) => self.page_number = Some(number),
            Message::Open(position) => {
                let id = cx.fresh_id();
                let mut puzzles = self.set.puzzles(cx.stored()).into_iter();
                if let Some(puzzle) = puzzles.find(|it| it.position == position).cloned() {
                    cx.open(Solving::new(Source::Set(self.set), puzzle, id));
                }
            }
        }
    }
}

impl Screen for Grid {
    fn view(&self, progress: &PuzzleProgress, ui: Ui<'_, Message>) -> SceneScreen {
        let (title, puzzles) = (self.set.name(ui.text()), self.set.puzzles(progress));
        let last = Page::new(usize::MAX, puzzles.len());
        if self.page_number.is_none() && last.number > 0 {
            let pages = (0..=last.number).map(|number| Page::new(number, puzzles.len()));
            let tiles = pages.map(|page| page_tile(page, &puzzles, progress, ui)).collect();
            return ui.page(title, vec![SceneRow::Tiles { tiles }]);
        }
        let page = Page::new(self.page_number.unwrap_or(0), puzzles.len());
        let tiles = page.range().map(|at| puzzle_tile(at + 1, puzzles[at], progress, ui)).collect();
        paged(ui, title, vec![SceneRow::Tiles { tiles }], page, Message::TurnPage)
    }
}

impl Grid {
    pub fn of(set: PuzzleSet) -> Self {
        Self { set, page_number: None }
    }
}

/// It shows the page's first unsolved board.
fn page_tile(
    page: Page,
    puzzles: &[&Puzzle],
    progress: &PuzzleProgress,
    ui: Ui<'_, Message>,
) -> SceneTile {
    let (text, range) = (ui.text(), page.range());
    let (first, last, puzzles) = (range.start + 1, range.end, &puzzles[range]);
    let (solved, unsolved): (Vec<&Puzzle>, Vec<_>) =
        puzzles.iter().partition(|puzzle| progress.has_solved(puzzle));
    let done = solved.len();
    let label = say!(text, "puzzles-range", first = first, last = last);
    SceneTile {
        detail: Some(say!(text, "so-many-of", done = done, total = puzzles.len())),
        thumbnail: unsolved.first().or(solved.first()).map(|puzzle| thumbnail(puzzle.position)),
        is_done: unsolved.is_empty(),
        spoken: Some(say!(text, "puzzles-range-spoken", first = first, last = last, done = done)),
        ..tile(label, ui.action(Message::OpenPage(page.number)))
    }
}

fn puzzle_tile(
    number: usize,
    puzzle: &Puzzle,
    progress: &PuzzleProgress,
    ui: Ui<'_, Message>,
) -> SceneTile {
    let is_done = progress.has_solved(puzzle);
    let detail = match progress.repetition(puzzle) {
        _ if is_done => Some(ui.say("solved")),
        Some(_) => Some(ui.say("puzzle-missed")),
        None => None,
    };
    let label = say!(ui.text(), "puzzle-number", number = number);
    SceneTile {
        detail,
        thumbnail: Some(thumbnail(puzzle.position)),
        is_done,
        ..tile(label, ui.action(Message::Open(puzzle.position)))
    }
}
