use reversi_engine::{Engine, Score, ScoredMove, StopSignal};
use reversi_rules::{Position, Side, Square, SquareSet};
use reversi_text::{Catalogue, say};

use crate::{
    Habit, Line,
    analysis::{Effort, Ranking},
    reason::{Reason, Telling, Voice},
    verdict::{self, CLOSE_CALL},
};

/// The engine's move, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// Where to play.
    pub square: Square,
    /// The score for the side that plays it.
    pub score: Score,
    /// The best of the worse moves, which the reason does not hold for.
    pub runner_up: Option<Square>,
    line: Line,
    rival_line: Option<Line>,
    side: Side,
    choice: Choice,
    reason: Option<Reason>,
}

/// How the move stands among the others.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Forced,
    Equal,
    Close,
    Clear,
}

/// The best move in `position`; none if stopped or the game is over.
pub fn hint(engine: &mut Engine, position: Position, stop: &StopSignal) -> Option<Hint> {
    let ranking = Ranking::shortlist(engine, position.board(), stop)?;
    let best = ranking.best;
    Hint::new(engine, position, &ranking, best, ranking.runner_up(best), stop)
}

/// A score for each legal move, best first, from a search as deep as a hint's.
pub fn score_dots(
    engine: &mut Engine,
    position: Position,
    stop: &StopSignal,
) -> Option<Vec<ScoredMove>> {
    let board = position.board();
    Some(Ranking::new(engine, board, Effort::FULL.limit(board), stop)?.moves().to_vec())
}

impl Hint {
    pub(crate) fn new(
        engine: &mut Engine,
        position: Position,
        ranking: &Ranking,
        chosen: ScoredMove,
        runner_up: Option<ScoredMove>,
        stop: &StopSignal,
    ) -> Option<Self> {
        let reason = match runner_up {
            Some(worse) => ranking.contrast(engine, chosen, worse, stop)?.reason,
            None => None,
        };
        let choice = match runner_up.map(|worse| verdict::loss(chosen.score, worse.score)) {
            None if ranking.is_forced() => Choice::Forced,
            None => Choice::Equal,
            Some(..=CLOSE_CALL) => Choice::Close,
            Some(_) => Choice::Clear,
        };
        Some(Self {
            square: chosen.square,
            score: chosen.score,
            runner_up: runner_up.map(|worse| worse.square),
            line: Line::search(engine, position, chosen.square, stop)?,
            rival_line: reason.and_then(|r| Line::search(engine, position, r.worse, stop)),
            side: position.side(),
            choice,
            reason,
        })
    }

    /// One sentence of why, addressed to the side to move.
    pub fn sentence(&self, text: Catalogue) -> String {
        self.sentence_in(text, Voice::reader(self.side))
    }

    /// A fixed name for the sort of reason; none where only the score speaks for the move.
    pub fn reason_kind(&self) -> Option<&'static str> {
        self.reason.map(|reason| reason.kind.name())
    }

    /// The move, and best play after it.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The same for the runner-up, if the sentence compares the two.
    pub fn rival_line(&self) -> Option<&Line> {
        self.rival_line.as_ref()
    }

    /// The habit that the reason belongs to.
    pub fn habit(&self) -> Option<Habit> {
        self.reason.map(|reason| reason.kind.habit())
    }

    /// The other squares that the sentence talks about.
    pub fn marks(&self) -> SquareSet {
        self.reason.map(|reason| reason.marks(Telling::Why)).unwrap_or_default()
    }

    pub(crate) fn sentence_in(&self, text: Catalogue, voice: Voice) -> String {
        if let Some(reason) = self.reason {
            return reason.sentence(text, Telling::Why, voice);
        }
        let better = self.square.to_string();
        match (self.choice, self.score) {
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
