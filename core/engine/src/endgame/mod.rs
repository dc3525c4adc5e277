//! The solver for the last squares, where nearly all of an endgame's nodes are.
//!
//! It counts whole discs and asks one question: is the final lead above `alpha`? An answer above
//! `alpha` is a lower bound, and any other an upper bound.

mod cache;
mod last;

use std::hint::select_unpredictable;

pub use cache::ProofCache;
#[cfg(test)]
pub use last::last_flip_count;
use reversi_rules::{Square, SquareSet};

use crate::{
    discs::{BESIDE_CORNERS, CORNERS, Discs, Squares, bit, lowest, prefer},
    kernel::Kernel,
};

/// The solver takes boards with up to this many empty squares. A move's rank has room for 16.
pub const MAX_EMPTIES: u32 = 11;
/// Below every final lead.
const NO_MOVE: i32 = -65;
const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// What the order of moves needs to know of a square.
#[derive(Clone, Copy)]
struct Place {
    quadrant: u64,
    neighbours: u64,
    /// Above zero, which is the cost of a remembered move.
    cost: u32,
}

static PLACES: [Place; 64] = {
    let mut places = [Place { quadrant: 0, neighbours: 0, cost: 0 }; 64];
    let mut index = 0;
    while index < 64 {
        let square = 1 << index;
        places[index] = Place {
            quadrant: QUADRANTS[index / 32 * 2 + index / 4 % 2],
            neighbours: SquareSet::from_bits(square).neighbours().bits(),
            cost: 1
                + 8 * (CORNERS & square == 0) as u32
                + 4 * (BESIDE_CORNERS & square != 0) as u32,
        };
        index += 1;
    }
    places
};

pub struct Solver<'a, K> {
    kernel: K,
    cache: &'a mut ProofCache,
    pub nodes: u64,
}

/// A board with what its parent already worked out.
#[derive(Clone, Copy, Default)]
struct Node {
    discs: Discs,
    moves: u64,
}

impl<'a, K: Kernel> Solver<'a, K> {
    pub fn new(kernel: K, cache: &'a mut ProofCache) -> Self {
        Self { kernel, cache, nodes: 0 }
    }

    #[inline(always)]
    pub fn test(&mut self, discs: Discs, alpha: i32) -> i32 {
        let (node, odd) = (self.node(discs), odd_quadrants(discs));
        match discs.empty_count() {
            0 => discs.final_lead(),
            1 => self.last_one(discs.mover, lowest(discs.empties())),
            2 => self.last_two(discs, alpha),
            3 => self.call_by_parity::<3>(node, odd, alpha),
            4 => self.call_by_parity::<4>(node, odd, alpha),
            5 => self.call_by_parity::<5>(node, odd, alpha),
            _ => self.call_by_mobility(node, odd, alpha),
        }
    }

    #[inline(always)]
    fn node(&self, discs: Discs) -> Node {
        Node { discs, moves: self.kernel.moves(discs) }
    }

    #[inline(always)]
    fn call_by_parity<const EMPTIES: u32>(&mut self, node: Node, odd: u64, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.by_parity::<EMPTIES>(node, odd, alpha),
        )
    }

    /// Three to five empty squares: moves in quadrants with an odd number of them come first.
    #[inline(always)]
    fn by_parity<const EMPTIES: u32>(&mut self, node: Node, odd: u64, alpha: i32) -> i32 {
        let Node { discs, mut moves } = node;
        self.nodes += 1;
        if moves == 0 {
            let passed = self.node(discs.passed());
            if passed.moves == 0 {
                return discs.final_lead();
            }
            return -self.call_by_parity::<EMPTIES>(passed, odd, -alpha - 1);
        }
        if EMPTIES >= 4
            && let Some(ceiling) = stability_ceiling(self.kernel, discs, alpha)
        {
            return ceiling;
        }
        let mut best = NO_MOVE;
        while moves != 0 {
            let mut first = prefer(moves, odd);
            if EMPTIES >= 4 {
                first = prefer(prefer(first, !BESIDE_CORNERS), CORNERS);
            }
            let square = lowest(first);
            moves ^= bit(square);
            let after = discs.after(square, self.kernel.flips(discs, square));
            let odd = odd ^ PLACES[square.index()].quadrant;
            let lead = -match EMPTIES {
                3 => self.last_two(after, -alpha - 1),
                4 => self.by_parity::<3>(self.node(after), odd, -alpha - 1),
                _ => self.by_parity::<4>(self.node(after), odd, -alpha - 1),
            };
            if lead > alpha {
                return lead;
            }
            best = best.max(lead);
        }
        best
    }

    #[inline(always)]
    fn call_by_mobility(&mut self, node: Node, odd: u64, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.by_mobility(node, odd, alpha),
        )
    }

    /// Six or more empty squares: moves that leave few replies come first.
    #[inline(always)]
    fn by_mobility(&mut self, node: Node, odd: u64, alpha: i32) -> i32 {
        let Node { discs, mut moves } = node;
        self.nodes += 1;
        if moves == 0 {
            let passed = self.node(discs.passed());
            if passed.moves == 0 {
                return discs.final_lead();
            }
            return -self.call_by_mobility(passed, odd, -alpha - 1);
        }
        let mut proof = self.cache.get(discs);
        if i32::from(proof.lower) > alpha {
            return proof.lower.into();
        }
        if i32::from(proof.upper) <= alpha {
            return proof.upper.into();
        }
        if let Some(ceiling) = stability_ceiling(self.kernel, discs, alpha) {
            return ceiling;
        }

        // A rank is a move's cost, square and place in `children` in one number, to sort by `min`.
        let mut children = [Node::default(); 16];
        let (mut ranks, mut rank) = ([u32::MAX; 16], u32::MAX);
        for (index, square) in Squares(moves).enumerate() {
            let child = self.node(discs.after(square, self.kernel.flips(discs, square)));
            let cost = cost(square, child.moves, discs.empties(), odd);
            let cost = select_unpredictable(Some(square) == proof.best, 0, cost);
            children[index % 16] = child;
            ranks[index % 16] = cost << 10 | (square.index() << 4 | index) as u32;
            rank = rank.min(ranks[index % 16]);
        }
        let mut best = NO_MOVE;
        loop {
            let (child, square) = (children[rank as usize % 16], lowest(1 << (rank >> 4 & 63)));
            moves ^= bit(square);
            let odd = odd ^ PLACES[square.index()].quadrant;
            let lead = -if discs.empty_count() == 6 {
                self.call_by_parity::<5>(child, odd, -alpha - 1)
            } else {
                self.call_by_mobility(child, odd, -alpha - 1)
            };
            if lead > alpha {
                (proof.lower, proof.best) = (lead as i8, Some(square));
                self.cache.store(proof);
                return lead;
            }
            best = best.max(lead);
            if moves == 0 {
                break;
            }
            // Ranks that were already tried wrap around to the top.
            let floor = rank + 1;
            rank = u32::MAX;
            for other in &ranks {
                rank = rank.min(other.wrapping_sub(floor));
            }
            rank += floor;
        }
        proof.upper = best as i8;
        self.cache.store(proof);
        best
    }
}

/// Grows with the work of refuting the `replies` to a move, and with the chance that one holds.
#[inline(always)]
fn cost(square: Square, replies: u64, empties: u64, odd: u64) -> u32 {
    let place = &PLACES[square.index()];
    16 * (replies.count_ones() + (replies & CORNERS).count_ones())
        + 12 * u32::from(odd & bit(square) == 0)
        + 8 * u32::from(place.neighbours & empties != 0)
        + place.cost
}

/// The quadrants with an odd number of empty squares, in which the mover may get the last move.
#[inline(always)]
fn odd_quadrants(discs: Discs) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((discs.empties() & quadrant).count_ones() % 2);
    }
    odd
}

/// The most that the mover can win by, if the opponent's stable discs keep it to `alpha` or less.
#[inline(always)]
pub fn stability_ceiling(kernel: impl Kernel, discs: Discs, alpha: i32) -> Option<i32> {
    // Counting pays only if the opponent has discs to spare: many of them will not be stable.
    let spare = discs.opponent.count_ones() as i32 - (64 - alpha) / 2;
    if 2 * spare < 3 * discs.empty_count() as i32 {
        return None;
    }
    let ceiling = 64 - 2 * kernel.stable_opponents(discs).count_ones() as i32;
    (ceiling <= alpha).then_some(ceiling)
}
