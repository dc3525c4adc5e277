//! Lists of games: past ones and imported ones.

use reversi_rules::{Game, Side, notation::Record, opening_name};
use reversi_text::say;

use super::Presenter;
use crate::{
    ControlIcon, LinkView, PageRow, ScreenView,
    flow::{Command, Destination, Listing},
    paging::Page,
    phrases,
    saved::PastGame,
};

impl Presenter<'_> {
    pub(super) fn past_games(self, listing: &Listing) -> ScreenView {
        let (text, title) = (self.text, say!(self.text, "past-games"));
        let Some(list) = &listing.list else {
            let failure = (!listing.is_loading()).then(|| self.paragraph("past-games-unreadable"));
            return self.page(title, failure.into_iter().collect());
        };
        let troubles =
            [("past-games-damaged", list.damaged), ("past-games-unavailable", list.unavailable)];
        let troubles = troubles.into_iter().filter(|&(_, count)| count > 0);
        let mut rows: Vec<PageRow> = troubles
            .map(|(key, count)| PageRow::Paragraph { text: say!(text, key, count = count) })
            .collect();
        if list.page.total == 0 {
            rows.push(self.paragraph("past-games-none"));
        }
        rows.extend(list.games.iter().map(|past| self.past_game_row(past)));
        self.paged(title, rows, list.page)
    }

    pub(super) fn import(self) -> ScreenView {
        let rows = vec![
            self.menu_item("paste", ControlIcon::Paste, Command::Paste).into(),
            self.menu_item("open-file", ControlIcon::OpenFile, Command::PickFile).into(),
            self.paragraph("import-forms"),
            self.paragraph("import-promise"),
        ];
        self.page(say!(self.text, "import"), rows)
    }

    pub(super) fn imported_games(self, records: &[Record], page_number: usize) -> ScreenView {
        let (text, page) = (self.text, Page::new(page_number, records.len()));
        let row = |index: usize| {
            let record = &records[index];
            let label = match (&record.black, &record.white) {
                (Some(black), Some(white)) => say!(
                    text,
                    "imported-game-named",
                    number = index + 1,
                    black = black.as_str(),
                    white = white.as_str()
                ),
                _ => say!(text, "imported-game", number = index + 1),
            };
            let command = Command::Open(Destination::ReviewImported(index));
            PageRow::from(LinkView {
                detail: Some(self.outcome(&record.game(), None)),
                ..self.link(label, command)
            })
        };
        self.paged(
            say!(text, "imported-games", count = records.len()),
            page.range().map(row).collect(),
            page,
        )
    }

    fn past_game_row(self, past: &PastGame) -> PageRow {
        let text = self.text;
        let opponent = past
            .players
            .level()
            .map_or_else(|| say!(text, "two-players"), |level| phrases::level(text, level));
        let local_time =
            i64::from(self.app.device.utc_offset_seconds).saturating_add_unsigned(past.started_at);
        let date = phrases::date(text, local_time);
        let detail = match opening_name(&past.game) {
            Some(opening) => say!(text, "past-game-detail", date = date, opening = opening),
            None => date,
        };
        let label = self.outcome(&past.game, past.players.you());
        let link = self.link(label, Command::Open(Destination::ReviewPast(past.id)));
        LinkView { detail: Some(detail), value: Some(opponent), ..link }.into()
    }

    fn outcome(self, game: &Game, you: Option<Side>) -> String {
        if game.position().is_over() {
            phrases::result(self.text, game.position(), you)
        } else {
            say!(self.text, "unfinished", moves = game.turns().len())
        }
    }
}
