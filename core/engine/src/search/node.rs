//! One node of the search.

use reversi_rules::Square;

use super::{
    Interrupted, Searcher, Value, Window,
    moves::{Move, MoveList},
    probcut::Rigour,
    shallow,
};
use crate::{
    discs::Discs,
    endgame::{self, stability_ceiling},
    eval::Contents,
    kernel::Kernel,
    table::{Bound, Draft, Entry},
};

/// From these depths on, all children are looked up in the table before any is searched.
const LOOK_UP_MIDGAME_FROM: u32 = 5;
const LOOK_UP_SOLVING_FROM: u32 = endgame::MAX_EMPTIES + 2;

/// The best that a node's moves have given so far.
#[derive(Clone, Copy)]
pub struct Best {
    pub value: Value,
    /// The move that raised alpha, if one has.
    pub square: Option<Square>,
}

impl Best {
    pub const NOTHING: Self = Self { value: Value::NOTHING, square: None };

    /// Takes in the value of one more move, and narrows `window` by it.
    #[inline(always)]
    fn add(&mut self, square: Square, value: Value, window: &mut Window) {
        // A cut-off holds whatever the other moves are worth.
        self.value = if value.units >= window.beta { value } else { self.value.or(value) };
        if value.units > window.alpha {
            (self.square, window.alpha) = (Some(square), value.units);
        }
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// The value of `discs` at `depth`, which is at most its empty squares. A pass takes no depth.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        discs: Discs,
        depth: u32,
        window: Window,
    ) -> Result<Value, Interrupted> {
        self.kernel.enter(
            #[inline(always)]
            move || {
                if depth == discs.empty_count() {
                    if depth <= endgame::MAX_EMPTIES && window.is_null() {
                        return Ok(Value::proven(self.solver.test(discs, window.failing_lead())));
                    }
                } else if depth <= shallow::MAX_DEPTH {
                    return Ok(Value::estimated(self.shallow(
                        discs,
                        &Contents::of(discs),
                        depth,
                        window,
                    )));
                }
                self.node(discs, depth, window)
            },
        )
    }

    /// An estimate by [`Self::search`], for a caller that has the contents at hand.
    #[inline(always)]
    pub(super) fn search_with(
        &mut self,
        discs: Discs,
        contents: &Contents,
        depth: u32,
        window: Window,
    ) -> Result<i32, Interrupted> {
        if depth <= shallow::MAX_DEPTH {
            return Ok(self.shallow(discs, contents, depth, window));
        }
        Ok(self.search(discs, depth, window)?.units)
    }

    #[inline(always)]
    fn node(&mut self, discs: Discs, depth: u32, window: Window) -> Result<Value, Interrupted> {
        self.solver.nodes += 1;
        self.poll()?;
        let moves = self.kernel.moves(discs);
        if moves == 0 {
            if self.kernel.moves(discs.passed()) == 0 {
                return Ok(Value::proven(discs.final_lead()));
            }
            return Ok(-self.search(discs.passed(), depth, -window)?);
        }
        let entry = self.table.get(discs);
        if let Some(value) = self.settled_by(entry, discs, depth, window) {
            return Ok(value);
        }
        let solving = depth == discs.empty_count();
        if solving
            && let Some(ceiling) = stability_ceiling(self.kernel, discs, window.failing_lead())
        {
            return Ok(Value::proven(ceiling));
        }

        let mut list = MoveList::new();
        self.list_moves(discs, moves, &mut list);
        let contents = Contents::of(discs);
        if window.is_null() {
            if depth >= if solving { LOOK_UP_SOLVING_FROM } else { LOOK_UP_MIDGAME_FROM }
                && let Some(best) = self.transposed_cut_off(&list, depth, window)
            {
                self.remember(discs, depth, window, best);
                return Ok(best.value);
            }
            if let Some(value) = self.probcut(discs, &contents, depth, window)? {
                return Ok(value);
            }
        }

        // The table's move often cuts off, and then the others need no sorting.
        let (mut best, mut open) = (Best::NOTHING, window);
        if let Some(index) = list.iter().position(|candidate| Some(candidate.square) == entry.best)
        {
            let first = list.swap_remove(index);
            best.add(first.square, -self.search(first.after, depth - 1, -open)?, &mut open);
        }
        if best.value.units < window.beta {
            self.sort_moves(discs, &contents, &mut list, depth, open)?;
            self.search_moves(&mut list, depth, open, &mut best)?;
        }
        self.remember(discs, depth, window, best);
        Ok(best.value)
    }

    /// Searches `moves` in order. If it is interrupted, `best` holds what was finished.
    #[inline(always)]
    pub(super) fn search_moves(
        &mut self,
        mut moves: &mut [Move],
        depth: u32,
        mut window: Window,
        best: &mut Best,
    ) -> Result<(), Interrupted> {
        let is_null = window.is_null();
        while !moves.is_empty() && best.value.units < window.beta {
            let (next, value);
            if best.value.units == Value::NOTHING.units {
                (next, moves) = (moves[0], &mut moves[1..]);
                value = -self.search(next.after, depth - 1, -window)?;
            } else {
                let test = self.test_moves(moves, depth, window.alpha)?;
                best.value = best.value.or(test.refuted_value);
                let Some(bound) = test.better else { break };
                (next, moves) = (moves[test.refuted], &mut moves[test.refuted + 1..]);
                value = if is_null || bound.units >= window.beta {
                    bound
                } else {
                    // The move is the best so far even if its full value is never found.
                    let reply = self.search(next.after, depth - 1, -window);
                    -reply.inspect_err(|_| best.add(next.square, bound, &mut window))?
                };
            }
            best.add(next.square, value, &mut window);
        }
        Ok(())
    }

    /// A bound that tells whether a move is above `alpha`.
    #[inline(always)]
    pub(super) fn test_move(
        &mut self,
        candidate: &Move,
        depth: u32,
        alpha: i32,
    ) -> Result<Value, Interrupted> {
        Ok(-self.search(candidate.after, depth - 1, -Window::above(alpha))?)
    }

    /// The least draft that can stand in for a search of `discs` to `depth`.
    #[inline(always)]
    fn draft(&self, discs: Discs, depth: u32) -> Draft {
        Draft::new(
            depth,
            if depth == discs.empty_count() { self.rigour } else { Rigour::MIDGAME }.0,
        )
    }

    /// The value that `entry` gives, if it makes the search needless.
    #[inline(always)]
    fn settled_by(&self, entry: Entry, discs: Discs, depth: u32, window: Window) -> Option<Value> {
        let (needed, proof) = (self.draft(discs, depth), proof_draft(discs));
        let value =
            |bound: Bound| Value { units: bound.value.into(), proven: bound.draft == proof };
        let (lower, upper) = (value(entry.lower), value(entry.upper));
        if entry.lower.draft >= needed && lower.units >= window.beta {
            Some(lower)
        } else if entry.upper.draft >= needed && upper.units <= window.alpha {
            Some(upper)
        } else {
            (lower.proven && upper.proven && lower.units == upper.units).then_some(lower)
        }
    }

    /// A move whose board the table already knows to be good enough.
    #[inline(always)]
    fn transposed_cut_off(&self, moves: &[Move], depth: u32, window: Window) -> Option<Best> {
        for candidate in moves {
            let entry = self.table.get(candidate.after);
            if let Some(value) = self.settled_by(entry, candidate.after, depth - 1, -window)
                && -value.units >= window.beta
            {
                return Some(Best { value: -value, square: Some(candidate.square) });
            }
        }
        None
    }

    #[inline(always)]
    fn remember(&self, discs: Discs, depth: u32, window: Window, best: Best) {
        let draft = if best.value.proven { proof_draft(discs) } else { self.draft(discs, depth) };
        let bound = Bound { value: best.value.units as i16, draft };
        let bound_if = |holds| if holds { bound } else { Bound::default() };
        let lower = bound_if(best.value.units > window.alpha);
        let upper = bound_if(best.value.units < window.beta);
        self.table.store(discs, Entry { lower, upper, best: best.square });
    }
}

#[inline(always)]
fn proof_draft(discs: Discs) -> Draft {
    Draft::new(discs.empty_count(), Rigour::PROOF.0)
}
