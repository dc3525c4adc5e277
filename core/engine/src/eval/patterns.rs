//! The groups of squares that the evaluation looks at, and the numbering of their contents.
//!
//! The content of a group is a number in balanced ternary: +1 for the mover's disc, -1 for the
//! opponent's and 0 for an empty square. Changing sides is then a negation.

use reversi_rules::{Square, Symmetry};

use crate::discs::{Discs, Squares};

/// Each pattern's squares and how many images of it lie on the board: quarter turns first, then
/// their mirror images.
const PATTERNS: [(&str, usize); 12] = [
    ("a1b1c1d1e1a2b2c2d2e2", 8),
    ("a1b1c1d1e1f1g1h1b2g2", 4),
    ("a1c1d1e1f1h1c2d2e2f2", 4),
    ("a1b1c1d1a2b2c2a3b3a4", 4),
    ("a1b1c1a2b2c2a3b3c3", 4),
    ("a2b2c2d2e2f2g2h2", 4),
    ("a3b3c3d3e3f3g3h3", 4),
    ("a4b4c4d4e4f4g4h4", 4),
    ("a1b2c3d4e5f6g7h8", 2),
    ("a1b1c2d3e4f5g6h7h8", 4),
    ("b1c1d2e3f4g5h6h7", 4),
    ("d1e2f3g4h5g2h1", 4),
];
const IMAGES: usize = 50;
/// [`IMAGES`], rounded up to whole vectors.
const LANES: usize = 64;
/// Move counts from this on share a weight.
const MANY_MOVES: usize = 24;

/// How many weights add up to one evaluation: the images, each side's mobility, and parity.
pub const TERMS: usize = IMAGES + 3;
/// Unused slots at both ends put every 16-bit content in range, which removes the bounds checks.
const PADDING: usize = 1 << 15;
const MOBILITY: usize = LAYOUT.end;
const PARITY: usize = MOBILITY + 2 * (MANY_MOVES + 1);
/// The length of a table with a weight for every content of every pattern.
pub const SLOTS: usize = PARITY + 2 + PADDING;

struct Layout {
    /// What a mover's disc on each square adds to each image.
    digits: [Contents; 64],
    /// The slot of each image when it is empty.
    centres: [usize; IMAGES],
    end: usize,
}

const LAYOUT: Layout = {
    let mut layout =
        Layout { digits: [Contents([0; LANES]); 64], centres: [0; IMAGES], end: PADDING };
    let (mut pattern, mut lane) = (0, 0);
    while pattern < PATTERNS.len() {
        let (names, images) = PATTERNS[pattern];
        let contents = 3_usize.pow(names.len() as u32 / 2);
        let mut image = 0;
        while image < images {
            let mut digit = 0;
            while digit < names.len() / 2 {
                let square = turned(named(names, digit), image);
                layout.digits[square.index()].0[lane] = 3_i16.pow(digit as u32);
                digit += 1;
            }
            layout.centres[lane] = layout.end + contents / 2;
            (image, lane) = (image + 1, lane + 1);
        }
        layout.end += contents;
        pattern += 1;
    }
    assert!(lane == IMAGES);
    layout
};
static DIGITS: [Contents; 64] = LAYOUT.digits;
const CENTRES: [usize; IMAGES] = LAYOUT.centres;

const fn named(names: &str, index: usize) -> Square {
    let (letter, digit) = (names.as_bytes()[2 * index], names.as_bytes()[2 * index + 1]);
    Square::at((letter - b'a') as i32, (digit - b'1') as i32).expect("patterns name squares")
}

const fn turned(square: Square, image: usize) -> Square {
    let (column, row) = (square.column(), square.row());
    let (column, row) = if image < 4 { (column, row) } else { (row, column) };
    let (column, row) =
        [(column, row), (7 - row, column), (7 - column, 7 - row), (row, 7 - column)][image % 4];
    Square::at(column, row).expect("turning keeps a square on the board")
}

/// The content of every image on one board.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Contents([i16; LANES]);

impl Contents {
    #[inline(always)]
    pub fn of(discs: Discs) -> Self {
        Self([0; LANES]).plus(discs.opponent, 1).passed().plus(discs.mover, 1)
    }

    #[inline(always)]
    pub fn after(&self, square: Square, flips: u64) -> Self {
        let mut next = self.plus(flips, 2);
        for (content, digit) in next.0.iter_mut().zip(&DIGITS[square.index()].0) {
            *content = content.wrapping_add(*digit);
        }
        next.passed()
    }

    #[inline(always)]
    pub fn passed(mut self) -> Self {
        for content in &mut self.0 {
            *content = content.wrapping_neg();
        }
        self
    }

    #[inline(always)]
    fn plus(mut self, squares: u64, times: i16) -> Self {
        for square in Squares(squares) {
            for (content, digit) in self.0.iter_mut().zip(&DIGITS[square.index()].0) {
                *content = content.wrapping_add(digit.wrapping_mul(times));
            }
        }
        self
    }

    /// Calls `visit` with the slot of each of the [`TERMS`] weights of this board.
    #[inline(always)]
    pub fn each_slot(&self, empties: u32, moves: u64, replies: u64, mut visit: impl FnMut(usize)) {
        // Short loops are unrolled, which turns each centre into a constant.
        for block in 0..IMAGES / 10 {
            for offset in 0..10 {
                let lane = 10 * block + offset;
                visit(CENTRES[lane].wrapping_add_signed(self.0[lane].into()));
            }
        }
        visit(MOBILITY + MANY_MOVES.min(moves.count_ones() as usize));
        visit(MOBILITY + MANY_MOVES + 1 + MANY_MOVES.min(replies.count_ones() as usize));
        visit(PARITY + empties as usize % 2);
    }
}

/// Gives contents that mirror each other one weight.
pub struct Sharing {
    /// The weight's number for each slot.
    pub weight_of_slot: Vec<u32>,
    /// How many distinct weights there are.
    pub weights: usize,
}

impl Sharing {
    pub fn new() -> Self {
        let mut sharing = Self { weight_of_slot: vec![0; PADDING], weights: 0 };
        for (names, _) in PATTERNS {
            let start = sharing.weight_of_slot.len();
            for (content, mirrored) in mirrored_contents(names).into_iter().enumerate() {
                if mirrored < content {
                    sharing.weight_of_slot.push(sharing.weight_of_slot[start + mirrored]);
                } else {
                    sharing.add_weight();
                }
            }
        }
        (MOBILITY..SLOTS - PADDING).for_each(|_| sharing.add_weight());
        sharing.weight_of_slot.resize(SLOTS, 0);
        sharing
    }

    fn add_weight(&mut self) {
        self.weight_of_slot.push(self.weights as u32);
        self.weights += 1;
    }
}

/// For each content of a pattern, counted from the lowest, the content that it has in a mirror.
fn mirrored_contents(names: &str) -> Vec<usize> {
    let squares: Vec<_> = (0..names.len() / 2).map(|digit| named(names, digit)).collect();
    let digits_under = |symmetry: Symmetry| -> Option<Vec<usize>> {
        squares
            .iter()
            .map(|&from| squares.iter().position(|&to| to == symmetry.square(from)))
            .collect()
    };
    // The identity sorts first, so the maximum is the mirror if there is one.
    let digits = Symmetry::all().filter_map(digits_under).max().unwrap_or_default();
    digits.into_iter().fold(vec![0], |lower, digit| {
        let place = 3_usize.pow(digit as u32);
        (0..3).flat_map(|value| lower.iter().map(move |rest| rest + value * place)).collect()
    })
}
