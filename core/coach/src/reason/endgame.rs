//! Facts about discs that stay, and about who moves last in a region.

use reversi_rules::SquareSet;

use super::{Comparison, Kind, Reason, comparison::Line};
use crate::facts::{region, secured};

/// With more empty squares than this, the last move in a region is too far off to plan for.
const PARITY_EMPTIES: usize = 20;

impl Comparison {
    pub(super) fn wins_at_once(&self) -> Option<Reason> {
        self.only_better(|line| line.after.is_over() && line.after.final_margin().discs() < 0)
            .then(|| self.because(Kind::WinsAtOnce))
    }

    pub(super) fn secures_discs(&self, gap: usize) -> Option<Reason> {
        let [many, few] = [self.better, self.worse].map(|line| secured(self.board, line.after));
        (many.len() >= few.len() + gap).then(|| {
            self.because(Kind::SecuresDiscs).counts(many.len(), few.len()).showing(many, many)
        })
    }

    pub(super) fn denies_discs(&self, gap: usize) -> Option<Reason> {
        let reply = self.reply?;
        let many = secured(self.worse.after, reply.after);
        let after = self.better.after;
        let few = after.successors().map(|(_, next)| secured(after, next).len()).max()?;
        (many.len() >= few + gap).then(|| {
            self.because(Kind::DeniesDiscs)
                .reply(reply.square)
                .counts(few, many.len())
                .showing(SquareSet::EMPTY, many)
        })
    }

    pub(super) fn last_in_region(&self) -> Option<Reason> {
        let replies = self.worse.after.legal_moves();
        (self.is_late()
            && self.only_better(|line| self.is_alone(line))
            && replies.contains(self.better.square)
            && !(replies & self.region(self.worse)).is_empty())
        .then(|| self.because(Kind::LastInRegion))
    }

    pub(super) fn denies_last_in_region(&self) -> Option<Reason> {
        let reply = self.reply?.square;
        let pair = SquareSet::from_iter([self.worse.square, reply]);
        (self.is_late()
            && self.region(self.worse) == pair
            && !pair.contains(self.better.square)
            && self.region(self.better).len() != 2)
            .then(|| self.because(Kind::DeniesLastInRegion).reply(reply))
    }

    pub(super) fn odd_region(&self) -> Option<Reason> {
        let (odd, even) = (self.region(self.better), self.region(self.worse));
        (self.is_late() && matches!(odd.len(), 3 | 5 | 7) && even.len().is_multiple_of(2))
            .then(|| self.because(Kind::OddRegion).counts(odd.len(), even.len()).showing(odd, odd))
    }

    pub(super) fn saves_spare_move(&self) -> Option<Reason> {
        let (spare, after) = (self.worse.square, self.better.after);
        let mut answers = after.successors();
        (!after.legal_moves().is_empty()
            && answers.all(|(_, next)| next.legal_moves().contains(spare))
            && self.worse.after.legal_moves().contains(self.better.square))
        .then(|| self.because(Kind::SavesSpareMove).showing(spare.into(), SquareSet::EMPTY))
    }

    /// Whether no other empty square touches the move.
    pub(super) fn is_alone(&self, line: Line) -> bool {
        self.region(line).len() == 1
    }

    fn is_late(&self) -> bool {
        self.board.empties().len() <= PARITY_EMPTIES
    }

    fn region(&self, line: Line) -> SquareSet {
        region(self.board, line.square)
    }
}
