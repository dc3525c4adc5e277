//! Alpha-beta on mobility and corners.

use std::time::Instant;

use reversi_rules::{Board, DiscMargin, Square, SquareSet};

use crate::{Limit, Score, ScoredMove, StopSignal};

const DISC: i32 = 8;
const INFINITE: i32 = 65 * DISC;

struct Search<'a> {
    limit: Limit,
    stop: &'a StopSignal,
    started: Instant,
    nodes: u64,
}

/// Scores `squares`, best first. With `all` unset, only the first score is true.
pub fn run(
    board: Board,
    squares: SquareSet,
    all: bool,
    limit: Limit,
    stop: &StopSignal,
) -> Option<Vec<ScoredMove>> {
    let empties = board.empties().len() as u32;
    let depths = match limit {
        Limit::Depth(depth) => depth.clamp(1, empties.max(1))..=depth.clamp(1, empties.max(1)),
        Limit::Exact => empties..=empties,
        _ => 1..=empties,
    };
    let mut search = Search { limit: Limit::Exact, stop, started: Instant::now(), nodes: 0 };
    let mut found = None;
    for depth in depths {
        let Some(moves) = search.root(board, squares, all, depth) else { break };
        found = Some(moves);
        search.limit = limit;
    }
    found.filter(|moves| !moves.is_empty() && !stop.is_stopped())
}

impl Search<'_> {
    fn root(
        &mut self,
        board: Board,
        squares: SquareSet,
        all: bool,
        depth: u32,
    ) -> Option<Vec<ScoredMove>> {
        let mut alpha = -INFINITE;
        let mut moves = Vec::new();
        for (square, after) in ordered(board).into_iter().filter(|m| squares.contains(m.0)) {
            let value = -self.node(after, depth - 1, -INFINITE, -alpha)?;
            if !all {
                alpha = alpha.max(value);
            }
            let score = if depth as usize == board.empties().len() {
                Score::Exact(DiscMargin::new(value / DISC))
            } else {
                Score::Estimate(value as f32 / DISC as f32)
            };
            moves.push(ScoredMove { square, score, depth });
        }
        moves.sort_by(|a, b| b.score.discs().total_cmp(&a.score.discs()));
        Some(moves)
    }

    fn node(&mut self, board: Board, depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(1024) && self.must_stop() {
            return None;
        }
        if board.legal_moves().is_empty() {
            return if board.is_over() {
                Some(board.final_margin().discs() * DISC)
            } else {
                Some(-self.node(board.passed(), depth, -beta, -alpha)?)
            };
        }
        if depth == 0 {
            return Some(worth(board) - worth(board.passed()));
        }
        for (_, after) in ordered(board) {
            alpha = alpha.max(-self.node(after, depth - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }

    fn must_stop(&self) -> bool {
        self.stop.is_stopped()
            || match self.limit {
                Limit::Nodes(nodes) => self.nodes >= nodes,
                Limit::Time(time) => self.started.elapsed() >= time,
                _ => false,
            }
    }
}

fn ordered(board: Board) -> Vec<(Square, Board)> {
    let mut moves: Vec<_> = board.successors().collect();
    moves.sort_by_cached_key(|&(_, after)| worth(after) - worth(after.passed()) / 4);
    moves
}

fn worth(board: Board) -> i32 {
    let risky = (SquareSet::CORNERS & board.empties()).neighbours();
    let count = |squares: SquareSet| (squares & board.mover()).len() as i32;
    DISC * (board.legal_moves().len() as i32 + 6 * count(SquareSet::CORNERS) - 2 * count(risky))
}
