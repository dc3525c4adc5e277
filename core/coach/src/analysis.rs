//! How deep the coach looks, and the searches behind a comparison of two moves.

use std::collections::HashMap;

use reversi_engine::{Engine, Limit, ScoredMove, StopSignal};
use reversi_rules::{Board, Square, Symmetry};

use crate::{
    facts,
    reason::{Comparison, Reason},
    verdict,
};

/// Up to this many empty squares, every move is solved within the time allowed for a hint.
const QUICKLY_SOLVED_EMPTIES: usize = 15;
/// A hint that has searched this many positions starts on no further rival.
const HINT_NODES: u64 = 1_500_000;

/// Enough to tell which moves are worth solving.
const GUESS_DEPTH: u32 = 6;

/// How far to search: to the end from `exact_empties` empty squares, and `depth` discs before.
#[derive(Clone, Copy)]
pub struct Effort {
    pub depth: u32,
    pub exact_empties: usize,
}

impl Effort {
    /// Hints, dots, reviews and puzzles share this, so that they agree with each other.
    pub const FULL: Self = Self { depth: 10, exact_empties: 18 };

    pub fn limit(self, board: Board) -> Limit {
        if board.empties().len() <= self.exact_empties {
            Limit::Exact
        } else {
            Limit::Depth(self.depth)
        }
    }
}

/// Moves of one board, best first.
pub struct Ranking {
    board: Board,
    limit: Limit,
    moves: Vec<ScoredMove>,
    pub best: ScoredMove,
}

/// What tells a worse move from a better one.
pub struct Contrast {
    /// The opponent's best answer to the worse move.
    pub reply: Option<Square>,
    pub reason: Option<Reason>,
}

impl Ranking {
    pub fn new(engine: &mut Engine, board: Board, limit: Limit, stop: &StopSignal) -> Option<Self> {
        let mut moves = engine.afresh(|engine| engine.score_moves(board, limit, stop))?;
        even_out_mirror_images(board, &mut moves);
        Some(Self { board, limit, best: *moves.first()?, moves })
    }

    /// Every move or, in a long ending, the best and as time allows its likeliest rivals.
    pub fn shortlist(engine: &mut Engine, board: Board, stop: &StopSignal) -> Option<Self> {
        let limit = Effort::FULL.limit(board);
        if limit != Limit::Exact || board.empties().len() <= QUICKLY_SOLVED_EMPTIES {
            return Self::new(engine, board, limit, stop);
        }
        let budget = engine.nodes() + HINT_NODES;
        let guesses = engine.score_moves(board, Limit::Depth(GUESS_DEPTH), stop)?;
        let best = engine.best_move(board, limit, stop)?;
        let mut moves = vec![best];
        for mut rival in guesses.into_iter().filter(|guess| guess.square != best.square).take(2) {
            if engine.nodes() > budget {
                break;
            }
            rival.score = engine.score_move(board, rival.square, limit, stop)?;
            moves.push(rival);
            if rival.score != best.score {
                break;
            }
        }
        Some(Self { board, limit, moves, best })
    }

    pub fn is_forced(&self) -> bool {
        self.board.legal_moves().len() == 1
    }

    pub fn moves(&self) -> &[ScoredMove] {
        &self.moves
    }

    pub fn find(&self, square: Square) -> Option<ScoredMove> {
        self.moves.iter().copied().find(|scored| scored.square == square)
    }

    /// The best move that is worse than `chosen`.
    pub fn runner_up(&self, chosen: ScoredMove) -> Option<ScoredMove> {
        self.moves.iter().copied().find(|other| other.score.discs() < chosen.score.discs())
    }

    /// Finds how the opponent answers `worse`, and a fact that favours `better`.
    pub fn contrast(
        &self,
        engine: &mut Engine,
        better: ScoredMove,
        worse: ScoredMove,
        stop: &StopSignal,
    ) -> Option<Contrast> {
        let after = self.board.play(worse.square)?;
        let limit = match self.limit {
            Limit::Depth(depth) => Limit::Depth(depth.saturating_sub(1)),
            limit => limit,
        };
        let reply = engine.best_move(after, limit, stop).map(|reply| reply.square);
        // A corner is only worth naming if taking it keeps most of what the worse move threw away.
        let halfway = (better.score.discs() + worse.score.discs()) / 2.0;
        let punishes = |&corner: &Square| {
            Some(corner) == reply
                || engine
                    .score_move(after, corner, limit, stop)
                    .is_some_and(|s| -s.discs() <= halfway)
        };
        let costly_corners = facts::open_corners(after).iter().filter(punishes).collect();
        let comparison =
            Comparison::new(self.board, better.square, worse.square, reply, costly_corners)?;
        (!stop.is_stopped()).then(|| Contrast {
            reply,
            reason: comparison.reason(verdict::loss(better.score, worse.score)),
        })
    }
}

/// A selective search can score mirror images apart, as it may the four first moves.
fn even_out_mirror_images(board: Board, moves: &mut [ScoredMove]) {
    let mut scores = HashMap::new();
    for scored in moves.iter_mut() {
        let shape = board.play(scored.square).map(Symmetry::canonical);
        scored.score = *scores.entry(shape).or_insert(scored.score);
    }
    moves.sort_by(|a, b| b.score.discs().total_cmp(&a.score.discs()));
}
