use reversi_rules::Square;

use super::{Kernel, RAYS};
use crate::discs::Discs;

/// The kernel for any processor.
#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    /// On each ray, the nearest square that is not the opponent's must be the mover's.
    #[inline(always)]
    fn flips(self, discs: Discs, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let mut flips = 0;
        for ray in rays.up {
            let stops = ray & !discs.opponent;
            let bracket = stops & stops.wrapping_neg() & discs.mover;
            flips |= ray & bracket.saturating_sub(1);
        }
        for ray in rays.down {
            let stops = ray & !discs.opponent;
            let bracket = 1 << (stops | 1).ilog2() & stops & discs.mover;
            flips |= ray & bracket.wrapping_neg() << 1;
        }
        flips
    }
}
