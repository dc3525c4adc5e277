//! Finds the SGF, GGF and JSON records in a text, and hands the rest to [`prose`].

use super::{MAX_NESTING, NotationError, json, pgn, prose, replay::Games, sgf};

/// How far past a bracket to look for what it opens.
const LOOK_AHEAD: usize = 4 * MAX_NESTING;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Sgf,
    Json,
}

pub(super) fn read(text: &str, games: &mut Games) -> Result<(), NotationError> {
    read_forms(text, &[Form::Sgf, Form::Json], games)
}

/// Reads a string found in JSON. More JSON inside it would allow nesting without limit.
pub(super) fn read_quoted(text: &str, games: &mut Games) -> Result<(), NotationError> {
    read_forms(text, &[Form::Sgf], games)
}

fn read_forms(text: &str, forms: &[Form], games: &mut Games) -> Result<(), NotationError> {
    let mut done = 0;
    while games.may_go_on()
        && let Some((start, form)) = next_record(text, done, forms)
    {
        prose::read(text, done..start, games)?;
        done = match form {
            Form::Sgf => sgf::read(text, start, games)?,
            Form::Json => json::read(text, start, games)?,
        };
    }
    prose::read(text, done..text.len(), games)
}

fn next_record(text: &str, mut at: usize, forms: &[Form]) -> Option<(usize, Form)> {
    let mut in_comment = false;
    loop {
        at += text[at..].find(['(', '[', '{', '}'])?;
        let rest = &text[at..];
        let form = form_of(rest).filter(|form| !in_comment && forms.contains(form));
        if let Some(form) = form {
            return Some((at, form));
        }
        // What PGN's tags and comments hold is only text.
        in_comment = rest.starts_with('{') || in_comment && !rest.starts_with('}');
        at += pgn::tag(rest).map_or(1, |(_, after)| rest.len() - after.len());
    }
}

fn form_of(text: &str) -> Option<Form> {
    let mut bytes = text.bytes().take(LOOK_AHEAD).filter(|b| !b.is_ascii_whitespace()).peekable();
    if bytes.next_if_eq(&b'(').is_some() {
        bytes.next_if_eq(&b';')?;
        let next = bytes.find(|byte| !byte.is_ascii_alphabetic() && *byte != b';')?;
        return (next == b'[' || next == b'(' && bytes.next() == Some(b';')).then_some(Form::Sgf);
    }
    let mut lists = 0;
    while bytes.next_if_eq(&b'[').is_some() {
        lists += 1;
    }
    let is_json = match bytes.next() {
        _ if lists > MAX_NESTING => true,
        Some(b'"') => lists > 0,
        Some(b'{') => {
            bytes.next() == Some(b'"') && bytes.any(|b| b == b'"') && bytes.next() == Some(b':')
        }
        _ => false,
    };
    is_json.then_some(Form::Json)
}
