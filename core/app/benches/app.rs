//! What a move and a start cost, how that changes with 10,000 past games, and what idling costs.

use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use pollster::block_on;
use reversi_app::{
    AppView, DeviceInfo, Players, ReversiCore, ScreenContent, ShellKind, UserAction,
    script::{Request, Session},
};
use tempfile::TempDir;

const ROUNDS: usize = 500;

fn device(folder: &Path) -> DeviceInfo {
    let data_dir = folder.display().to_string();
    DeviceInfo { data_dir, locale: "en".into(), utc_offset_seconds: 0, shell: ShellKind::Terminal }
}

/// A two-player game at move 30, beside so many past games.
fn folder_with(past_games: usize) -> TempDir {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let session = Session::open(device(folder.path()), Some(1));
    for length in [60, 30] {
        let mut report = session.run(Request::New(Players::TwoPlayers));
        while !report.over && report.moves.len() < 2 * length {
            report = session.run(Request::Play(report.legal[report.legal.len() / 2]));
        }
    }
    session.close();
    let games = folder.path().join("games");
    let first = fs::read_dir(&games).unwrap().next().unwrap().unwrap().path();
    for id in 1..past_games {
        fs::copy(&first, games.join(format!("{id}.json"))).unwrap();
    }
    folder
}

/// A move, and the Undo that takes it back.
fn move_and_undo(view: &AppView) -> (UserAction, UserAction) {
    let ScreenContent::Board { screen } = &view.screens[0].content else { unreachable!() };
    let dot = screen.board.squares.iter().find_map(|square| square.legal.clone()).unwrap();
    let undo = screen.controls.iter().find(|control| control.label == "Undo").unwrap();
    (dot.action, undo.action.clone())
}

/// The time to the first view, from a move to its view, and from a move until it is on disk.
fn measure(folder: &Path) -> [Duration; 3] {
    let started = Instant::now();
    let core = ReversiCore::new(device(folder));
    let view = core.view();
    let start_up = started.elapsed();
    block_on(core.flush());

    let (tap, undo) = move_and_undo(&view);
    let tapped = Instant::now();
    core.send(tap);
    block_on(core.next_view(view.revision));
    let shown = tapped.elapsed();
    block_on(core.flush());
    let saved = tapped.elapsed();
    core.send(undo);
    core.shutdown();
    [start_up, shown, saved]
}

/// How often the app's threads have been switched in, where Linux tells.
fn wake_ups() -> Option<u64> {
    let threads = fs::read_dir("/proc/self/task").ok()?.flatten();
    let statuses =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("status")).ok());
    let switches = |status: String| -> u64 {
        let counts = status.lines().filter(|line| line.contains("ctxt_switches"));
        counts.filter_map(|line| line.split_whitespace().last()?.parse::<u64>().ok()).sum()
    };
    Some(statuses.filter(|status| status.starts_with("Name:\treversi-")).map(switches).sum())
}

fn main() {
    let folders = [10, 10_000].map(folder_with);
    // The two folders take turns, so that both meet the same noise.
    let rounds: Vec<_> =
        (0..ROUNDS).map(|_| folders.each_ref().map(|folder| measure(folder.path()))).collect();
    println!("{:<22}{:>12}{:>16}{:>8}", "median, past games:", "10", "10,000", "ratio");
    for (index, name) in ["start-up", "move to next view", "move to disk"].into_iter().enumerate() {
        let [few, many] = [0, 1].map(|folder| {
            let mut times: Vec<Duration> =
                rounds.iter().map(|round| round[folder][index]).collect();
            times.sort();
            times[ROUNDS / 2]
        });
        println!("{name:<22}{few:>12.1?}{many:>16.1?}{:>8.2}", many.div_duration_f64(few));
    }

    let core = ReversiCore::new(device(folders[0].path()));
    for (state, action) in
        [("idle", move_and_undo(&core.view()).0), ("backgrounded", UserAction::EnterBackground)]
    {
        core.send(action);
        block_on(core.flush());
        thread::sleep(Duration::from_millis(200));
        let before = wake_ups();
        thread::sleep(Duration::from_secs(5));
        match wake_ups().zip(before) {
            Some((after, before)) => println!("wake-ups in 5 s, {state}: {}", after - before),
            None => println!("wake-ups can be counted only on Linux"),
        }
    }
    core.shutdown();
}
