//! What a move does at once that brings about a later shortage of moves.

use super::{
    Cause, Kind, Pair, SOON,
    measure::Measure,
    tallies::{FRONTIER_EMPTIES, plainest},
};
use crate::{Line, facts::outside_flips};

/// The extra frontier discs that must remain along the line for the flips to be the cause.
const LASTING_FRONTIER: f32 = 1.0;

impl Pair<'_> {
    /// A count of moves, told with what the worse move does to cause it.
    pub(super) fn moves_by_means(self) -> Option<Cause> {
        let contested = |step| self.moves_told_as(Kind::GetsThereFirst, step);
        match self.square_lost_at() {
            Some(step @ 2) => contested(step).or_else(|| self.quieter_move()),
            Some(step) => self.quieter_move().or_else(|| contested(step)),
            None => self.quieter_move(),
        }
    }

    pub(super) fn quieter_move(self) -> Option<Cause> {
        self.moves_told_as(Kind::QuieterMove, 1).filter(|_| self.is_quieter())
    }

    fn moves_told_as(self, kind: Kind, from_step: usize) -> Option<Cause> {
        let counts = self.move_balances().filter(|(cause, _)| cause.worse.step >= from_step);
        plainest(counts).map(|cause| Cause { kind, ..cause })
    }

    /// Whether the better move flips fewer outside discs, and that leaves a smaller frontier.
    pub(super) fn is_quieter(self) -> bool {
        let flips = |line: &Line| outside_flips(&line.first()).len();
        flips(self.better) < flips(self.worse)
            && self.better.empties() > FRONTIER_EMPTIES
            && Measure::Frontier.gap(self.better, self.worse) >= LASTING_FRONTIER
    }

    /// The early step of the worse line at which the opponent takes the better move's square.
    fn square_lost_at(self) -> Option<usize> {
        let lost_at = |line: &Line, other: &Line| {
            let (step, turn) = line.find(|turn| turn.square == other.first().square)?;
            (step <= SOON && turn.side() != line.mover()).then_some(step)
        };
        let step = lost_at(self.worse, self.better)?;
        // If the other square goes as soon, the same could be said for either move.
        lost_at(self.better, self.worse).is_none_or(|other| other > step).then_some(step)
    }
}
