use crate::{Board, Square, SquareSet};

/// One of the eight ways to turn or mirror the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, the one that changes nothing first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// Where `square` goes.
    pub fn square(self, square: Square) -> Square {
        self.set(square.into()).first().unwrap_or(square)
    }

    /// Where each of `squares` goes.
    pub fn set(self, squares: SquareSet) -> SquareSet {
        let mut bits = squares.bits();
        if self.0 & 1 != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.0 & 2 != 0 {
            bits = bits.swap_bytes();
        }
        if self.0 & 4 != 0 {
            bits = transpose(bits);
        }
        SquareSet::from_bits(bits)
    }

    /// The board with every disc moved.
    pub fn board(self, board: Board) -> Board {
        Board::new(self.set(board.mover()), self.set(board.opponent())).unwrap_or(board)
    }

    /// One board that stands for all eight images of `board`.
    pub fn canonical(board: Board) -> Board {
        Self::all().map(|symmetry| symmetry.board(board)).fold(board, Board::min)
    }
}

/// Swaps rows and columns by exchanging 1×1, 2×2 and 4×4 blocks across the diagonal.
fn transpose(mut bits: u64) -> u64 {
    for (shift, mask) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)]
    {
        let differing = (bits ^ bits >> shift) & mask;
        bits ^= differing | differing << shift;
    }
    bits
}
