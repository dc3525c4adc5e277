//! `reversi gtp`: one level or rated opponent behind the Go Text Protocol, version 2.

mod clock;

use std::{
    io::{self, BufRead, Read, Write},
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::StdRng};
use reversi_engine::{Engine, Level, StopSignal, Strength};
use reversi_rules::{Board, Position, Side, Square};

use self::clock::{Allowance, Clock};

const COMMANDS: [&str; 19] = [
    "boardsize",
    "clear_board",
    "final_score",
    "genmove",
    "known_command",
    "komi",
    "list_commands",
    "list_games",
    "name",
    "play",
    "protocol_version",
    "quit",
    "reg_genmove",
    "set_game",
    "showboard",
    "time_left",
    "time_settings",
    "undo",
    "version",
];
/// Controllers know the game by either name.
const GAMES: [&str; 2] = ["Othello", "Reversi"];
const MAX_LINE_BYTES: u64 = 1 << 16;
const SYNTAX_ERROR: &str = "syntax error";
const ILLEGAL_MOVE: &str = "illegal move";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    opponent: Opponent,
    /// Threads to search on
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
    /// Replaces the budget of strong, expert and master, endgame included. Master may stop sooner
    #[arg(long, conflicts_with = "rating", value_parser = clap::value_parser!(u64).range(1..))]
    move_time_ms: Option<u64>,
    /// Repeats the random choices of an earlier run
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::Args)]
#[group(required = true, multiple = false)]
struct Opponent {
    /// easy, medium, casual, hard, strong, expert or master
    #[arg(long)]
    level: Option<Level>,
    /// In place of a level: the rated opponent of that strength, from 400 to 2600
    #[arg(long, allow_negative_numbers = true)]
    rating: Option<Strength>,
}

impl Opponent {
    fn name(self) -> String {
        let name = self.level.map(|level| level.to_string());
        name.or(self.rating.map(|rating| rating.to_string())).unwrap_or_default()
    }

    fn choose(self, engine: &mut Engine, board: Board, rng: &mut StdRng) -> Option<Square> {
        let stop = StopSignal::default();
        match self.rating {
            Some(strength) => engine.choose_rated_move(strength, board, rng, &stop),
            None => engine.choose_move(self.level?, board, rng, &stop),
        }
    }
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut player = Player::new(options);
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        let mut bytes = Vec::new();
        if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        let is_cut = bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n");
        if is_cut {
            input.skip_until(b'\n')?;
        }
        let line = cleaned(&bytes);
        let words: Vec<&str> = line.split_whitespace().collect();
        let (id, words) = match &words[..] {
            [] => continue,
            [id, rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            words => ("", words),
        };
        let is_whole = !is_cut || bytes.contains(&b'#');
        match if is_whole { player.answer(words) } else { Err("line too long") } {
            Ok(answer) => write!(output, "={id} {answer}\n\n")?,
            Err(cause) => write!(output, "?{id} {cause}\n\n")?,
        }
        output.flush()?;
        if is_whole && words == ["quit"] {
            return Ok(());
        }
    }
}

/// The line without its comment and control characters, as the protocol asks.
fn cleaned(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    let kept = |&c: &char| c == '\t' || !(c.is_control() || c == '\u{feff}');
    text.chars().take_while(|&c| c != '#').filter(kept).collect()
}

/// Whose turn it is. Unlike in a [`Position`], that side may still have to pass.
#[derive(Clone, Copy)]
struct Turn {
    board: Board,
    side: Side,
}

impl Turn {
    const FIRST: Self = Self { board: Board::START, side: Side::Black };

    /// The board that `side` faces if it may play now, with a forced pass left out if need be.
    fn board_for(self, side: Side) -> Option<Board> {
        if side == self.side {
            Some(self.board)
        } else {
            self.board.legal_moves().is_empty().then(|| self.board.passed())
        }
    }

    /// The turn after `side` plays on `square` or, with none, passes.
    fn after(self, side: Side, square: Option<Square>) -> Option<Self> {
        let board = self.board_for(side)?;
        let board = match square {
            Some(square) => board.play(square)?,
            None => board.legal_moves().is_empty().then(|| board.passed())?,
        };
        Some(Self { board, side: !side })
    }

    fn position(self) -> Position {
        Position::new(self.board, self.side)
    }
}

struct Player {
    engine: Engine,
    opponent: Opponent,
    rng: StdRng,
    now: Turn,
    earlier: Vec<Turn>,
    /// What each side has at the start of a game.
    full_clock: Clock,
    clocks: [Clock; 2],
}

impl Player {
    fn new(options: &Options) -> Self {
        let mut engine = Engine::new(options.threads.into());
        engine.set_move_time(options.move_time_ms.map(Duration::from_millis));
        Self {
            engine,
            opponent: options.opponent,
            rng: options.seed.map_or_else(StdRng::from_os_rng, StdRng::seed_from_u64),
            now: Turn::FIRST,
            earlier: Vec::new(),
            full_clock: Clock::default(),
            clocks: Default::default(),
        }
    }

    fn answer(&mut self, words: &[&str]) -> Result<String, &'static str> {
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok(format!("Reversi {}", self.opponent.name())),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["list_games"] => return Ok(GAMES.join("\n")),
            ["showboard"] => return Ok(diagram(self.now.position())),
            ["final_score"] => return final_score(self.now.position()),
            ["reg_genmove", colour] => return Ok(vertex(self.choose(side(colour)?)?)),
            ["genmove", colour] => {
                let (side, started) = (side(colour)?, Instant::now());
                let square = self.choose(side)?;
                self.play(side, square)?;
                self.clock(side).charge(started.elapsed());
                return Ok(vertex(square));
            }
            ["play", colour, pass] if pass.eq_ignore_ascii_case("pass") => {
                self.play(side(colour)?, None)?
            }
            ["play", colour, square] => {
                self.play(side(colour)?, Some(square.parse().map_err(|_| SYNTAX_ERROR)?))?;
            }
            ["undo"] => self.now = self.earlier.pop().ok_or("cannot undo")?,
            ["boardsize", size] => match size.parse::<u64>() {
                Ok(8) => self.start_game(),
                Ok(_) => return Err("unacceptable size"),
                Err(_) => return Err(SYNTAX_ERROR),
            },
            ["clear_board"] => self.start_game(),
            ["komi", komi] => _ = komi.parse::<f32>().map_err(|_| SYNTAX_ERROR)?,
            ["time_settings", main, period, moves] => {
                self.full_clock = Clock::new(seconds(main)?, allowance(period, moves)?);
                self.clocks = [self.full_clock; 2];
            }
            ["time_left", colour, time, moves] => {
                // A side that has run over is told so with a negative time.
                let time = if time.parse().is_ok_and(|time: f64| time < 0.0) { "0" } else { time };
                self.clock(side(colour)?).left = Some(allowance(time, moves)?);
            }
            ["quit"] => {}
            ["set_game", name] if GAMES.iter().any(|game| game.eq_ignore_ascii_case(name)) => {}
            ["set_game", _, ..] => return Err("unsupported game"),
            [name, ..] if COMMANDS.contains(&name) => return Err(SYNTAX_ERROR),
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }

    fn start_game(&mut self) {
        self.now = Turn::FIRST;
        self.earlier.clear();
        self.clocks = [self.full_clock; 2];
        self.engine.clear();
    }

    fn clock(&mut self, side: Side) -> &mut Clock {
        &mut self.clocks[usize::from(side == Side::White)]
    }

    fn choose(&mut self, side: Side) -> Result<Option<Square>, &'static str> {
        let board = self.now.board_for(side).ok_or("it is the other side's turn")?;
        let time = self.clock(side).move_time(board.empties().len() as u32);
        self.engine.set_longest_move_time(time);
        Ok(self.opponent.choose(&mut self.engine, board, &mut self.rng))
    }

    fn play(&mut self, side: Side, square: Option<Square>) -> Result<(), &'static str> {
        let next = self.now.after(side, square).ok_or(ILLEGAL_MOVE)?;
        self.earlier.push(std::mem::replace(&mut self.now, next));
        Ok(())
    }
}

fn side(colour: &str) -> Result<Side, &'static str> {
    match colour.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Side::Black),
        "w" | "white" => Ok(Side::White),
        _ => Err(SYNTAX_ERROR),
    }
}

/// The protocol has whole seconds, but controllers send fractions too.
fn seconds(text: &str) -> Result<Duration, &'static str> {
    Duration::try_from_secs_f64(text.parse().map_err(|_| SYNTAX_ERROR)?).map_err(|_| SYNTAX_ERROR)
}

fn allowance(time: &str, moves: &str) -> Result<Allowance, &'static str> {
    Ok(Allowance { time: seconds(time)?, moves: moves.parse().map_err(|_| SYNTAX_ERROR)? })
}

fn vertex(square: Option<Square>) -> String {
    square.map_or_else(|| "pass".into(), String::from)
}

fn final_score(position: Position) -> Result<String, &'static str> {
    let margin = position.board().final_margin().discs().abs();
    match position.leader() {
        _ if !position.is_over() => Err("cannot score"),
        Some(Side::Black) => Ok(format!("B+{margin}")),
        Some(Side::White) => Ok(format!("W+{margin}")),
        None => Ok("0".into()),
    }
}

fn diagram(position: Position) -> String {
    let mut text = String::from("\n  a b c d e f g h");
    for (square, cell) in Square::all().zip(position.cells().chars()) {
        if square.column() == 0 {
            text += &format!("\n{}", square.row() + 1);
        }
        text.extend([' ', cell]);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_generated_move_is_charged_to_its_side_until_the_next_game() {
        let opponent = Opponent { level: Some(Level::Hard), rating: None };
        let options = Options { opponent, threads: 1, move_time_ms: None, seed: None };
        let mut player = Player::new(&options);
        let mut moves_left_after = |command: &str| {
            player.answer(&command.split(' ').collect::<Vec<_>>()).unwrap();
            player.clocks.map(|clock| clock.left.unwrap().moves)
        };
        assert_eq!(moves_left_after("time_settings 0 60 5"), [0, 0]);
        assert_eq!(moves_left_after("genmove b"), [4, 0]);
        assert_eq!(moves_left_after("time_left w 9 2"), [4, 2]);
        assert_eq!(moves_left_after("clear_board"), [0, 0]);
    }
}
