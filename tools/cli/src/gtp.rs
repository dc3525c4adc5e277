//! `reversi gtp`: one level behind the Go Text Protocol, version 2.

use std::{
    io::{self, BufRead, Read, Write},
    time::Duration,
};

use rand::{SeedableRng, rngs::StdRng};
use reversi_engine::{Engine, Level, StopSignal};
use reversi_rules::{Board, Position, Side, Square};

const COMMANDS: [&str; 16] = [
    "boardsize",
    "clear_board",
    "final_score",
    "genmove",
    "known_command",
    "komi",
    "list_commands",
    "name",
    "play",
    "protocol_version",
    "quit",
    "reg_genmove",
    "set_game",
    "showboard",
    "undo",
    "version",
];
const MAX_LINE_BYTES: u64 = 1 << 16;
const SYNTAX_ERROR: &str = "syntax error";
const ILLEGAL_MOVE: &str = "illegal move";

#[derive(clap::Args)]
pub struct Options {
    /// easy, medium, casual, hard, strong, expert or master
    #[arg(long)]
    level: Level,
    /// Threads to search on
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
    /// Replaces the budget of strong, expert and master, endgame included
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    move_time_ms: Option<u64>,
    /// Repeats the random choices of an earlier run
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut engine = Engine::new(options.threads.into());
    engine.set_move_time(options.move_time_ms.map(Duration::from_millis));
    let rng = options.seed.map_or_else(StdRng::from_os_rng, StdRng::seed_from_u64);
    let mut player =
        Player { engine, level: options.level, rng, now: Turn::FIRST, earlier: Vec::new() };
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
    level: Level,
    rng: StdRng,
    now: Turn,
    earlier: Vec<Turn>,
}

impl Player {
    fn answer(&mut self, words: &[&str]) -> Result<String, &'static str> {
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok(format!("Reversi {}", self.level)),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["showboard"] => return Ok(diagram(self.now.position())),
            ["final_score"] => return final_score(self.now.position()),
            ["reg_genmove", colour] => return Ok(vertex(self.choose(side(colour)?)?)),
            ["genmove", colour] => {
                let square = self.choose(side(colour)?)?;
                self.play(side(colour)?, square)?;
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
            ["set_game", "Othello" | "Reversi"] | ["quit"] => {}
            ["set_game", _, ..] => return Err("unsupported game"),
            [name, ..] if COMMANDS.contains(&name) => return Err(SYNTAX_ERROR),
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }

    fn start_game(&mut self) {
        self.now = Turn::FIRST;
        self.earlier.clear();
        self.engine.clear();
    }

    fn choose(&mut self, side: Side) -> Result<Option<Square>, &'static str> {
        let board = self.now.board_for(side).ok_or("it is the other side's turn")?;
        Ok(self.engine.choose_move(self.level, board, &mut self.rng, &StopSignal::default()))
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
