//! An old `save.json` that is put back beside a newer `games` folder.

use std::io::ErrorKind;

use crate::{
    contract::Route,
    model::Players,
    testing::{EASY, TestApp, WIPE_OUT},
};

/// Backs up the game after "e6 f4 e3", plays `later` and leaves it, and restores the backup.
fn restored_after(later: &str) -> TestApp {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.tap("e6 f4 e3");
    let backup = app.disk.platter().files();
    app.tap(later);
    app.start(EASY);
    let disk = app.quit();
    backup.iter().for_each(|(path, bytes)| disk.platter().put(path, bytes));
    TestApp::open(&disk, 1)
}

const TO_THE_END: &str = "f6 g5 d6 e7 f5 c5";

fn listed(app: &mut TestApp) -> Vec<String> {
    app.go_to(Route::PastGames);
    app.link_labels()
}

#[test]
fn the_finished_game_takes_the_place_of_its_unfinished_self() {
    let mut app = restored_after("f6");
    app.tap(TO_THE_END);
    assert_eq!(listed(&mut app.restarted()), ["Black won 13–0"]);
}

#[test]
fn a_game_that_went_another_way_is_kept_beside_it() {
    let mut app = restored_after("d6");
    app.tap(TO_THE_END);
    assert_eq!(listed(&mut app.restarted()), ["Black won 13–0", "Unfinished after 4 moves"]);
}

#[test]
fn abandoning_it_leaves_its_finished_self_alone() {
    let mut app = restored_after(TO_THE_END);
    app.start(EASY);
    assert_eq!(listed(&mut app.restarted()), ["Black won 13–0"]);
}

#[test]
fn before_it_has_a_file_it_neither_hides_nor_deletes_its_namesake() {
    let mut app = restored_after("d6");
    app.disk.platter().refusal = Some(ErrorKind::StorageFull);
    app.tap(TO_THE_END);
    assert_eq!(listed(&mut app), ["Black won 13–0", "Unfinished after 4 moves"]);
    app.disk.platter().refusal = None;
    app.press("Black won 13–0");
    app.press("Delete");
    app.confirm();
    assert_eq!(listed(&mut app.restarted()), ["Unfinished after 4 moves"]);
}

#[test]
fn a_new_game_with_the_id_and_the_opening_of_an_old_one_does_not_replace_it() {
    let mut app = TestApp::playing(EASY);
    let backup = app.disk.platter().files();
    // With the clock behind, an id is just the one after the last game's.
    app.now_ms -= 60_000;
    app.start(Players::TwoPlayers);
    app.tap("e6 f4 e3");
    app.start(EASY);
    let disk = app.quit();
    backup.iter().for_each(|(path, bytes)| disk.platter().put(path, bytes));

    let mut app = TestApp::open(&disk, 1);
    app.now_ms -= 30_000;
    app.start(Players::TwoPlayers);
    let id = app.current().info().id;
    assert_eq!(app.past_games()[0].info.id, id);
    app.tap(WIPE_OUT);
    assert_eq!(listed(&mut app.restarted()), ["Black won 13–0", "Unfinished after 3 moves"]);
}
