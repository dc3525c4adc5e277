//! Small builders for controls, rows and screens. A `key` names a message in the catalogue.

use reversi_text::say;

use super::Presenter;
use crate::{
    BannerKind, BannerView, BoardScreenView, ChoiceOptionView, ControlEmphasis, ControlIcon,
    ControlView, LinkView, PageRow, ScreenContent, ScreenView,
    flow::{Command, Destination},
    paging::Page,
};

impl Presenter<'_> {
    pub(super) fn button(self, key: &str, command: Command) -> ControlView {
        ControlView {
            label: say!(self.text, key),
            icon: None,
            emphasis: ControlEmphasis::Normal,
            is_enabled: true,
            action: command.on(self.id),
        }
    }

    pub(super) fn control(self, key: &str, icon: ControlIcon, command: Command) -> ControlView {
        ControlView { icon: Some(icon), ..self.button(key, command) }
    }

    pub(super) fn link(self, label: String, command: Command) -> LinkView {
        LinkView {
            label,
            detail: None,
            value: None,
            icon: None,
            opens_screen: matches!(command, Command::Open(_)),
            is_selected: false,
            action: command.on(self.id),
        }
    }

    pub(super) fn menu_item(self, key: &str, icon: ControlIcon, command: Command) -> LinkView {
        LinkView { icon: Some(icon), ..self.link(say!(self.text, key), command) }
    }

    pub(super) fn page_link(self, key: &str, icon: ControlIcon, to: Destination) -> PageRow {
        self.menu_item(key, icon, Command::Open(to)).into()
    }

    pub(super) fn heading(self, key: &str) -> PageRow {
        PageRow::Heading { text: say!(self.text, key) }
    }

    pub(super) fn paragraph(self, key: &str) -> PageRow {
        PageRow::Paragraph { text: say!(self.text, key) }
    }

    pub(super) fn option(
        self,
        label: String,
        is_selected: bool,
        command: Command,
    ) -> ChoiceOptionView {
        ChoiceOptionView { label, is_selected, action: command.on(self.id) }
    }

    pub(super) fn page(self, title: String, rows: Vec<PageRow>) -> ScreenView {
        let content = ScreenContent::Page { rows, page_number: 0 };
        ScreenView { id: self.id, title, toolbar: Vec::new(), content }
    }

    /// A page of a long list, with buttons for the pages around it.
    pub(super) fn paged(self, title: String, mut rows: Vec<PageRow>, page: Page) -> ScreenView {
        if page.number > 0 || !page.is_last() {
            let (first, last) = (page.range().start + 1, page.range().end);
            let text =
                say!(self.text, "page-range", first = first, last = last, total = page.total);
            let previous = Command::TurnPage(page.number.saturating_sub(1));
            let controls = vec![
                self.control("previous", ControlIcon::Previous, previous)
                    .enabled_if(page.number > 0),
                self.control("next", ControlIcon::Next, Command::TurnPage(page.number + 1))
                    .enabled_if(!page.is_last()),
            ];
            rows.extend([PageRow::Paragraph { text }, PageRow::Buttons { controls }]);
        }
        let content = ScreenContent::Page { rows, page_number: page.number as i32 };
        ScreenView { content, ..self.page(title, Vec::new()) }
    }

    pub(super) fn board_screen(
        self,
        title: String,
        toolbar: Vec<ControlView>,
        screen: BoardScreenView,
    ) -> ScreenView {
        ScreenView { id: self.id, title, toolbar, content: ScreenContent::Board { screen } }
    }
}

pub(super) fn meter(
    label: String,
    done: usize,
    total: usize,
    control: Option<ControlView>,
) -> PageRow {
    PageRow::Meter { label, fraction: done as f64 / total.max(1) as f64, control }
}

pub(super) fn banner(kind: BannerKind, title: Option<String>, body: String) -> BannerView {
    BannerView { kind, title, body }
}

impl ControlView {
    pub(super) fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(super) fn primary_if(self, is_primary: bool) -> Self {
        let emphasis = if is_primary { ControlEmphasis::Primary } else { self.emphasis };
        Self { emphasis, ..self }
    }

    pub(super) fn destructive(self) -> Self {
        Self { emphasis: ControlEmphasis::Destructive, ..self }
    }
}

impl From<LinkView> for PageRow {
    fn from(link: LinkView) -> Self {
        Self::Link { link }
    }
}
