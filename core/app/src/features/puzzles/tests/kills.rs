//! Kills a real process as it finishes today's puzzle. That process is this test, run again.

use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{self, Stdio},
    thread,
    time::{Duration, Instant, SystemTime},
};

use pollster::block_on;
use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::{
    ReversiCore,
    contract::{Command, Route},
    device::{DeviceInfo, RunOptions, ShellKind},
    scene::{SceneBoardScreen, SceneContent, SceneMark, UserAction},
};

const FOLDER_VARIABLE: &str = "REVERSI_KILLED_FOLDER";
const KILLS: usize = 40;

struct Phone(ReversiCore);

impl Phone {
    /// The offset is one at which it is noon, so that the date cannot change meanwhile.
    fn at_todays_puzzle(folder: &Path, noon_offset: i32) -> Self {
        let device = DeviceInfo {
            data_dir: folder.display().to_string(),
            locale: "en".into(),
            utc_offset_seconds: noon_offset,
            shell: ShellKind::Terminal,
        };
        let options = RunOptions { seed: Some(1), skip_pauses: true };
        let phone = Self(ReversiCore::with_options(device, options));
        assert_eq!(phone.0.scene().notice, None);
        phone.send(Command::<()>::Open(Route::DailyPuzzle).on(phone.0.scene().screens[0].id));
        phone
    }

    fn send(&self, action: UserAction) {
        self.0.send(action);
        block_on(self.0.flush());
    }

    fn screen(&self) -> SceneBoardScreen {
        let mut scene = self.0.scene();
        while scene.is_busy {
            scene = block_on(self.0.next_scene(scene.revision)).unwrap();
        }
        block_on(self.0.flush());
        let SceneContent::Board { screen } = scene.screens.remove(1).content else { panic!() };
        screen
    }

    fn finish_puzzle(&self, before_each_move: impl Fn()) {
        let is_help = |label: &str| label == "Show answer";
        while let Some(help) =
            self.screen().controls.into_iter().find(|it| it.is_enabled && is_help(&it.label))
        {
            self.send(help.action);
            let mut squares = self.screen().board.squares.into_iter();
            let best = squares.find(|square| square.mark == Some(SceneMark::Best)).unwrap();
            before_each_move();
            self.send(best.legal.unwrap().action);
        }
    }
}

impl Drop for Phone {
    fn drop(&mut self) {
        self.0.shutdown();
    }
}

/// The child, and the lines in which it says that it is about to move, and that it is done.
fn spawn(folder: &Path, noon_offset: i32) -> (process::Child, impl Iterator<Item = String>) {
    let mut child = process::Command::new(env::current_exe().unwrap())
        .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
        .env(FOLDER_VARIABLE, format!("{noon_offset} {}", folder.display()))
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    (child, lines)
}

#[test]
fn a_kill_leaves_the_day_counted_once_or_still_to_do() {
    if let Ok(order) = env::var(FOLDER_VARIABLE) {
        let (offset, folder) = order.split_once(' ').unwrap();
        let phone = Phone::at_todays_puzzle(Path::new(folder), offset.parse().unwrap());
        phone.finish_puzzle(|| eprintln!("move"));
        return eprintln!("done");
    }
    let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let noon_offset = 43_200 - (seconds % 86_400) as i32;
    let (mut rng, mut moves, mut last_move) = (StdRng::seed_from_u64(1), 0, Duration::ZERO);
    let mut uncounted = 0;
    for round in 0..=KILLS {
        let folder = tempfile::tempdir().unwrap();
        let (mut child, mut lines) = spawn(folder.path(), noon_offset);
        let is_acknowledged = if round == 0 {
            // The first is left alone, to learn the puzzle's length and this machine's pace.
            let times: Vec<_> = lines.map(|_| Instant::now()).collect();
            moves = times.len() - 1;
            last_move = times[moves] - times[moves - 1];
            true
        } else {
            assert_eq!(lines.nth(moves - 1).as_deref(), Some("move"));
            thread::sleep(last_move.mul_f64(rng.random_range(0.0..1.2f64).powi(4)));
            child.kill().unwrap();
            lines.next().as_deref() == Some("done")
        };
        child.wait().unwrap();

        let phone = Phone::at_todays_puzzle(folder.path(), noon_offset);
        let count = phone.screen().detail;
        let is_still_to_do = !is_acknowledged && count == "A new one every day";
        assert!(count == "1 day in a row" || is_still_to_do, "{count}");
        uncounted += usize::from(is_still_to_do);
        phone.finish_puzzle(|| ());
        assert_eq!(phone.screen().detail, "1 day in a row");
    }
    println!("{uncounted} of {KILLS} kills came before the day was saved");
}
