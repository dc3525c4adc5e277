use reversi_engine::{Engine, Score, StopSignal};
use reversi_rules::{Board, Side, Square, SquareSet};
use reversi_text::{Catalogue, say};

use super::{Puzzle, Theme};
use crate::{
    Habit, Hint, Line,
    analysis::{Effort, Ranking},
    facts::open_corners,
    reason::{Reason, Telling, Voice},
    verdict,
};

/// An estimated loss beyond this many discs is too rough to put a number on.
const COUNTABLE_LOSS: u32 = 20;

/// What the coach says to a move tried in a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// Whether it is the puzzle's answer.
    pub correct: bool,
    /// The opponent's best reply to a wrong move; none if the opponent has to pass.
    pub refutation: Option<Square>,
    line: Line,
    comment: Comment,
}

#[derive(Clone, Debug, PartialEq)]
enum Comment {
    Right(Hint),
    Wrong(Miss),
}

#[derive(Clone, Debug, PartialEq)]
struct Miss {
    theme: Theme,
    side: Side,
    square: Square,
    /// What the opponent faces after it.
    after: Board,
    score: Score,
    loss: u32,
    reason: Option<Reason>,
}

/// Judges `square` as an answer; none if stopped or the move is illegal.
pub fn judge(
    engine: &mut Engine,
    puzzle: &Puzzle,
    square: Square,
    stop: &StopSignal,
) -> Option<Judgement> {
    let (board, side) = (puzzle.position.board(), puzzle.position.side());
    let after = board.play(square)?;
    let ranking = Ranking::new(engine, board, Effort::FULL.limit(board), stop)?;
    let (answer, tried) = (ranking.find(puzzle.answer)?, ranking.find(square)?);
    let line = Line::search(engine, puzzle.position, square, stop)?;
    if square == puzzle.answer {
        let hint =
            Hint::new(engine, puzzle.position, &ranking, answer, ranking.find(puzzle.rival), stop)?;
        return Some(Judgement {
            correct: true,
            refutation: None,
            line,
            comment: Comment::Right(hint),
        });
    }
    let contrast = ranking.contrast(engine, answer, tried, stop)?;
    let reason = contrast.reason.filter(|reason| {
        reason.kind.blames_worse_move()
            && reason.corner != Some(puzzle.answer)
            && (reason.reply.is_none() || reason.reply == contrast.reply)
    });
    let loss = verdict::loss(answer.score, tried.score);
    let miss = Miss { theme: puzzle.theme, side, square, after, score: tried.score, loss, reason };
    Some(Judgement {
        correct: false,
        refutation: contrast.reply,
        line,
        comment: Comment::Wrong(miss),
    })
}

impl Judgement {
    /// Why the move is right, or how it is punished. A wrong move is not told the answer.
    pub fn sentence(&self, text: Catalogue) -> String {
        match &self.comment {
            Comment::Right(hint) => match hint.score {
                Score::Exact(margin) if hint.reason_kind().is_some() => say!(
                    text,
                    "coach-puzzle-right",
                    why = hint.sentence(text),
                    outcome = verdict::outcome(margin),
                    discs = margin.discs().abs(),
                ),
                _ => hint.sentence(text),
            },
            Comment::Wrong(miss) => miss.with_cost(text, miss.fault(text, self.refutation)),
        }
    }

    /// A fixed name for the sort of reason in the sentence, if it gives one.
    pub fn reason_kind(&self) -> Option<&'static str> {
        match &self.comment {
            Comment::Right(hint) => hint.reason_kind(),
            Comment::Wrong(miss) => miss.reason.map(|reason| reason.kind.name()),
        }
    }

    /// The move tried, and best play after it.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The habit that the reason belongs to.
    pub fn habit(&self) -> Option<Habit> {
        match &self.comment {
            Comment::Right(hint) => hint.habit(),
            Comment::Wrong(miss) => miss.reason.map(|reason| reason.kind.habit()),
        }
    }

    /// The squares that the sentence talks about, apart from the move tried.
    pub fn marks(&self) -> SquareSet {
        match &self.comment {
            Comment::Right(hint) => hint.marks(),
            Comment::Wrong(Miss { reason: Some(reason), .. }) => reason.marks(Telling::Wrong),
            Comment::Wrong(_) => self.refutation.into_iter().collect(),
        }
    }
}

impl Miss {
    fn fault(&self, text: Catalogue, refutation: Option<Square>) -> String {
        let voice = Voice::reader(self.side);
        if let Some(reason) = self.reason {
            return reason.sentence(text, Telling::Wrong, voice);
        }
        let Some(reply) = refutation else {
            return say!(text, "coach-puzzle-no-reply", worse = self.square.to_string());
        };
        let shuts_corners =
            self.after.play(reply).is_some_and(|next| open_corners(next).is_empty());
        let key = match self.theme {
            _ if SquareSet::CORNERS.contains(reply) => "coach-puzzle-reply-corner",
            Theme::WinCorner if shuts_corners => "coach-puzzle-reply-no-corner",
            Theme::Mobility => "coach-puzzle-reply-moves",
            _ => "coach-puzzle-reply",
        };
        say!(
            text,
            key,
            opponent = voice.opponent(),
            worse = self.square.to_string(),
            reply = reply.to_string(),
            count = self.after.legal_moves().len(),
        )
    }

    fn with_cost(&self, text: Catalogue, fault: String) -> String {
        match self.score {
            Score::Exact(margin) => say!(
                text,
                "coach-puzzle-wrong-exact",
                fault = fault,
                outcome = verdict::outcome(margin),
                discs = margin.discs().abs(),
            ),
            _ if self.loss > COUNTABLE_LOSS => say!(text, "coach-puzzle-wrong-far", fault = fault),
            _ => say!(text, "coach-puzzle-wrong", fault = fault, discs = self.loss),
        }
    }
}
