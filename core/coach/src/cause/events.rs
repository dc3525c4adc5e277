//! Causes that happen in one line and not in the other: a corner, a pass, the last move in a region.

use reversi_rules::{Side, Square, SquareSet, Turn};

use super::{Cause, Evidence, Kind, Pair, SOON, measure::fills_region};
use crate::{
    Line,
    facts::{EDGES, corner_beside, corners, exposed_x_squares, region},
    line::HORIZON,
    stability::stable,
};

/// With more empty squares than this, a player does not yet see regions.
const REGIONS_FROM: usize = 20;
/// The swing in stable discs on its two edges that makes a late corner the cause.
const CORNER_GAIN: isize = 6;
/// A corner that is lost so many moves later was worth keeping meanwhile.
const REPRIEVE: usize = 6;
/// Another corner that falls within so many moves in the other line only makes it a trade.
const TRADE: usize = 2;
/// A later pass is a symptom of something else.
const LATEST_PASS: usize = 8;

impl Cause {
    fn is_gift(&self) -> bool {
        self.worse.step <= if self.kind == Kind::SavesCorner { 2 } else { SOON + 2 }
    }
}

impl Pair<'_> {
    /// The corner that changes hands soonest.
    pub(super) fn corner(self) -> Option<Cause> {
        let lost = SquareSet::CORNERS.iter().filter_map(|corner| self.corner_lost(corner));
        let won = SquareSet::CORNERS.iter().filter_map(|corner| self.corner_won(corner));
        let steps = lost.map(|cause| (cause.worse.step, cause));
        let steps = steps.chain(won.map(|cause| (cause.better.step, cause)));
        steps.min_by_key(|&(step, _)| step).map(|(_, cause)| cause)
    }

    /// A corner that the worse move hands over: at once, or soon and by playing beside it.
    pub(super) fn corner_given_away(self) -> Option<Cause> {
        let lost = SquareSet::CORNERS.iter().filter_map(|corner| self.corner_lost(corner));
        lost.filter(Cause::is_gift).min_by_key(|cause| cause.worse.step)
    }

    fn corner_lost(self, corner: Square) -> Option<Cause> {
        let (opponent, played) = (!self.worse.mover(), self.worse.first().square);
        let step = taken(self.worse, opponent, corner).filter(|&step| step <= HORIZON)?;
        let kind = match corner_beside(played) {
            beside if beside != Some(corner) => Kind::SavesCorner,
            _ if SquareSet::EDGES.contains(played) => Kind::SavesCornerFromC,
            _ => Kind::SavesCornerFromX,
        };
        // If a later move of the mover's opens the corner, the cause is what left no better one.
        let opens =
            |turn: &Turn| turn.side() != opponent && corner_beside(turn.square) == Some(corner);
        let is_direct = step <= SOON || !self.worse.up_to(step)[1..].iter().any(opens);
        let is_open_in = |turns: &[Turn]| turns.iter().any(|t| leaves_open(t, opponent, corner));
        let (turns, also_lost) = (self.better.turns(), taken(self.better, opponent, corner));
        let is_kept = also_lost.is_none() && !is_open_in(&turns[turns.len().saturating_sub(2)..]);
        let kept = if is_kept { corner.into() } else { SquareSet::EMPTY };
        let cause = Cause {
            corner: Some(corner),
            ..Cause::new(kind, Evidence::new(step, kept), Evidence::new(step, corner.into()))
        };
        let is_put_off = cause.is_gift() && also_lost.is_none_or(|later| later >= step + REPRIEVE);
        let is_shut = !is_open_in(self.better.up_to(step + 2)) && turns[0].square != corner;
        // A corner that is only traded for another is not saved.
        let is_traded = [step, step + TRADE].into_iter().any(|step| {
            let lost = |line: &Line| corners(line.at(step).after, opponent).len();
            lost(self.better) >= lost(self.worse)
        });
        (is_direct
            && is_shut
            && !is_traded
            && (is_kept || is_put_off)
            && self.matters(corner, step))
        .then_some(cause)
    }

    fn corner_won(self, corner: Square) -> Option<Cause> {
        let mover = self.better.mover();
        let step = taken(self.better, mover, corner).filter(|&step| step <= HORIZON)?;
        let lost_at = taken(self.worse, !mover, corner).filter(|&step| step <= HORIZON);
        let kind = if step == 1 { Kind::TakesCorner } else { Kind::GainsCorner };
        let [won, missed] =
            [step, lost_at.unwrap_or(step.max(2))].map(|step| Evidence::new(step, corner.into()));
        let took_one = SquareSet::CORNERS.contains(self.worse.first().square);
        let is_missed = taken(self.worse, mover, corner).is_none() && !took_one;
        let held = |line: &Line| corners(line.at(step + TRADE).after, mover).len();
        (is_missed
            && held(self.better) > held(self.worse)
            && (lost_at.is_some() || !ever_open(self.worse, mover, corner))
            && self.matters(corner, step))
        .then(|| Cause { corner: Some(corner), ..Cause::new(kind, won, missed) })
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
            let is_won = taken(self.worse, mover, corner).is_some_and(|step| step <= HORIZON);
            (stays && !is_won && !ever_open(self.better, !mover, corner))
                .then_some((square, corner))
        })?;
        let played = self.worse.first();
        let kind = match played.after.to_move() == Some(!mover) {
            true if played.after.board().flips(corner).contains(square) => Kind::KeepsCornerShut,
            _ if played.square == square => Kind::AvoidsXSquare,
            _ => return None,
        };
        let evidence = Evidence::new(1, square.into());
        (gained(self.better).is_empty() && self.better.first().square != corner)
            .then(|| Cause { corner: Some(corner), ..Cause::new(kind, evidence, evidence) })
    }

    /// A side that soon loses every disc in one line, and not so soon in the other.
    pub(super) fn wipe_out(self) -> Option<Cause> {
        let mover = self.better.mover();
        let only_in = |kind, side, line: &Line, other: &Line| {
            let (step, _) = line.find(|turn| turn.after.count(side) == 0)?;
            let evidence = Evidence::new(step, SquareSet::EMPTY);
            (step <= SOON && other.at(SOON).after.count(side) > 0)
                .then(|| Cause::new(kind, evidence, evidence))
        };
        only_in(Kind::WipesOut, !mover, self.better, self.worse)
            .or_else(|| only_in(Kind::AvoidsWipeOut, mover, self.worse, self.better))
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
        if self.better.empties() > REGIONS_FROM {
            return None;
        }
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
    turn.after.side() == side && turn.after.legal_moves().contains(corner)
}
