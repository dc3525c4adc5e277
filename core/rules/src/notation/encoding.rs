//! From bytes to text with `\n` line ends.

use std::borrow::Cow;

use encoding_rs::{EUC_JP, Encoding, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{MAX_BYTES, NotationError};

pub(super) fn decode(bytes: &[u8]) -> Result<String, NotationError> {
    if bytes.len() > MAX_BYTES {
        return Err(NotationError::TooLarge);
    }
    let text = utf32(bytes).map_or_else(|| guess(bytes), Cow::Owned);
    if is_binary(&text) {
        return Err(NotationError::Binary);
    }
    // Joined files carry a byte order mark or an end-of-file mark in the middle.
    let unify = |c| match c {
        '\u{feff}' | '\u{1a}' => None,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        c => Some(c),
    };
    Ok(without_colour_codes(&text).replace("\r\n", "\n").chars().filter_map(unify).collect())
}

/// Text copied from a terminal may keep its `ESC [ … m` sequences.
fn without_colour_codes(text: &str) -> String {
    let is_parameter = |c: char| c.is_ascii_digit() || c == ';';
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next();
    let rest = pieces.map(|piece| {
        piece.trim_start_matches(is_parameter).strip_prefix(['m', 'K']).unwrap_or(piece)
    });
    first.into_iter().chain(rest).collect()
}

fn guess(bytes: &[u8]) -> Cow<'_, str> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or_else(|| unmarked_utf16(bytes)) {
        return encoding.decode_with_bom_removal(bytes).0;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let japanese = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        has_japanese_word(&text).then_some(text)
    };
    damaged_utf8(bytes)
        .or_else(|| japanese(SHIFT_JIS))
        .or_else(|| japanese(EUC_JP))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

fn utf32(bytes: &[u8]) -> Option<String> {
    let (units, []) = bytes.as_chunks::<4>() else { return None };
    let value = match units.first()? {
        [0xff, 0xfe, 0, 0] => u32::from_le_bytes,
        [0, 0, 0xfe, 0xff] => u32::from_be_bytes,
        _ => return None,
    };
    units.iter().map(|&unit| char::from_u32(value(unit))).collect()
}

/// Notation is ASCII or its full-width twin, and in UTF-16 both have a tell-tale high byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (units, []) = bytes.as_chunks::<2>() else { return None };
    let count = |value: fn([u8; 2]) -> u16| {
        units.iter().filter(|&&unit| matches!(value(unit), 0x20..=0x7e | 0xff10..=0xff5a)).count()
    };
    let (little, big) = (count(u16::from_le_bytes), count(u16::from_be_bytes));
    let most = little.max(big);
    (most >= 2 && most * 5 >= units.len()).then_some(if little > big { UTF_16LE } else { UTF_16BE })
}

/// UTF-8 in which whole characters far outnumber the broken ones.
fn damaged_utf8(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = String::from_utf8_lossy(bytes);
    let broken = text.matches(char::REPLACEMENT_CHARACTER).count();
    (text.chars().filter(|c| !c.is_ascii()).count() > 4 * broken).then_some(text)
}

/// An accented Latin letter can pass for one Japanese character, but seldom for two in a row.
fn has_japanese_word(text: &str) -> bool {
    let wide = |c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff01}'..='\u{ff5e}');
    text.chars().zip(text.chars().skip(1)).any(|(a, b)| wide(a) && wide(b))
}

/// A stray control character in a name is forgiven; a tenth of random bytes are such characters.
fn is_binary(text: &str) -> bool {
    let controls = text.bytes().filter(|byte| matches!(byte, 1..=8 | 14..=26 | 28..=31)).count();
    text.contains('\0') || text.starts_with("%PDF-") || controls > 2.max(text.len() / 32)
}
