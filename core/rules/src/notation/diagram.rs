//! Boards drawn in text, on one line or in rows. The text has been through `characters::fold`.

use super::{
    Fault,
    replay::{Mark, follow},
};
use crate::{Board, Position, Side, Square, SquareSet};

const LONGEST_CAPTION: usize = 160;
/// More bytes than any word for a side has.
const PAST_ANY_SIDE: usize = 16;

/// Discs as drawn, with the side to move if that is stated.
#[derive(Clone, Copy)]
pub(super) struct Diagram {
    black: SquareSet,
    white: SquareSet,
    pub side: Option<Side>,
}

impl Diagram {
    pub const OPENING: Self =
        Self { black: Board::START.mover(), white: Board::START.opponent(), side: None };

    fn from_cells(cells: &[char]) -> Result<Self, Fault> {
        if cells.len() != 64 || !cells.iter().all(|&c| is_cell(c)) {
            return Err(Fault::BadBoard);
        }
        // Beside another sign for Black, a star marks a legal move.
        let star_is_a_hint = cells.iter().any(|&c| c != '*' && disc(c) == Some(Side::Black));
        let mut diagram = Self::OPENING;
        for (square, &c) in Square::all().zip(cells) {
            diagram.place(square.into(), disc(c).filter(|_| c != '*' || !star_is_a_hint));
        }
        Ok(diagram)
    }

    pub fn place(&mut self, squares: SquareSet, disc: Option<Side>) {
        for (discs, side) in [(&mut self.black, Side::Black), (&mut self.white, Side::White)] {
            *discs = if disc == Some(side) { *discs | squares } else { *discs & !squares };
        }
    }

    /// With `side` to move, unless it names one itself.
    pub fn or_side(self, side: Option<Side>) -> Self {
        Self { side: self.side.or(side), ..self }
    }

    pub fn position(self, side: Side) -> Position {
        let board = Board::new(self.black, self.white).expect("`place` keeps the colours apart");
        Position::new(if side == Side::Black { board } else { board.passed() }, side)
    }

    pub fn shows(self, position: Position) -> bool {
        (self.black, self.white) == (position.discs(Side::Black), position.discs(Side::White))
    }

    /// Whether `moves`, played from the opening position, lead here.
    pub fn is_result_of(self, moves: &[Mark]) -> bool {
        let (placed, end) = follow(Position::START, moves.iter().copied());
        placed > 0 && self.shows(end)
    }
}

fn disc(c: char) -> Option<Side> {
    match c {
        'X' | 'x' | 'B' | 'b' | '*' | '#' | '@' | '●' | '⚫' | '⬤' | '黒' => {
            Some(Side::Black)
        }
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '〇' | '⚪' | '白' => Some(Side::White),
        _ => None,
    }
}

fn is_cell(c: char) -> bool {
    disc(c).is_some() || matches!(c, '-' | '.' | '_' | '+' | '·' | '・' | '□' | '🟩')
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || "/|,;:=\"'`()[]│┃║".contains(c)
}

/// A rule drawn with punctuation, which is no board however long it is.
fn is_rule(cells: &[char]) -> bool {
    let count = |side| cells.iter().filter(|&&c| disc(c) == Some(side)).count();
    count(Side::White) == 0
        && !cells.iter().any(|&c| disc(c).is_some() && !c.is_ascii_punctuation())
}

/// `X`, `w`, `black` and the like.
pub(super) fn side_named(word: &str) -> Option<Side> {
    let mut characters = word.trim().chars();
    match (characters.next(), characters.next()) {
        (Some(c), None) => disc(c),
        _ if ["black", "dark", "黒番"].iter().any(|w| w.eq_ignore_ascii_case(word)) => {
            Some(Side::Black)
        }
        _ if ["white", "light", "白番"].iter().any(|w| w.eq_ignore_ascii_case(word)) => {
            Some(Side::White)
        }
        _ => None,
    }
}

/// The side that a line such as `White to move`, `Black's turn`, `Turn: O` or `X` names.
pub(super) fn caption(line: &str) -> Option<Side> {
    let line = line[..line.floor_char_boundary(LONGEST_CAPTION)].to_lowercase();
    let words = line.split(|c| is_separator(c) || c == '.' || c == '!').filter(|w| !w.is_empty());
    // A colour and its sign, as in `Black (X) to move`, are one word.
    let mut words: Vec<_> = words.collect();
    words.dedup_by(|a, b| side_named(a).is_some() && side_named(a) == side_named(b));
    if let [side] | [side, "moves" | "plays" | "turn"] = words[..] {
        return side_named(side);
    }
    let phrase = |from: usize| match words[from..] {
        [side, "to", "move" | "play" | "go", ..] | [side, "s", "turn" | "move", ..] => {
            side_named(side)
        }
        [side @ ("黒番" | "白番"), ..] => side_named(side),
        _ => None,
    };
    let label = |from: usize| match words[from..] {
        ["to", "move" | "play", side, ..] | ["turn" | "next" | "side" | "手番", side, ..] => {
            side_named(side)
        }
        _ => None,
    };
    (0..words.len()).find_map(phrase).or_else(|| (0..words.len()).find_map(label))
}

/// Takes the sign or word for a side off the start of `text`.
pub(super) fn leading_side(text: &str) -> Option<(Side, &str)> {
    let text = text.trim_start_matches(is_separator);
    let head = &text[..text.floor_char_boundary(PAST_ANY_SIDE)];
    let (word, after) = text.split_at(head.find(is_separator).unwrap_or(head.len()));
    if let Some(side) = side_named(word) {
        return Some((side, after));
    }
    // Some programs run the side and the moves together.
    let mut characters = text.chars();
    let side = disc(characters.next()?)?;
    let moves = characters.as_str();
    moves.get(..2)?.parse::<Square>().is_ok().then_some((side, moves))
}

/// Whether a field's text is meant as a board, rather than a name or a date.
pub(super) fn is_attempt(text: &str) -> bool {
    text.chars().filter(|&c| is_cell(c)).count() >= 32 || text.matches('/').count() == 7
}

/// A field that holds a board and nothing else. As in FEN, a digit counts empty squares.
pub(super) fn whole(text: &str) -> Result<Diagram, Fault> {
    let text = text.trim();
    if let Some((rows, after)) = fen_rows(text) {
        let side = leading_side(after).map(|(side, _)| side);
        return Ok(Diagram::from_cells(&rows)?.or_side(side));
    }
    let mut cells = text.char_indices().filter(|&(_, c)| !is_separator(c));
    let board: Vec<_> = cells.by_ref().take(64).map(|(_, c)| c).collect();
    let diagram = Diagram::from_cells(&board)?;
    match cells.next().map(|(at, _)| &text[at..]) {
        None if !has_detached_last_cell(text) => Ok(diagram),
        after => Ok(diagram.or_side(Some(after.and_then(caption).ok_or(Fault::BadBoard)?))),
    }
}

/// 63 cells and a side must not pass for 64 cells.
fn has_detached_last_cell(text: &str) -> bool {
    let mut lengths = text.split_whitespace().map(|group| group.chars().count());
    lengths.next_back() == Some(1) && lengths.any(|length| length > 1)
}

fn fen_rows(text: &str) -> Option<(Vec<char>, &str)> {
    let (rows, after) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    let expand = |c: char| match c.to_digit(9) {
        Some(count) => std::iter::repeat_n('-', count as usize),
        None => std::iter::repeat_n(c, 1),
    };
    let row = |row: &str| Some(row.chars().flat_map(expand).take(9).collect::<Vec<_>>());
    let rows = rows.split('/').take(9).map(|text| row(text).filter(|cells| cells.len() == 8));
    let cells = rows.collect::<Option<Vec<_>>>()?.concat();
    (cells.len() == 64).then_some((cells, after))
}

/// A board found in a line of other text.
pub(super) struct Found<'a> {
    pub before: &'a str,
    pub diagram: Result<Diagram, Fault>,
    pub after: &'a str,
}

/// The first board in `line`: 64 cells in one piece or in equal groups, or FEN.
pub(super) fn on_line(line: &str) -> Option<Found<'_>> {
    if line.len() < 20 {
        return None;
    }
    // The equal groups so far: where they start, how long each is, and their cells.
    let (mut start, mut width, mut cells) = (0, 0, Vec::new());
    let mut at = 0;
    let found = |start, diagram, end| Some(with_side(line, start, diagram, end));
    while let Some(gap) = line[at..].find(|c| !is_separator(c)) {
        let from = at + gap;
        // Before seeking the piece's end, or one piece of many boards is read again for each.
        let symbols: Vec<_> =
            line[from..].chars().take_while(|&c| !is_separator(c)).take(100).collect();
        let drawn = symbols.iter().take_while(|&&c| is_cell(c)).count();
        if drawn >= 64 {
            let end = from + symbols[..64].iter().map(|c| c.len_utf8()).sum::<usize>();
            let side_follows =
                leading_side(&line[end..line.floor_char_boundary(end + PAST_ANY_SIDE)]);
            if !is_rule(&symbols[..64]) || symbols.len() == 64 && side_follows.is_some() {
                return found(from, Diagram::from_cells(&symbols[..64]), end);
            }
        }
        let piece = line[from..].split_inclusive(is_separator).next()?;
        let group = piece.trim_end_matches(is_separator);
        at = from + piece.len();
        let ahead = &line[from..line.floor_char_boundary(from + 80)];
        if piece.ends_with('/')
            && !line[..from].ends_with('/')
            && let Some((rows, after)) = fen_rows(ahead)
            && let Ok(diagram) = Diagram::from_cells(&rows)
        {
            return found(from, Ok(diagram), from + ahead.len() - after.len());
        }
        let cell_count = symbols.iter().filter(|&&c| is_cell(c)).count();
        if drawn < 64 && cell_count >= 48.max(symbols.len() * 9 / 10) && !is_rule(&symbols) {
            return found(from, Err(Fault::BadBoard), at);
        }
        if drawn == symbols.len() && drawn == width {
            cells.extend(symbols);
        } else if cells.len() >= 48 && !is_rule(&cells) {
            return found(start, Err(Fault::BadBoard), from);
        } else if drawn == symbols.len() {
            (start, width, cells) = (from, drawn, symbols);
        } else {
            (width, cells) = (0, Vec::new());
        }
        if cells.len() == 64 && !is_rule(&cells) {
            return found(start, Diagram::from_cells(&cells), from + group.len());
        }
        if cells.len() >= 64 {
            (width, cells) = (0, Vec::new());
        }
    }
    (cells.len() >= 48 && !is_rule(&cells))
        .then(|| with_side(line, start, Err(Fault::BadBoard), line.len()))
}

fn with_side(line: &str, start: usize, diagram: Result<Diagram, Fault>, end: usize) -> Found<'_> {
    let (before, rest) = (&line[..start], &line[end..]);
    let (side, after) = leading_side(rest).map_or((None, rest), |(side, rest)| (Some(side), rest));
    let runs_on = side.is_none() && rest.starts_with(is_cell) && caption(rest).is_none();
    let second_side = side.is_some() && rest.starts_with(is_cell) && leading_side(after).is_some();
    if runs_on || second_side {
        return Found { before, diagram: Err(Fault::BadBoard), after: "" };
    }
    // In `Black 30, White 20, White to move` the first colour is not the answer.
    let side = caption(rest).or(side).or_else(|| caption(before));
    Found { before, diagram: diagram.map(|diagram| diagram.or_side(side)), after }
}

/// The board drawn in rows from the first of `lines`, and how many lines it takes.
pub(super) fn in_rows(
    lines: impl Iterator<Item = String>,
) -> Option<(Result<Diagram, Fault>, usize)> {
    let (mut rows, mut taken) = (Vec::new(), 0);
    for (index, line) in lines.enumerate() {
        match row(&line) {
            Some(cells) => {
                rows.push(cells);
                taken = index + 1;
            }
            None if index > 0 && rows.len() < 8 && is_grid(&line) => {}
            None => break,
        }
        if rows.len() > 8 {
            break;
        }
    }
    let cells = rows.concat();
    let is_square = rows.iter().all(|row| row.len() == 8);
    let diagram = if is_square { Diagram::from_cells(&cells) } else { Err(Fault::BadBoard) };
    (rows.len() >= 6 && !is_rule(&cells)).then_some((diagram, taken))
}

fn is_grid(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, '-' | '+' | '|' | '=' | '─'..='╿'))
}

/// The cells of a line that is, or nearly is, one row, less its labels and frame.
fn row(line: &str) -> Option<Vec<char>> {
    let is_label = |c| matches!(c, '1'..='8');
    let line = line.trim_start_matches([' ', '\t', '>']).trim_end();
    let mut inner = line.strip_prefix(is_label).unwrap_or(line);
    if inner.len() < line.len() {
        // Engines print their counts to the right of the second label.
        inner = inner.split(&line[..1]).next().unwrap_or(inner);
    }
    let inner = inner.strip_suffix(is_label).unwrap_or(inner);
    let boxes: Vec<_> = inner.split(['|', '│']).take(12).map(str::trim).collect();
    if let ["", boxes @ .., ""] = &boxes[..]
        && boxes.len() == 8
        && boxes.iter().all(|cell| cell.chars().count() <= 1 && cell.chars().all(is_cell))
    {
        return Some(boxes.iter().map(|cell| cell.chars().next().unwrap_or('-')).collect());
    }
    let cells: Vec<_> = inner.chars().filter(|&c| !is_separator(c)).take(11).collect();
    let drawn = cells.iter().filter(|&&c| is_cell(c)).count();
    let is_frame = cells.len() != 8 && is_grid(inner) && inner.contains('+');
    (drawn >= 6 && cells.len() <= 10 && cells.len() - drawn <= 1 && !is_frame).then_some(cells)
}
