//! How deep the coach looks, and the scores of a board's moves.

use std::collections::HashMap;

use reversi_engine::{Engine, Limit, ScoredMove, StopSignal};
use reversi_rules::{Board, Square, Symmetry};

use crate::Verdict;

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

/// Every move of one board, best first. No earlier search has a part in it.
pub struct Ranking {
    moves: Vec<ScoredMove>,
    pub best: ScoredMove,
}

impl Ranking {
    pub fn new(engine: &mut Engine, board: Board, limit: Limit, stop: &StopSignal) -> Option<Self> {
        let mut moves = engine.afresh(|engine| engine.score_moves(board, limit, stop))?;
        even_out_mirror_images(board, &mut moves);
        Some(Self { best: *moves.first()?, moves })
    }

    pub fn full(engine: &mut Engine, board: Board, stop: &StopSignal) -> Option<Self> {
        Self::new(engine, board, Effort::FULL.limit(board), stop)
    }

    pub fn is_forced(&self) -> bool {
        self.moves.len() == 1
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

    /// The best move that would be an error. A smaller difference has no cause worth telling.
    pub fn first_error(&self) -> Option<Square> {
        let is_error = |other: &&ScoredMove| Verdict::of(self.best.score, other.score).is_error();
        self.moves.iter().find(is_error).map(|other| other.square)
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
