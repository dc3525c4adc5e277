//! The last two plies above the evaluation, where a table or a sort costs more than it saves.

use super::{INFINITE, Searcher, Window};
use crate::{
    discs::{BESIDE_CORNERS, CORNERS, Discs, bit, lowest, prefer},
    eval::{Contents, DISC, evaluate},
    kernel::Kernel,
};

pub const MAX_DEPTH: u32 = 2;

impl<K: Kernel> Searcher<'_, K> {
    /// Searches to a depth of at most [`MAX_DEPTH`]. It is never interrupted.
    #[inline(always)]
    pub(super) fn shallow(
        &mut self,
        discs: Discs,
        contents: &Contents,
        depth: u32,
        window: Window,
    ) -> i32 {
        match depth {
            0 => self.leaf(discs, contents),
            1 => self.plies::<1>(discs, contents, window),
            _ => self.plies::<2>(discs, contents, window),
        }
    }

    #[inline(always)]
    pub(super) fn leaf(&mut self, discs: Discs, contents: &Contents) -> i32 {
        self.solver.nodes += 1;
        evaluate(self.kernel, self.model, discs, contents, self.kernel.moves(discs))
    }

    #[inline(always)]
    fn plies<const DEPTH: u32>(
        &mut self,
        discs: Discs,
        contents: &Contents,
        window: Window,
    ) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.expand::<DEPTH>(discs, contents, window),
        )
    }

    #[inline(always)]
    fn expand<const DEPTH: u32>(
        &mut self,
        discs: Discs,
        contents: &Contents,
        mut window: Window,
    ) -> i32 {
        self.solver.nodes += 1;
        let mut moves = self.kernel.moves(discs);
        if moves == 0 {
            if self.kernel.moves(discs.passed()) == 0 {
                return discs.final_lead() * DISC;
            }
            return -self.plies::<DEPTH>(discs.passed(), &contents.passed(), -window);
        }
        let mut best = -INFINITE;
        while moves != 0 && best < window.beta {
            let square = lowest(prefer(prefer(moves, !BESIDE_CORNERS), CORNERS));
            moves ^= bit(square);
            let flips = self.kernel.flips(discs, square);
            let (after, contents) = (discs.after(square, flips), contents.after(square, flips));
            best = best.max(-match DEPTH {
                1 => self.leaf(after, &contents),
                _ => self.plies::<1>(after, &contents, -window),
            });
            window.alpha = window.alpha.max(best);
        }
        best
    }
}
