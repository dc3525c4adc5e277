//! A node's moves and the order to try them in.

use arrayvec::ArrayVec;
use reversi_rules::Square;

use super::{INFINITE, Interrupted, Searcher, Window};
use crate::{
    discs::{CORNERS, Discs, Squares},
    eval::{Contents, DISC},
    kernel::Kernel,
};

/// A board that stands so far below alpha is expected to fail whatever the order of its moves.
const HOPELESS: i32 = 10 * DISC;
/// Moves are told apart from so far below alpha to so far above beta.
const SORTED_RANGE: (i32, i32) = (12 * DISC, 20 * DISC);
/// Up to so many empty squares, a solve orders its moves by the model's glance.
const GLANCE_UP_TO: u32 = 14;

#[derive(Clone, Copy)]
pub struct Move {
    pub square: Square,
    pub after: Discs,
    /// Lower is tried sooner.
    pub cost: i32,
}

/// A board that was set up by hand can have more moves than any game reaches.
pub type MoveList = ArrayVec<Move, 62>;

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn list_moves(&self, discs: Discs, moves: u64, list: &mut MoveList) {
        for square in Squares(moves) {
            let after = discs.after(square, self.kernel.flips(discs, square));
            self.kernel.prefetch(self.table.bucket(after));
            list.push(Move { square, after, cost: 0 });
        }
    }

    /// Puts first the moves that promise a cut-off for the least work.
    #[inline(always)]
    pub(super) fn sort_moves(
        &mut self,
        discs: Discs,
        contents: &Contents,
        moves: &mut [Move],
        depth: u32,
        window: Window,
    ) -> Result<(), Interrupted> {
        if moves.len() < 2 {
            return Ok(());
        }
        let solving = depth == discs.empty_count();
        let mut look_ahead =
            if solving { depth.saturating_sub(15) * 3 / 8 } else { depth.saturating_sub(6) / 3 };
        if look_ahead > 0 && self.leaf(discs, contents) < window.alpha - HOPELESS {
            look_ahead = look_ahead.saturating_sub(2);
        }
        let range = Window {
            alpha: (window.alpha - SORTED_RANGE.0).max(-INFINITE),
            beta: (window.beta + SORTED_RANGE.1).min(INFINITE),
        };
        let glance = self.model.glance().filter(|_| solving && depth <= GLANCE_UP_TO);
        for candidate in moves.iter_mut() {
            let flips = discs.opponent ^ candidate.after.mover;
            let contents = contents.after(candidate.square, flips);
            let replies = self.kernel.moves(candidate.after);
            let value = -match glance {
                Some(glance) => glance.weigh(&contents, replies),
                None => self.search_with(candidate.after, &contents, look_ahead, -range)?,
            };
            candidate.cost = if solving {
                solving_cost(value, replies, window.alpha)
            } else {
                replies.count_ones() as i32 * DISC / 2 - value
            };
        }
        // An insertion sort keeps ties in order and is the quickest for a dozen moves.
        for sorted in 1..moves.len() {
            let (candidate, mut place) = (moves[sorted], sorted);
            while place > 0 && moves[place - 1].cost > candidate.cost {
                moves[place] = moves[place - 1];
                place -= 1;
            }
            moves[place] = candidate;
        }
        Ok(())
    }
}

/// Any move above `alpha` cuts off, so value counts most until it is safely there. Each reply
/// multiplies the size of the proof.
#[inline(always)]
fn solving_cost(value: i32, replies: u64, alpha: i32) -> i32 {
    let shortfall = (alpha + 4 * DISC - value).max(0);
    let work = (3 * replies.count_ones() + (replies & CORNERS).count_ones()) as i32 * DISC;
    work + shortfall - value * 3 / 4
}
