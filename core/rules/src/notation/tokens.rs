//! Splits folded text into words and says what each looks like, by itself.

use std::iter;

use super::{
    replay::{Mark, opening_length},
    typos,
};

const PASSES: &[&str] = &["passes", "passed", "pass", "pa", "ps", "パス"];
/// Words that stand between moves without being one.
const FILLERS: &[&str] = &[
    "black", "white", "move", "plays", "played", "then", "and", "link", "resigns", "wins", "gg",
    "ok", "lol", "thx", "end", "win", "won", "tie", "vs",
];
const UNITS: &[&str] = &["s", "ms", "m", "min", "am", "pm", "st", "nd", "rd", "th"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// `f5`
    Square,
    /// Letters and digits in pairs: `f5d6`, `f5z9`.
    Run,
    /// Mostly squares: `f5d6cd3`, but also `7e3a1`.
    Garbled,
    /// `c9`, `5f`, `d33`, and any word that its place shows to be a mistyped move.
    NearMiss,
    /// `pass`, `PA`, `--`
    Pass,
    /// A move's number: `12.`, `12)`.
    Label,
    /// One or two digits that stand alone.
    Integer,
    /// Part of a date, time or score.
    Figure,
    Filler,
    Word,
}

/// What parts a token from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Space,
    Comma,
    /// A tab, bar or semicolon.
    Column,
    Colon,
    Line,
    BlankLine,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    pub gap: Gap,
}

impl<'a> Token<'a> {
    pub fn starts_line(&self) -> bool {
        self.gap >= Gap::Line
    }

    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Square | Kind::Run | Kind::Garbled | Kind::NearMiss)
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Label | Kind::Integer | Kind::Figure)
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark<'a>> + use<'a> {
        let (whole, joined) = match self.kind {
            Kind::Square | Kind::Run | Kind::Garbled => (None, self.text),
            Kind::NearMiss => (Some(Mark::Typo(self.text)), ""),
            Kind::Pass => (Some(Mark::Pass), ""),
            _ => (None, ""),
        };
        whole.into_iter().chain(joined_marks(joined))
    }
}

/// The marks in a field that holds only moves, so that any other word is a mistyped one.
pub(super) fn marks(text: &str) -> Vec<Mark<'_>> {
    let mut tokens = split(text);
    typos::expose(&mut tokens);
    tokens.iter_mut().for_each(typos::expose_word);
    tokens.iter().flat_map(Token::marks).collect()
}

/// The mark in a field that holds exactly one.
pub(super) fn single_mark(text: &str) -> Mark<'_> {
    match text.trim() {
        "-" | "--" | "@@" => Mark::Pass,
        text if is_among(PASSES, text) => Mark::Pass,
        text => text.parse().map_or(Mark::Typo(text), Mark::Square),
    }
}

pub(super) fn split(text: &str) -> Vec<Token<'_>> {
    split_while(text, || true)
}

pub(super) fn split_while(text: &str, mut may_go_on: impl FnMut() -> bool) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut gap = Gap::Line;
    let mut at = 0;
    while let Some(c) = text[at..].chars().next().filter(|_| may_go_on()) {
        let rest = &text[at..];
        let same_class = |next| match class(c) {
            Class::Sign => next == c && matches!(c, '-' | '@'),
            class_of_c => class(next) == class_of_c,
        };
        let length = rest.find(|next| !same_class(next)).unwrap_or(rest.len()).max(c.len_utf8());
        let (before, word, after) = (&text[..at], &rest[..length], &rest[length..]);
        at += length;
        let kind = match class(c) {
            Class::Word => word_kind(before, word, after),
            Class::Unspaced if word == "パス" => Kind::Pass,
            Class::Unspaced => Kind::Filler,
            Class::Sign if length == 2 && c.is_ascii() && !after.starts_with('>') => Kind::Pass,
            Class::Sign => {
                gap = gap.max(match c {
                    '\n' if gap >= Gap::Line => Gap::BlankLine,
                    '\n' => Gap::Line,
                    ':' => Gap::Colon,
                    '\t' | '|' | ';' => Gap::Column,
                    ',' => Gap::Comma,
                    _ => Gap::Space,
                });
                continue;
            }
        };
        tokens.push(Token { text: word, kind, gap });
        gap = Gap::Space;
    }
    tokens
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Word,
    /// Chinese, Japanese and Korean, which touch the moves with no space between.
    Unspaced,
    Sign,
}

fn class(c: char) -> Class {
    match c {
        // Circled numbers count moves.
        '①'..='⓿' | '㉑'..='㊿' => Class::Sign,
        c if !c.is_alphanumeric() && c != char::REPLACEMENT_CHARACTER => Class::Sign,
        '\u{2e80}'..='\u{d7ff}' => Class::Unspaced,
        _ => Class::Word,
    }
}

fn word_kind(before: &str, word: &str, after: &str) -> Kind {
    let is_digit = |c: char| c.is_ascii_digit();
    // A word that touches a pass in a run, as in `a1--7`, belongs to the run.
    let in_run = matches!(before.as_bytes(), [.., b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', b'-', b'-'] | [.., b' ' | b'\n', b'-', b'-']);
    if in_run && word.len() <= 2 && matches!(single_mark(word), Mark::Typo(_)) {
        return Kind::NearMiss;
    }
    let unit = word.trim_start_matches(is_digit);
    if unit.is_empty() {
        return number_kind(before, word, after);
    }
    if unit.len() < word.len() && is_among(UNITS, unit) {
        return Kind::Figure;
    }
    if is_among(PASSES, word) || is_among(&["p"], word) {
        return Kind::Pass;
    }
    let labels_a_side =
        is_among(&["b", "w", "x", "o"], word) && after.starts_with([':', '+', '[', '=']);
    if is_among(FILLERS, word) || labels_a_side {
        return Kind::Filler;
    }
    if !word.contains(is_digit) {
        return Kind::Word;
    }
    let (mut squares, mut mistyped) = (0, 0);
    for mark in joined_marks(word) {
        match mark {
            Mark::Square(_) => squares += 1,
            Mark::Typo(text) => mistyped += text.chars().count(),
            Mark::Pass => {}
        }
    }
    let is_pair =
        |pair: &[u8]| matches!(pair, [a, b] if a.is_ascii_alphabetic() && b.is_ascii_digit());
    let has_square = word
        .as_bytes()
        .windows(2)
        .any(|pair| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']));
    match word.chars().count() {
        2 if squares == 1 => Kind::Square,
        ..=3 => Kind::NearMiss,
        _ if mistyped == 0 || word.as_bytes().chunks(2).all(is_pair) => Kind::Run,
        _ if squares >= 2 && squares * 3 >= mistyped * 2 => Kind::Garbled,
        _ if opening_length(joined_marks(word)) >= 2 => Kind::Garbled,
        // A square or two and one slip: `c3xx` or `d33c4`, but not `c4fan`.
        ..=6 if has_square && (mistyped <= 2 || word.matches(is_digit).count() > 1) => {
            Kind::Garbled
        }
        _ => Kind::Word,
    }
}

fn number_kind(before: &str, digits: &str, after: &str) -> Kind {
    let continues = |signs: &[char]| {
        after.strip_prefix(signs).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    // In `f5d6?3` the sign was meant for a letter.
    let is_slip =
        matches!(before.as_bytes(), [.., b'1'..=b'8', sign] if b"?!@%^&*~`<>'".contains(sign));
    if is_slip && digits.len() == 1 && !after.starts_with(['.', ')']) {
        Kind::NearMiss
    } else if digits.len() > 2
        || before.ends_with(['+', '-', '$', ':', '.', '/', '#', '=', '[', '('])
        || after.starts_with([':', '/', '-', '%']) && !after.starts_with("--")
        || after.starts_with("..")
        || continues(&['.'])
    {
        Kind::Figure
    } else if after.starts_with(['.', ')']) {
        Kind::Label
    } else {
        Kind::Integer
    }
}

fn is_among(words: &[&str], word: &str) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The marks in a word of moves written with no spaces.
fn joined_marks(mut word: &str) -> impl Iterator<Item = Mark<'_>> {
    let square = |text: &str| text.get(..2)?.parse().ok();
    let pass = |text: &str| {
        let starts =
            |pass: &&&str| text.get(..pass.len()).is_some_and(|s| s.eq_ignore_ascii_case(pass));
        PASSES[2..].iter().find(starts).map(|pass| pass.len())
    };
    iter::from_fn(move || {
        // In `c10` and `d33` the whole move is wrong, not the one after it.
        let is_stray_digit = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
        let (mark, length) = match (square(word), pass(word)) {
            (Some(square), _) if !is_stray_digit(&word[2..]) => (Mark::Square(square), 2),
            (_, Some(length)) => (Mark::Pass, length),
            _ => {
                word.chars().next()?;
                let mut ends = word.char_indices().skip(1).map(|(at, _)| at);
                let is_end = |&at: &usize| {
                    let starts_pair = word[..at].ends_with(|c: char| c.is_ascii_digit())
                        && word[at..].starts_with(char::is_alphabetic);
                    starts_pair || square(&word[at..]).is_some()
                };
                let length = ends.find(is_end).unwrap_or(word.len());
                (Mark::Typo(&word[..length]), length)
            }
        };
        word = &word[length..];
        Some(mark)
    })
}
