//! `reversi solve`: exact scores for the positions of an OBF file.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, ensure};
use reversi_engine::{Engine, Limit, StopSignal};
use reversi_rules::{Board, DiscMargin, ParsePositionError, Position, Side};
use serde::Serialize;

const MAX_FILE_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
    /// Threads to search on
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
    /// The size of the transposition table in MiB
    #[arg(long, default_value_t = 128, value_parser = clap::value_parser!(u16).range(1..=4096))]
    table_mib: u16,
    /// One position a line: 64 of X, O and -, then the side to move. `-` is standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct Solution {
    /// `pass` if the mover must, and none if the game is over.
    r#move: Option<String>,
    score: i32,
    nodes: u64,
    seconds: f64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let boards = read(&options.file).and_then(|text| boards(&text));
    let boards = boards.with_context(|| options.file.display().to_string())?;
    let mut engine = Engine::new(options.threads.into()).with_table_mebibytes(options.table_mib);
    let (mut output, started) = (io::stdout().lock(), Instant::now());
    if !options.json {
        writeln!(output, "    #  empty  move  score          nodes    seconds")?;
    }
    for (board, number) in boards.into_iter().zip(1_u32..) {
        let solution = solve(&mut engine, board);
        if options.json {
            writeln!(output, "{}", serde_json::to_string(&solution)?)?;
        } else {
            let Solution { r#move, score, nodes, seconds } = solution;
            let (empty, square) = (board.empties().len(), r#move.as_deref().unwrap_or("-"));
            writeln!(
                output,
                "{number:5} {empty:6} {square:>5} {score:+6} {nodes:14} {seconds:10.3}"
            )?;
        }
    }
    if !options.json {
        writeln!(output, "total {:34} {:10.3}", engine.nodes(), started.elapsed().as_secs_f64())?;
    }
    Ok(())
}

fn solve(engine: &mut Engine, board: Board) -> Solution {
    let (started, earlier_nodes) = (Instant::now(), engine.nodes());
    let mut best = |board| engine.best_move(board, Limit::Exact, &StopSignal::default());
    let (r#move, margin) = if let Some(best) = best(board) {
        (Some(best.square.to_string()), DiscMargin::new(best.score.discs() as i32))
    } else if let Some(reply) = best(board.passed()) {
        (Some("pass".into()), -DiscMargin::new(reply.score.discs() as i32))
    } else {
        (None, board.final_margin())
    };
    let (nodes, seconds) = (engine.nodes() - earlier_nodes, started.elapsed().as_secs_f64());
    Solution { r#move, score: margin.discs(), nodes, seconds }
}

fn read(path: &Path) -> anyhow::Result<String> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "the file is larger than 64 MiB");
    ensure!(!bytes.contains(&0), "the file is not UTF-8 text");
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Every line is checked before the first is solved, since solving can take long.
fn boards(text: &str) -> anyhow::Result<Vec<Board>> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut boards = Vec::new();
    for (line, number) in text.split(['\n', '\r']).zip(1_u32..) {
        let position = line.split([';', '%', '#']).next().unwrap_or_default().trim();
        if !position.is_empty() {
            boards.push(board(position).with_context(|| format!("line {number}"))?);
        }
    }
    ensure!(!boards.is_empty(), "the file holds no position");
    Ok(boards)
}

/// The board as the named side sees it, even if that side must pass.
fn board(text: &str) -> Result<Board, ParsePositionError> {
    let text = text.to_ascii_uppercase().replace('*', "X").replace('.', "-");
    let position: Position = text.parse()?;
    let named = if text.ends_with('X') { Side::Black } else { Side::White };
    Ok(if position.side() == named { position.board() } else { position.board().passed() })
}
