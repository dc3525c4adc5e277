//! Games in JSON. There is no standard, so fields are found by the names that programs give them.

use super::{
    Fault, NotationError,
    characters::fold,
    diagram::{self, Diagram},
    document,
    json_tree::Node,
    replay::{Games, Mark, Players, Replay, opening_length},
    table::{BLACK, BOARD, MOVES, SIDE_TO_MOVE, START, WHITE},
    tokens,
};
use crate::{Side, Square};

const MOVE: &[&str] =
    &["m", "move", "square", "coord", "coordinate", "cell", "notation", "pos", "position"];
const MOVER: &[&str] = &["color", "colour", "side", "player"];
const NAME: &[&str] = &["name", "username", "nickname"];

/// Fields whose squares are not a game of their own.
const NOT_A_GAME: [&[&str]; 4] =
    [NAME, BLACK, WHITE, &["id", "players", "opening", "legal", "legalmoves", "validmoves"]];

/// So many squares are a game under any key, even if its first moves are wrong.
const UNMISTAKABLE_SQUARES: usize = 8;

/// Reads the value at `start`, and returns where it ends.
pub(super) fn read(text: &str, start: usize, games: &mut Games) -> Result<usize, NotationError> {
    let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter();
    match values.next() {
        Some(Ok(root)) => {
            match &root {
                Node::List(items) => list(items, &Players::default(), games)?,
                _ => search(&root, &Players::default(), games)?,
            }
            Ok(start + values.byte_offset())
        }
        Some(Err(error)) if error.is_data() => Err(NotationError::TooDeep),
        Some(Err(error)) if !error.is_eof() => {
            let line_ends = text[start..].match_indices('\n').take(error.line().saturating_sub(1));
            Err(games.damaged(&text[..start + line_ends.last().map_or(0, |(at, _)| at + 1)]))
        }
        _ => Err(games.damaged(text.trim_end())),
    }
}

/// Looks for games in a value whose key says nothing about it.
fn search(node: &Node, players: &Players, games: &mut Games) -> Result<(), NotationError> {
    match node {
        _ if !games.may_go_on() => Ok(()),
        Node::Object(fields) => {
            let players = named_players(node, players);
            if object_game(node, &players, games)? {
                return Ok(());
            }
            fields.iter().try_for_each(|(key, value)| match (key.as_str(), value) {
                ("games" | "transcripts", Node::List(items)) => list(items, &players, games),
                (key, _) if NOT_A_GAME.iter().any(|keys| keys.contains(&key)) => Ok(()),
                _ => search(value, &players, games),
            })
        }
        Node::List(items) if looks_like_a_game(items) => list(items, players, games),
        Node::List(items) => items.iter().try_for_each(|item| search(item, players, games)),
        Node::Text(text) if is_document(text) || looks_like_a_game(std::slice::from_ref(node)) => {
            quoted_game(text, players, games)
        }
        _ => Ok(()),
    }
}

/// A list that is one game's moves, or else a game in each item.
fn list(items: &[Node], players: &Players, games: &mut Games) -> Result<(), NotationError> {
    let is_move = |item: &Node| match item {
        Node::Text(text) => fold(text).trim().len() == 2,
        Node::Object(_) => item.fields(MOVES).next().is_none() && object_move(item).is_some(),
        _ => false,
    };
    let is_pair = |item: &Node| matches!(item, Node::List(pair) if pair.len() <= 2);
    let in_pairs = items.iter().all(is_pair) && !items.iter().all(starts_list_of_moves);
    if items.iter().any(is_move) || in_pairs && items.iter().any(holds_a_square) {
        play(&written_moves(items), |_| Replay::default(), players, games);
        return Ok(());
    }
    // Among games, any other text is a mistyped one.
    let is_game = |text: &str| is_document(text) || tokens::marks(text).iter().any(Mark::is_square);
    let has_games = items.iter().filter_map(Node::text).any(|text| is_game(&fold(text)));
    items.iter().try_for_each(|item| match item {
        _ if !games.may_go_on() => Ok(()),
        Node::List(items) => list(items, players, games),
        Node::Text(text) if has_games => quoted_game(text, players, games),
        _ => search(item, players, games),
    })
}

fn starts_list_of_moves(node: &Node) -> bool {
    matches!(node, Node::List(items) if looks_like_a_game(items))
}

fn looks_like_a_game(items: &[Node]) -> bool {
    let first = items.iter().take(UNMISTAKABLE_SQUARES + 1).filter_map(|item| match item {
        Node::Text(text) => Some(fold(text)),
        Node::Object(_) => object_move(item),
        _ => None,
    });
    let text = first.collect::<Vec<_>>().join(" ");
    let marks = tokens::marks(&text);
    let squares = marks.iter().filter(|mark| mark.is_square()).count();
    squares >= UNMISTAKABLE_SQUARES.max(marks.len() * 4 / 5) || opening_length(marks) >= 2
}

/// PGN, SGF, GGF or a position.
fn is_document(text: &str) -> bool {
    let tagged = text.trim_start().starts_with(['[', '(']) && text.contains(']');
    tagged || diagram::on_line(text).is_some()
}

fn quoted_game(text: &str, players: &Players, games: &mut Games) -> Result<(), NotationError> {
    if is_document(text) {
        return document::read_quoted(text, games);
    }
    play(&[(fold(text), None)], |_| Replay::default(), players, games);
    Ok(())
}

/// Reads an object that has moves or a board of its own, and says whether it had.
fn object_game(object: &Node, players: &Players, games: &mut Games) -> Result<bool, NotationError> {
    let moves = match object.fields(MOVES).find(|n| matches!(n, Node::Text(_) | Node::List(_))) {
        Some(Node::Text(text)) if is_document(text) => {
            return document::read_quoted(text, games).map(|()| true);
        }
        Some(Node::Text(text)) => vec![(fold(text), None)],
        Some(Node::List(items)) => written_moves(items),
        _ => Vec::new(),
    };
    let side = object.fields(SIDE_TO_MOVE).find_map(|side| diagram::side_named(side.text()?));
    let board = |keys| object.fields(keys).find_map(drawn_board);
    let (start, board) = (board(START), board(BOARD));
    let has_moves = moves.iter().any(|(written, _)| !written.trim().is_empty());
    if !has_moves && start.is_none() && board.is_none() {
        return Ok(false);
    }
    let size = object.fields(&["size", "boardsize"]).find_map(Node::integer);
    let first_mover = moves.first().and_then(|&(_, side)| side);
    let begin = |marks: &[Mark]| match (start, board) {
        _ if size.is_some_and(|size| size != 8) => Replay::on(Err(Fault::OtherGame), marks),
        // With moves, the side to move may be that of the last position.
        (Some(start), _) if has_moves => Replay::on(start.map(|s| s.or_side(first_mover)), marks),
        (_, Some(Ok(board))) => Replay::beside(board.or_side(first_mover.or(side)), marks),
        (Some(start), _) => Replay::on(start.map(|start| start.or_side(side)), marks),
        (None, Some(fault)) => Replay::on(fault, marks),
        (None, None) => Replay::default(),
    };
    if has_moves {
        play(&moves, begin, players, games);
    } else {
        games.add(begin(&[]), players.clone());
    }
    Ok(true)
}

/// A board as one string, as rows or as cells; none for a value that is something else.
fn drawn_board(node: &Node) -> Option<Result<Diagram, Fault>> {
    fn cells(node: &Node) -> Option<String> {
        match node {
            Node::Null => Some("-".into()),
            Node::Text(text) if text.trim().is_empty() => Some("-".into()),
            Node::Text(text) => Some(fold(text)),
            Node::List(items) => items.iter().map(cells).collect(),
            _ => None,
        }
    }
    let cells = cells(node)?;
    diagram::is_attempt(&cells).then(|| diagram::whole(&cells))
}

/// Each move as text, with its mover if that is given.
fn written_moves(items: &[Node]) -> Vec<(String, Option<Side>)> {
    let mut moves = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let written = match item {
            Node::List(pair) if pair.iter().all(|item| item.integer().is_some()) => "[…]".into(),
            Node::List(items) => {
                moves.extend(written_moves(items));
                continue;
            }
            Node::Object(_) => match object_move(item).or_else(|| object_pair(item)) {
                Some(written) => written,
                // A last entry with no move tells of a resignation or a flag fall.
                None if index > 0 && index + 1 == items.len() && !holds_a_square(item) => continue,
                None => "{…}".into(),
            },
            _ => scalar_move(item),
        };
        let mover = item.fields(MOVER).find_map(|side| diagram::side_named(side.text()?));
        moves.push((written, mover));
    }
    moves
}

fn holds_a_square(node: &Node) -> bool {
    match node {
        Node::Text(text) => tokens::single_mark(text).is_square(),
        Node::List(items) => items.iter().any(holds_a_square),
        Node::Object(fields) => fields.iter().any(|(_, value)| holds_a_square(value)),
        Node::Null | Node::Literal(_) => false,
    }
}

fn object_move(object: &Node) -> Option<String> {
    let number = |keys| object.fields(keys).find_map(Node::integer);
    if let (Some(column), Some(row)) = (number(&["col", "column", "x"]), number(&["row", "y"])) {
        let square = Square::at(column, row);
        return Some(square.map_or_else(|| format!("{column},{row}"), |square| square.to_string()));
    }
    // `move` may be a count beside the square.
    let text = object.fields(MOVE).find(|node| node.text().is_some());
    let passes = |node: &Node| matches!(node, Node::Literal(value) if value == "true");
    match text.or_else(|| object.fields(MOVE).next()) {
        Some(inner @ Node::Object(_)) => object_move(inner),
        Some(Node::List(_)) => Some("[…]".into()),
        Some(node) => Some(scalar_move(node)),
        None => object.fields(&["pass"]).any(passes).then(|| "pass".into()),
    }
}

/// A row of a score sheet: `{"black": "f5", "white": "d6"}`.
fn object_pair(object: &Node) -> Option<String> {
    let moves: Vec<_> = object.fields(&["black", "white"]).filter_map(Node::text).collect();
    (!moves.is_empty()).then(|| fold(&moves.join(" ")))
}

/// A number is a square's index, with -1 and 64 for a pass.
fn scalar_move(node: &Node) -> String {
    let square = node.integer().and_then(|index| Square::from_index(index.try_into().ok()?));
    match (node, square) {
        (_, Some(square)) => square.to_string(),
        (Node::Literal(number), _) if number != "-1" && number != "64" => number.clone(),
        (Node::Text(text), _) if !text.trim().is_empty() => fold(text),
        _ => "pass".into(),
    }
}

fn play(
    moves: &[(String, Option<Side>)],
    begin: impl FnOnce(&[Mark]) -> Replay,
    players: &Players,
    games: &mut Games,
) {
    let (mut marks, mut movers) = (Vec::new(), Vec::new());
    for (written, mover) in moves {
        if !games.may_go_on() {
            return;
        }
        let found = tokens::marks(written);
        marks.extend(if found.is_empty() { vec![tokens::single_mark(written)] } else { found });
        movers.resize(marks.len(), *mover);
    }

    let mut replay = begin(&marks);
    marks.into_iter().zip(movers).for_each(|(mark, mover)| replay.play(mark, mover));
    games.add(replay, players.clone());
}

fn named_players(object: &Node, outer: &Players) -> Players {
    fn name(node: &Node) -> Option<&str> {
        node.text().or_else(|| node.fields(NAME).find_map(Node::text))
    }
    let mut players = outer.clone();
    let group = object.fields(&["players"]).next();
    if let Some(Node::List(list)) = group {
        for (player, seat) in list.iter().zip([Side::Black, Side::White]) {
            let side = player.fields(MOVER).find_map(|side| diagram::side_named(side.text()?));
            players.name(side.unwrap_or(seat), name(player).unwrap_or_default());
        }
    }
    for (side, keys) in [(Side::Black, BLACK), (Side::White, WHITE)] {
        let mut fields = group.into_iter().chain([object]).flat_map(|node| node.fields(keys));
        if let Some(name) = fields.find_map(name) {
            players.name(side, name);
        }
    }
    players
}
