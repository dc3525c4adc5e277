//! The slow work, which runs off the thread that owns the state.

use std::sync::Arc;

use rand::{SeedableRng, rngs::StdRng};
use reversi_coach::{self as coach, Hint, Judgement, MoveReview, Puzzle};
use reversi_engine::{Engine, Level, ScoredMove, StopSignal};
use reversi_rules::{
    Game, Position, Square, Turn,
    notation::{self, NotationError, Record},
};

#[derive(Clone, Debug)]
pub(crate) enum Job {
    Reply {
        position: Position,
        level: Level,
        seed: u64,
    },
    Hint(Position),
    ScoreDots(Position),
    /// Reviews the moves with these indices.
    Review {
        game: Game,
        missing: Vec<usize>,
    },
    ReviewTried(Turn),
    FindPuzzle(MoveReview),
    Judge(Puzzle, Square),
    Import(Arc<[u8]>),
}

#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Reply(Square),
    Hint(Hint),
    DotScores(Vec<ScoredMove>),
    Reviewed(usize, MoveReview),
    TriedReviewed(MoveReview),
    Puzzle(Option<Puzzle>),
    Judgement(Judgement),
    Imported(Result<Vec<Record>, NotationError>),
}

impl Job {
    /// Reports each finding as it is made. A stopped job ends early.
    pub fn run(self, engine: &mut Engine, stop: &StopSignal, mut report: impl FnMut(Finding)) {
        let finding = match self {
            Self::Reply { position, level, seed } => {
                let mut rng = StdRng::seed_from_u64(seed);
                engine.choose_move(level, position.board(), &mut rng, stop).map(Finding::Reply)
            }
            Self::Hint(position) => coach::hint(engine, position, stop).map(Finding::Hint),
            Self::ScoreDots(position) => {
                coach::score_dots(engine, position, stop).map(Finding::DotScores)
            }
            Self::Review { game, missing } if missing.len() == game.turns().len() => {
                coach::review(engine, &game, stop, |index, review| {
                    report(Finding::Reviewed(index, review));
                });
                None
            }
            Self::Review { game, missing } => {
                for index in missing.into_iter().rev() {
                    let review = coach::review_move(engine, &game.turns()[index], stop);
                    let Some(review) = review else { break };
                    report(Finding::Reviewed(index, review));
                }
                None
            }
            Self::ReviewTried(turn) => {
                coach::review_move(engine, &turn, stop).map(Finding::TriedReviewed)
            }
            Self::FindPuzzle(mistake) => {
                Some(Finding::Puzzle(coach::puzzle_from_mistake(engine, &mistake, stop)))
            }
            Self::Judge(puzzle, square) => {
                coach::judge(engine, &puzzle, square, stop).map(Finding::Judgement)
            }
            Self::Import(bytes) => Some(Finding::Imported(notation::read(&bytes))),
        };
        finding.into_iter().for_each(report);
    }
}
