//! The bare bitboards that the hot loops work on.

use reversi_rules::{Board, Square, SquareSet};

pub const CORNERS: u64 = SquareSet::CORNERS.bits();
/// The squares that touch a corner.
pub const BESIDE_CORNERS: u64 = SquareSet::CORNERS.neighbours().bits();

/// A [`Board`] that is trusted to stay valid, so that playing a move checks nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Discs {
    pub mover: u64,
    pub opponent: u64,
}

impl Discs {
    #[inline(always)]
    pub fn empties(self) -> u64 {
        !(self.mover | self.opponent)
    }

    #[inline(always)]
    pub fn empty_count(self) -> u32 {
        self.empties().count_ones()
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// What the opponent faces after the legal move `square`, which turns `flips`.
    #[inline(always)]
    pub fn after(self, square: Square, flips: u64) -> Self {
        Self { mover: self.opponent ^ flips, opponent: self.mover ^ flips ^ bit(square) }
    }

    /// The mover's lead in discs if the game ends here. It is always even.
    #[inline(always)]
    pub fn final_lead(self) -> i32 {
        let lead = self.mover.count_ones() as i32 - self.opponent.count_ones() as i32;
        lead + lead.signum() * self.empty_count() as i32
    }

    /// A hash whose high bits depend on every square.
    #[inline(always)]
    pub fn spread(self) -> u64 {
        let mixed = self.mover.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ self.opponent;
        (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }

    /// 64 bits that tell boards apart, independent of [`Self::spread`].
    #[inline(always)]
    pub fn key(self) -> u64 {
        let product = u128::from(self.mover ^ 0xa076_1d64_78bd_642f)
            * u128::from(self.opponent ^ 0xe703_7ed1_a0b4_28db);
        product as u64 ^ (product >> 64) as u64
    }
}

impl From<Board> for Discs {
    fn from(board: Board) -> Self {
        Self { mover: board.mover().bits(), opponent: board.opponent().bits() }
    }
}

#[inline(always)]
pub fn bit(square: Square) -> u64 {
    1 << square.index()
}

/// The first square of a set that is not empty.
#[inline(always)]
pub const fn lowest(squares: u64) -> Square {
    Square::from_index(squares.trailing_zeros() as usize % 64).expect("it is below 64")
}

/// The squares of a bitboard, in index order.
pub struct Squares(pub u64);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = lowest(self.0);
        self.0 &= self.0 - 1;
        Some(square)
    }
}

/// Those of `squares` that are `preferred`, or all of them if none is.
#[inline(always)]
pub fn prefer(squares: u64, preferred: u64) -> u64 {
    std::hint::select_unpredictable(squares & preferred != 0, squares & preferred, squares)
}
