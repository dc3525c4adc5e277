//! The engine's time and memory budgets on a phone's settings: `cargo bench -p reversi-engine`.

use std::{
    fs,
    hint::black_box,
    thread,
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::StdRng};
use reversi_engine::{Engine, Level, Limit, StopSignal, Strength};
use reversi_rules::{Board, Position};

fn main() {
    let (mut engine, mut rng) = (Engine::new(2), StdRng::seed_from_u64(1));
    let never = StopSignal::default();
    let (mut games, mut hard_times) = (vec![Vec::new(); 20], Vec::new());
    let at_start = resident_mib();
    for game in &mut games {
        let mut position = Position::START;
        while !position.is_over() {
            game.push(position.board());
            let (square, time) =
                timed(|| engine.choose_move(Level::Hard, position.board(), &mut rng, &never));
            hard_times.push(time);
            position = position.play(square.expect("a move")).expect("a legal move");
        }
    }
    report("Hard picks a move", hard_times, 5);
    report_memory("after 20 games at Hard", at_start);

    let first_search = timed(|| engine.best_move(Board::START, Limit::Depth(1), &never)).1;
    report("Weights are ready and used", vec![first_search], 50);

    let reply =
        |&board| timed(|| engine.choose_rated_move(Strength::MAX, board, &mut rng, &never)).1;
    report("2600 picks a move", games.iter().flatten().map(reply).collect(), 300);

    let early_boards = games.iter().filter_map(|game| game.get(25));
    report(
        "A stop takes effect",
        early_boards.map(|&board| stop_delay(&mut engine, board)).collect(),
        10,
    );

    let think = |&board| timed(|| engine.choose_move(Level::Master, board, &mut rng, &never)).1;
    report("Master picks a move", games[0].iter().step_by(3).map(think).collect(), 1210);
    report_memory("after a game at Master (budget 61 MiB)", at_start);
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (black_box(work()), started.elapsed())
}

fn stop_delay(engine: &mut Engine, board: Board) -> Duration {
    let stop = StopSignal::default();
    thread::scope(|scope| {
        let search = scope.spawn(|| engine.best_move(board, Limit::Exact, &stop));
        thread::sleep(Duration::from_millis(100));
        let stopping = || {
            stop.stop();
            search.join()
        };
        timed(stopping).1
    })
}

fn report(what: &str, mut times: Vec<Duration>, budget_ms: u32) {
    times.sort();
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "{what}: median {median:.2?}, worst {worst:.2?} of {} (budget {budget_ms} ms)",
        times.len()
    );
}

fn report_memory(when: &str, at_start: Option<f64>) {
    match resident_mib().zip(at_start) {
        Some((peak, at_start)) => println!("Memory {when}: {:.1} MiB", peak - at_start),
        None => println!("Memory {when}: not measured, since this system has no /proc"),
    }
}

/// The most memory that this process has held so far.
fn resident_mib() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kib: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib / 1024.0)
}
