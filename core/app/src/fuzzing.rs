//! The way into the save readers for a fuzzer, which could never guess a checksum.

use serde_json::value::RawValue;

use crate::{
    DeviceInfo, RunOptions, ShellKind,
    flow::{App, Command, Destination, Effect, Event, PuzzleSet},
    paging::Page,
    saved::{Document, PastGame, Players},
    storage::{
        GameList, Loaded, Reply, Request,
        envelope::{seal, unseal},
    },
};

/// Reads `bytes` as a file and as a file's content, and uses whatever opens.
/// Returns whether anything did.
pub fn read_save(bytes: &[u8]) -> bool {
    let resealed = serde_json::from_slice::<&RawValue>(bytes).ok().and_then(|raw| seal(&raw).ok());
    let open = |file: &[u8]| {
        let (document, past) = (unseal::<Document>(file).ok(), unseal::<PastGame>(file).ok());
        let has_opened = document.is_some() || past.is_some();
        if has_opened {
            exercise(document.unwrap_or_default(), past.into_iter().collect());
        }
        has_opened
    };
    open(bytes) || resealed.is_some_and(|file| open(&file))
}

fn exercise(document: Document, mut games: Vec<PastGame>) {
    assert_eq!(unseal(&seal(&document).unwrap()).as_ref(), Ok(&document));
    games.extend(document.unarchived.iter().cloned());
    let review =
        games.first().map_or(Destination::ReviewCurrent, |past| Destination::ReviewPast(past.id));
    let device = DeviceInfo {
        data_dir: String::new(),
        locale: "en".into(),
        utc_offset_seconds: 3600,
        shell: ShellKind::Terminal,
    };
    let options = RunOptions { seed: Some(1), skip_pauses: true };
    let (mut app, _) = App::start(device, &options, Loaded { document, ..Loaded::default() });

    let pages = [
        Destination::Records,
        Destination::Puzzle(PuzzleSet::Own, 0),
        Destination::PastGames,
        review,
    ];
    let commands = [Command::Redo, Command::Undo].into_iter().chain(pages.map(Command::Open));
    for command in commands {
        for effect in app.step(Event::Action(command.on(app.top().id)), 0) {
            if let Effect::Storage(Request::List { ticket, .. }) = effect {
                let list = GameList {
                    games: games.clone(),
                    page: Page::new(0, games.len()),
                    ..GameList::default()
                };
                app.step(Event::Storage(Reply::Listed { ticket, list: Some(list) }), 0);
            }
        }
    }
    app.view(0);
    app.document.note_ending();
    app.document.start_game(Players::TwoPlayers, None, 0);
}

#[test]
fn extreme_numbers_in_a_save_are_harmless() {
    let (most, start) = (u64::MAX, reversi_rules::Position::START);
    let game = format!(r#"{{"start":"{start}","moves":"f5"}}"#);
    let players = r#"{"mode":"computer","level":"easy","person":"black"}"#;
    let common = format!(r#""id":{most},"started_at":{most},"players":{players}"#);
    assert!(read_save(format!(r#"{{{common},"game":{game}}}"#).as_bytes()));

    let mut document = serde_json::to_value(Document::default()).unwrap();
    let line = format!(r#""line":{{"game":{game},"redo":["d6"]}}"#);
    let current = format!(r#"{{{common},{line},"inherited_moves":{most},"endings":{}}}"#, u32::MAX);
    document["game"] = current.parse().unwrap();
    assert!(read_save(document.to_string().as_bytes()));
    assert!(!read_save(b"{}"));
}
