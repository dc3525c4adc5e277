//! The promises of `ReversiCore`, on real threads and a real disk.

mod driver;

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use pollster::block_on;
use reversi_app::{
    AppScene, AppView, CueKind, DeviceEnvironment, PageRow, ReversiCore, SceneNoticeKind,
    ScreenContent, UserAction,
};

fn choose(view: &AppView, opponent: &str) -> UserAction {
    let ScreenContent::Page { rows, .. } = &view.screens[0].content else { panic!("no setup") };
    let chosen = rows.iter().find_map(|row| match row {
        PageRow::Link { link } if link.label == opponent => Some(link.action.clone()),
        _ => None,
    });
    chosen.unwrap()
}

fn discs(view: &AppView) -> i32 {
    let ScreenContent::Board { screen } = &view.screens[0].content else { return 0 };
    screen.chips.iter().map(|chip| chip.count).sum()
}

/// Starts a game, and returns the moment just before its first move.
fn play_d3(core: &ReversiCore, opponent: &str) -> Instant {
    core.send(choose(&core.view(), opponent));
    block_on(core.flush());
    let ScreenContent::Board { screen } = core.view().screens.remove(0).content else { panic!() };
    let before = Instant::now();
    core.send(screen.board.squares[19].legal.clone().unwrap().action);
    before
}

/// The first scene that is wanted or idle, after all that was sent.
fn wait_for(core: &ReversiCore, is_wanted: impl Fn(&AppScene) -> bool) -> AppScene {
    block_on(core.flush());
    let mut scene = core.scene();
    while scene.is_busy && !is_wanted(&scene) {
        scene = block_on(core.next_scene(scene.revision)).unwrap();
    }
    scene
}

/// A core that is busy with the slowest import there is, and says so.
fn importing(core: &ReversiCore) -> AppScene {
    core.send(UserAction::ImportText { text: "X.".repeat(2 << 20) });
    let scene = wait_for(core, |scene| scene.notice.is_some());
    assert_eq!(scene.notice.as_ref().map(|notice| notice.kind), Some(SceneNoticeKind::Progress));
    scene
}

#[test]
fn the_computer_replies_after_a_real_pause() {
    let folder = tempfile::tempdir().unwrap();
    let core = ReversiCore::new(driver::device(folder.path()));
    let moved = play_d3(&core, "Easy");
    wait_for(&core, |_| false);
    // Only a lower bound, which no slow machine can break.
    assert!(moved.elapsed() >= Duration::from_millis(600));
    assert_eq!(discs(&core.view()), 6);
    core.shutdown();
}

#[test]
fn a_slow_import_holds_up_neither_a_reply_nor_shutdown_and_can_be_cancelled() {
    let folder = tempfile::tempdir().unwrap();
    // With no pause before the reply, the import has no time in which to finish.
    let core = &driver::Driver::open(folder.path()).core;
    importing(core);
    play_d3(core, "Easy");
    let scene = wait_for(core, |_| discs(&core.view()) == 6);
    let progress = scene.notice.expect("the import should still be under way");
    assert_eq!(core.view().notice.map(|plain| plain.dismiss.label).as_deref(), Some("Cancel"));

    core.send(progress.dismiss.action);
    let scene = wait_for(core, |_| true);
    assert!(!scene.is_busy && scene.notice.is_none());

    importing(core);
    core.shutdown();
    assert!(core.scene().is_busy, "shutdown should not have waited for its end");
}

#[test]
fn the_environment_reaches_the_scene_and_a_link_has_a_plain_form() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = driver::Driver::open(folder.path());
    let text = "https://example.org/privacy".to_owned();
    let mut environment = DeviceEnvironment::new(vec!["en-GB".into()], 0);
    environment.privacy_policy_url = Some(text.clone());
    driver.core.set_environment(environment);
    driver.run("policy", "press Menu\npress About\npress Privacy policy");
    assert_eq!(driver.core.view().cues.pop().unwrap().kind, CueKind::ShareText { text });
}

#[test]
fn shutdown_saves_ends_a_waiting_reader_and_frees_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let core = Arc::new(ReversiCore::new(driver::device(folder.path())));
    let reader = Arc::clone(&core);
    let waiting = thread::spawn(move || block_on(reader.next_view(u64::MAX)));
    play_d3(&core, "Two players");
    core.shutdown();
    assert_eq!(waiting.join().unwrap(), None);

    // Every call is harmless afterwards.
    core.send(UserAction::EnterBackground);
    block_on(core.flush());
    core.shutdown();
    assert_eq!(block_on(core.next_view(0)), None);

    let reopened = ReversiCore::new(driver::device(folder.path()));
    assert_eq!((discs(&reopened.view()), reopened.view().notice), (5, None));
    reopened.shutdown();
}

#[test]
fn an_action_that_changes_nothing_makes_no_new_view() {
    let folder = tempfile::tempdir().unwrap();
    let core = ReversiCore::new(driver::device(folder.path()));
    core.send(UserAction::CloseScreen { screen_id: core.view().screens[0].id });
    block_on(core.flush());
    assert_eq!(core.view().revision, 1);
    core.shutdown();
}
