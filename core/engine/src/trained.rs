//! Strong, Expert and Master: how each turns the search into a move.

use std::time::Duration;

use rand::Rng;
use reversi_rules::{Board, Square};

use crate::{Engine, Limit, ScoredMove, StopSignal, search::Scope};

const MASTER_TIME: Duration = Duration::from_millis(1200);
/// The first eight moves of a game are played with more empty squares than this.
const OPENING_EMPTIES: usize = 52;
/// Opening scores hardly change with more time than this.
const OPENING_TIME: Duration = Duration::from_millis(150);
/// In the opening Master plays any move within so many discs of the best.
const MASTER_VARIETY: f32 = 1.0;

/// A player that sees a fixed distance and misjudges each move by a little.
pub struct Fallible {
    depth: u32,
    /// From so many empty squares on, it sees to the end.
    solves_from: usize,
    /// It never prefers a move that it sees to be so many discs worse than another.
    misjudgement: f32,
}

pub const STRONG: Fallible = Fallible { depth: 1, solves_from: 4, misjudgement: 12.0 };
pub const EXPERT: Fallible = Fallible { depth: 2, solves_from: 8, misjudgement: 10.0 };

impl Fallible {
    pub fn choose(
        &self,
        engine: &mut Engine,
        board: Board,
        move_time: Option<Duration>,
        rng: &mut impl Rng,
        stop: &StopSignal,
    ) -> Option<Square> {
        let own = if board.empties().len() <= self.solves_from {
            Limit::Exact
        } else {
            Limit::Depth(self.depth)
        };
        let moves = engine.score_moves(board, move_time.map_or(own, Limit::Time), stop)?;
        misjudge(&moves, self.misjudgement, rng)
    }
}

/// How long Master may think about `board` unless it is told otherwise.
pub fn master_time(board: Board) -> Duration {
    if board.empties().len() > OPENING_EMPTIES { OPENING_TIME } else { MASTER_TIME }
}

pub fn master(
    engine: &mut Engine,
    board: Board,
    time: Duration,
    rng: &mut impl Rng,
    stop: &StopSignal,
) -> Option<Square> {
    let (moves, limit) = (board.legal_moves(), Limit::Time(time));
    if moves.len() <= 1 {
        moves.first()
    } else if board.empties().len() > OPENING_EMPTIES {
        misjudge(&engine.score_moves(board, limit, stop)?, MASTER_VARIETY, rng)
    } else {
        Some(engine.search(board, moves, Scope::MoveToPlay, limit, stop)?.first()?.square)
    }
}

/// The move that looks best when each score is too high by up to `error` discs.
fn misjudge(moves: &[ScoredMove], error: f32, rng: &mut impl Rng) -> Option<Square> {
    let seen = moves.iter().map(|scored| {
        // Proven scores are two discs apart, so a smaller error only breaks their ties.
        let error = if scored.score.is_exact() { 1.0 } else { error };
        (scored.square, scored.score.discs() + rng.random_range(0.0..error))
    });
    seen.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(square, _)| square)
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::Level;

    /// The boards of a game between Experts, which have a choice of moves.
    fn boards(seed: u64) -> impl Iterator<Item = Board> {
        let (mut engine, mut rng) = (Engine::new(1), StdRng::seed_from_u64(seed));
        let next = move |&board: &Board| {
            let square = engine.choose_move(Level::Expert, board, &mut rng, &StopSignal::default());
            board.play(square?)
        };
        std::iter::successors(Some(Board::START), next)
            .filter(|board| board.legal_moves().len() > 1)
    }

    fn search(board: Board, scope: Scope, limit: Limit) -> (ScoredMove, u64) {
        let mut engine = Engine::new(1);
        let moves = engine.search(board, board.legal_moves(), scope, limit, &StopSignal::default());
        (moves.unwrap()[0], engine.nodes())
    }

    #[test]
    fn stopping_at_a_plain_move_saves_effort_and_nearly_always_keeps_the_move() {
        let (mut kept, mut changed, mut late) = (0, 0, 0);
        for board in (1..=3).flat_map(boards).filter(|board| board.empties().len() > 26) {
            let [(played, spent), (best, full)] = [Scope::MoveToPlay, Scope::BestMove]
                .map(|scope| search(board, scope, Limit::Nodes(300_000)));
            match (2 * spent < full, played.square == best.square) {
                (true, true) => kept += 1,
                (true, false) => changed += 1,
                (false, _) => late += 1,
            }
        }
        assert!(kept >= 20 && 10 * changed <= kept && late >= 20, "{kept}, {changed} and {late}");
    }

    #[test]
    fn no_move_is_plain_where_the_proof_is_in_reach() {
        let is_near_the_end = |board: &Board| (18..=20).contains(&board.empties().len());
        let boards: Vec<_> = (1..=4).flat_map(boards).filter(is_near_the_end).collect();
        assert!(boards.len() >= 6);
        for board in boards {
            let (best, proof) = search(board, Scope::BestMove, Limit::Nodes(u64::MAX));
            assert_eq!(search(board, Scope::MoveToPlay, Limit::Nodes(2 * proof)).0, best);
        }
    }
}
