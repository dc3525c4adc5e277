//! The last two plies above the evaluation, where a table or a sort costs more than it saves.

use super::{INFINITE, Searcher, Window};
use crate::{
    discs::{BESIDE_CORNERS, CORNERS, Discs, bit, lowest, prefer},
    eval::{Contents, DISC, evaluate},
    kernel::Kernel,
};

pub const MAX_DEPTH: u32 = 2;
/// At each depth, a board that stands so far outside a null window is not searched.
const PRUNING_MARGINS: [i32; MAX_DEPTH as usize] = [5 * DISC / 2, 7 * DISC / 2];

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
        self.standing(discs, contents)
    }

    #[inline(always)]
    fn standing(&mut self, discs: Discs, contents: &Contents) -> i32 {
        let (kernel, model) = (self.kernel, self.model);
        self.values.get_or(
            discs,
            #[inline(always)]
            || evaluate(kernel, model, discs, contents, kernel.moves(discs)),
        )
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
        if self.selective && window.is_null() {
            let (standing, margin) =
                (self.standing(discs, contents), PRUNING_MARGINS[DEPTH as usize - 1]);
            if standing - margin >= window.beta {
                return window.beta;
            }
            if standing + margin <= window.alpha {
                return window.alpha;
            }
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
