//! SGF and its cousin GGF: `(;NAME[value]…)`.

use super::{
    Fault, MAX_NESTING, NotationError, characters,
    diagram::{self, Diagram},
    pgn::unescape,
    replay::{Games, Mark, Players, Replay},
    tokens,
};
use crate::{Side, Square, SquareSet};

/// Reads the main line of the tree at `start`, and returns where the tree ends.
pub(super) fn read(text: &str, start: usize, games: &mut Games) -> Result<usize, NotationError> {
    let mut record = MainLine::default();
    let mut property = String::new();
    let mut depth = 0;
    // The main line takes the first branch at every fork, so it ends at the first `)`.
    let mut in_main_line = true;
    let mut at = start;
    while let Some(c) = text[at..].chars().next() {
        let rest = &text[at..];
        let mut length = c.len_utf8();
        match c {
            '(' if depth == MAX_NESTING => return Err(NotationError::TooDeep),
            '(' => depth += 1,
            ')' if depth == 1 => {
                record.finish(games);
                return Ok(at + 1);
            }
            ')' => (depth, in_main_line) = (depth - 1, false),
            ';' => property.clear(),
            '[' => {
                let Some(value) = value(rest).filter(|_| !property.is_empty()) else { break };
                if in_main_line && record.take(&property, value).is_none() {
                    break;
                }
                length = value.len() + 2;
            }
            c if c.is_ascii_alphabetic() => {
                length = rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len());
                if !rest[length..].trim_start().starts_with('[') {
                    break;
                }
                property = property_name(&rest[..length]);
            }
            c if c.is_whitespace() => {}
            _ => break,
        }
        at += length;
    }
    Err(games.damaged(if at == text.len() { text.trim_end() } else { &text[..at] }))
}

/// What stands between the `[` that starts `text` and its `]`.
fn value(text: &str) -> Option<&str> {
    let mut escaped = false;
    let end = text.bytes().position(|byte| {
        let ends = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    })?;
    Some(&text[1..end])
}

/// Old SGF spells `AB` as `AddBlack`.
fn property_name(written: &str) -> String {
    let capitals: String = written.chars().filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() { written.to_ascii_uppercase() } else { capitals }
}

#[derive(Default)]
struct MainLine {
    players: Players,
    start: Option<Diagram>,
    fault: Option<Fault>,
    moves: Vec<(Side, String)>,
}

impl MainLine {
    /// Notes one value of a property; none if it cannot stand here.
    fn take(&mut self, property: &str, value: &str) -> Option<()> {
        let plain = characters::fold(value);
        let plain = plain.trim();
        match property {
            // A lost `]` would swallow the next move.
            "B" | "W" if value.contains('[') => return None,
            "B" => self.moves.push((Side::Black, plain.to_owned())),
            "W" => self.moves.push((Side::White, plain.to_owned())),
            "PB" => self.players.name(Side::Black, &unescape(value)),
            "PW" => self.players.name(Side::White, &unescape(value)),
            "GM" if !matches!(&*plain.to_lowercase(), "2" | "othello" | "reversi") => {
                self.fault = Some(Fault::OtherGame);
            }
            "SZ" if !matches!(plain, "8" | "8:8") => self.fault = Some(Fault::OtherGame),
            "AB" | "AW" | "AE" | "BO" if !self.moves.is_empty() => return None,
            "AB" => self.place(plain, Some(Side::Black)),
            "AW" => self.place(plain, Some(Side::White)),
            "AE" => self.place(plain, None),
            "PL" if self.moves.is_empty() => {
                self.start.get_or_insert(Diagram::OPENING).side = diagram::side_named(plain);
            }
            "BO" => match ggf_board(plain) {
                Ok(diagram) => self.start = Some(diagram),
                Err(fault) => self.fault = self.fault.take().or(Some(fault)),
            },
            // Comments, node names and board marks may hold a square; any other is a mistyped move.
            "C" | "N" | "L" | "M" => {}
            _ if property.len() == 1 && plain.parse::<Square>().is_ok() => return None,
            _ => {}
        }
        Some(())
    }

    fn place(&mut self, area: &str, disc: Option<Side>) {
        let (first, last) = area.split_once(':').unwrap_or((area, area));
        let (Some(first), Some(last)) = (point(first), point(last)) else {
            if !area.is_empty() {
                self.fault.get_or_insert(Fault::BadBoard);
            }
            return;
        };
        let inside = |square: &Square| {
            (first.column()..=last.column()).contains(&square.column())
                && (first.row()..=last.row()).contains(&square.row())
        };
        let squares = Square::all().filter(inside).fold(SquareSet::EMPTY, |all, s| all | s.into());
        self.start.get_or_insert(Diagram::OPENING).place(squares, disc);
    }

    fn finish(self, games: &mut Games) {
        let first_mover = self.moves.first().map(|&(side, _)| side);
        let mut replay = match (self.fault, self.start) {
            (Some(fault), _) => Replay::on(Err(fault), &[]),
            (None, Some(start)) => Replay::on(Ok(start.or_side(first_mover)), &[]),
            (None, None) if self.moves.is_empty() => return,
            (None, None) => Replay::default(),
        };
        for (side, written) in &self.moves {
            // GGF puts a score and a time after the square.
            let written = written.split('/').next().unwrap_or_default().trim();
            let mark = match point(written) {
                Some(square) => Mark::Square(square),
                None if matches!(written, "" | "tt") => Mark::Pass,
                None => tokens::single_mark(written),
            };
            replay.play(mark, Some(*side));
        }
        games.add(replay, self.players);
    }
}

/// A square as `d3`, or as SGF's two letters, `dc`.
fn point(text: &str) -> Option<Square> {
    match *text.as_bytes() {
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => {
            Square::at((column - b'a').into(), (row - b'a').into())
        }
        _ => text.parse().ok(),
    }
}

/// The size, the cells and the side to move.
fn ggf_board(text: &str) -> Result<Diagram, Fault> {
    let cells = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if !matches!(&text[..text.len() - cells.len()], "8" | "") {
        return Err(Fault::OtherGame);
    }
    diagram::whole(cells)
}
