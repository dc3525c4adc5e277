//! PGN's tags. Its moves are read like any other list, and its comments by [`super::asides`].

/// Stray quotes forgiven in a value. The bound keeps a line of unclosed tags from costing more.
const MOST_INNER_QUOTES: usize = 4;

pub(super) struct Tag<'a> {
    pub name: &'a str,
    escaped: &'a str,
}

impl Tag<'_> {
    pub fn value(&self) -> String {
        unescape(self.escaped)
    }
}

/// The `[Name "value"]` that starts `text`, and what follows it.
pub(super) fn tag(text: &str) -> Option<(Tag<'_>, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(' ');
    let name_end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    let (name, rest) = text.split_at(name_end);
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    // Word processors curl the quotes, and some programs leave inner ones unescaped.
    let value = rest.trim_start_matches([' ', '\t']).strip_prefix(['"', '“'])?;
    let mut characters = value.char_indices();
    let mut quotes = 0;
    while let Some((at, c)) = characters.next() {
        match c {
            '\n' => break,
            '\\' => drop(characters.next()),
            '"' | '“' | '”' => {
                let after = value[at + c.len_utf8()..].trim_start_matches(' ');
                if let Some(after) = after.strip_prefix(']') {
                    return Some((Tag { name, escaped: &value[..at] }, after));
                }
                quotes += 1;
                if quotes > MOST_INNER_QUOTES {
                    break;
                }
            }
            _ => {}
        }
    }
    None
}

/// Drops the backslash before an escaped character, as PGN and SGF both write it.
pub(super) fn unescape(text: &str) -> String {
    let mut characters = text.chars();
    let next =
        || characters.next().and_then(|c| if c == '\\' { characters.next() } else { Some(c) });
    std::iter::from_fn(next).collect()
}
