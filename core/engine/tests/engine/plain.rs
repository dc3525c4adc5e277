//! Boards to test on, and the slow and obvious ways to judge them.

use std::iter;

use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
use reversi_engine::{Engine, Level, StopSignal, Strength};
use reversi_rules::{Board, Position, Side, Square};

pub fn rng(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

pub fn never() -> StopSignal {
    StopSignal::default()
}

/// Boards from random play on which the mover has a move.
pub fn boards(empties: usize) -> impl Iterator<Item = Board> {
    let mut rng = rng(empties as u64);
    let attempt = move || {
        let mut position = Position::START;
        while position.board().empties().len() > empties {
            position = position.play(position.legal_moves().iter().choose(&mut rng)?).ok()?;
        }
        (!position.is_over()).then_some(position.board())
    };
    iter::repeat_with(attempt).flatten()
}

/// The mover's final lead with best play.
pub fn solve(board: Board) -> i32 {
    fn within(board: Board, mut alpha: i32, beta: i32) -> i32 {
        if board.is_over() {
            return board.final_margin().discs();
        }
        let mut nexts: Vec<Board> = board.successors().map(|(_, after)| after).collect();
        if nexts.is_empty() {
            nexts.push(board.passed());
        }
        nexts.sort_by_cached_key(|next| next.legal_moves().len());
        for next in nexts {
            alpha = alpha.max(-within(next, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
    within(board, -65, 65)
}

/// A named level or a rated opponent.
pub trait Player {
    fn choose(&self, engine: &mut Engine, board: Board, rng: &mut StdRng) -> Square;
}

impl Player for Level {
    fn choose(&self, engine: &mut Engine, board: Board, rng: &mut StdRng) -> Square {
        engine.choose_move(*self, board, rng, &never()).unwrap()
    }
}

impl Player for Strength {
    fn choose(&self, engine: &mut Engine, board: Board, rng: &mut StdRng) -> Square {
        engine.choose_rated_move(*self, board, rng, &never()).unwrap()
    }
}

/// The share of the points that `player` takes from `other`, with alternating colours.
pub fn match_score(player: impl Player, other: impl Player, games: u32) -> f64 {
    let (mut engines, mut rng) = ([Engine::new(1), Engine::new(1)], rng(1));
    let mut points = 0.0;
    for side in [Side::Black, Side::White].into_iter().cycle().take(games as usize) {
        let mut position = Position::START;
        while let Some(mover) = position.to_move() {
            let square = if mover == side {
                player.choose(&mut engines[0], position.board(), &mut rng)
            } else {
                other.choose(&mut engines[1], position.board(), &mut rng)
            };
            position = position.play(square).unwrap();
        }
        points += position.leader().map_or(0.5, |winner| f64::from(winner == side));
    }
    points / f64::from(games)
}
