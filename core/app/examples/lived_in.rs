//! Fills an empty folder by playing the app as an improving player would, for pictures and tests.
//!
//! ```sh
//! cargo run -p reversi-app --example lived_in -- tests/saves/lived-in
//! ```

#[path = "../tests/driver/mod.rs"]
mod driver;

use std::{env, fs, path::PathBuf, process::ExitCode};

use driver::Driver;
use rand::{SeedableRng, rngs::StdRng};
use reversi_app::{BoardView, DiscColor, ScreenContent};
use reversi_coach::{built_in_puzzles, lessons};
use reversi_engine::{Engine, Level, StopSignal, Strength};
use reversi_rules::Position;
use reversi_text::Catalogue;

const LEVELS: [&str; 9] =
    ["Easy", "Easy", "Easy", "Medium", "Medium", "Medium", "Casual", "Casual", "Hard"];
const PUZZLES: usize = 12;
const RATED_GAMES: usize = 16;
const FIRST_STRENGTH: f64 = 900.0;
const GAIN_A_GAME: f64 = 18.0;

struct Player {
    app: Driver,
    engine: Engine,
    rng: StdRng,
    strength: f64,
}

impl Player {
    fn run(&mut self, steps: &str) {
        self.app.run("lived-in", steps);
    }

    /// Plays until the game ends, or has so many moves.
    fn play(&mut self, moves: usize) {
        let played = |position: &Position| 60 - position.board().empties().len();
        while let Some(position) = self.position().filter(|position| played(position) < moves) {
            let (strength, stop) = (Strength::nearest(self.strength), StopSignal::default());
            let square =
                self.engine.choose_rated_move(strength, position.board(), &mut self.rng, &stop);
            self.run(&format!("tap {}", square.expect("a move")));
        }
        self.strength += GAIN_A_GAME;
    }

    fn solve_a_puzzle(&mut self) {
        self.run("press Home\npress Puzzles\npress Next puzzle");
        while let Some(position) = self.position() {
            let puzzle = built_in_puzzles().iter().find(|puzzle| puzzle.position == position);
            let square = puzzle.map(|puzzle| puzzle.answer).or_else(|| {
                let stop = StopSignal::default();
                self.engine.choose_move(Level::Master, position.board(), &mut self.rng, &stop)
            });
            self.run(&format!("tap {}", square.expect("a move")));
        }
        self.run("restart");
    }

    /// The board on show, if it waits for a move.
    fn position(&self) -> Option<Position> {
        let ScreenContent::Board { screen } = self.app.core.view().screens.pop()?.content else {
            panic!("no board is on show");
        };
        let letter = |disc| match disc {
            Some(DiscColor::Black) => 'X',
            Some(DiscColor::White) => 'O',
            None => '-',
        };
        let BoardView { squares, mover, .. } = screen.board;
        let cells: String = squares.iter().map(|square| letter(square.disc)).collect();
        let read = || format!("{cells} {}", letter(mover)).parse().expect("a position");
        squares.iter().any(|square| square.legal.is_some()).then(read)
    }

    fn take_first_lesson(&mut self) {
        let lesson = &lessons()[0];
        self.run(&format!(
            "press Home\npress Lessons\npress {}",
            lesson.title(Catalogue::default())
        ));
        for (step, number) in lesson.steps.iter().zip(1..) {
            if let Some(answer) = step.answers().first() {
                self.run(&format!("tap {answer}"));
            }
            self.run(if number == lesson.steps.len() { "press Finish" } else { "press Next" });
        }
        self.run("restart");
    }
}

fn main() -> ExitCode {
    let is_unused =
        |folder: &PathBuf| fs::read_dir(folder).ok().is_none_or(|mut it| it.next().is_none());
    let Some(folder) = env::args_os().nth(1).map(PathBuf::from).filter(is_unused) else {
        eprintln!("Name a folder that is empty or does not exist yet.");
        return ExitCode::FAILURE;
    };
    let (app, engine, rng) = (Driver::open(&folder), Engine::new(1), StdRng::seed_from_u64(1));
    let mut player = Player { app, engine, rng, strength: FIRST_STRENGTH };
    player.run("press I’m new");
    player.take_first_lesson();
    (0..PUZZLES).for_each(|_| player.solve_a_puzzle());
    for level in LEVELS {
        player.run(&format!("press Home\npress New game\npress {level}"));
        player.play(usize::MAX);
    }
    for _ in 0..RATED_GAMES {
        player.run("press Home\npress Rated game");
        player.play(usize::MAX);
    }
    player.run("press Home\npress New game\npress Hard");
    player.play(22);
    ExitCode::SUCCESS
}
