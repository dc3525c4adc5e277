//! Work that never ends by itself, on the real threads. Whatever waits for it fails the test.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use pollster::block_on;
use serde::{Deserialize, Serialize};

use super::ReversiCore;
use crate::{
    contract::{
        Actor, Chore, Context, Facts, Need, News, Pace, Priority, Search, Searcher, Service, Ui,
    },
    device::{DeviceInfo, RunOptions, ShellKind},
    kernel::{Event, Registry, host},
    registry::FEATURES,
    scene::{AppScene, SceneContent, SceneNotice, SceneNoticeKind},
    testing::EASY,
};

static WAS_WAITED_FOR: AtomicBool = AtomicBool::new(false);

/// Gives up after a minute or more, so that the test fails rather than hangs.
fn work_until(mut is_stopped: impl FnMut() -> bool) {
    for _ in 0..60_000 {
        if is_stopped() {
            return;
        }
        thread::sleep(Duration::from_millis(1));
    }
    WAS_WAITED_FOR.store(true, Ordering::SeqCst);
}

struct Endless;

#[derive(Serialize, Deserialize)]
enum Message {
    Searching,
    Progressing,
}

impl Search for Endless {
    type Message = Message;

    fn run(&self, searcher: Searcher<'_>, report: &mut dyn FnMut(Message)) {
        report(Message::Searching);
        work_until(|| searcher.stop.is_stopped());
    }
}

impl Chore for Endless {
    type Message = Message;

    fn run(&self, checkpoint: &mut dyn FnMut() -> Pace, report: &mut dyn FnMut(Message)) {
        work_until(|| {
            let pace = checkpoint();
            if pace == Pace::ShowProgress {
                report(Message::Progressing);
            }
            pace == Pace::Stop
        });
    }
}

/// Always needs a search and a chore, and shows a notice once both are under way.
#[derive(Default)]
struct Busy {
    is_searching: bool,
    is_progressing: bool,
}

impl Actor for Busy {
    type Stored = ();
    type Message = Message;

    fn update(&mut self, message: Message, _: &mut Context<'_, Self>) {
        match message {
            Message::Searching => self.is_searching = true,
            Message::Progressing => self.is_progressing = true,
        }
    }

    fn needs(&self, (): &(), _: Facts<'_>) -> Vec<Need<Message>> {
        vec![
            Need::search(("search", 0), Priority::Screen, Endless),
            Need::chore(("chore", 0), Endless),
        ]
    }
}

impl Service for Busy {
    fn notice(&self, ui: Ui<'_, Message>) -> Option<SceneNotice> {
        let (kind, dismiss) = (SceneNoticeKind::Progress, ui.button("cancel", Message::Searching));
        let notice = SceneNotice { text: String::new(), kind, dismiss };
        (self.is_searching && self.is_progressing).then_some(notice)
    }
}

fn wait_for<T>(core: &ReversiCore, find: impl Fn(&AppScene) -> Option<T>) -> T {
    let mut scene = core.scene();
    loop {
        assert!(!WAS_WAITED_FOR.load(Ordering::SeqCst));
        if let Some(found) = find(&scene) {
            return found;
        }
        scene = block_on(core.next_scene(scene.revision)).unwrap();
    }
}

#[test]
fn endless_work_holds_up_neither_a_reply_nor_shutdown() {
    let folder = tempfile::tempdir().unwrap();
    let data_dir = folder.path().display().to_string();
    let device =
        DeviceInfo { data_dir, locale: "en".into(), utc_offset_seconds: 0, shell: ShellKind::Ios };
    let services = || (FEATURES.services)().into_iter().chain([host(Busy::default())]).collect();
    let options = RunOptions { seed: Some(1), skip_pauses: true };
    let core = ReversiCore::start(Registry { services, ..FEATURES }, device, &options);
    wait_for(&core, |scene| scene.notice.clone());
    assert_eq!(core.view().notice.map(|plain| plain.dismiss.label).as_deref(), Some("Cancel"));

    let first_dot_at = |discs| {
        move |scene: &AppScene| {
            let SceneContent::Board { screen } = &scene.screens[0].content else { return None };
            let dot = screen.board.squares.iter().find_map(|square| square.legal.clone());
            dot.filter(|_| screen.chips[0].count + screen.chips[1].count == discs)
        }
    };
    core.post_event(Event::News(News::fresh_game_wanted(EASY)));
    core.send(wait_for(&core, first_dot_at(4)).action);
    wait_for(&core, first_dot_at(6));

    core.shutdown();
    assert!(!WAS_WAITED_FOR.load(Ordering::SeqCst));
}
