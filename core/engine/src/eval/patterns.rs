//! Groups of squares that an evaluation looks at, and the numbering of their contents.
//!
//! The content of a group is a number in balanced ternary: +1 for the mover's disc, -1 for the
//! opponent's and 0 for an empty square. Changing sides is then a negation.

use reversi_rules::{Square, Symmetry};

use crate::discs::{Discs, Squares};

/// Some squares, such as `"a1b1c1"`, and how many images of them lie on the board: quarter turns
/// first, then their mirror images.
#[derive(Clone, Copy)]
pub struct Pattern(pub &'static str, pub usize);

impl Pattern {
    pub const fn len(self) -> usize {
        self.0.len() / 2
    }

    pub const fn square(self, digit: usize) -> Square {
        let (letter, row) = (self.0.as_bytes()[2 * digit], self.0.as_bytes()[2 * digit + 1]);
        Square::at((letter - b'a') as i32, (row - b'1') as i32).expect("patterns name squares")
    }

    /// If `symmetry` keeps these squares among themselves, what it makes of each content, where a
    /// square has so many `states`. Contents are counted from the lowest.
    pub fn contents_under(self, symmetry: Symmetry, states: usize) -> Option<Vec<usize>> {
        (0..self.len()).try_fold(vec![0], |lower, digit| {
            let image = symmetry.square(self.square(digit));
            let place = states.pow((0..self.len()).position(|to| self.square(to) == image)? as u32);
            let with = |state| lower.iter().map(move |rest| rest + state * place);
            Some((0..states).flat_map(with).collect())
        })
    }
}

/// Where `square` lies in a pattern's `image`.
pub const fn turned(square: Square, image: usize) -> Square {
    let (column, row) = (square.column(), square.row());
    let (column, row) = if image < 4 { (column, row) } else { (row, column) };
    let (column, row) =
        [(column, row), (7 - row, column), (7 - column, 7 - row), (row, 7 - column)][image % 4];
    Square::at(column, row).expect("turning keeps a square on the board")
}

/// The content of every image on one board, each in its own lane.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Lanes<const LANES: usize>(pub [i16; LANES]);

impl<const LANES: usize> Lanes<LANES> {
    #[inline(always)]
    pub fn passed(mut self) -> Self {
        for content in &mut self.0 {
            *content = content.wrapping_neg();
        }
        self
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for (content, other) in self.0.iter_mut().zip(&other.0) {
            *content = content.wrapping_add(*other);
        }
    }
}

/// Gives each image of some patterns a lane, and each content of a pattern a slot.
pub struct Layout<const LANES: usize> {
    /// What a mover's disc on each square adds to each image.
    digits: [Lanes<LANES>; 64],
    /// The slot of each image when it is empty.
    pub centres: [usize; LANES],
    pub images: usize,
    pub slots: usize,
}

impl<const LANES: usize> Layout<LANES> {
    pub const fn new(mut patterns: &[Pattern]) -> Self {
        let mut layout =
            Self { digits: [Lanes([0; LANES]); 64], centres: [0; LANES], images: 0, slots: 0 };
        while let [pattern, rest @ ..] = patterns {
            let contents = 3_usize.pow(pattern.len() as u32);
            let mut image = 0;
            while image < pattern.1 {
                let mut digit = 0;
                while digit < pattern.len() {
                    let square = turned(pattern.square(digit), image);
                    layout.digits[square.index()].0[layout.images] = 3_i16.pow(digit as u32);
                    digit += 1;
                }
                layout.centres[layout.images] = layout.slots + contents / 2;
                (image, layout.images) = (image + 1, layout.images + 1);
            }
            layout.slots += contents;
            patterns = rest;
        }
        layout
    }

    #[inline(always)]
    pub fn contents(&self, discs: Discs) -> Lanes<LANES> {
        let mut contents = self.sum(discs.opponent).passed();
        contents.add(&self.sum(discs.mover));
        contents
    }

    /// The contents that the opponent faces after `square`, which turns `flips`.
    #[inline(always)]
    pub fn after(&self, before: &Lanes<LANES>, square: Square, flips: u64) -> Lanes<LANES> {
        let flipped = self.sum(flips);
        let mut contents = *before;
        for change in [&flipped, &flipped, &self.digits[square.index()]] {
            contents.add(change);
        }
        contents.passed()
    }

    #[inline(always)]
    fn sum(&self, squares: u64) -> Lanes<LANES> {
        let mut sum = Lanes([0; LANES]);
        for square in Squares(squares) {
            sum.add(&self.digits[square.index()]);
        }
        sum
    }
}
