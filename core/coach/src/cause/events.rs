//! Causes that happen in one line and not in the other: a corner, a pass, the last move in a region.

use reversi_rules::{Side, Square, SquareSet, Turn};

use super::{Cause, Evidence, Kind, Pair, SOON, measure::fills_region};
use crate::{
    Line,
    facts::{EDGES, corner_beside, exposed_x_squares, moves, region, stable},
    line::HORIZON,
};

/// With more empty squares than this, a player does not yet see regions.
const REGIONS_FROM: usize = 20;
/// The swing in stable discs on its two edges that makes a late corner the cause.
const CORNER_GAIN: isize = 6;
/// A later pass is a symptom of something else.
const LATEST_PASS: usize = 8;

impl Pair<'_> {
    /// The corner that changes hands soonest.
    pub(super) fn corner(self) -> Option<Cause> {
        let causes = SquareSet::CORNERS.iter().flat_map(|corner| {
            let found = [self.corner_lost(corner), self.corner_won(corner)].into_iter().flatten();
            found.map(move |(step, cause)| (step, Cause { corner: Some(corner), ..cause }))
        });
        causes.min_by_key(|&(step, _)| step).map(|(_, cause)| cause)
    }

    fn corner_lost(self, corner: Square) -> Option<(usize, Cause)> {
        let (opponent, played) = (!self.worse.mover(), self.worse.first().square);
        let step = taken(self.worse, opponent, corner).filter(|&step| step <= HORIZON)?;
        let kind = match corner_beside(played) {
            beside if beside != Some(corner) => Kind::SavesCorner,
            _ if SquareSet::EDGES.contains(played) => Kind::SavesCornerFromC,
            _ => Kind::SavesCornerFromX,
        };
        let evidence = Evidence::new(step, corner.into());
        // If a later move of the mover's opens the corner, the cause is what left no better one.
        let opens =
            |turn: &Turn| turn.side() != opponent && corner_beside(turn.square) == Some(corner);
        let is_direct = step <= SOON || !self.worse.up_to(step)[1..].iter().any(opens);
        (is_direct && self.keeps_out(corner, step) && self.matters(corner, step))
            .then(|| (step, Cause::new(kind, evidence, evidence)))
    }

    fn corner_won(self, corner: Square) -> Option<(usize, Cause)> {
        let mover = self.better.mover();
        let step = taken(self.better, mover, corner).filter(|&step| step <= HORIZON)?;
        let lost_at = taken(self.worse, !mover, corner).filter(|&step| step <= HORIZON);
        let kind = if step == 1 { Kind::TakesCorner } else { Kind::GainsCorner };
        let [won, missed] =
            [step, lost_at.unwrap_or(step.max(2))].map(|step| Evidence::new(step, corner.into()));
        ((lost_at.is_some() || !ever_open(self.worse, mover, corner)) && self.matters(corner, step))
            .then(|| (step, Cause::new(kind, won, missed)))
    }

    /// Whether the opponent never gets `corner` in the better line, and has no early or last chance to.
    fn keeps_out(self, corner: Square, lost_at: usize) -> bool {
        let (opponent, turns) = (!self.better.mover(), self.better.turns());
        let early = self.better.up_to(lost_at + SOON).iter();
        let mut watched = early.chain(turns.iter().rev().take(2));
        taken(self.better, opponent, corner).is_none()
            && !watched.any(|turn| leaves_open(turn, opponent, corner))
    }

    /// Late in the game a corner is one disc, unless discs on its edges come with it.
    fn matters(self, corner: Square, step: usize) -> bool {
        let mover = self.better.mover();
        let beside = EDGES.iter().map(|&(_, edge)| edge).filter(|edge| edge.contains(corner));
        let edges = beside.fold(SquareSet::EMPTY, |all, edge| all | edge);
        let lead = |line: &Line| {
            let held = |side| (stable(line.end(), side) & edges).len() as isize;
            held(mover) - held(!mover)
        };
        self.better.empties() > REGIONS_FROM + step
            || lead(self.better) - lead(self.worse) >= CORNER_GAIN
    }

    /// An X-square that the worse move takes for good, while the other line keeps its corner shut.
    pub(super) fn x_square(self) -> Option<Cause> {
        let mover = self.worse.mover();
        let gained = |line: &Line| {
            let turn = line.first();
            exposed_x_squares(turn.after, mover) & !turn.before.discs(mover)
        };
        let (square, corner) = gained(self.worse).iter().find_map(|square| {
            let corner = corner_beside(square)?;
            let holds = |turn: &Turn| turn.after.discs(mover).contains(square);
            let stays = self.worse.up_to(HORIZON).iter().all(holds);
            (stays && !ever_open(self.better, !mover, corner)).then_some((square, corner))
        })?;
        let played = self.worse.first();
        let kind = match played.after.to_move() == Some(!mover) {
            true if played.after.legal_moves().contains(corner) => Kind::KeepsCornerShut,
            _ if played.square == square => Kind::AvoidsXSquare,
            _ => return None,
        };
        let evidence = Evidence::new(1, square.into());
        (gained(self.better).is_empty() && self.better.first().square != corner)
            .then(|| Cause { corner: Some(corner), ..Cause::new(kind, evidence, evidence) })
    }

    /// A pass in one line by a side that never passes in the other.
    pub(super) fn pass(self) -> Option<Cause> {
        let mover = self.better.mover();
        let only_in = |kind, side, line: &Line, other: &Line| {
            let pass = |line: &Line| line.find(|turn| turn.passer() == Some(side));
            let (step, _) = pass(line).filter(|&(step, _)| step <= LATEST_PASS)?;
            let evidence = Evidence::new(step, SquareSet::EMPTY);
            pass(other).is_none().then(|| Cause::new(kind, evidence, evidence))
        };
        let causes = [
            only_in(Kind::MakesOpponentPass, !mover, self.better, self.worse),
            only_in(Kind::AvoidsPassing, mover, self.worse, self.better),
        ];
        causes.into_iter().flatten().min_by_key(|cause| cause.worse.step)
    }

    /// The first region whose last move is the mover's in one line and the opponent's in the other.
    pub(super) fn last_move(self) -> Option<Cause> {
        let (mover, board) = (self.better.mover(), self.better.first().before.board());
        let causes = board.empties().iter().filter_map(|square| {
            let squares = region(board, square);
            let ended_by = |line: &Line, side| {
                let (step, turn) =
                    line.find(|turn| squares.contains(turn.square) && fills_region(line, turn))?;
                let kept = turn.flips & line.end().discs(side);
                (step <= HORIZON && turn.side() == side && 2 * kept.len() > turn.flips.len())
                    .then_some(Evidence::new(step, squares))
            };
            let (won, lost) = (ended_by(self.better, mover)?, ended_by(self.worse, !mover)?);
            Some(Cause::new(Kind::GetsLastMove, won, lost))
        });
        let causes = causes.filter(|_| self.better.empties() <= REGIONS_FROM);
        causes.min_by_key(|cause| cause.better.step + cause.worse.step)
    }
}

/// The number of the move with which `side` takes `corner`.
fn taken(line: &Line, side: Side, corner: Square) -> Option<usize> {
    line.find(|turn| turn.square == corner && turn.side() == side).map(|(step, _)| step)
}

/// Whether `side` has the chance to take `corner` after any move of `line`.
fn ever_open(line: &Line, side: Side, corner: Square) -> bool {
    line.turns().iter().any(|turn| leaves_open(turn, side, corner))
}

fn leaves_open(turn: &Turn, side: Side, corner: Square) -> bool {
    turn.after.side() == side && moves(turn.after, side).contains(corner)
}
