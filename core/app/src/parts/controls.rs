//! Banners, meters and paged lists.

use reversi_text::say;
use serde::Serialize;

use crate::{
    contract::Ui,
    model::Page,
    scene::{SceneBanner, SceneBannerKind, SceneControl, SceneIcon, SceneRow, SceneScreen},
};

pub(crate) fn banner(kind: SceneBannerKind, title: Option<String>, body: String) -> SceneBanner {
    SceneBanner { kind, title, body, link: None, stepper: None }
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
