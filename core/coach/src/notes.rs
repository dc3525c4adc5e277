//! What a review's searches found, in a form that can be stored.

use reversi_engine::Score;
use reversi_rules::{DiscMargin, Game, Square, Turn};
use serde::{Deserialize, Serialize};

use crate::{
    Explanation, Hint, Line, MoveReview, Verdict,
    hint::{Choice, Ground},
    review::Comment,
    verdict,
};

/// A move's scores and lines, from which its review can be made again with no search. They hold no
/// cause and no words, so they outlive a change in either.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveNotes {
    best: Figure,
    played: Figure,
    line: String,
    /// The best move's line. For a best move it is the rival's, if the two showed a cause.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    other_line: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    runner_up: Option<Square>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    choice: Option<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Figure {
    Exact(i32),
    Estimate(f32),
}

impl MoveNotes {
    /// The notes on a reviewed move.
    pub fn of(review: &MoveReview) -> Self {
        let (other_line, runner_up, choice) = match &review.comment {
            Comment::Advice(advice) => (Some(advice.line()), None, None),
            Comment::Praise(Hint { ground, runner_up, .. }) => match ground {
                Ground::Cause(case) => (Some(case.rival_line()), *runner_up, None),
                Ground::Standing(choice, _) => (None, *runner_up, Some(*choice)),
            },
        };
        Self {
            best: review.best_score.into(),
            played: review.played_score.into(),
            line: review.line().to_string(),
            other_line: other_line.map(Line::to_string),
            runner_up,
            choice,
        }
    }

    /// The review of `turn`. None if these are another move's notes, or if a best move's lines no
    /// longer show a cause.
    pub fn review(&self, turn: &Turn) -> Option<MoveReview> {
        let read = |moves: &str| {
            let game = Game::from_transcript(turn.before, moves).ok();
            game.filter(|game| !game.turns().is_empty()).map(Line::of)
        };
        let line = read(&self.line).filter(|line| line.first() == *turn)?;
        let other_line = self.other_line.as_deref().and_then(read);
        let (best_score, played_score) = (Score::from(self.best), Score::from(self.played));
        let loss = verdict::loss(best_score, played_score);
        let is_forced = turn.before.legal_moves().len() == 1;
        let verdict =
            if is_forced { Verdict::Forced } else { Verdict::of(best_score, played_score) };

        let (best, reply, comment) = if loss == 0 {
            let ground = match self.choice {
                Some(choice) => Ground::Standing(choice, line),
                None => {
                    let case = Explanation::new(line, other_line?);
                    case.reason_kind()?;
                    Ground::Cause(case)
                }
            };
            let (square, runner_up) = (turn.square, self.runner_up);
            (square, None, Comment::Praise(Hint { square, score: played_score, runner_up, ground }))
        } else {
            let best_line = other_line?;
            let best = best_line.first().square;
            let (reply, advice) = Comment::advice(verdict, best_line, line);
            (best, reply, advice)
        };
        let (turn, exact) = (*turn, best_score.is_exact() && played_score.is_exact());
        Some(MoveReview {
            turn,
            best,
            best_score,
            played_score,
            loss,
            exact,
            verdict,
            reply,
            comment,
        })
    }
}

impl From<Score> for Figure {
    fn from(score: Score) -> Self {
        match score {
            Score::Exact(margin) => Self::Exact(margin.discs()),
            Score::Estimate(discs) => Self::Estimate(discs),
        }
    }
}

impl From<Figure> for Score {
    fn from(figure: Figure) -> Self {
        match figure {
            Figure::Exact(discs) => Self::Exact(DiscMargin::new(discs)),
            Figure::Estimate(discs) => Self::Estimate(discs),
        }
    }
}
