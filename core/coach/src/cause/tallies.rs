//! Causes that are counted: the same thing, after as many moves of each line.

use reversi_rules::{Position, Side, SquareSet};

use super::{
    Cause, Evidence, HALF_AN_EDGE, Kind, NEAR, Pair,
    measure::{Measure, SAFE_MOVE_SHARE, choice, stable_horizon},
};
use crate::{
    Line,
    facts::{EDGES, frontier, moves, safe_moves},
    line::HORIZON,
    stability::stable,
};

/// Counts that are closer than this show nothing.
const LEAST_GAP: isize = 2;
/// What a gap counts for beside the same one a move earlier, which is easier to follow.
const PATIENCE: f32 = 0.85;
/// With fewer empty squares, nearly every move changes the frontier a lot.
pub(super) const FRONTIER_EMPTIES: usize = 12;
/// Safe moves are told only when a side is down to so few.
const FEW_SAFE_MOVES: usize = 2;

type Squares = fn(Position, Side) -> SquareSet;

/// A cause, and how wide its gap is.
pub(super) type Candidate = (Cause, f32);

impl<'a> Pair<'a> {
    /// The step at which the balance of moves, or of safe moves, differs most.
    pub(super) fn mobility(self) -> Option<Cause> {
        let safe = self.balances(Measure::Mobility, Kind::MoreSafeMoves, safe_moves, choice);
        let is_running_out = |(Cause { better, worse, .. }, _): &Candidate| {
            let empties = self.lines().map(|line| line.at(worse.step).after.board().empties());
            worse.squares.len().min(better.opposing) <= FEW_SAFE_MOVES
                && empties.iter().all(|&empties| !(empties & SquareSet::CORNERS).is_empty())
        };
        let safe = safe.filter(is_running_out).map(|(cause, gap)| (cause, SAFE_MOVE_SHARE * gap));
        plainest(self.move_balances().chain(safe))
    }

    pub(super) fn move_balances(self) -> impl Iterator<Item = Candidate> {
        self.balances(Measure::Mobility, Kind::MoreMoves, moves, choice)
    }

    /// The step at which the balance of frontier discs differs most.
    pub(super) fn frontier(self) -> Option<Cause> {
        let all = self.balances(Measure::Frontier, Kind::LessFrontier, frontier, |n| -(n as f32));
        let is_telling = |(Cause { better, worse, .. }, _): &Candidate| {
            worse.squares.len() >= better.squares.len() + LEAST_GAP.unsigned_abs()
                && self.better.empties() >= worse.step + FRONTIER_EMPTIES
        };
        plainest(all.filter(is_telling))
    }

    /// The edge on which one side's stable discs end up differing most.
    pub(super) fn edge(self) -> Option<Cause> {
        plainest(EDGES.into_iter().flat_map(|(name, edge)| {
            let found = self.holdings([Kind::GainsEdge, Kind::SavesEdge], edge);
            // A disc or two that far off would send the player to the wrong side of the board.
            let found = found
                .filter(|(cause, gap)| cause.worse.step <= NEAR || *gap >= HALF_AN_EDGE as f32);
            found.map(move |(cause, gap)| (Cause { edge: Some(name), ..cause }, gap))
        }))
    }

    pub(super) fn stable_discs(self) -> Option<Cause> {
        let kinds = [Kind::MoreStable, Kind::FewerOpposingStable];
        plainest(self.holdings(kinds, !SquareSet::EMPTY))
    }

    /// Each step at which both sides' counts together favour the better line, if a count is worth
    /// `value` to its side.
    fn balances(
        self,
        measure: Measure,
        kind: Kind,
        squares: Squares,
        value: fn(usize) -> f32,
    ) -> impl Iterator<Item = Candidate> {
        let (mover, reach) = (self.better.mover(), self.reach(HORIZON));
        let seen = move |step| {
            self.lines().map(|line| line.at(step).after).map(|position| Evidence {
                opposing: squares(position, !mover).len(),
                ..Evidence::new(step, squares(position, mover))
            })
        };
        let gap = move |step| {
            let [better, worse] = seen(step).map(|e| value(e.squares.len()) - value(e.opposing));
            better - worse
        };
        (1..=reach).filter_map(move |step| {
            let [better, worse] = seen(step);
            let lead = |seen: Evidence| seen.squares.len() as isize - seen.opposing as isize;
            let is_wide = (lead(better) - lead(worse)) * value(1) as isize >= LEAST_GAP;
            let [next, other] = self.lines().map(|line| line.at(step).after.to_move());
            let agrees = measure.at(self.better, step) > measure.at(self.worse, step);
            // A gap that is gone a move later would misstate the lines.
            let lasting = gap(step).min(gap(if step < reach { step + 1 } else { step - 1 }));
            (is_wide && next.is_some() && next == other && agrees && lasting > 0.0)
                .then(|| (Cause::new(kind, better, worse), f32::midpoint(gap(step), lasting)))
        })
    }

    /// The mover's and the opponent's stable discs `within` some squares, at the first step where
    /// they are what they will be at the horizon. Any earlier, one line might merely be the quicker.
    fn holdings(
        self,
        [own, opposing]: [Kind; 2],
        within: SquareSet,
    ) -> impl Iterator<Item = Candidate> {
        let (mover, horizon) = (self.better.mover(), stable_horizon(self.better));
        let held = move |side, step| self.lines().map(|l| stable(l.at(step).after, side) & within);
        let lead = |[better, worse]: [SquareSet; 2]| better.len() as isize - worse.len() as isize;
        let net = lead(held(mover, horizon)) - lead(held(!mover, horizon));
        [(own, mover, 1), (opposing, !mover, -1)].into_iter().filter_map(
            move |(kind, side, sign)| {
                let last = held(side, horizon);
                // Discs that the other line ends with as well were only won sooner.
                let [better_end, worse_end] = self.lines().map(|l| l.end().discs(side));
                let won = if sign > 0 { last[0] & !worse_end } else { last[1] & !better_end };
                let gap = (sign * lead(last)).min(won.len() as isize);
                if gap.min(net) < LEAST_GAP || 2 * gap <= sign * lead(last) {
                    return None;
                }
                let step = (1..=self.reach(horizon)).find(|&step| held(side, step) == last)?;
                let [better, worse] = last.map(|squares| Evidence::new(step, squares));
                Some((Cause::new(kind, better, worse), gap as f32))
            },
        )
    }

    /// The last step up to `horizon` that both lines have.
    fn reach(self, horizon: usize) -> usize {
        self.better.up_to(horizon).len().min(self.worse.turns().len())
    }

    fn lines(self) -> [&'a Line; 2] {
        [self.better, self.worse]
    }
}

/// The first of the causes with the widest gap for its length.
pub(super) fn plainest(candidates: impl Iterator<Item = Candidate>) -> Option<Cause> {
    let plainness = |(cause, gap): &Candidate| gap * PATIENCE.powi(cause.worse.step as i32);
    candidates.min_by(|a, b| plainness(b).total_cmp(&plainness(a))).map(|(cause, _)| cause)
}
