//! Cards, tiles and thumbnails. Set their other fields with `..`.

use reversi_rules::Position;

use crate::scene::{SceneCard, SceneCardTone, SceneThumbnail, SceneTile, UserAction};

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

/// A week of dots for a count of days in a row.
pub(crate) fn week_marks(days: usize) -> Vec<bool> {
    (0..7).map(|day| day < days).collect()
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
