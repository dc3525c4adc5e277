use reversi_engine::{Engine, Score, ScoredMove, StopSignal};
use reversi_rules::{Position, Side, Square, SquareSet};
use reversi_text::{Catalogue, say};

use crate::{
    analysis::{Effort, Ranking},
    reason::{Reason, Telling, Voice},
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
    side: Side,
    is_forced: bool,
    reason: Option<Reason>,
}

/// The best move in `position`; none if stopped or the game is over.
pub fn hint(engine: &mut Engine, position: Position, stop: &StopSignal) -> Option<Hint> {
    let board = position.board();
    let ranking = Ranking::new(engine, board, Effort::HINT.limit(board), stop)?;
    let best = ranking.best;
    Hint::new(engine, position.side(), &ranking, best, ranking.runner_up(best), stop)
}

/// A score for each legal move, best first, from a search short enough for every turn.
pub fn score_dots(
    engine: &mut Engine,
    position: Position,
    stop: &StopSignal,
) -> Option<Vec<ScoredMove>> {
    engine.score_moves(position.board(), Effort::DOTS.limit(position.board()), stop)
}

impl Hint {
    pub(crate) fn new(
        engine: &mut Engine,
        side: Side,
        ranking: &Ranking,
        chosen: ScoredMove,
        runner_up: Option<ScoredMove>,
        stop: &StopSignal,
    ) -> Option<Self> {
        let reason = match runner_up {
            Some(worse) => ranking.contrast(engine, chosen, worse, stop)?.reason,
            None => None,
        };
        Some(Self {
            square: chosen.square,
            score: chosen.score,
            runner_up: runner_up.map(|worse| worse.square),
            side,
            is_forced: ranking.moves().len() == 1,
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

    /// The other squares that the sentence talks about.
    pub fn marks(&self) -> SquareSet {
        self.reason.map(|reason| reason.marks(Telling::Why)).unwrap_or_default()
    }

    pub(crate) fn sentence_in(&self, text: Catalogue, voice: Voice) -> String {
        let better = self.square.to_string();
        match (self.reason, self.score) {
            (Some(reason), _) => reason.sentence(text, Telling::Why, voice),
            _ if self.is_forced => say!(text, "coach-why-forced", better = better),
            (_, Score::Exact(margin)) => say!(
                text,
                "coach-why-exact",
                better = better,
                outcome = crate::verdict::outcome(margin),
                discs = margin.discs().abs(),
            ),
            _ if self.runner_up.is_none() => say!(text, "coach-why-equal", better = better),
            _ => say!(text, "coach-why-unclear", better = better),
        }
    }
}
