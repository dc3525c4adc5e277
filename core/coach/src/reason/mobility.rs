//! Facts about who has moves, and the frontier discs that give them.

use reversi_rules::{Board, SquareSet};

use super::{Comparison, Kind, Reason, comparison::Line};
use crate::facts::{frontier, must_pass, open_corners, risky_squares};

/// With fewer empty squares than this, discs count for more than the shape that they make.
const SHAPE_EMPTIES: usize = 14;
/// With fewer empty squares than this, counting moves says little.
const MOBILITY_EMPTIES: usize = 8;
/// With fewer empty squares than this, it is no longer early in the game.
const EARLY_EMPTIES: usize = 36;
/// The sixteen squares from c3 to f6.
const MIDDLE: SquareSet = SquareSet::from_bits(0x0000_3c3c_3c3c_0000);

/// The discs that a move flips and leaves next to an empty square.
fn exposed(line: Line) -> SquareSet {
    frontier(line.after, line.flips)
}

fn safe_moves(board: Board) -> SquareSet {
    board.legal_moves() & !risky_squares(board)
}

impl Comparison {
    pub(super) fn forces_pass(&self) -> Option<Reason> {
        self.only_better(|line| must_pass(line.after)).then(|| self.because(Kind::ForcesPass))
    }

    pub(super) fn avoids_pass(&self) -> Option<Reason> {
        let reply = self.reply.filter(|reply| must_pass(reply.after))?;
        let mut answers = self.better.after.successors();
        answers
            .all(|(_, next)| !next.legal_moves().is_empty())
            .then(|| self.because(Kind::AvoidsPass).reply(reply.square))
    }

    pub(super) fn no_safe_reply(&self) -> Option<Reason> {
        let replies = self.better.after.legal_moves();
        (self.has_empties(MOBILITY_EMPTIES)
            && !replies.is_empty()
            && self.only_better(|line| safe_moves(line.after).is_empty()))
        .then(|| self.because(Kind::NoSafeReply).showing(replies, safe_moves(self.worse.after)))
    }

    pub(super) fn limits_moves(&self, gap: usize) -> Option<Reason> {
        let reason = self.fewer(Kind::LimitsMoves, gap, |line| line.after.legal_moves())?;
        (self.has_empties(MOBILITY_EMPTIES) && reason.counts[0] > 0).then_some(reason)
    }

    pub(super) fn limits_safe_moves(&self) -> Option<Reason> {
        let is_scarce = safe_moves(self.better.after).len() <= 3;
        let gap = if is_scarce { 1 } else { 2 };
        let reason = self.fewer(Kind::LimitsSafeMoves, gap, |line| safe_moves(line.after))?;
        (self.has_empties(MOBILITY_EMPTIES)
            && reason.counts[0] > 0
            && open_corners(self.better.after).is_empty())
        .then_some(reason)
    }

    pub(super) fn keeps_moves(&self, gap: usize) -> Option<Reason> {
        let reply = self.reply?;
        let left = reply.after.legal_moves().len();
        let answers = self.better.after.successors();
        let kept = answers.map(|(_, next)| next.legal_moves().len()).min()?;
        (self.has_empties(MOBILITY_EMPTIES) && left > 0 && kept >= left + gap)
            .then(|| self.because(Kind::KeepsMoves).reply(reply.square).counts(kept, left))
    }

    pub(super) fn interior_flips(&self) -> Option<Reason> {
        (self.has_empties(SHAPE_EMPTIES) && self.only_better(|line| exposed(line).is_empty())).then(
            || {
                self.because(Kind::InteriorFlips)
                    .counts(self.better.flips.len(), exposed(self.worse).len())
                    .showing(self.better.flips, exposed(self.worse))
            },
        )
    }

    pub(super) fn small_frontier(&self, gap: usize) -> Option<Reason> {
        self.fewer(Kind::SmallFrontier, gap, |line| frontier(line.after, line.after.opponent()))
            .filter(|reason| self.has_empties(SHAPE_EMPTIES) && reason.counts[0] > 0)
    }

    pub(super) fn opens_fewer_moves(&self, gap: usize) -> Option<Reason> {
        let open = self.board.passed().legal_moves();
        let replies = |line: Line| line.after.legal_moves();
        self.fewer(Kind::OpensFewerMoves, gap, |line| replies(line) & !open).filter(|_| {
            self.has_empties(SHAPE_EMPTIES)
                && replies(self.better).len() <= replies(self.worse).len()
        })
    }

    pub(super) fn flips_fewer(&self, gap: usize) -> Option<Reason> {
        self.fewer(Kind::FlipsFewer, gap, |line| line.flips)
            .filter(|_| self.has_empties(EARLY_EMPTIES))
    }

    pub(super) fn stays_central(&self) -> Option<Reason> {
        (self.has_empties(EARLY_EMPTIES)
            && !SquareSet::EDGES.contains(self.worse.square)
            && self.only_better(|line| MIDDLE.contains(line.square)))
        .then(|| self.because(Kind::StaysCentral))
    }

    pub(super) fn denies_quiet_reply(&self) -> Option<Reason> {
        let reply = self.reply.filter(|&reply| exposed(reply).is_empty())?;
        let after = self.better.after;
        let mut answers = after.legal_moves().iter().filter_map(|square| Line::new(after, square));
        (self.has_empties(SHAPE_EMPTIES) && answers.all(|answer| !exposed(answer).is_empty()))
            .then(|| self.because(Kind::DeniesQuietReply).reply(reply.square))
    }

    pub(super) fn spoils_reply(&self, gap: usize) -> Option<Reason> {
        let reply = self.reply?;
        let (clean, spoilt) =
            (exposed(reply), exposed(Line::new(self.better.after, reply.square)?));
        (self.has_empties(SHAPE_EMPTIES)
            && clean.len() <= 1
            && spoilt.len() >= (clean.len() + gap).max(2))
        .then(|| {
            self.because(Kind::SpoilsReply).reply(reply.square).counts(spoilt.len(), clean.len())
        })
    }

    pub(super) fn takes_key_square(&self) -> Option<Reason> {
        let reply = self.reply.filter(|reply| reply.square == self.better.square)?;
        Some(self.because(Kind::TakesKeySquare).reply(reply.square))
    }

    pub(super) fn denies_reply(&self) -> Option<Reason> {
        let reply = self.reply?.square;
        (reply != self.better.square && !self.better.after.legal_moves().contains(reply))
            .then(|| self.because(Kind::DeniesReply).reply(reply))
    }

    fn has_empties(&self, count: usize) -> bool {
        self.board.empties().len() >= count
    }

    /// The reason that the better move leaves at least `gap` fewer of some `squares`.
    fn fewer(&self, kind: Kind, gap: usize, squares: impl Fn(Line) -> SquareSet) -> Option<Reason> {
        let (few, many) = (squares(self.better), squares(self.worse));
        (few.len() + gap <= many.len())
            .then(|| self.because(kind).counts(few.len(), many.len()).showing(few, many))
    }
}
