use crate::{DiscMargin, Square, SquareSet};

/// The discs as the side to move sees them, with no colours. Searches work on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    mover: SquareSet,
    opponent: SquareSet,
}

/// A disc on an outer column cannot be bracketed across it, so this mask also stops wrap-around.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The index step along each of the four lines, and the discs that it can flip.
const LINES: [(u32, u64); 4] =
    [(1, INNER_COLUMNS), (7, INNER_COLUMNS), (8, !0), (9, INNER_COLUMNS)];

impl Board {
    /// The opening position.
    pub const START: Self = Self {
        mover: SquareSet::from_bits(0x0000_0008_1000_0000),
        opponent: SquareSet::from_bits(0x0000_0010_0800_0000),
    };

    /// A board with these discs, unless the two sets share a square.
    #[inline]
    pub fn new(mover: SquareSet, opponent: SquareSet) -> Option<Self> {
        (mover & opponent).is_empty().then_some(Self { mover, opponent })
    }

    /// The discs of the side to move.
    #[inline]
    pub const fn mover(self) -> SquareSet {
        self.mover
    }

    /// The discs of the other side.
    #[inline]
    pub const fn opponent(self) -> SquareSet {
        self.opponent
    }

    /// The squares with no disc.
    #[inline]
    pub fn empties(self) -> SquareSet {
        !(self.mover | self.opponent)
    }

    /// Where the side to move may play.
    #[inline]
    pub fn legal_moves(self) -> SquareSet {
        let mut ends = 0;
        for (step, mask) in LINES {
            let (up, down) = runs(self.mover.bits(), self.opponent.bits() & mask, step);
            ends |= up << step | down >> step;
        }
        SquareSet::from_bits(ends) & self.empties()
    }

    /// The discs that playing `square` would flip; none if the move is illegal.
    #[inline]
    pub fn flips(self, square: Square) -> SquareSet {
        if !self.empties().contains(square) {
            return SquareSet::EMPTY;
        }
        let mut flips = 0;
        for (step, mask) in LINES {
            let (up, down) = runs(1 << square.index(), self.opponent.bits() & mask, step);
            if up << step & self.mover.bits() != 0 {
                flips |= up;
            }
            if down >> step & self.mover.bits() != 0 {
                flips |= down;
            }
        }
        SquareSet::from_bits(flips)
    }

    /// The board that the opponent faces after `square`, if the move is legal.
    /// The opponent may have to pass there.
    #[inline]
    pub fn play(self, square: Square) -> Option<Self> {
        let flips = self.flips(square);
        (!flips.is_empty()).then(|| Self {
            mover: self.opponent ^ flips,
            opponent: self.mover | flips | square.into(),
        })
    }

    /// Each legal move with the board that it leads to.
    pub fn successors(self) -> impl Iterator<Item = (Square, Self)> {
        self.legal_moves().iter().filter_map(move |square| Some((square, self.play(square)?)))
    }

    /// The same discs with the other side to move.
    #[inline]
    #[must_use]
    pub const fn passed(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// Whether neither side can move.
    pub fn is_over(self) -> bool {
        self.legal_moves().is_empty() && self.passed().legal_moves().is_empty()
    }

    /// The mover's result if the game ended here, with empty squares going to the winner.
    pub fn final_margin(self) -> DiscMargin {
        let lead = self.mover.len() as i32 - self.opponent.len() as i32;
        DiscMargin::new(lead + lead.signum() * self.empties().len() as i32)
    }
}

/// The unbroken runs of `through` that start next to `from`, towards higher and lower indices.
#[inline]
fn runs(from: u64, through: u64, step: u32) -> (u64, u64) {
    let (mut up, mut down) = (from << step & through, from >> step & through);
    for _ in 0..5 {
        up |= up << step & through;
        down |= down >> step & through;
    }
    (up, down)
}
