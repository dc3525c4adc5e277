use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Event, HostedScreen, Registry, host};
use crate::{
    contract::{Actor, Context, Facts, Need, NoMessage, Route, Screen, Service, Ui},
    model::{Players, Settings},
    registry::FEATURES,
    scene::{SceneRow, SceneScreen, UserAction},
    storage::Document,
    testing::{EASY, FakeDisk, HARD, TestApp},
};

/// A screen that panics at one of these moments.
#[derive(PartialEq)]
enum Broken {
    Pressed,
    Drawn,
    TimerRang,
}

#[derive(Serialize, Deserialize)]
struct HalfChange;

impl Actor for Broken {
    type Stored = Settings;
    type Message = HalfChange;

    fn update(&mut self, HalfChange: HalfChange, cx: &mut Context<'_, Self>) {
        cx.edit().sound = false;
        panic!("broken update");
    }

    fn needs(&self, _: &Settings, _: Facts<'_>) -> Vec<Need<HalfChange>> {
        let timer = || Need::pause(("broken", 0), Duration::ZERO, HalfChange);
        (*self == Self::TimerRang).then(timer).into_iter().collect()
    }
}

impl Screen for Broken {
    fn view(&self, _: &Settings, ui: Ui<'_, HalfChange>) -> SceneScreen {
        assert!(*self != Self::Drawn, "broken view");
        ui.page(String::new(), vec![ui.link("Break".into(), HalfChange).into()])
    }
}

struct BrokenService;

impl Actor for BrokenService {
    type Stored = ();
    type Message = NoMessage;

    fn update(&mut self, message: NoMessage, _: &mut Context<'_, Self>) {
        match message {}
    }

    fn needs(&self, (): &(), _: Facts<'_>) -> Vec<Need<NoMessage>> {
        panic!("broken service");
    }
}

impl Service for BrokenService {}

/// Settings panics when used, and About when drawn. So does a game between two players, and one
/// against Hard panics when its timer rings.
fn broken_screen(route: Route, document: &Document, today: time::Date, id: u64) -> HostedScreen {
    let players = document.game.as_ref().map(|game| game.info().players);
    match route {
        Route::Settings => host(Broken::Pressed),
        Route::About => host(Broken::Drawn),
        Route::Play if players == Some(Players::TwoPlayers) => host(Broken::Drawn),
        Route::Play if players == Some(HARD) => host(Broken::TimerRang),
        route => (FEATURES.screen)(route, document, today, id),
    }
}

fn open_broken(disk: &FakeDisk) -> TestApp {
    TestApp::open_with(Registry { screen: broken_screen, ..FEATURES }, disk, 1, 0)
}

fn press_through_faults(app: &mut TestApp, labels: &[&str]) {
    labels.iter().for_each(|label| app.step_through_faults(Event::Action(app.action(label))));
}

fn assert_in_refuge(app: &TestApp, cause: &str) {
    assert_eq!(app.top().title, "Something went wrong");
    assert!(matches!(&app.rows()[0], SceneRow::Paragraph { text } if text.ends_with(cause)));
    assert!(app.app.fault().is_some_and(|fault| fault.ends_with(cause)));
    assert!(app.scene.dialog.is_none() && !app.scene.is_busy);
}

#[test]
fn a_panic_in_a_step_or_a_drawing_returns_to_the_game_and_saves_no_half_change() {
    let cases = [(&["Settings", "Break"][..], "broken update"), (&["About"], "broken view")];
    for (labels, cause) in cases {
        let mut app = open_broken(&TestApp::playing(EASY).quit());
        app.press("Home");
        press_through_faults(&mut app, labels);
        let dialog = app.scene.dialog.clone().unwrap();
        assert!(dialog.body.ends_with(cause) && dialog.confirm.is_none(), "{dialog:?}");

        app.press("OK");
        app.tap("d3");
        assert!(app.restarted().document().settings.sound);
    }
}

#[test]
fn a_game_that_cannot_be_drawn_leaves_a_way_on_and_is_kept() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.tap("d3");
    let mut app = open_broken(&app.quit());
    for _ in 0..2 {
        assert_in_refuge(&app, "broken view");
        press_through_faults(&mut app, &["Try again"]);
    }
    press_through_faults(&mut app, &["New game", "Easy", "New game"]);
    assert_eq!((app.scene.screens.len(), app.screen().status.as_str()), (1, "Your move"));
    assert_eq!(app.past_games()[0].game.transcript(), "d3");
}

#[test]
fn a_panic_that_the_game_brings_back_by_itself_does_not_go_round_for_ever() {
    let mut app = open_broken(&TestApp::playing(HARD).quit());
    for _ in 0..2 {
        let (timer, _) = app.timers.remove(0);
        app.step_through_faults(Event::TimerRang(timer));
    }
    assert_in_refuge(&app, "broken update");
    press_through_faults(&mut app, &["New game", "Easy"]);
    assert_eq!(app.screen().status, "Your move");
}

#[test]
fn a_service_that_always_panics_does_not_end_the_app() {
    let registry = Registry { services: || vec![host(BrokenService)], ..FEATURES };
    let mut app = TestApp::open_with(registry, &FakeDisk::default(), 1, 0);
    assert_in_refuge(&app, "broken service");
    press_through_faults(&mut app, &["Try again"]);
    assert_in_refuge(&app, "broken service");
}

#[test]
fn a_double_tap_on_a_link_opens_one_screen() {
    let mut app = TestApp::playing(EASY);
    let menu = app.action("Home");
    app.send(menu.clone());
    app.send(menu);
    assert_eq!(app.scene.screens.len(), 2);
}

#[test]
fn a_shell_cannot_send_what_only_a_job_may() {
    let mut app = TestApp::playing(EASY);
    app.tap("d3");
    app.ring_timers();
    let UserAction::Press { command } = app.action("Undo") else { panic!("not a press") };
    let before = app.scene.clone();
    app.send(UserAction::Press { command: command.replace(r#""Undo""#, r#"{"ReplyFound":"c3"}"#) });
    assert_eq!(app.scene, before);
}

#[test]
fn a_remark_leaves_by_itself() {
    let mut app = TestApp::playing(EASY);
    app.press("Home");
    app.press("Copy moves");
    assert_eq!(app.notice(), "Moves copied.");
    app.ring_timers();
    assert_eq!(app.notice(), "");
}

/// Follows the links that open a screen, or the first few of a long list, and notes the titles.
fn visit(app: &mut TestApp, titles: &mut Vec<String>) {
    titles.push(app.top().title.clone());
    let is_long_list = app.links().len() > 20;
    let links = app.links().into_iter().take(if is_long_list { 3 } else { 20 });
    for link in links.filter(|link| link.opens_screen) {
        app.send(link.action);
        visit(app, titles);
        app.back();
    }
}

/// A missing message or argument is a panic in tests, whatever the profile, and fails the step.
#[test]
fn every_page_has_its_words() {
    let mut app = TestApp::playing(EASY);
    app.play_out();
    let mut titles = Vec::new();
    app.go_to(Route::Home);
    let games = ["New game", "Progress", "Past games", "Import a game"];
    for label in games.into_iter().chain(["Lessons", "Puzzles", "How to play", "Settings", "About"])
    {
        app.press(label);
        visit(&mut app, &mut titles);
        app.back();
    }
    let deepest = ["Review", "Advanced", "Open-source libraries"];
    for title in ["New game", "Settings", "Import a game"].into_iter().chain(deepest) {
        assert!(titles.iter().any(|seen| seen == title), "{title} is not in {titles:?}");
    }
}

#[test]
#[should_panic = "no message no-such-key"]
fn a_missing_message_fails_a_test_in_any_profile() {
    reversi_text::say!(reversi_text::Catalogue::default(), "no-such-key");
}
