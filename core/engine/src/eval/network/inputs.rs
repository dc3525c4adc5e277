//! What the network sees of a board: one slot for each pattern, and for each side's moves.

use reversi_rules::Square;

use crate::{
    discs::Discs,
    eval::patterns::{Lanes, Layout, Pattern, turned},
    kernel::units::TURNS,
};

/// The second is the mirror image of the first, and has its weights.
pub const PATTERNS: [Pattern; 11] = [
    Pattern("a1a2a3a4b1b2b3b4", TURNS),
    Pattern("a1b1c1d1a2b2c2d2", TURNS),
    Pattern("a1b1c1a2b2c2a3b3", TURNS),
    Pattern("a1b1c1d1e1f1g1h1", TURNS),
    Pattern("c1d1e1f1c2d2e2f2", TURNS),
    Pattern("a2b2c2d2e2f2g2h2", TURNS),
    Pattern("a3b3c3d3e3f3g3h3", TURNS),
    Pattern("a4b4c4d4e4f4g4h4", TURNS),
    Pattern("a1b2c3d4e5f6g7h8", TURNS),
    Pattern("b1c2d3e4f5g6h7", TURNS),
    Pattern("c1d2e3f4g5h6", TURNS),
];
const GLANCE_LANES: usize = 9 * TURNS;
const SLOTS_IN_A_TURN: usize = PATTERNS.len() + 2;
/// The images, rounded up to whole vectors.
const LANES: usize = (TURNS * PATTERNS.len()).next_multiple_of(16);
static LAYOUT: Layout<LANES> = Layout::new(&PATTERNS);
const CENTRES: [usize; LANES] = LAYOUT.centres;

/// Which of these squares a side can play on hangs on whole lines, which no pattern there sees.
pub const CORNER: Pattern = Pattern("a1b1c1a2b2c2a3b3c3", TURNS);
const ACCESS: usize = LAYOUT.slots;
const ACCESS_SLOTS: usize = 1 << CORNER.len();
pub const MOBILITY: usize = ACCESS + 2 * ACCESS_SLOTS;
/// Move counts from this on share a slot.
const MANY_MOVES: usize = 24;
const EMPTIES: usize = MOBILITY + 2 * (MANY_MOVES + 1);
/// A board that was set up by hand may have more, but no game to learn from does.
pub const MAX_EMPTIES: u32 = 60;
pub const SLOTS: usize = EMPTIES + MAX_EMPTIES as usize + 1;
const _: () = assert!(SLOTS <= 1 << u16::BITS, "a slot is a u16");

/// The first square of the block of three by three in each corner.
const CORNER_STARTS: [u32; TURNS] = [0, 5, 45, 40];

/// The squares of one such block as nine bits.
#[inline(always)]
const fn gathered(squares: u64, turn: usize) -> usize {
    let block = squares >> CORNER_STARTS[turn] & 0x07_0707;
    ((block * (1 << 22 | 1 << 11 | 1)) >> 16) as usize % ACCESS_SLOTS
}

/// The same nine bits in the order of [`CORNER`], as if the corner were a1.
static UPRIGHT: [[u16; ACCESS_SLOTS]; TURNS] = {
    let mut upright = [[0; ACCESS_SLOTS]; TURNS];
    let mut index = 0;
    while index < TURNS * ACCESS_SLOTS {
        let (turn, content) = (index / ACCESS_SLOTS, index % ACCESS_SLOTS);
        let (mut squares, mut digit) = (0, 0);
        while digit < CORNER.len() {
            squares |= (content as u64 >> digit & 1) << turned(CORNER.square(digit), turn).index();
            digit += 1;
        }
        upright[turn][gathered(squares, turn)] = content as u16;
        index += 1;
    }
    upright
};

/// The content of every pattern on one board. A search carries it from move to move.
#[derive(Clone, Copy)]
pub struct Contents(Lanes<LANES>);

impl Contents {
    #[inline(always)]
    pub fn of(discs: Discs) -> Self {
        Self(LAYOUT.contents(discs))
    }

    #[inline(always)]
    pub fn after(&self, square: Square, flips: u64) -> Self {
        Self(LAYOUT.after(&self.0, square, flips))
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self(self.0.passed())
    }

    #[inline(always)]
    fn slot(&self, lane: usize) -> u16 {
        (CENTRES[lane] as u16).wrapping_add_signed(self.0.0[lane])
    }
}

/// A board on which the mover has a move, as the network takes it.
pub struct Inputs<'a> {
    pub contents: &'a Contents,
    pub moves: u64,
    pub replies: u64,
    /// At most [`MAX_EMPTIES`].
    pub empties: usize,
}

impl<'a> Inputs<'a> {
    #[inline(always)]
    pub fn new(discs: Discs, contents: &'a Contents, moves: u64, replies: u64) -> Self {
        Self { contents, moves, replies, empties: discs.empty_count().min(MAX_EMPTIES) as usize }
    }

    /// The slots of the board as seen after so many quarter turns.
    #[inline(always)]
    pub fn slots(&self, turn: usize) -> [u16; SLOTS_IN_A_TURN] {
        let mut slots = [0; SLOTS_IN_A_TURN];
        let [patterns @ .., moves, replies] = &mut slots;
        for (pattern, slot) in patterns.iter_mut().enumerate() {
            *slot = self.contents.slot(TURNS * pattern + turn);
        }
        *moves = access_slot(self.moves, turn);
        *replies = access_slot(self.replies, turn) + ACCESS_SLOTS as u16;
        slots
    }

    /// The slots that are the same from every side.
    #[inline(always)]
    pub fn counts(&self) -> [u16; 3] {
        [
            mobility_slot(self.moves),
            mobility_slot(self.replies) + MANY_MOVES as u16 + 1,
            (EMPTIES + self.empties) as u16,
        ]
    }
}

/// What [`Glance`](super::Glance) sees: the first patterns, and the mover's moves.
#[inline(always)]
pub fn glance_slots(contents: &Contents, moves: u64) -> [u16; GLANCE_LANES + TURNS + 1] {
    let mut slots = [mobility_slot(moves); _];
    for (lane, slot) in slots[..GLANCE_LANES].iter_mut().enumerate() {
        *slot = contents.slot(lane);
    }
    for turn in 0..TURNS {
        slots[GLANCE_LANES + turn] = access_slot(moves, turn);
    }
    slots
}

#[inline(always)]
fn access_slot(moves: u64, turn: usize) -> u16 {
    ACCESS as u16 + UPRIGHT[turn][gathered(moves, turn)]
}

#[inline(always)]
fn mobility_slot(moves: u64) -> u16 {
    (MOBILITY + MANY_MOVES.min(moves.count_ones() as usize)) as u16
}
