//! The last two squares, where no move list is worth making.

use reversi_rules::Square;

use super::Solver;
use crate::{
    discs::{Discs, lowest},
    kernel::{Kernel, RAYS},
};

/// How many discs a move flips in a full line of eight, by its place and the mover's discs there.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, own) = (index / 256, index as u32 % 256);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        counts[place][own as usize] = (up + down) as u8;
        index += 1;
    }
    counts
};

/// How many discs the owner of `own` flips on `square`, the only empty one.
#[inline(always)]
pub fn last_flip_count(own: u64, square: Square) -> i32 {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let (column, row) = (square.index() % 8, square.index() / 8);
    let rays = &RAYS[square.index()];
    // Multiplying gathers a column or a diagonal in the top byte.
    let vertical = (own >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let falling = (own & (rays.up[2] | rays.down[2])).wrapping_mul(COLUMN_A) >> 56;
    let rising = (own & (rays.up[3] | rays.down[3])).wrapping_mul(COLUMN_A) >> 56;
    let by_column = &LINE_FLIPS[column];
    i32::from(by_column[usize::from((own >> (8 * row)) as u8)])
        + i32::from(by_column[falling as usize])
        + i32::from(by_column[rising as usize])
        + i32::from(LINE_FLIPS[row][vertical as usize])
}

impl<K: Kernel> Solver<'_, K> {
    /// The exact lead of the side that has `own` and is to move on `square`.
    #[inline(always)]
    pub(super) fn last_one(&mut self, own: u64, square: Square) -> i32 {
        self.nodes += 1;
        let lead = 2 * own.count_ones() as i32 - 63;
        let flips = last_flip_count(own, square);
        if flips != 0 {
            return lead + 2 * flips + 1;
        }
        match last_flip_count(!own, square) {
            0 => lead + lead.signum(),
            flips => lead - 2 * flips - 1,
        }
    }

    #[inline(always)]
    pub(super) fn last_two(&mut self, discs: Discs, alpha: i32) -> i32 {
        self.nodes += 1;
        let empties = discs.empties();
        let squares = (lowest(empties), lowest(empties & empties.wrapping_sub(1)));
        if let Some(lead) = self.either_square(discs, squares, alpha) {
            return lead;
        }
        match self.either_square(discs.passed(), squares, -alpha - 1) {
            Some(lead) => -lead,
            None => discs.final_lead(),
        }
    }

    /// `None` if the mover can play on neither.
    #[inline(always)]
    fn either_square(&mut self, discs: Discs, (a, b): (Square, Square), alpha: i32) -> Option<i32> {
        let (on_a, on_b) = (self.kernel.flips(discs, a), self.kernel.flips(discs, b));
        let mut best = None;
        if on_a != 0 {
            let lead = -self.last_one(discs.opponent ^ on_a, b);
            if lead > alpha {
                return Some(lead);
            }
            best = Some(lead);
        }
        if on_b != 0 {
            best = best.max(Some(-self.last_one(discs.opponent ^ on_b, a)));
        }
        best
    }
}
