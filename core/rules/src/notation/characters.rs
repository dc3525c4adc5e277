//! Look-alike and invisible characters.

const LONGEST_NAME: usize = 40;
const LONGEST_TOKEN: usize = 12;

/// `text` with the look-alikes of ASCII characters replaced, and the invisible ones dropped.
pub(super) fn fold(text: &str) -> String {
    let plain = |c| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '\u{2010}'..='\u{2015}' | '−' | 'ー' => '-',
        '、' => ',',
        '’' => '\'',
        // A Cyrillic keyboard has these, and they cannot be told from the Latin letters.
        'а' | 'А' => 'a',
        'В' => 'b',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        'Х' | 'х' | '×' => 'X',
        'О' | 'о' => 'O',
        '\t' | '\n' => c,
        c if c.is_whitespace() => ' ',
        c => c,
    };
    let joins = |c| matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0e}' | '\u{fe0f}');
    text.chars().filter(|&c| !is_invisible(c) && !joins(c)).map(plain).collect()
}

/// A player's name as one short line; none if it is blank or PGN's `?`.
pub(super) fn name(text: &str) -> Option<String> {
    Some(one_line(text, LONGEST_NAME)).filter(|name| !matches!(name.as_str(), "" | "?"))
}

/// A mistyped move, fit to show in a message.
pub(super) fn token(text: &str) -> String {
    Some(one_line(text, LONGEST_TOKEN)).filter(|token| !token.is_empty()).unwrap_or("?".into())
}

/// A key or heading in lower case with letters only, so that `move_list` equals `Move List`.
pub(super) fn key(text: &str) -> String {
    text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

fn one_line(text: &str, longest: usize) -> String {
    let visible: String = text.chars().filter(|&c| !is_invisible(c)).collect();
    let spaced = visible.split_whitespace().flat_map(|word| " ".chars().chain(word.chars()));
    spaced.skip(1).take(longest).collect::<String>().trim_end().to_owned()
}

fn is_invisible(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
        || matches!(
            c,
            '\u{ad}'
                | '\u{61c}'
                | '\u{200b}'
                | '\u{200e}'
                | '\u{200f}'
                | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}'
                | '\u{feff}'
        )
}
