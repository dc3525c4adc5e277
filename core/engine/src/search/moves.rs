//! A node's moves and the order to try them in.

use arrayvec::ArrayVec;
use reversi_rules::Square;

use super::{INFINITE, Interrupted, Searcher, Window};
use crate::{
    discs::{CORNERS, Discs, Squares},
    eval::{Contents, DISC},
    kernel::Kernel,
};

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
            if solving { depth.saturating_sub(13) * 6 / 16 } else { depth.saturating_sub(4) / 3 };
        // Where every move is going to fail, their order does not matter.
        if look_ahead > 0 && self.leaf(discs, contents) < window.alpha - 10 * DISC {
            look_ahead = look_ahead.saturating_sub(2);
        }
        let range = Window {
            alpha: (window.alpha - 12 * DISC).max(-INFINITE),
            beta: (window.beta + 20 * DISC).min(INFINITE),
        };
        for candidate in moves.iter_mut() {
            let flips = discs.opponent ^ candidate.after.mover;
            let contents = contents.after(candidate.square, flips);
            let value = -self.search_with(candidate.after, &contents, look_ahead, -range)?;
            let replies = self.kernel.moves(candidate.after);
            let count = replies.count_ones() as i32;
            let corners = (replies & CORNERS).count_ones() as i32;
            candidate.cost = if solving {
                let shortfall = (window.alpha + 4 * DISC - value).max(0);
                12 * DISC * count + 4 * DISC * corners - 4 * value + 4 * shortfall
            } else {
                4 * count - value
            };
        }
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
