//! Facts about corners, the squares beside them, and edges.

use reversi_rules::SquareSet;

use super::{Comparison, Kind, Reason, comparison::Line};
use crate::facts::{
    anchored, corner_beside, doomed_corners, long_diagonal, must_open_a_corner, open_corners,
    risky_squares, wedged_between, x_squares,
};

impl Comparison {
    pub(super) fn takes_corner(&self) -> Option<Reason> {
        self.only_better(|line| SquareSet::CORNERS.contains(line.square))
            .then(|| self.because(Kind::TakesCorner))
    }

    pub(super) fn guards_corner(&self) -> Option<Reason> {
        let still_open = open_corners(self.better.after);
        let guarded = self.costly_corners & !still_open;
        let best_reply = self.reply.map(|reply| reply.square).filter(|&s| guarded.contains(s));
        let corner = best_reply.or(guarded.first())?;
        // Opening one corner in place of another guards nothing.
        (still_open & !open_corners(self.worse.after))
            .is_empty()
            .then(|| self.because(Kind::GuardsCorner).reply(corner))
    }

    pub(super) fn wins_corner(&self) -> Option<Reason> {
        let after = self.better.after;
        let corners = after.successors().map(|(_, next)| open_corners(next));
        let sure = doomed_corners(after);
        let shown = if sure.is_empty() { corners.fold(sure, |all, open| all | open) } else { sure };
        // With a corner on offer already, or one given in exchange, nothing is being won.
        let is_gain = (open_corners(self.board) | open_corners(after)).is_empty();
        (is_gain && self.only_better(|line| must_open_a_corner(line.after)))
            .then(|| self.because(Kind::WinsCorner).showing(shown, shown))
    }

    pub(super) fn threatens_corner(&self) -> Option<Reason> {
        let threats = |line: Line| open_corners(line.after.passed());
        let corner = (threats(self.better) & !open_corners(self.board)).first()?;
        (threats(self.worse).is_empty() && open_corners(self.better.after).is_empty())
            .then(|| self.because(Kind::ThreatensCorner).corner(corner))
    }

    pub(super) fn holds_diagonal(&self) -> Option<Reason> {
        let corner = corner_beside(self.better.square)?;
        let diagonal = long_diagonal(corner);
        let held = diagonal & self.better.after.opponent();
        (x_squares(self.board).contains(self.better.square)
            && !open_corners(self.better.after).contains(corner)
            && self.only_better(|line| (line.after.mover() & diagonal).is_empty()))
        .then(|| self.because(Kind::HoldsDiagonal).corner(corner).showing(held, held))
    }

    pub(super) fn avoids_corner_trap(&self) -> Option<Reason> {
        let reply = self.reply?;
        let corner = doomed_corners(reply.after).first()?;
        let escapes = open_corners(self.better.after).is_empty()
            && self
                .better
                .after
                .successors()
                .all(|(_, next)| !must_open_a_corner(next) && !next.legal_moves().is_empty());
        escapes.then(|| self.because(Kind::AvoidsCornerTrap).reply(reply.square).corner(corner))
    }

    pub(super) fn avoids_x_square(&self) -> Option<Reason> {
        let corner = corner_beside(self.worse.square)?;
        (self.only_better(|line| !x_squares(self.board).contains(line.square))
            && corner_beside(self.better.square) != Some(corner)
            && self.better.square != corner
            && (self.better.flips & x_squares(self.board)).is_empty())
        .then(|| self.because(Kind::AvoidsXSquare).corner(corner))
    }

    pub(super) fn avoids_x_flip(&self) -> Option<Reason> {
        let flipped = (self.worse.flips & x_squares(self.worse.after)).first()?;
        let corner = corner_beside(flipped)?;
        let taken = self.better.flips | self.better.square.into();
        (taken & x_squares(self.board)).is_empty().then(|| {
            self.because(Kind::AvoidsXFlip).corner(corner).showing(flipped.into(), flipped.into())
        })
    }

    pub(super) fn avoids_c_square(&self) -> Option<Reason> {
        let corner = corner_beside(self.worse.square)?;
        // A C-square that is joined to the far corner is safe.
        let is_loose = !anchored(self.worse.after.opponent()).contains(self.worse.square);
        (is_loose
            && SquareSet::EDGES.contains(self.worse.square)
            && self.only_better(|line| !risky_squares(self.board).contains(line.square)))
        .then(|| self.because(Kind::AvoidsCSquare).corner(corner))
    }

    pub(super) fn secure_edge(&self) -> Option<Reason> {
        (!SquareSet::CORNERS.contains(self.better.square)
            && self.only_better(|line| anchored(line.after.opponent()).contains(line.square)))
        .then(|| {
            let discs = self.better.after.opponent();
            let holds_move = |&corner: &_| {
                let alone = discs & !SquareSet::CORNERS | SquareSet::from(corner);
                anchored(alone).contains(self.better.square)
            };
            let corner = (discs & SquareSet::CORNERS).iter().find(holds_move)?;
            Some(self.because(Kind::SecureEdge).corner(corner))
        })?
    }

    pub(super) fn wedge(&self) -> Option<Reason> {
        let sides = wedged_between(self.better.after, self.better.square)?;
        wedged_between(self.worse.after, self.worse.square)
            .is_none()
            .then(|| self.because(Kind::Wedge).showing(sides, sides))
    }

    pub(super) fn avoids_wedge(&self) -> Option<Reason> {
        let reply = self.reply?;
        let sides = wedged_between(reply.after, reply.square)?;
        let mut answers = self.better.after.successors();
        answers.all(|(square, next)| wedged_between(next, square).is_none()).then(|| {
            self.because(Kind::AvoidsWedge).reply(reply.square).showing(SquareSet::EMPTY, sides)
        })
    }
}
