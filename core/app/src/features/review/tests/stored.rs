//! Reviews in the background, and what is kept of them.

use reversi_rules::Side;

use super::super::{Job, ReviewGame};
use crate::{
    contract::Route,
    features::play,
    kernel::Event,
    model::{Players, Rating},
    scene::SceneRow,
    testing::{EASY, TestApp, WIPE_OUT},
};

fn is_reviewing(app: &TestApp) -> bool {
    app.search.as_ref().is_some_and(|search| search.job::<ReviewGame>().is_some())
}

fn has_review(app: &TestApp) -> bool {
    app.app.world().history.review_of(app.current().info(), app.game()).is_some()
}

fn finished_wipe_out() -> TestApp {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.tap(WIPE_OUT);
    app
}

fn report_some(app: &mut TestApp, count: usize) {
    let search = app.search.clone().unwrap();
    for finding in app.findings(&*search.job, 0).into_iter().take(count) {
        app.step(Event::Reported(search.ticket, finding));
    }
}

/// All that the review says, move by move.
fn words(app: &mut TestApp) -> Vec<(String, Vec<String>)> {
    let moves = app.timeline().moves.clone();
    let mut words = vec![(app.banner().to_owned(), app.link_labels())];
    for listed in moves {
        app.send(listed.action);
        words.push((app.banner().to_owned(), app.numbered()));
    }
    words
}

#[test]
fn a_stored_review_says_the_same_after_a_restart_with_no_search() {
    let mut app = finished_wipe_out();
    assert!(is_reviewing(&app) && app.scene.is_busy && !has_review(&app));
    let mut unstored = TestApp::open(&app.disk.duplicate(), 1);
    unstored.press("Review");
    unstored.finish_search();
    app.finish_search();

    let mut app = app.restarted();
    assert!(has_review(&app) && app.search.is_none());
    app.press("Review");
    assert!(app.search.as_ref().is_none_or(|search| search.job::<Job>().is_none()));
    assert_eq!(words(&mut app), words(&mut unstored));
}

#[test]
fn the_review_screen_goes_on_from_where_the_background_was_and_the_result_gets_it() {
    let mut app = finished_wipe_out();
    report_some(&mut app, 4);
    app.press("Review");
    let job = app.search.as_ref().unwrap().job();
    assert!(matches!(job, Some(Job::Game(missing)) if missing.len() == 5));
    app.finish_searches();
    assert!(has_review(&app));
}

#[test]
fn a_review_gives_way_to_a_reply_and_keeps_what_it_has_done() {
    let mut app = TestApp::playing(EASY);
    app.play_out();
    let moves = app.game().turns().len();
    report_some(&mut app, moves - 2);
    app.start(EASY);
    assert!(is_reviewing(&app) && !app.scene.is_busy);
    app.tap("d3");
    assert!(app.search.as_ref().unwrap().job::<play::Job>().is_some());
    app.advance();
    let search = app.search.clone().unwrap();
    assert_eq!(app.findings(&*search.job, 0).len(), 2);
}

#[test]
fn no_game_is_reviewed_during_a_rated_game_even_after_a_restart() {
    let mut app = TestApp::playing(EASY);
    app.play_out();
    app.start(Players::matched(Rating::first(None), Side::Black));
    let mut app = app.restarted();
    while !app.game().position().is_over() {
        assert!(!is_reviewing(&app));
        app.advance();
    }
    assert!(is_reviewing(&app));
    assert_eq!(app.app.world().history.waiting().count(), 2);
}

#[test]
fn a_damaged_review_is_searched_again_without_a_word() {
    let mut app = finished_wipe_out();
    app.finish_search();
    let disk = app.quit();
    let files = disk.platter().files();
    let derived =
        files.keys().filter(|path| path.starts_with("reviews/") || *path == "history.json");
    assert_eq!(derived.inspect(|path| disk.platter().put(path, b"{")).count(), 2);

    let mut app = TestApp::open(&disk, 1);
    app.press("Review");
    assert!(matches!(app.rows()[0], SceneRow::Meter { .. }));
    app.finish_searches();
    assert!(has_review(&app) && app.notice().is_empty());
}

#[test]
fn a_review_that_fails_is_not_tried_for_ever() {
    let mut app = finished_wipe_out();
    app.fail_search("injected");
    app.send(app.scene.dialog.clone().unwrap().dismiss.action);
    assert!(app.search.is_none());
    app.start(Players::TwoPlayers);
    app.tap(WIPE_OUT);
    assert!(is_reviewing(&app));
}

#[test]
fn deleting_a_game_deletes_its_review() {
    let mut app = TestApp::playing(EASY);
    app.play_out();
    app.finish_search();
    app.start(EASY);
    let stored = |app: &TestApp| {
        let files = app.disk.platter().files().into_keys();
        (
            files.filter(|path| path.starts_with("reviews/")).count(),
            app.app.world().history.form().games(),
        )
    };
    assert_eq!(stored(&app), (1, 1));
    app.go_to(Route::PastGames);
    app.send(app.links()[0].action.clone());
    app.press("Delete");
    app.confirm();
    assert_eq!(stored(&app.restarted()), (0, 0));
}
