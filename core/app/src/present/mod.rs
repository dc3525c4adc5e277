//! Turns the state into views. Nothing here changes it.

mod about;
mod board;
mod dialog;
mod games;
mod how_to_play;
mod lesson;
mod pages;
mod parts;
mod play;
mod puzzle;
mod review;

use reversi_rules::notation;
use reversi_text::{Catalogue, say};

use crate::{
    AppView, BoardScreenView, NoticeView, ScreenContent, ScreenView,
    flow::{App, Command, OpenScreen, Screen},
    phrases,
};

/// Builds the view of one screen, dialog or notice, whose id its controls carry.
#[derive(Clone, Copy)]
struct Presenter<'a> {
    app: &'a App,
    text: Catalogue,
    id: u64,
}

impl Presenter<'_> {
    /// Whether the work that this screen waits for has failed.
    fn is_stalled(self) -> bool {
        self.app.top().id == self.id && self.app.is_stalled()
    }
}

impl App {
    pub fn view(&self, revision: u64) -> AppView {
        let notice = self.feedback.notices.last().map(|&(id, notice)| NoticeView {
            text: phrases::notice(self.text, notice),
            is_warning: notice.is_warning(),
            dismiss: self.presenter(id).button("dismiss", Command::Dismiss),
        });
        AppView {
            revision,
            screens: self.screens.iter().map(|open| self.screen_view(open)).collect(),
            dialog: self
                .dialog
                .as_ref()
                .map(|dialog| self.presenter(dialog.id).dialog(&dialog.question)),
            notice,
            cues: self.feedback.cues.clone(),
            theme: self.document.settings.theme,
            is_busy: self.is_busy(),
            back_label: say!(self.text, "back"),
            import_byte_limit: notation::MAX_BYTES as i32 + 1,
        }
    }

    /// What a screen reader says for the top screen's status and banner.
    pub fn board_in_words(&self) -> Option<String> {
        let ScreenContent::Board { screen } = self.screen_view(self.top()).content else {
            return None;
        };
        let BoardScreenView { status, detail, banner, .. } = screen;
        let lines = match banner {
            Some(banner) => [Some(status), banner.title, Some(banner.body)],
            None => [Some(status), Some(detail), None],
        };
        Some(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
    }

    fn presenter(&self, id: u64) -> Presenter<'_> {
        Presenter { app: self, text: self.text, id }
    }

    fn screen_view(&self, open: &OpenScreen) -> ScreenView {
        let presenter = self.presenter(open.id);
        match (&open.screen, &self.document.game) {
            (Screen::Play, Some(current)) => presenter.play(current),
            (Screen::Play, None) => presenter.setup(reversi_rules::Side::Black),
            (&Screen::Setup { side }, _) => presenter.setup(side),
            (Screen::Menu, _) => presenter.menu(),
            (Screen::Settings, _) => presenter.settings(),
            (Screen::Records, _) => presenter.records(),
            (Screen::HowToPlay, _) => presenter.how_to_play(),
            (Screen::About, _) => presenter.about(),
            (&Screen::Licence(index), _) => presenter.licence(index),
            (Screen::Import, _) => presenter.import(),
            (Screen::ImportedGames { records, page_number }, _) => {
                presenter.imported_games(records, *page_number)
            }
            (Screen::PastGames(listing), _) => presenter.past_games(listing),
            (Screen::Review(review), _) => presenter.review(review),
            (Screen::Puzzles, _) => presenter.puzzle_sets(),
            (&Screen::PuzzleList { set, page_number }, _) => {
                presenter.puzzle_list(set, page_number)
            }
            (Screen::Puzzle(state), _) => presenter.puzzle(state),
            (Screen::Lessons, _) => presenter.lessons(),
            (Screen::Lesson(state), _) => presenter.lesson(state),
        }
    }
}
