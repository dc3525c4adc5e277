use reversi_engine::{Engine, Score, ScoredMove, StopSignal};
use reversi_rules::{Position, Square, SquareSet};
use reversi_text::{Catalogue, say};
use serde::{Deserialize, Serialize};

use crate::{
    Explanation, Habit, Line,
    analysis::Ranking,
    cause::{Telling, Voice},
    verdict::{self, Verdict},
};

/// The engine's move, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// Where to play.
    pub square: Square,
    /// The score for the side that plays it.
    pub score: Score,
    /// The best of the worse moves. If it is close, the reason is told against a worse one: see
    /// [`Self::rival_line`].
    pub runner_up: Option<Square>,
    pub(crate) ground: Ground,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ground {
    Cause(Explanation),
    /// Only the scores speak for the move.
    Standing(Choice, Line),
}

/// How the move stands among the others.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Choice {
    Forced,
    Equal,
    Close,
    Clear,
}

/// The best move in `position`; none if stopped or the game is over.
pub fn hint(engine: &mut Engine, position: Position, stop: &StopSignal) -> Option<Hint> {
    let ranking = Ranking::full(engine, position.board(), stop)?;
    Hint::new(engine, position, &ranking, ranking.best, ranking.first_error(), stop)
}

/// A score for each legal move, best first. Hints and reviews rest on the same scores.
pub fn score_dots(
    engine: &mut Engine,
    position: Position,
    stop: &StopSignal,
) -> Option<Vec<ScoredMove>> {
    Some(Ranking::full(engine, position.board(), stop)?.moves().to_vec())
}

impl Hint {
    /// The case for `chosen`, against `rival` if their lines show a cause.
    pub(crate) fn new(
        engine: &mut Engine,
        position: Position,
        ranking: &Ranking,
        chosen: ScoredMove,
        rival: Option<Square>,
        stop: &StopSignal,
    ) -> Option<Self> {
        let ScoredMove { square, score, .. } = chosen;
        let next = ranking.runner_up(chosen);
        let runner_up = next.map(|next| next.square);
        let line = Line::search(engine, position, square, stop)?;
        if let Some(rival) = rival {
            let case = Explanation::new(line.clone(), Line::search(engine, position, rival, stop)?);
            if case.reason_kind().is_some() {
                let ground = Ground::Cause(case);
                return Some(Self { square, score, runner_up, ground });
            }
        }
        let choice = match next {
            None if ranking.is_forced() => Choice::Forced,
            None => Choice::Equal,
            Some(next) if Verdict::of(score, next.score).is_error() => Choice::Clear,
            Some(_) => Choice::Close,
        };
        Some(Self { square, score, runner_up, ground: Ground::Standing(choice, line) })
    }

    /// Why, in at most two sentences, addressed to the side to move.
    pub fn sentence(&self, text: Catalogue) -> String {
        self.sentence_in(text, Voice::reader(self.line().mover()))
    }

    /// A fixed name for the sort of reason; none where only the score speaks for the move.
    pub fn reason_kind(&self) -> Option<&'static str> {
        self.case()?.reason_kind()
    }

    /// The habit that the reason belongs to.
    pub fn habit(&self) -> Option<Habit> {
        self.case()?.habit()
    }

    /// The move, and best play after it.
    pub fn line(&self) -> &Line {
        match &self.ground {
            Ground::Cause(case) => case.line(),
            Ground::Standing(_, line) => line,
        }
    }

    /// The line of the worse move that the sentence compares it with, if it does.
    pub fn rival_line(&self) -> Option<&Line> {
        self.case().map(Explanation::rival_line)
    }

    /// The other squares that the sentence talks about.
    pub fn marks(&self) -> SquareSet {
        self.case().map(Explanation::marks).unwrap_or_default()
    }

    fn case(&self) -> Option<&Explanation> {
        match &self.ground {
            Ground::Cause(case) => Some(case),
            Ground::Standing(..) => None,
        }
    }

    pub(crate) fn sentence_in(&self, text: Catalogue, voice: Voice) -> String {
        let choice = match &self.ground {
            Ground::Cause(case) => return case.tell(text, Telling::Why, voice).unwrap_or_default(),
            Ground::Standing(choice, _) => choice,
        };
        let better = self.square.to_string();
        match (choice, self.score) {
            (Choice::Forced, _) => say!(text, "coach-why-forced", better = better),
            (_, Score::Exact(margin)) => say!(
                text,
                "coach-why-exact",
                better = better,
                outcome = verdict::outcome(margin),
                discs = margin.discs().abs(),
            ),
            (Choice::Equal, _) => say!(text, "coach-why-equal", better = better),
            (Choice::Close, _) => {
                let worse = self.runner_up.map(String::from).unwrap_or_default();
                say!(text, "coach-why-close", better = better, worse = worse)
            }
            (Choice::Clear, _) => say!(text, "coach-why-unclear", better = better),
        }
    }
}
