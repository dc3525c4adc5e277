//! The board, the score chips and the line under them.

use reversi_engine::{Score, ScoredMove};
use reversi_rules::{Position, Side, Square, SquareSet, Turn};
use reversi_text::say;

use super::Presenter;
use crate::{
    BoardView, DiscColor, LegalMoveView, ScoreChipView, SquareMark, SquareView, flow::Command,
    phrases, saved::Players,
};

/// How much later each ring of discs around the new one turns over.
const RIPPLE_STEP_MS: i32 = 55;
const MOST_FRAMES: usize = 5;

/// What a board should show.
#[derive(Default)]
pub(super) struct Picture<'a> {
    pub position: Position,
    pub position_id: u64,
    pub last_turn: Option<Turn>,
    pub has_dots: bool,
    pub scores: &'a [ScoredMove],
    /// A square gets the first mark that names it.
    pub marks: Vec<(SquareMark, SquareSet)>,
}

impl Presenter<'_> {
    pub(super) fn board(self, picture: &Picture<'_>) -> BoardView {
        self.board_with_coordinates(picture, self.app.document.settings.coordinates)
    }

    /// A board that a caption talks about, so it always has coordinates.
    pub(super) fn diagram(self, picture: &Picture<'_>) -> BoardView {
        let discs = |side| picture.position.discs(side).to_string();
        let spoken = say!(
            self.text,
            "diagram-spoken",
            black = discs(Side::Black),
            white = discs(Side::White)
        );
        BoardView { spoken, ..self.board_with_coordinates(picture, true) }
    }

    pub(super) fn chips(
        self,
        position: Position,
        name: impl Fn(Side) -> String,
    ) -> Vec<ScoreChipView> {
        let chip = |side: Side| {
            let (name, count) = (name(side), position.count(side));
            let is_active = position.to_move() == Some(side);
            let is_named = name != phrases::side(self.text, side);
            let key = if is_named { "chip-spoken-named" } else { "chip-spoken" };
            let turn = if is_active { "to-move" } else { "waiting" };
            let spoken = say!(
                self.text,
                key,
                name = name.as_str(),
                side = side.to_string(),
                count = count,
                turn = turn
            );
            ScoreChipView { disc: colour(side), name, count: count as i32, is_active, spoken }
        };
        vec![chip(Side::Black), chip(Side::White)]
    }

    pub(super) fn player_name(self, players: Players, side: Side) -> String {
        match players {
            Players::Computer { person, .. } if person == side => say!(self.text, "you"),
            Players::Computer { level, .. } => phrases::level(self.text, level),
            Players::TwoPlayers => phrases::side(self.text, side),
        }
    }

    /// Chips for an exercise, where the reader plays one side against nobody in particular.
    pub(super) fn exercise_chips(self, position: Position, reader: Side) -> Vec<ScoreChipView> {
        self.chips(position, |side| {
            if side == reader { say!(self.text, "you") } else { phrases::side(self.text, side) }
        })
    }

    /// The number of legal moves and the last move.
    pub(super) fn move_summary(self, picture: &Picture<'_>) -> String {
        let count = picture.position.legal_moves().len();
        match picture.last_turn.map(|turn| turn.square.to_string()) {
            None => say!(self.text, "legal-moves", count = count),
            Some(square) if count == 0 => say!(self.text, "last-move", square = square),
            Some(square) => say!(self.text, "legal-moves-and-last", count = count, square = square),
        }
    }

    fn board_with_coordinates(self, picture: &Picture<'_>, has_coordinates: bool) -> BoardView {
        let labels =
            |names: &str| names.chars().filter(|_| has_coordinates).map(String::from).collect();
        BoardView {
            position_id: picture.position_id,
            squares: Square::all().map(|square| self.square(picture, square)).collect(),
            mover: picture.position.to_move().map(colour),
            column_labels: labels("abcdefgh"),
            row_labels: labels("12345678"),
            spoken: say!(self.text, "board"),
            legal_moves_label: say!(self.text, "legal-moves-list"),
            next_legal_label: say!(self.text, "next-legal-move"),
            previous_legal_label: say!(self.text, "previous-legal-move"),
        }
    }

    fn dot_score(self, score: Score) -> String {
        let Score::Exact(margin) = score else { return signed(score) };
        let key = match margin.discs() {
            0 => "dot-tie",
            1.. => "dot-win",
            _ => "dot-loss",
        };
        say!(self.text, key, discs = margin.discs().abs())
    }

    fn square(self, picture: &Picture<'_>, square: Square) -> SquareView {
        let (text, name) = (self.text, square.to_string());
        let disc = picture.position.disc_at(square);
        let is_last_move = picture.last_turn.is_some_and(|turn| turn.square == square);
        let mark = picture
            .marks
            .iter()
            .find(|(_, squares)| squares.contains(square))
            .map(|&(mark, _)| mark);
        let flips = if picture.has_dots {
            picture.position.board().flips(square)
        } else {
            SquareSet::EMPTY
        };
        let score =
            picture.scores.iter().find(|scored| scored.square == square).map(|scored| scored.score);

        let mut spoken = match disc {
            Some(side) if is_last_move => {
                say!(text, "square-last-move", square = name.as_str(), side = side.to_string())
            }
            Some(side) => {
                say!(text, "square-disc", square = name.as_str(), side = side.to_string())
            }
            None if flips.is_empty() => say!(text, "square-empty", square = name.as_str()),
            None => say!(text, "square-legal", square = name.as_str(), flips = flips.len()),
        };
        if let Some(score) = score {
            spoken = say!(
                text,
                "square-scored",
                square = spoken,
                score = signed(score),
                certainty = certainty(score.is_exact())
            );
        }
        if let Some(mark) = mark {
            spoken = say!(text, "square-marked", square = spoken, mark = mark_name(mark));
        }
        let legal = (!flips.is_empty()).then(|| LegalMoveView {
            flips: flips.iter().map(|flipped| flipped.index() as i32).collect(),
            score: score.map(|score| self.dot_score(score)),
            label: say!(text, "play-square", square = name.as_str()),
            action: Command::Tap { position_id: picture.position_id, square }.on(self.id),
        });
        let flipper = picture.last_turn.filter(|turn| turn.flips.contains(square));
        let flip_delay_ms = flipper.map_or(0, |turn| turn.square.distance(square) * RIPPLE_STEP_MS);
        SquareView {
            name,
            spoken,
            disc: disc.map(colour),
            is_last_move,
            flip_delay_ms,
            legal,
            mark,
        }
    }
}

/// Frames the squares that the coach mentions, unless so many would only clutter the board.
pub(super) fn focus(squares: SquareSet) -> (SquareMark, SquareSet) {
    (SquareMark::Focus, if squares.len() <= MOST_FRAMES { squares } else { SquareSet::EMPTY })
}

/// How a message selects between a proven figure and an estimate.
pub(super) fn certainty(is_exact: bool) -> &'static str {
    if is_exact { "exact" } else { "estimate" }
}

fn signed(score: Score) -> String {
    match score.discs().round() as i32 {
        0 => "0".to_owned(),
        discs @ 1.. => format!("+{discs}"),
        discs => format!("−{}", -discs),
    }
}

fn colour(side: Side) -> DiscColor {
    match side {
        Side::Black => DiscColor::Black,
        Side::White => DiscColor::White,
    }
}

fn mark_name(mark: SquareMark) -> &'static str {
    match mark {
        SquareMark::Best => "best",
        SquareMark::Mistake => "mistake",
        SquareMark::Reply => "reply",
        SquareMark::Focus => "focus",
    }
}
