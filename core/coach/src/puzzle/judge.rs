use reversi_engine::{Engine, Score, StopSignal};
use reversi_rules::{Side, Square, SquareSet};
use reversi_text::{Catalogue, say};

use super::Puzzle;
use crate::{
    Hint,
    analysis::{Effort, Ranking},
    reason::{Reason, Telling, Voice},
    verdict,
};

/// What the coach says to a move tried in a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// Whether it is the puzzle's answer.
    pub correct: bool,
    /// The opponent's best reply to a wrong move; none if the opponent has to pass.
    pub refutation: Option<Square>,
    comment: Comment,
}

#[derive(Clone, Debug, PartialEq)]
enum Comment {
    Right(Hint),
    Wrong { side: Side, square: Square, score: Score, loss: u32, reason: Option<Reason> },
}

/// Judges `square` as an answer; none if stopped or the move is illegal.
pub fn judge(
    engine: &mut Engine,
    puzzle: &Puzzle,
    square: Square,
    stop: &StopSignal,
) -> Option<Judgement> {
    let (board, side) = (puzzle.position.board(), puzzle.position.side());
    let ranking = Ranking::new(engine, board, Effort::FULL.limit(board), stop)?;
    let (answer, tried) = (ranking.find(puzzle.answer)?, ranking.find(square)?);
    if square == puzzle.answer {
        let hint = Hint::new(engine, side, &ranking, answer, ranking.find(puzzle.rival), stop)?;
        return Some(Judgement { correct: true, refutation: None, comment: Comment::Right(hint) });
    }
    let contrast = ranking.contrast(engine, answer, tried, stop)?;
    let reason = contrast.reason.filter(|reason| {
        reason.kind.blames_worse_move()
            && reason.corner != Some(puzzle.answer)
            && (reason.reply.is_none() || reason.reply == contrast.reply)
    });
    let loss = verdict::loss(answer.score, tried.score);
    let comment = Comment::Wrong { side, square, score: tried.score, loss, reason };
    Some(Judgement { correct: false, refutation: contrast.reply, comment })
}

impl Judgement {
    /// Why the move is right, or how it is punished. A wrong move is not told the answer.
    pub fn sentence(&self, text: Catalogue) -> String {
        let (side, square, score, loss, reason) = match self.comment {
            Comment::Right(ref hint) => {
                return say!(text, "coach-puzzle-right", why = hint.sentence(text));
            }
            Comment::Wrong { side, square, score, loss, reason } => {
                (side, square, score, loss, reason)
            }
        };
        let voice = Voice::reader(side);
        let fault = match (reason, self.refutation) {
            (Some(reason), _) => reason.sentence(text, Telling::Wrong, voice),
            (None, Some(reply)) => say!(
                text,
                "coach-puzzle-reply",
                opponent = voice.opponent(),
                worse = square.to_string(),
                reply = reply.to_string(),
            ),
            (None, None) => say!(text, "coach-puzzle-no-reply", worse = square.to_string()),
        };
        match score {
            Score::Exact(margin) => say!(
                text,
                "coach-puzzle-wrong-exact",
                fault = fault,
                outcome = verdict::outcome(margin),
                discs = margin.discs().abs(),
            ),
            Score::Estimate(_) => say!(text, "coach-puzzle-wrong", fault = fault, discs = loss),
        }
    }

    /// A fixed name for the sort of reason in the sentence, if it gives one.
    pub fn reason_kind(&self) -> Option<&'static str> {
        match &self.comment {
            Comment::Right(hint) => hint.reason_kind(),
            Comment::Wrong { reason, .. } => reason.map(|reason| reason.kind.name()),
        }
    }

    /// The squares that the sentence talks about, apart from the move tried.
    pub fn marks(&self) -> SquareSet {
        match &self.comment {
            Comment::Right(hint) => hint.marks(),
            Comment::Wrong { reason: Some(reason), .. } => reason.marks(Telling::Wrong),
            Comment::Wrong { reason: None, .. } => self.refutation.into_iter().collect(),
        }
    }
}
