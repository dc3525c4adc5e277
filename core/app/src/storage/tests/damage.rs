//! Damaged files, unwilling disks, newer versions and rival processes.

use std::io::ErrorKind;

use crate::{
    contract::Route,
    model::Players,
    scene::{SceneRow, UserAction},
    storage::envelope::{VERSION, seal, seal_as},
    testing::{EASY, FakeDisk, HARD, TestApp, WIPE_OUT},
};

const COPIES: [&str; 2] = ["save.json", "save-copy.json"];

/// Two past games, one result and a game in play.
fn lived_in() -> FakeDisk {
    let mut app = TestApp::playing(EASY);
    app.play_out();
    app.start(Players::TwoPlayers);
    app.tap(WIPE_OUT);
    app.start(Players::TwoPlayers);
    app.tap("f5 d6");
    app.quit()
}

/// Emptied, zeroed, cut short at many lengths, and with each byte changed in turn.
fn damaged_versions(bytes: &[u8]) -> Vec<Vec<u8>> {
    let cut = (0..bytes.len()).step_by(13).map(|length| bytes[..length].to_vec());
    let garbled = (0..bytes.len()).map(|index| {
        let mut garbled = bytes.to_vec();
        garbled[index] ^= 2;
        garbled
    });
    cut.chain(garbled).chain([vec![0; bytes.len()], b"[".repeat(100_000)]).collect()
}

fn keeps(disk: &FakeDisk, bytes: &[u8]) -> bool {
    disk.platter().files().iter().any(|(path, kept)| path.contains("damaged") && kept == bytes)
}

#[test]
fn damage_to_either_copy_loses_nothing_and_is_kept_reported_and_repaired() {
    let origin = lived_in();
    let whole = TestApp::open(&origin.duplicate(), 1).document().clone();
    for path in COPIES {
        let files = origin.platter().files();
        for damaged in damaged_versions(&files[path]) {
            let disk = origin.duplicate();
            disk.platter().put(path, &damaged);
            let app = TestApp::open(&disk, 1);
            assert_eq!(app.document(), &whole);
            assert!(app.notice().contains("restored from the second copy"), "{}", app.notice());
            assert!(keeps(&disk, &damaged));
            let files = disk.platter().files();
            assert_eq!(files[COPIES[0]], files[COPIES[1]]);
        }
    }
}

#[test]
fn damage_to_a_past_game_loses_only_that_game() {
    let origin = lived_in();
    let (path, bytes) = origin.platter().files().pop_first().unwrap();
    assert!(path.starts_with("games/"));
    for damaged in damaged_versions(&bytes) {
        let disk = origin.duplicate();
        disk.platter().put(&path, &damaged);
        let mut app = TestApp::open(&disk, 1);
        app.go_to(Route::PastGames);
        let [SceneRow::Paragraph { text }, SceneRow::Link { link }] = app.rows() else {
            panic!("{:?}", app.rows())
        };
        assert!(text.contains("damaged") && link.label == "Black won 13–0");
        assert!(keeps(&disk, &damaged));
        assert_eq!(app.results_counted(), 1);
    }
}

#[test]
fn with_both_copies_damaged_the_app_starts_afresh_and_keeps_every_damaged_file() {
    let disk = lived_in();
    for round in ["first", "second"] {
        COPIES
            .iter()
            .for_each(|path| disk.platter().put(path, format!("{round} {path}").as_bytes()));
        let mut app = TestApp::open(&disk, 1);
        assert!(app.notice().contains("started afresh"));
        app.start(HARD);
        assert_eq!(app.past_games().len(), 2);
    }
    for kept in ["first save.json", "first save-copy.json", "second save.json"] {
        assert!(keeps(&disk, kept.as_bytes()), "{kept}");
    }
}

#[test]
fn a_save_with_a_good_checksum_but_an_illegal_move_is_damaged() {
    for (sound, illegal) in [("\"f5d6\"", "\"f5a1\""), ("\"redo\":[]", "\"redo\":[\"a1\"]")] {
        let disk = lived_in();
        let save: serde_json::Value =
            serde_json::from_slice(&disk.platter().files()[COPIES[0]]).unwrap();
        let content: serde_json::Value =
            save["content"].to_string().replace(sound, illegal).parse().unwrap();
        disk.platter().put(COPIES[0], &seal(&content).unwrap());
        let app = TestApp::open(&disk, 1);
        assert!(app.notice().contains("damaged"));
        assert_eq!(app.game().transcript(), "f5d6");
    }
}

#[test]
fn play_goes_on_while_the_disk_refuses_and_saving_resumes_after() {
    for (refusal, cause) in
        [(ErrorKind::StorageFull, "full"), (ErrorKind::ReadOnlyFilesystem, "read-only")]
    {
        let disk = lived_in();
        disk.platter().refusal = Some(refusal);
        let mut app = TestApp::open(&disk, 1);
        assert_eq!(app.game().transcript(), "f5d6");
        app.start(EASY);
        app.play_out();
        assert!(app.notice().contains(cause) && app.notice().contains("not being saved"));
        assert_eq!(app.past_games().len(), 4);

        disk.platter().refusal = None;
        app.flush();
        assert_eq!(app.notice(), "Your game is being saved again.");
        let mut app = TestApp::open(&app.quit(), 1);
        assert_eq!((app.results_counted(), app.past_games().len()), (2, 4));
    }
}

#[test]
fn a_damaged_file_that_cannot_be_moved_yet_is_not_overwritten_later() {
    let disk = lived_in();
    disk.platter().put(COPIES[0], b"precious");
    disk.platter().refusal = Some(ErrorKind::PermissionDenied);
    let mut app = TestApp::open(&disk, 1);
    disk.platter().refusal = None;
    app.tap("c3");
    assert!(keeps(&disk, b"precious"));
}

#[test]
fn a_newer_versions_save_is_never_touched() {
    let sealed = seal_as(VERSION + 1, &"a shape that this version has never seen").unwrap();
    let cases: [(&[&str], &[u8]); 3] =
        [(&COPIES, &sealed), (&COPIES[..1], &sealed), (&COPIES, br#"{"version": 7}"#)];
    for (paths, bytes) in cases {
        let disk = lived_in();
        paths.iter().for_each(|path| disk.platter().put(path, bytes));
        let before = disk.platter().files();
        let mut app = TestApp::open(&disk, 1);
        app.start(Players::TwoPlayers);
        app.tap(WIPE_OUT);
        app.go_to(Route::PastGames);
        app.flush();
        assert!(app.notice().contains("newer version"));
        assert_eq!(disk.platter().files(), before);
    }
}

#[test]
fn a_second_process_never_overwrites_the_first_ones_work() {
    let disk = lived_in();
    let (mut first, mut second) = (TestApp::open(&disk, 1), TestApp::open(&disk, 2));
    assert!(second.notice().contains("Another copy"));
    first.tap("c3");
    second.tap("c4");
    drop(first);
    second.tap("d3");
    assert!(second.notice().contains("not being saved"));
    assert_eq!(TestApp::open(&second.quit(), 1).game().transcript(), "f5d6c3");
}

#[test]
fn a_second_process_takes_over_if_the_first_left_without_saving() {
    let disk = lived_in();
    let (first, mut second) = (TestApp::open(&disk, 1), TestApp::open(&disk, 2));
    drop(first);
    second.tap("c4");
    assert_eq!(TestApp::open(&second.quit(), 1).game().transcript(), "f5d6c4");
}

#[test]
fn start_up_and_a_move_touch_no_past_game() {
    let cost = |disk: FakeDisk| {
        let mut app = TestApp::open(&disk, 1);
        app.tap("c3");
        disk.platter().operations
    };
    let (few, many) = (lived_in().duplicate(), lived_in().duplicate());
    (0..10_000).for_each(|id| many.platter().put(&format!("games/{id}.json"), b"unread"));
    assert_eq!(cost(few), cost(many));
}

#[test]
fn a_save_that_the_disk_withholds_is_left_for_the_next_launch() {
    let disk = lived_in().duplicate();
    let before = disk.platter().files();
    disk.platter().failing = 0..usize::MAX;
    let mut app = TestApp::open(&disk, 1);
    disk.platter().failing = 0..0;
    app.start(EASY);
    assert!(app.notice().contains("left untouched"), "{}", app.notice());
    assert_eq!(disk.platter().files(), before);
    assert_eq!(TestApp::open(&app.quit(), 1).game().transcript(), "f5d6");
}

#[test]
fn a_damaged_past_game_is_rewritten_while_the_document_still_has_it() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.tap(WIPE_OUT);
    let disk = app.quit();
    let (path, bytes) = disk.platter().files().pop_first().unwrap();
    disk.platter().put(&path, b"torn");
    TestApp::open(&disk, 1);
    assert_eq!(disk.platter().files()[&path], bytes);
    assert!(keeps(&disk, b"torn"));
}

#[test]
fn a_page_of_past_games_closes_up_over_a_damaged_one() {
    let disk = lived_in();
    let (_, bytes) = disk.platter().files().pop_first().unwrap();
    (1..=40).for_each(|id| disk.platter().put(&format!("games/{id}.json"), &bytes));
    disk.platter().put("games/30.json", b"torn");
    let mut app = TestApp::open(&disk, 1);
    app.go_to(Route::PastGames);
    assert_eq!(app.links().len(), 30);
    app.press("Next");
    assert_eq!(app.links().len(), 2 + 40 - 1 - 30);
}

#[test]
fn returning_to_the_app_tries_saving_again() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.disk.platter().refusal = Some(ErrorKind::StorageFull);
    app.tap("f5");
    app.disk.platter().refusal = None;
    app.send(UserAction::EnterForeground);
    assert_eq!(TestApp::open(&app.quit(), 1).game().transcript(), "f5");
}
