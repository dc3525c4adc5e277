//! Text that is read line by line: transcripts, messages, PGN, drawn boards and tables.

use std::{mem, ops::Range};

use super::{
    Fault, NotationError,
    asides::Asides,
    characters::fold,
    diagram::{self, Diagram},
    passages::{self, Passage, Start, Weight},
    pgn,
    replay::{Games, Mark, Players, Replay, follow, opening_length},
    table::Table,
    tokens,
};
use crate::{Position, Side};

/// How many lines from a board its caption may stand.
const CAPTION_REACH: usize = 3;

/// So many legal moves from the opening position are a game, even straight after a board.
const UNMISTAKABLE_OPENING: usize = 8;

/// Reads `range` of `text`; the rest serves to number the lines.
pub(super) fn read(
    text: &str,
    range: Range<usize>,
    games: &mut Games,
) -> Result<(), NotationError> {
    let games_before = games.count();
    let mut reader = Reader {
        games,
        section: Section::default(),
        table: None,
        links: Vec::new(),
        caption: None,
    };
    let mut rest = &text[range.clone()];
    let mut aside_start = range.start;
    while !rest.is_empty() && reader.games.may_go_on() {
        if !reader.section.asides.is_open() {
            aside_start = range.end - rest.len();
        } else if pgn::tag(rest).is_some() {
            break;
        }
        rest = reader.read_line(rest)?;
    }
    if reader.section.asides.is_open() {
        return Err(reader.games.damaged(&text[..aside_start]));
    }
    reader.end_section(None);
    if reader.games.count() == games_before {
        reader.read_links();
    }
    Ok(())
}

struct Reader<'a, 'w> {
    games: &'a mut Games<'w>,
    section: Section,
    table: Option<Table>,
    links: Vec<String>,
    /// The side that a recent line named, and how many lines ago.
    caption: Option<(Side, usize)>,
}

/// A board or a set of PGN tags, and the text up to the next.
#[derive(Default)]
struct Section {
    board: Option<Result<Diagram, Fault>>,
    players: Players,
    is_pgn: bool,
    asides: Asides,
}

fn split_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

impl Reader<'_, '_> {
    /// Reads the first line of `text`, or all the lines of a board, and returns the rest.
    fn read_line<'t>(&mut self, text: &'t str) -> Result<&'t str, NotationError> {
        let (mut line, rest) = split_line(text);
        if self.section.asides.is_open() || line.trim().is_empty() {
            return self.push(&fold(line)).map(|()| rest);
        }
        let whole_line = line;
        while let Some((tag, after)) = pgn::tag(line.trim_start_matches([' ', '\t', '>'])) {
            self.take_tag(&tag);
            line = after;
        }
        if line.len() < whole_line.len() {
            return self.push(&fold(line)).map(|()| rest);
        }
        if let Some(table) = Table::headed(line) {
            self.table = Some(table);
            return Ok(rest);
        }
        if let Some(row) = self.table.as_ref().and_then(|table| table.row(line)) {
            self.end_section(None);
            row.add_to(self.games);
            return Ok(rest);
        }
        let line = fold(line);
        // A board in a comment is only a remark.
        if let Some(found) = diagram::on_line(&line).filter(|found| !found.before.contains('{')) {
            return self.take_boards(found, rest);
        }
        if let Some((board, lines)) = diagram::in_rows(text.lines().map(fold)) {
            return self.take_board(board, "", (0..lines).fold(text, |text, _| split_line(text).1));
        }
        let aged = self.caption.map(|(side, age)| (side, age + 1));
        self.caption = diagram::caption(&line).map(|side| (side, 0)).or(aged);
        self.push(&line).map(|()| rest)
    }

    fn push(&mut self, line: &str) -> Result<(), NotationError> {
        self.section.asides.push(line, self.section.is_pgn, &mut self.links)
    }

    fn take_tag(&mut self, tag: &pgn::Tag) {
        let name = tag.name.to_ascii_lowercase();
        if !self.section.is_pgn || self.section.asides.has_text() || name == "event" {
            self.end_section(None);
        }
        self.section.is_pgn = true;
        match name.as_str() {
            "black" => self.section.players.name(Side::Black, &tag.value()),
            "white" => self.section.players.name(Side::White, &tag.value()),
            "fen" | "board" | "position" => {
                let value = fold(&tag.value());
                if diagram::is_attempt(&value) || name == "fen" && !value.trim().is_empty() {
                    self.section.board = Some(diagram::whole(&value));
                }
            }
            _ => {}
        }
    }

    /// Takes `found` and any more boards on its line.
    fn take_boards<'t>(
        &mut self,
        mut found: diagram::Found,
        rest: &'t str,
    ) -> Result<&'t str, NotationError> {
        self.push(found.before)?;
        while self.games.may_go_on()
            && let Some(next) = diagram::on_line(found.after)
        {
            self.take_board(found.diagram, next.before, "")?;
            found = next;
        }
        self.take_board(found.diagram, found.after, rest)
    }

    /// Starts a section on `board`. `after` ends its line, and `rest` is the text below.
    fn take_board<'t>(
        &mut self,
        mut board: Result<Diagram, Fault>,
        after: &str,
        mut rest: &'t str,
    ) -> Result<&'t str, NotationError> {
        let mut after = if is_score_list(after) { String::new() } else { after.to_owned() };
        let above = self.caption.take().filter(|&(_, age)| age < CAPTION_REACH);
        if let Ok(diagram) = &mut board {
            *diagram = diagram.or_side(above.map(|(side, _)| side));
            if diagram.side.is_none()
                && let Some((side, passed_over, below)) = caption_below(rest)
            {
                diagram.side = Some(side);
                after = format!("{after}\n{passed_over}");
                rest = below;
            }
        }
        if self.section.asides.is_open() {
            return self.push(&after).map(|()| rest);
        }
        // Tags with no moves yet belong to the board's game.
        let under_tags =
            self.section.is_pgn && !self.section.asides.has_text() && self.section.board.is_none();
        if under_tags || !self.end_section(board.as_ref().ok().copied()) {
            self.section.board = Some(board);
        }
        after.lines().try_for_each(|line| self.push(line))?;
        Ok(rest)
    }

    /// Plays the section's games, and says whether `next_board` only shows how the last one ends.
    fn end_section(&mut self, next_board: Option<Diagram>) -> bool {
        let Section { mut board, mut players, is_pgn, asides } = mem::take(&mut self.section);
        if !self.games.may_go_on() {
            return false;
        }
        let text = asides.into_main_text();
        let passages = passages::find(&text, is_pgn, || self.games.may_go_on());
        let has_listing = passages.iter().any(|passage| passage.weight == Weight::Listing);
        let mut game: Option<Replay> = None;
        for (index, passage) in passages.iter().enumerate() {
            if !self.games.may_go_on() {
                return false;
            }
            let leads_in = game.is_none()
                && board.is_none()
                && passages.get(index + 1).is_some_and(|next| leads_into(passage, next));
            if !leads_in && !counts(passage, game.as_ref(), has_listing, board.is_some()) {
                continue;
            }
            let is_last = index + 1 == passages.len();
            if let Some(ended) = game.take_if(|game| starts_another(game, passage, is_last)) {
                self.games.add(ended, mem::take(&mut players));
            }
            let replay = game.get_or_insert_with(|| self.begin(board.take(), &passages[index..]));
            for &mark in &passage.marks {
                // Once the game is over, no move can be missing, and "wp" or "64" is only talk.
                let is_over = replay.position().is_some_and(Position::is_over);
                if !(is_over && is_talk(mark)) {
                    replay.play(mark, None);
                }
            }
        }
        let end = game.as_ref().and_then(Replay::position);
        if let Some(last) = game.or_else(|| board.map(|board| Replay::on(board, &[]))) {
            self.games.add(last, players);
        }
        next_board.zip(end).is_some_and(|(board, end)| board.shows(end))
    }

    fn begin(&mut self, board: Option<Result<Diagram, Fault>>, passages: &[Passage]) -> Replay {
        let Some(board) = board else { return Replay::default() };
        let listed = passages.iter().filter(|passage| passage.weight >= passages[0].weight);
        let marks: Vec<_> = listed.flat_map(|passage| &passage.marks).copied().take(128).collect();
        if board.as_ref().is_ok_and(|board| board.is_result_of(&marks)) {
            return Replay::default();
        }
        let replay = Replay::on(board, &marks);
        let placed = replay.position().map_or(0, |start| follow(start, marks.iter().copied()).0);
        if opening_length(marks) >= UNMISTAKABLE_OPENING.max(placed + 1) {
            self.games.add(replay, Players::default());
            return Replay::default();
        }
        replay
    }

    /// Some sites put the transcript in the link. It counts when the text has no other game.
    fn read_links(&mut self) {
        for part in self.links.iter().flat_map(|link| link.split(['/', '?', '&', '=', '#'])) {
            let part = part.replace("%20", " ").replace("%2C", " ");
            let marks = tokens::marks(&part);
            if opening_length(marks.iter().copied()) >= 3 {
                let mut replay = Replay::default();
                marks.into_iter().for_each(|mark| replay.play(mark, None));
                self.games.add(replay, Players::default());
            }
        }
    }
}

/// OBF follows a position with each move's score, as in `; A2:+38; C7:+36;`.
fn is_score_list(text: &str) -> bool {
    let first = text.trim_start().strip_prefix(';').and_then(|list| list.split_once(':'));
    first.is_some_and(|(square, score)| {
        square.trim().len() == 2
            && score.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '+' || c == '-')
    })
}

/// The side named just below a board, the other words up to there, and the text after that line.
fn caption_below(mut text: &str) -> Option<(Side, String, &str)> {
    let mut passed_over = String::new();
    for _ in 0..CAPTION_REACH {
        let (line, rest) = split_line(text.trim_start());
        let line = fold(line);
        if diagram::on_line(&line).is_some() {
            break;
        }
        let before_moves = diagram::leading_side(&line)
            .filter(|(_, moves)| tokens::split(moves).first().is_some_and(|token| token.is_move()));
        match (before_moves, diagram::caption(&line)) {
            (Some((side, moves)), _) => return Some((side, passed_over + moves, rest)),
            (_, Some(side)) => return Some((side, passed_over + &line, rest)),
            _ => passed_over.extend([&line, "\n"]),
        }
        text = rest;
    }
    None
}

fn is_talk(mark: Mark) -> bool {
    let is_digit = |byte: u8| byte.is_ascii_digit();
    matches!(mark, Mark::Typo(text) if text.bytes().all(is_digit) || text.len() > 1 && !text.bytes().any(is_digit))
}

/// Whether `passage` has the first move, right or mistyped, that the listing after it lacks.
fn leads_into(passage: &Passage, next: &Passage) -> bool {
    let opens = |passage: &Passage| opening_length(passage.marks.iter().copied()) > 0;
    let is_mistyped =
        passage.weight == Weight::Announced && !passage.marks.iter().any(Mark::is_square);
    next.weight == Weight::Listing && !opens(next) && (is_mistyped || opens(passage))
}

/// Whether `passage` is part of a game, and not talk about one.
fn counts(passage: &Passage, game: Option<&Replay>, has_listing: bool, has_board: bool) -> bool {
    let marks = || passage.marks.iter().copied();
    let squares = marks().filter(Mark::is_square).count();
    match (passage.weight, game) {
        (Weight::Listing, _) => true,
        (_, Some(game)) if has_listing => {
            game.position().is_some_and(|position| follow(position, marks()).0 >= 2)
        }
        (_, Some(_)) => squares > 0,
        _ if has_listing => false,
        (Weight::Announced, None) => true,
        (weight, None) => {
            let opens = !has_board && opening_length(marks()) > 0;
            squares >= 3
                || (weight == Weight::Closing || opens) && squares == 2
                || weight == Weight::Closing && opens
        }
    }
}

/// A line break may be a wrap or a new game. The reading that stays legal for longer wins.
fn starts_another(game: &Replay, passage: &Passage, is_last: bool) -> bool {
    let marks = || passage.marks.iter().copied();
    let written = marks().filter(|&mark| mark != Mark::Pass).count();
    let as_new = opening_length(marks());
    match (passage.start, game.position()) {
        (Start::Always, _) => true,
        (Start::Never, _) => false,
        (_, Some(end)) if end.is_over() => written > 2 || as_new > 0 && (written > 1 || !is_last),
        (Start::AfterTheEnd, _) => false,
        (Start::Maybe, None) => as_new >= 2,
        (Start::Maybe, Some(position)) => {
            let cannot_fit = written > position.board().empties().len() + 2;
            let as_more = follow(position, marks()).0;
            let lasts_longer =
                as_new > as_more || as_new == as_more && as_new >= UNMISTAKABLE_OPENING;
            as_new >= 2 && lasts_longer || cannot_fit && as_more < 3
        }
    }
}
