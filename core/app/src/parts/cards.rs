//! Cards, tiles and thumbnails. Set their other fields with `..`.

use reversi_rules::Position;
use reversi_text::say;
use serde::Serialize;

use crate::{
    contract::{Command, PuzzleSummary, Route, Ui},
    scene::{SceneCard, SceneCardTone, SceneIcon, SceneThumbnail, SceneTile, UserAction},
};

/// A card that only informs, until it is given an action or controls.
pub(crate) fn card(tone: SceneCardTone, eyebrow: String, title: String) -> SceneCard {
    SceneCard {
        tone,
        eyebrow: Some(eyebrow),
        title,
        is_figure: false,
        detail: None,
        icon: None,
        thumbnail: None,
        marks: Vec::new(),
        controls: Vec::new(),
        action: None,
        spoken: None,
    }
}

pub(crate) fn todays_puzzle<M: Serialize>(puzzles: &PuzzleSummary, ui: Ui<'_, M>) -> SceneCard {
    let &PuzzleSummary { todays, is_todays_solved, days_in_a_row, .. } = puzzles;
    let days = if days_in_a_row == 0 { "puzzle-days-none" } else { "puzzle-days" };
    let (title, icon) = if is_todays_solved {
        (ui.say("puzzle-daily-done"), SceneIcon::Done)
    } else {
        (say!(ui.text(), "puzzle-to-move", side = todays.side().to_string()), SceneIcon::Daily)
    };
    SceneCard {
        detail: Some(say!(ui.text(), days, count = days_in_a_row)),
        icon: Some(icon),
        thumbnail: Some(thumbnail(todays)),
        marks: (0..7).map(|day| day < days_in_a_row).collect(),
        action: Some(ui.action(Command::Open(Route::DailyPuzzle))),
        ..card(SceneCardTone::Plain, ui.say("puzzle-daily"), title)
    }
}

pub(crate) fn tile(label: String, action: UserAction) -> SceneTile {
    SceneTile {
        label,
        detail: None,
        icon: None,
        thumbnail: None,
        is_done: false,
        is_selected: false,
        spoken: None,
        action,
    }
}

pub(crate) fn thumbnail(position: Position) -> SceneThumbnail {
    SceneThumbnail { cells: position.cells(), color: None }
}
