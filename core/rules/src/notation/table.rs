//! Tables with a heading over the moves and a game in each row.

use super::{
    characters::{fold, key},
    diagram,
    replay::{Games, Mark, Players, Replay},
    tokens,
};
use crate::Side;

// What headings and JSON keys are called, as `key` spells them.
pub(super) const MOVES: &[&str] =
    &["moves", "transcript", "movelist", "gamemoves", "kifu", "棋譜", "sequence", "history"];
pub(super) const START: &[&str] = &[
    "start",
    "startpos",
    "startposition",
    "startboard",
    "initialposition",
    "initialboard",
    "setup",
];
/// These may hold the first position or the last.
pub(super) const BOARD: &[&str] = &["board", "position", "fen"];
pub(super) const SIDE_TO_MOVE: &[&str] =
    &["tomove", "sidetomove", "turn", "side", "player", "next"];
pub(super) const BLACK: &[&str] = &["blackname", "blackplayer", "playerblack", "black"];
pub(super) const WHITE: &[&str] = &["whitename", "whiteplayer", "playerwhite", "white"];

/// A spreadsheet's last row may start with one of these.
const SUMMARY: &[&str] = &["total", "totals", "sum", "average", "mean"];

const MOST_COLUMNS: usize = 256;

pub(super) struct Table {
    delimiter: char,
    width: usize,
    moves: Vec<usize>,
    start: Vec<usize>,
    board: Vec<usize>,
    side: Vec<usize>,
    black: Vec<usize>,
    white: Vec<usize>,
}

impl Table {
    /// The table that `line` heads, if it is a row of headings.
    pub fn headed(line: &str) -> Option<Self> {
        ['\t', ',', ';', '|'].into_iter().filter(|&c| line.contains(c)).find_map(|delimiter| {
            let cells = cells(line, delimiter)?;
            let headings: Vec<_> = cells.iter().map(|cell| key(cell)).collect();
            let columns = |names: &[&str]| -> Vec<_> {
                let column = |name: &&str| headings.iter().position(|heading| heading == name);
                names.iter().filter_map(column).collect()
            };
            let moves = columns(MOVES);
            let is_heading = |cell: &String| !tokens::marks(cell).iter().any(Mark::is_square);
            let named = cells.iter().filter(|cell| !cell.is_empty()).count();
            (!moves.is_empty() && named > 1 && cells.iter().all(is_heading)).then(|| Self {
                delimiter,
                width: headings.len(),
                moves,
                start: columns(START),
                board: columns(BOARD),
                side: columns(SIDE_TO_MOVE),
                black: columns(BLACK),
                white: columns(WHITE),
            })
        })
    }

    /// The game in `line`; none if the line does not fit the headings or has no game.
    pub fn row(&self, line: &str) -> Option<Row> {
        let cells = cells(line, self.delimiter).filter(|cells| cells.len() > 1)?;
        if cells.iter().skip(self.width).any(|cell| !cell.is_empty()) {
            return None;
        }
        let under = |columns: &[usize]| -> Vec<&str> {
            columns.iter().filter_map(|&column| cells.get(column)).map(String::as_str).collect()
        };
        let board = |columns| {
            let mut cells = under(columns).into_iter().map(fold);
            cells.find(|cell| diagram::is_attempt(cell)).map(|cell| diagram::whole(&cell))
        };
        // A column of that name may also count the moves.
        let is_summary = |cell: &String| SUMMARY.contains(&key(cell).as_str());
        let mut written = under(&self.moves).into_iter().map(fold).filter(|cell| !is_summary(cell));
        let written = written.find(|cell| !tokens::marks(cell).is_empty()).unwrap_or_default();
        let marks = tokens::marks(&written);
        let side = under(&self.side).into_iter().find_map(diagram::side_named);
        let mut replay = match (board(&self.start), board(&self.board)) {
            (Some(start), _) => Replay::on(start, &marks),
            (_, Some(Ok(board))) => Replay::beside(board.or_side(side), &marks),
            (_, Some(fault)) => Replay::on(fault, &marks),
            (None, None) if marks.is_empty() => return None,
            (None, None) => Replay::default(),
        };
        marks.into_iter().for_each(|mark| replay.play(mark, None));
        let mut players = Players::default();
        for (side, columns) in [(Side::Black, &self.black), (Side::White, &self.white)] {
            // A number under "black" is a count of discs.
            if let Some(name) = under(columns).iter().find(|c| c.contains(char::is_alphabetic)) {
                players.name(side, name);
            }
        }
        Some(Row { replay, players })
    }
}

pub(super) struct Row {
    replay: Replay,
    players: Players,
}

impl Row {
    pub fn add_to(self, games: &mut Games) {
        games.add(self.replay, self.players);
    }
}

/// The trimmed cells, unquoted as in CSV; none if a quote is left open or they are too many.
fn cells(line: &str, delimiter: char) -> Option<Vec<String>> {
    let mut cells = Vec::new();
    let mut rest = Some(line);
    while let Some(text) = rest.filter(|_| cells.len() <= MOST_COLUMNS) {
        let text = text.trim_start_matches(' ');
        let mut quoted = false;
        let is_end = |c| {
            quoted ^= c == '"' && text.starts_with('"');
            c == delimiter && !quoted
        };
        let (cell, after) = text.split_once(is_end).map_or((text, None), |(a, b)| (a, Some(b)));
        if quoted {
            return None;
        }
        let cell = cell.trim();
        let inner = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
        cells.push(inner.map_or_else(|| cell.to_owned(), |inner| inner.replace("\"\"", "\"")));
        rest = after;
    }
    rest.is_none().then_some(cells)
}
