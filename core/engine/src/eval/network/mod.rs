//! A small network over patterns. Each corner has [`UNITS`] units that add up weights from the
//! whole board; the value is a weighted sum of their squares.
//!
//! The square is what a sum of patterns lacks: it lets an open diagonal count only where the
//! corner at its end is worth having.

mod fit;
mod glance;
mod inputs;
mod sharing;

pub use fit::fit;
pub use glance::Glance;
use inputs::MAX_EMPTIES;
pub use inputs::{Contents, Inputs};
use sharing::Sharing;
use zerocopy::{FromBytes, IntoBytes};

use super::DISC;
use crate::{
    kernel::{
        Kernel,
        units::{self, Head, Levels, Row, UNITS, WEIGHT_ONE},
    },
    pages::Pages,
};

/// A head's factor of 1 as it is stored.
const HEAD_ONE: i32 = 256;
const EMPTIES_IN_A_STAGE: usize = 4;
const STAGES: usize = MAX_EMPTIES as usize / EMPTIES_IN_A_STAGE + 1;

const _: () = assert!(cfg!(target_endian = "little"), "heads are read as they lie in the file");

type Block = [i8; UNITS];

pub struct Network {
    heads: [Head; STAGES],
    /// A row for every `u16`, so that no slot needs a bounds check.
    rows: Pages,
    pub glance: Glance,
}

impl Network {
    fn new(sharing: &Sharing, heads: [Head; STAGES], blocks: &[Block], glance: Glance) -> Self {
        let mut rows = Pages::new(size_of::<Row>() << u16::BITS);
        for (row, numbers) in rows.chunks_mut(size_of::<Row>()).zip(&sharing.blocks_of_slot) {
            let corners = numbers.map(|number| blocks[number as usize]);
            row.copy_from_slice(units::packed(corners).as_bytes());
        }
        Self { heads, rows, glance }
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let sharing = Sharing::new();
        let (heads, blocks) = <[Head; STAGES]>::read_from_prefix(bytes).ok()?;
        let (blocks, glance) =
            <[Block]>::ref_from_prefix_with_elems(blocks, sharing.blocks).ok()?;
        let glance = Glance(Box::new(FromBytes::read_from_bytes(glance).ok()?));
        Some(Self::new(&sharing, heads, blocks, glance))
    }

    /// The heads, each distinct block, and the glance.
    pub fn to_bytes(&self) -> Vec<u8> {
        [self.heads.as_bytes(), self.blocks(&Sharing::new()).as_bytes(), self.glance.0.as_bytes()]
            .concat()
    }

    fn blocks(&self, sharing: &Sharing) -> Vec<Block> {
        let mut blocks = vec![[0; UNITS]; sharing.blocks];
        for (row, numbers) in self.rows().iter().zip(&sharing.blocks_of_slot) {
            for (weights, &number) in units::sum_rows([row]).iter().zip(numbers) {
                blocks[number as usize] = weights.map(|weight| weight as i8);
            }
        }
        blocks
    }

    #[inline(always)]
    fn rows(&self) -> &[Row; 1 << u16::BITS] {
        FromBytes::ref_from_bytes(&self.rows).expect("the pages hold a row for every slot")
    }

    /// The mover's expected lead, in units of [`DISC`].
    #[inline(always)]
    pub fn weigh(&self, kernel: impl Kernel, inputs: &Inputs) -> i32 {
        const DIVISOR: i32 = WEIGHT_ONE * WEIGHT_ONE * HEAD_ONE / DISC;
        let sums = [
            self.sum(kernel, inputs.slots(0)),
            self.sum(kernel, inputs.slots(1)),
            self.sum(kernel, inputs.slots(2)),
            self.sum(kernel, inputs.slots(3)),
            self.sum(kernel, inputs.counts()),
        ];
        let value = kernel.weigh_units(&sums, &self.heads[inputs.empties / EMPTIES_IN_A_STAGE]);
        value.wrapping_add(DIVISOR / 2) >> DIVISOR.ilog2()
    }

    #[inline(always)]
    fn sum<const COUNT: usize>(&self, kernel: impl Kernel, slots: [u16; COUNT]) -> Levels {
        let all = self.rows();
        let mut rows = [&all[0]; COUNT];
        for (row, slot) in rows.iter_mut().zip(slots) {
            *row = &all[usize::from(slot)];
        }
        kernel.sum_rows(rows)
    }
}
