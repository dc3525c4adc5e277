//! Banners, meters and paged lists.

use reversi_engine::Level;
use reversi_text::say;
use serde::Serialize;

use crate::{
    contract::Ui,
    model::Page,
    scene::{
        SceneBanner, SceneBannerKind, SceneControl, SceneIcon, SceneRow, SceneScreen, SceneStrength,
    },
};

pub(crate) fn banner(kind: SceneBannerKind, title: Option<String>, body: String) -> SceneBanner {
    SceneBanner { kind, title, body, link: None, stepper: None, result: None }
}

/// The level's place among the named levels.
pub(crate) fn strength(level: Level) -> SceneStrength {
    let below = Level::ALL.iter().take_while(|&&other| other != level).count();
    SceneStrength { filled: below as i32 + 1, total: Level::ALL.len() as i32 }
}

pub(crate) fn meter(
    label: String,
    done: usize,
    total: usize,
    control: Option<SceneControl>,
) -> SceneRow {
    SceneRow::Meter { label, fraction: done as f64 / total.max(1) as f64, control }
}

/// A page of a long list, with buttons for the pages around it.
pub(crate) fn paged<M: Serialize>(
    ui: Ui<'_, M>,
    title: String,
    mut rows: Vec<SceneRow>,
    page: Page,
    turn_to: fn(usize) -> M,
) -> SceneScreen {
    if page.number > 0 || !page.is_last() {
        let (first, last) = (page.range().start + 1, page.range().end);
        let text = say!(ui.text(), "page-range", first = first, last = last, total = page.total);
        let controls = vec![
            ui.control("previous", SceneIcon::Previous, turn_to(page.number.saturating_sub(1)))
                .enabled_if(page.number > 0),
            ui.control("next", SceneIcon::Next, turn_to(page.number + 1))
                .enabled_if(!page.is_last()),
        ];
        rows.extend([SceneRow::Paragraph { text }, SceneRow::Buttons { controls }]);
    }
    ui.numbered_page(title, rows, page.number)
}
