//! The choice of opponent, the menu, the settings and the records.

use reversi_engine::Level;
use reversi_rules::Side;
use reversi_text::say;

use super::Presenter;
use crate::{
    ControlIcon, FigureView, LinkView, PageRow, ScreenView, Tally, ThemeChoice,
    flow::{Command, Destination, Preference},
    phrases,
    saved::Players,
};

impl Presenter<'_> {
    pub(super) fn setup(self, person: Side) -> ScreenView {
        let text = self.text;
        let playing = self.app.document.game.as_ref().map(|current| current.players);
        let opponent = |label, detail, players: Players| {
            let is_selected = playing == Some(players);
            PageRow::from(LinkView {
                detail: Some(detail),
                is_selected,
                ..self.link(label, Command::Start(players))
            })
        };
        let colour = |side| {
            self.option(phrases::side(text, side), side == person, Command::ChooseSide(side))
        };

        let options = vec![colour(Side::Black), colour(Side::White)];
        let mut rows = vec![
            PageRow::Choice { label: say!(text, "play-as"), options },
            self.heading("choose-opponent"),
        ];
        rows.extend(Level::ALL.map(|level| {
            let detail = say!(text, "level-description", level = level.to_string());
            opponent(phrases::level(text, level), detail, Players::Computer { level, person })
        }));
        rows.push(opponent(
            say!(text, "two-players"),
            say!(text, "two-players-description"),
            Players::TwoPlayers,
        ));

        if playing.is_some() {
            return self.page(say!(text, "new-game"), rows);
        }
        let help =
            self.control("how-to-play", ControlIcon::Help, Command::Open(Destination::HowToPlay));
        ScreenView { toolbar: vec![help], ..self.page(say!(text, "app-name"), rows) }
    }

    pub(super) fn menu(self) -> ScreenView {
        let rows = vec![
            self.heading("menu-learn"),
            self.page_link("lessons", ControlIcon::Lesson, Destination::Lessons),
            self.page_link("puzzles", ControlIcon::Puzzle, Destination::Puzzles),
            self.page_link("how-to-play", ControlIcon::Help, Destination::HowToPlay),
            self.heading("menu-this-game"),
            self.page_link("review", ControlIcon::Review, Destination::ReviewCurrent),
            self.menu_item("copy", ControlIcon::Copy, Command::Copy).into(),
            self.menu_item("share", ControlIcon::Share, Command::Share).into(),
            self.heading("menu-games"),
            self.page_link("past-games", ControlIcon::PastGames, Destination::PastGames),
            self.page_link("records", ControlIcon::Records, Destination::Records),
            self.page_link("import", ControlIcon::OpenFile, Destination::Import),
            self.heading("menu-app"),
            self.page_link("settings", ControlIcon::Settings, Destination::Settings),
            self.page_link("about", ControlIcon::About, Destination::About),
        ];
        self.page(say!(self.text, "menu"), rows)
    }

    pub(super) fn settings(self) -> ScreenView {
        let (text, settings) = (self.text, self.app.document.settings);
        let theme = |key, theme| {
            self.option(say!(text, key), theme == settings.theme, Command::SetTheme(theme))
        };
        let switch = |key, detail: Option<&str>, preference, is_on: bool| PageRow::Switch {
            label: say!(text, key),
            detail: detail.map(|key| say!(text, key)),
            is_on,
            action: Command::Set(preference, !is_on).on(self.id),
        };
        let options = vec![
            theme("appearance-system", ThemeChoice::System),
            theme("appearance-light", ThemeChoice::Light),
            theme("appearance-dark", ThemeChoice::Dark),
        ];
        let rows = vec![
            PageRow::Choice { label: say!(text, "appearance"), options },
            switch("sound", None, Preference::Sound, settings.sound),
            switch("haptics", None, Preference::Haptics, settings.haptics),
            switch(
                "coordinates",
                Some("coordinates-detail"),
                Preference::Coordinates,
                settings.coordinates,
            ),
            switch(
                "dot-scores",
                Some("dot-scores-detail"),
                Preference::DotScores,
                settings.dot_scores,
            ),
        ];
        self.page(say!(text, "settings"), rows)
    }

    pub(super) fn records(self) -> ScreenView {
        let (text, records) = (self.text, &self.app.document.records);
        let figure =
            |key, count: u32| FigureView { value: count.to_string(), caption: say!(text, key) };
        let mut rows = Vec::from(Level::ALL.map(|level| {
            let Tally { wins, losses, ties } = records.at(level);
            PageRow::Record {
                label: phrases::level(text, level),
                figures: vec![figure("wins", wins), figure("losses", losses), figure("ties", ties)],
                spoken: self.tally_sentence("record-spoken", level),
            }
        }));
        let reset = self.button("reset-records", Command::ResetRecords).destructive();
        rows.push(self.paragraph("records-rule"));
        rows.push(PageRow::Buttons { controls: vec![reset.enabled_if(!records.is_empty())] });
        self.page(say!(text, "records"), rows)
    }

    pub(super) fn tally_sentence(self, key: &str, level: Level) -> String {
        let Tally { wins, losses, ties } = self.app.document.records.at(level);
        say!(
            self.text,
            key,
            level = phrases::level(self.text, level),
            wins = wins,
            losses = losses,
            ties = ties
        )
    }
}
