//! The way into the save readers for a fuzzer, which could never guess a checksum.

use serde_json::value::RawValue;

use crate::{
    contract::{Command, News, Route},
    device::{DeviceInfo, RunOptions, ShellKind},
    kernel::{App, Effect, Event, Stepped},
    model::{Answer, FiledGame, GameList, Page, PastGame, Players, Query},
    registry::FEATURES,
    scene::{AppScene, SceneContent, SceneRow, UserAction},
    storage::{
        Document, Loaded, Reply, Request,
        envelope::{VERSION, seal, seal_as, unseal},
    },
};

const UTC_OFFSET: i32 = 3600;

/// Reads `bytes` as a file and as a file's content in each format, and uses whatever opens.
/// Returns whether anything did.
pub fn read_save(bytes: &[u8]) -> bool {
    let content = serde_json::from_slice::<&RawValue>(bytes).ok();
    let resealed = (1..=VERSION).filter_map(|version| seal_as(version, &content?).ok());
    let opens = |file: &Vec<u8>| {
        let document = unseal::<Document>(file, UTC_OFFSET).ok().map(|found| found.content);
        let past = unseal::<PastGame>(file, UTC_OFFSET).ok().map(|found| found.content);
        let has_opened = document.is_some() || past.is_some();
        if has_opened {
            exercise(document.unwrap_or_default(), past.into_iter().collect());
        }
        has_opened
    };
    resealed.chain([bytes.to_vec()]).filter(opens).count() > 0
}

fn exercise(document: Document, mut games: Vec<PastGame>) {
    let reread = unseal::<Document>(&seal(&document).unwrap(), UTC_OFFSET);
    assert_eq!(reread.map(|found| found.content).as_ref(), Ok(&document));
    games.extend(document.unarchived.iter().cloned());
    let device = DeviceInfo {
        data_dir: String::new(),
        locale: "en".into(),
        utc_offset_seconds: UTC_OFFSET,
        shell: ShellKind::Terminal,
    };
    let options = RunOptions { seed: Some(1), skip_pauses: true };
    let loaded = Loaded { document, ..Loaded::default() };
    let (app, Stepped { scene, .. }) = App::start(FEATURES, device, &options, loaded, 0);
    let mut visit = Visit { app, scene, games };

    visit.press_all(&["Redo", "Undo"]);
    visit.tap_first_dot();
    visit.open(Route::Progress);
    visit.open(Route::Home);
    visit.press_all(&["Review"]);
    visit.open(Route::Puzzles);
    visit.press_all(&["Your mistakes", "Puzzle 1", "Show answer", "Next puzzle"]);
    visit.open(Route::DailyPuzzle);
    visit.press_all(&["Show answer", "Next puzzle"]);
    visit.open(Route::PastGames);
    visit.press_link(|_| true);
    visit.step(Event::News(News::fresh_game_wanted(Players::TwoPlayers)));
    if let Some(yes) = visit.scene.dialog.clone().and_then(|dialog| dialog.confirm) {
        visit.send(yes.action);
    }
}

struct Visit {
    app: App,
    scene: AppScene,
    games: Vec<PastGame>,
}

impl Visit {
    fn step(&mut self, event: Event) {
        let Stepped { effects, scene } = self.app.step(event, 0);
        // The kernel outlives a panic, which must still count as a finding.
        assert_eq!(self.app.fault(), None);
        self.scene = scene;
        for effect in effects {
            if let Effect::Storage(Request::Read { ticket, query: Query::Page(_) }) = effect {
                let file = |past: &PastGame| FiledGame { file: past.info.id, past: past.clone() };
                let (games, page) =
                    (self.games.iter().map(file).collect(), Page::new(0, self.games.len()));
                let list = Some(GameList { games, page, ..GameList::default() });
                self.step(Event::Storage(Reply::Read { ticket, answer: list.map(Answer::Page) }));
            }
        }
    }

    fn send(&mut self, action: UserAction) {
        self.step(Event::Action(action));
    }

    fn top(&self) -> (u64, SceneContent) {
        let top = &self.scene.screens[self.scene.screens.len() - 1];
        (top.id, top.content.clone())
    }

    fn open(&mut self, route: Route) {
        self.send(Command::<()>::Open(route).on(self.top().0));
    }

    fn press_all(&mut self, labels: &[&str]) {
        for &label in labels {
            let SceneContent::Board { screen } = self.top().1 else {
                self.press_link(|found| found == label);
                continue;
            };
            let control = screen.controls.into_iter().find(|control| control.label == label);
            control.into_iter().for_each(|control| self.send(control.action));
        }
    }

    fn press_link(&mut self, is_wanted: impl Fn(&str) -> bool) {
        let SceneContent::Page { page } = self.top().1 else { return };
        let action = page.rows.into_iter().find_map(|row| match row {
            SceneRow::Link { link } if is_wanted(&link.label) => Some(link.action),
            _ => None,
        });
        action.into_iter().for_each(|action| self.send(action));
    }

    fn tap_first_dot(&mut self) {
        let SceneContent::Board { screen } = self.top().1 else { return };
        let dot = screen.board.squares.into_iter().find_map(|square| square.legal);
        dot.into_iter().for_each(|dot| self.send(dot.action));
    }
}

#[test]
fn extreme_numbers_in_a_save_are_harmless() {
    let (most, start) = (u64::MAX, reversi_rules::Position::START);
    let game = format!(r#"{{"start":"{start}","moves":"f5"}}"#);
    let players = r#"{"mode":"computer","level":"easy","person":"black"}"#;
    let format_1 = format!(r#""started_at":{most}"#);
    let started = format!(r#""started":{{"unix_ms":{most},"utc_offset":{}}}"#, i32::MAX);
    let format_2 =
        format!(r#"{started},"foreign_moves":{most},"ending":"abandoned","is_filed":false"#);
    for dated in [format_1, format_2] {
        let common = format!(r#""id":{most},{dated},"players":{players},"inherited_moves":{most}"#);
        assert!(read_save(format!(r#"{{{common},"game":{game}}}"#).as_bytes()), "{dated}");

        let mut document = serde_json::to_value(Document::default()).unwrap();
        let line = format!(r#""line":{{"game":{game},"redo":["d6"]}}"#);
        document["game"] =
            format!(r#"{{{common},{line},"endings":{}}}"#, u32::MAX).parse().unwrap();
        document["progress"] =
            r#"{"solved_puzzles":[],"finished_lessons":[],"own_puzzles":[]}"#.parse().unwrap();
        assert!(read_save(document.to_string().as_bytes()), "{dated}");
    }
    assert!(!read_save(b"{}"));
}

#[test]
fn every_seed_opens() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tools/fuzz/seeds/save");
    let seeds: Vec<_> = std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!seeds.is_empty());
    for seed in seeds {
        assert!(read_save(&std::fs::read(&seed).unwrap()), "{}", seed.display());
    }
}
