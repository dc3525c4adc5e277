//! Which weights are one and the same, because their slots mirror each other.

use reversi_rules::Symmetry;

use super::inputs::{CORNER, MOBILITY, PATTERNS, SLOTS};
use crate::{
    eval::patterns::{Pattern, turned},
    kernel::units::TURNS,
};

/// A slot has a block of weights for each corner. Blocks that are mirror images of each other are
/// one block, so every image of a board has one value.
pub struct Sharing {
    pub blocks_of_slot: Vec<[u32; TURNS]>,
    /// How many distinct blocks there are.
    pub blocks: usize,
}

impl Sharing {
    pub fn new() -> Self {
        let mut sharing = Self { blocks_of_slot: Vec::with_capacity(SLOTS), blocks: 0 };
        sharing.add(PATTERNS[0], 3);
        let mirrored = |&[a1, h1, h8, a8]: &[u32; TURNS]| [a1, a8, h8, h1];
        let second: Vec<_> = sharing.blocks_of_slot.iter().map(mirrored).collect();
        sharing.blocks_of_slot.extend(second);
        PATTERNS[2..].iter().for_each(|&pattern| sharing.add(pattern, 3));
        [CORNER; 2].into_iter().for_each(|moves| sharing.add(moves, 2));
        for _ in MOBILITY..SLOTS {
            sharing.blocks_of_slot.push([sharing.blocks as u32; TURNS]);
            sharing.blocks += 1;
        }
        sharing
    }

    fn add(&mut self, pattern: Pattern, states: usize) {
        const UNNUMBERED: u32 = u32::MAX;
        let corner = |turn| turned(CORNER.square(0), turn);
        let mirrors: Vec<(Vec<usize>, [usize; TURNS])> = Symmetry::all()
            .filter_map(|symmetry| {
                let corners = std::array::from_fn(|from| {
                    (0..TURNS).take_while(|&to| corner(to) != symmetry.square(corner(from))).count()
                });
                Some((pattern.contents_under(symmetry, states)?, corners))
            })
            .collect();
        let mut blocks = vec![[UNNUMBERED; TURNS]; states.pow(pattern.len() as u32)];
        for content in 0..blocks.len() {
            for corner in 0..TURNS {
                if blocks[content][corner] == UNNUMBERED {
                    for (contents, corners) in &mirrors {
                        blocks[contents[content]][corners[corner]] = self.blocks as u32;
                    }
                    self.blocks += 1;
                }
            }
        }
        self.blocks_of_slot.extend(blocks);
    }
}
