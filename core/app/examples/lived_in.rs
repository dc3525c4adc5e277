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
use reversi_app::{DiscColor, ScreenContent, SquareView};
use reversi_coach::lessons;
use reversi_engine::{Engine, StopSignal, Strength};
use reversi_rules::{Position, Square};
use reversi_text::Catalogue;

const LEVELS: [&str; 9] =
    ["Easy", "Easy", "Easy", "Medium", "Medium", "Medium", "Casual", "Casual", "Hard"];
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

    /// Plays Black until the game ends, or has so many moves.
    fn play(&mut self, moves: usize) {
        loop {
            let Some(ScreenContent::Board { screen }) =
                self.app.core.view().screens.pop().map(|top| top.content)
            else {
                panic!("no game is on show");
            };
            let squares = screen.board.squares;
            let played = squares.iter().filter(|square| square.disc.is_some()).count() - 4;
            if played >= moves || squares.iter().all(|square| square.legal.is_none()) {
                break;
            }
            let square = self.choose(&squares);
            self.run(&format!("tap {square}"));
        }
        self.strength += GAIN_A_GAME;
    }

    fn choose(&mut self, squares: &[SquareView]) -> Square {
        let cell = |square: &SquareView| match square.disc {
            Some(DiscColor::Black) => 'X',
            Some(DiscColor::White) => 'O',
            None => '-',
        };
        let cells: String = squares.iter().map(cell).collect();
        let position: Position = format!("{cells} X").parse().expect("a position");
        let (strength, stop) = (Strength::nearest(self.strength), StopSignal::default());
        self.engine
            .choose_rated_move(strength, position.board(), &mut self.rng, &stop)
            .expect("a move")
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
    player.take_first_lesson();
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
