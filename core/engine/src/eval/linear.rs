//! The plain evaluation, a sum of one weight for each pattern. No such model ships, but
//! [`training`](crate::training) makes and plays them.

use std::sync::OnceLock;

use reversi_rules::Symmetry;

use super::patterns::{Layout, Pattern};
use crate::discs::Discs;

const PATTERNS: [Pattern; 12] = [
    Pattern("a1b1c1d1e1a2b2c2d2e2", 8),
    Pattern("a1b1c1d1e1f1g1h1b2g2", 4),
    Pattern("a1c1d1e1f1h1c2d2e2f2", 4),
    Pattern("a1b1c1d1a2b2c2a3b3a4", 4),
    Pattern("a1b1c1a2b2c2a3b3c3", 4),
    Pattern("a2b2c2d2e2f2g2h2", 4),
    Pattern("a3b3c3d3e3f3g3h3", 4),
    Pattern("a4b4c4d4e4f4g4h4", 4),
    Pattern("a1b2c3d4e5f6g7h8", 2),
    Pattern("a1b1c2d3e4f5g6h7h8", 4),
    Pattern("b1c1d2e3f4g5h6h7", 4),
    Pattern("d1e2f3g4h5g2h1", 4),
];
static LAYOUT: Layout<64> = Layout::new(&PATTERNS);
/// Move counts from this on share a weight.
const MANY_MOVES: usize = 24;
const MOBILITY: usize = LAYOUT.slots;
const PARITY: usize = MOBILITY + 2 * (MANY_MOVES + 1);

/// How many weights add up to one evaluation: the images, each side's mobility, and parity.
pub const TERMS: usize = LAYOUT.images + 3;
/// The number of points in the game at which weights are stored.
pub const ANCHORS: usize = 8;
/// A stage is two numbers of empty squares.
const STAGES: usize = 33;
const ANCHOR_STAGES: [usize; ANCHORS] = [0, 3, 6, 9, 13, 17, 22, STAGES - 1];

pub struct Linear {
    sharing: Sharing,
    /// All weights of the first anchor, then of the second, and so on.
    pub weights: Vec<i8>,
    /// Each is blended from two anchors when a search first reaches it.
    stages: [OnceLock<Vec<i8>>; STAGES],
}

impl Linear {
    /// `weights` is given how many weights an anchor has.
    pub fn new(weights: impl FnOnce(usize) -> Vec<i8>) -> Self {
        let sharing = Sharing::new();
        let weights = weights(sharing.weights);
        Self { sharing, weights, stages: [const { OnceLock::new() }; STAGES] }
    }

    pub fn is_whole(&self) -> bool {
        self.weights.len() == ANCHORS * self.sharing.weights
    }

    #[inline(never)]
    pub fn weigh(&self, discs: Discs, moves: u64, replies: u64) -> i32 {
        let empties = discs.empty_count();
        let weights = self.stages[empties as usize / 2].get_or_init(|| self.blend(empties));
        slots(discs, moves, replies).into_iter().map(|slot| i32::from(weights[slot])).sum()
    }

    /// The weight of every slot, for boards with so many empty squares.
    fn blend(&self, empties: u32) -> Vec<i8> {
        let (anchor, share) = place_among_anchors(empties);
        let share = (share * 128.0) as i16;
        let (below, above) =
            self.weights[anchor * self.sharing.weights..].split_at(self.sharing.weights);
        let mix = |(&below, &above): (&i8, &i8)| {
            ((i16::from(below) * (128 - share) + i16::from(above) * share + 64) >> 7) as i8
        };
        let blended: Vec<i8> = below.iter().zip(above).map(mix).collect();
        self.sharing.weight_of_slot.iter().map(|&weight| blended[weight as usize]).collect()
    }
}

/// The anchor at or below so many empty squares, and the share that the next anchor has there.
pub fn place_among_anchors(empties: u32) -> (usize, f32) {
    let stage = empties as usize / 2;
    let anchor = ANCHOR_STAGES[1..ANCHORS - 1].partition_point(|&anchor| anchor <= stage);
    let (below, above) = (ANCHOR_STAGES[anchor], ANCHOR_STAGES[anchor + 1]);
    (anchor, (stage - below) as f32 / (above - below) as f32)
}

fn slots(discs: Discs, moves: u64, replies: u64) -> [usize; TERMS] {
    let contents = LAYOUT.contents(discs);
    let counted = [
        MOBILITY + MANY_MOVES.min(moves.count_ones() as usize),
        MOBILITY + MANY_MOVES + 1 + MANY_MOVES.min(replies.count_ones() as usize),
        PARITY + discs.empty_count() as usize % 2,
    ];
    std::array::from_fn(|term| match term.checked_sub(LAYOUT.images) {
        None => LAYOUT.centres[term].wrapping_add_signed(contents.0[term].into()),
        Some(count) => counted[count],
    })
}

/// Gives contents that mirror each other one weight.
pub struct Sharing {
    /// The weight's number for each slot.
    weight_of_slot: Vec<u32>,
    /// How many distinct weights there are.
    pub weights: usize,
}

impl Sharing {
    pub fn new() -> Self {
        let mut sharing = Self { weight_of_slot: Vec::new(), weights: 0 };
        for pattern in PATTERNS {
            let start = sharing.weight_of_slot.len();
            // The identity sorts first, so the maximum is the mirror if there is one.
            let mirror = Symmetry::all().filter_map(|turn| pattern.contents_under(turn, 3)).max();
            for (content, mirrored) in mirror.into_iter().flatten().enumerate() {
                if mirrored < content {
                    sharing.weight_of_slot.push(sharing.weight_of_slot[start + mirrored]);
                } else {
                    sharing.add_weight();
                }
            }
        }
        (MOBILITY..PARITY + 2).for_each(|_| sharing.add_weight());
        sharing
    }

    /// The numbers of the weights that add up to a board's value.
    pub fn terms(&self, discs: Discs, moves: u64, replies: u64) -> [u32; TERMS] {
        slots(discs, moves, replies).map(|slot| self.weight_of_slot[slot])
    }

    fn add_weight(&mut self) {
        self.weight_of_slot.push(self.weights as u32);
        self.weights += 1;
    }
}
