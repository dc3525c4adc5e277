//! Tells the moves in a text from the talk around them, by where each word stands.

use super::{
    replay::{Mark, opening_length},
    tokens::{self, Gap, Kind, Token},
    typos,
};

/// Moves that stand together on one line.
pub(super) struct Passage<'a> {
    pub marks: Vec<Mark<'a>>,
    pub weight: Weight,
    pub start: Start,
}

/// How surely a passage is part of a game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// A square or two inside a sentence.
    Mention,
    /// The same at the end of a line.
    Closing,
    /// The same after a colon.
    Announced,
    /// A list of moves.
    Listing,
}

/// Whether a passage can be the start of another game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    Never,
    /// It is a move or a pair on its own line, as in a game written down the page.
    AfterTheEnd,
    Maybe,
    /// It is numbered 1, or titled as a game.
    Always,
}

/// With `only_moves`, any word on a line of moves is a mistyped move.
pub(super) fn find(
    text: &str,
    only_moves: bool,
    mut may_go_on: impl FnMut() -> bool,
) -> Vec<Passage<'_>> {
    let mut tokens = tokens::split_while(text, &mut may_go_on);
    if !may_go_on() {
        return Vec::new();
    }
    typos::expose(&mut tokens);
    let mut passages = Vec::new();
    let mut above = LineAbove::default();
    for line in tokens.chunk_by_mut(|_, next| !next.starts_line()) {
        if !may_go_on() {
            break;
        }
        let first_word = line.iter().position(|token| !token.is_number());
        if only_moves && first_word.is_some_and(|at| line[at].kind == Kind::Square) {
            line.iter_mut().for_each(typos::expose_word);
        }
        let words = line.iter().filter(|t| matches!(t.kind, Kind::Word | Kind::Filler)).count();
        let last_word = line.iter().rposition(|token| !token.is_number());
        if first_word == last_word && first_word.is_some_and(|at| is_listed_pass(line, at, above)) {
            passages.push(Passage {
                marks: vec![Mark::Pass],
                weight: Weight::Listing,
                start: Start::Never,
            });
        }
        let mut this = LineAbove::default();
        let mut from = 0;
        while let Some((first, end)) = next_group(line, from).filter(|_| may_go_on()) {
            let place = Place {
                opens_line: first_word >= Some(first),
                closes_line: last_word < Some(end),
                is_first_token: first == 0,
                follows_listing: above.lists_moves || this.lists_moves,
                is_titled: is_game_title(&line[..first]),
                words,
            };
            let group = &line[first..end];
            from = end;
            if is_remark(&line[..first], group) {
                continue;
            }
            let weight = weigh(group, place, above);
            cut(group, place, weight, &mut passages);
            if weight == Weight::Listing {
                let spaced = group.iter().all(|token| token.kind != Kind::Run);
                let is_one_move = spaced && first_word == last_word;
                this = LineAbove {
                    lists_moves: true,
                    is_one_move,
                    spaced_with_words: spaced.then_some(words),
                };
            }
        }
        // A line of only a pass or a number does not interrupt a listing.
        if line.iter().any(|token| token.kind != Kind::Pass && !token.is_number()) {
            above = this;
        }
    }
    passages
}

#[derive(Clone, Copy)]
struct Place {
    /// Only numbers stand before the group, or after it.
    opens_line: bool,
    closes_line: bool,
    is_first_token: bool,
    /// Moves are listed earlier on the line, or on the line above.
    follows_listing: bool,
    is_titled: bool,
    /// How many words of talk the line has.
    words: usize,
}

#[derive(Clone, Copy, Default)]
struct LineAbove {
    lists_moves: bool,
    is_one_move: bool,
    /// If its moves were spaced, how many words stood beside them.
    spaced_with_words: Option<usize>,
}

/// Whether the only word of `line` is a pass. Bare dashes may instead part games or open a signature.
fn is_listed_pass(line: &[Token], at: usize, above: LineAbove) -> bool {
    line[at].kind == Kind::Pass
        && above.lists_moves
        && (line[at].text != "--" || at > 0 || above.is_one_move)
}

/// The bounds of the next moves in `line` that no talk divides, with their numbers and passes.
fn next_group(line: &[Token], from: usize) -> Option<(usize, usize)> {
    let first = from + line[from..].iter().position(Token::is_move)?;
    let mut last = first;
    let mut filler = false;
    for (at, token) in line.iter().enumerate().skip(first + 1) {
        let is_spaced = |token: &Token| matches!(token.kind, Kind::Square | Kind::NearMiss);
        match token.kind {
            Kind::Word => break,
            Kind::Filler => filler = true,
            _ if !token.is_move() => {}
            _ if filler && !(is_spaced(token) && is_spaced(&line[last])) => break,
            _ if at - first <= 2 && ends_a_name(&line[first..at], &line[at..]) => break,
            _ => (last, filler) = (at, false),
        }
    }
    // Dashes between moves and talk are punctuation, and "pass" there is talk.
    let is_talk =
        |token: Option<&Token>| token.is_some_and(|t| matches!(t.kind, Kind::Word | Kind::Filler));
    let is_edge = |token: &&Token| matches!(token.kind, Kind::Pass | Kind::Label);
    let mut start = first - line[from..first].iter().rev().take_while(is_edge).count();
    if is_talk(line[..start].last()) && line[start].kind == Kind::Pass {
        start = first;
    }
    let end = last + 1 + line[last + 1..].iter().take_while(is_edge).count();
    Some((start, if is_talk(line.get(end)) { last + 1 } else { end }))
}

/// Whether `name` is a sender or a column that looks like a move, with a whole game after it.
fn ends_a_name(name: &[Token], rest: &[Token]) -> bool {
    let is_set_apart = match rest {
        [run, ..] if run.kind == Kind::Run => run.gap > Gap::Space,
        [first, second, ..] => first.gap > Gap::Comma && second.gap < first.gap,
        _ => false,
    };
    is_set_apart
        && opening_length(name.iter().flat_map(Token::marks)) < 2
        && opening_length(rest.iter().take(2).flat_map(Token::marks)) >= 2
}

/// `Game 2:`
fn is_game_title(before: &[Token]) -> bool {
    matches!(before, [word, number] if word.text.eq_ignore_ascii_case("game") && number.is_number())
}

/// `Last move: d3` and `Legal moves: c4 e6` describe a board, and `a1 vs h8` names the players.
fn is_remark(before: &[Token], group: &[Token]) -> bool {
    let is = |token: &Token, word: &str| token.text.eq_ignore_ascii_case(word);
    if matches!(group, [_, between, _] if is(between, "vs")) {
        return true;
    }
    let [.., kind, noun] = before else { return false };
    is(noun, "moves") && (is(kind, "legal") || is(kind, "valid"))
        || is(noun, "move") && (is(kind, "last") || is(kind, "best")) && group.len() == 1
}

fn weigh(group: &[Token], place: Place, above: LineAbove) -> Weight {
    let marks = || group.iter().flat_map(Token::marks);
    let squares = marks().filter(Mark::is_square).count();
    let opening = opening_length(marks());
    let labels = group.iter().filter(|token| token.kind == Kind::Label).count();
    let is_numbered = labels >= 2 || place.is_first_token && group[0].kind == Kind::Label;
    let is_announced = place.closes_line && group[0].gap == Gap::Colon;
    let is_tidy = group.iter().all(|token| token.kind != Kind::Garbled);
    let like_the_line_above = above.spaced_with_words.is_some_and(|words| place.words <= words + 1);
    let stands_alone = place.opens_line && place.closes_line;
    let is_listing = match squares {
        0 => above.lists_moves && (stands_alone || is_numbered),
        _ if stands_alone || is_numbered || like_the_line_above || opening >= 2 => true,
        1 => false,
        _ if place.follows_listing && group.iter().any(|token| token.kind == Kind::Run) => true,
        2 => is_tidy && is_announced && opening == 1,
        3 | 4 => is_tidy && (is_announced || opening == 1 || place.opens_line && above.lists_moves),
        _ => true,
    };
    if is_listing {
        Weight::Listing
    } else if stands_alone || is_announced && squares > 0 {
        Weight::Announced
    } else if place.closes_line {
        Weight::Closing
    } else {
        Weight::Mention
    }
}

/// Cuts a group wherever another game could start.
fn cut<'a>(group: &[Token<'a>], place: Place, weight: Weight, passages: &mut Vec<Passage<'a>>) {
    let is_one = |token: &Token| token.kind == Kind::Label && token.text == "1";
    let is_long_run =
        |token: &Token| matches!(token.kind, Kind::Run | Kind::Garbled) && token.text.len() >= 6;
    let stays_together = |a: &Token, b: &Token| !is_one(b) && (!is_long_run(b) || is_one(a));
    for (index, tokens) in group.chunk_by(stays_together).enumerate() {
        let marks: Vec<_> = tokens.iter().flat_map(Token::marks).collect();
        let in_first_label =
            tokens[1..].iter().take_while(|token| token.kind != Kind::Label).count();
        let has_run = tokens.iter().any(|token| matches!(token.kind, Kind::Run | Kind::Garbled));
        let is_set_apart = tokens[0].gap == Gap::BlankLine || !place.opens_line;
        let start = if is_one(&tokens[0]) || place.is_titled && index == 0 {
            Start::Always
        } else if !has_run && tokens[0].kind == Kind::Label && in_first_label <= 2 {
            Start::Never
        } else if has_run || marks.len() > 2 || marks.len() == 2 && is_set_apart {
            Start::Maybe
        } else {
            Start::AfterTheEnd
        };
        if !marks.is_empty() {
            passages.push(Passage { marks, weight, start });
        }
    }
}
