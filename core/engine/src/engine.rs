use std::time::Duration;

use rand::Rng;
use reversi_rules::{Board, Square};

use crate::{Level, Limit, Score, ScoredMove, StopSignal, search, simple};

/// Chooses and scores moves. It holds no thread between calls.
///
/// Every search returns `None` if it was stopped or the side to move has no move.
#[derive(Debug)]
pub struct Engine {
    move_time: Option<Duration>,
}

impl Engine {
    /// An engine that searches on up to `threads` threads. It takes no memory until it searches.
    pub fn new(_threads: usize) -> Self {
        Self { move_time: None }
    }

    /// Replaces the budget of Strong, Expert and Master, endgame included; `None` restores it.
    pub fn set_move_time(&mut self, move_time: Option<Duration>) {
        self.move_time = move_time;
    }

    /// Forgets earlier searches and gives their memory back.
    pub fn clear(&mut self) {}

    /// The move that `level` plays.
    pub fn choose_move(
        &mut self,
        level: Level,
        board: Board,
        rng: &mut impl Rng,
        stop: &StopSignal,
    ) -> Option<Square> {
        let limit = match level {
            _ if stop.is_stopped() => return None,
            Level::Easy => return simple::easy(board, rng),
            Level::Medium => return simple::medium(board, rng),
            Level::Casual => return simple::casual(board, rng),
            Level::Hard => return simple::hard(board, rng),
            Level::Strong => Limit::Depth(3),
            Level::Expert => Limit::Depth(6),
            Level::Master => Limit::Time(Duration::from_secs(1)),
        };
        Some(self.best_move(board, self.move_time.map_or(limit, Limit::Time), stop)?.square)
    }

    /// The best move and its score.
    pub fn best_move(
        &mut self,
        board: Board,
        limit: Limit,
        stop: &StopSignal,
    ) -> Option<ScoredMove> {
        search::run(board, board.legal_moves(), false, limit, stop)?.first().copied()
    }

    /// Every legal move with its own score, all at one depth, best first.
    pub fn score_moves(
        &mut self,
        board: Board,
        limit: Limit,
        stop: &StopSignal,
    ) -> Option<Vec<ScoredMove>> {
        search::run(board, board.legal_moves(), true, limit, stop)
    }

    /// The score of playing `square`, for the side that plays it; `None` too if it is illegal.
    pub fn score_move(
        &mut self,
        board: Board,
        square: Square,
        limit: Limit,
        stop: &StopSignal,
    ) -> Option<Score> {
        Some(search::run(board, square.into(), true, limit, stop)?.first()?.score)
    }
}
