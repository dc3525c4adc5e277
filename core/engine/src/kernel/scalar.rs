//! Plain integer routines, for kernels that have nothing faster.

use super::rays::{INNER, STEPS};
use crate::discs::Discs;

#[inline(always)]
pub fn moves(discs: Discs) -> u64 {
    let mut ends = 0;
    for line in 0..4 {
        let (step, through) = (STEPS[line], discs.opponent & INNER[line]);
        let pairs = through & through << step;
        let (mut up, mut down) = (through & discs.mover << step, through & discs.mover >> step);
        up |= through & up << step;
        down |= through & down >> step;
        for _ in 0..2 {
            up |= pairs & up << (2 * step);
            down |= pairs >> step & down >> (2 * step);
        }
        ends |= up << step | down >> step;
    }
    ends & discs.empties()
}

/// A disc is stable if each of its lines is full, or ends or has a stable friend beside it.
#[inline(always)]
pub fn stable_opponents(discs: Discs) -> u64 {
    let mut open = [0; 4];
    for line in 0..4 {
        let (step, inner) = (STEPS[line], INNER[line]);
        let (mut up, mut down) = (discs.empties(), discs.empties());
        let (mut up_through, mut down_through) = (inner, inner);
        for jump in [step, 2 * step, 4 * step] {
            up |= up_through & up << jump;
            down |= down_through & down >> jump;
            up_through &= up_through << jump;
            down_through &= down_through >> jump;
        }
        open[line] = (up | down) & inner;
    }
    let mut stable = 0;
    loop {
        let mut exposed = 0;
        for line in 0..4 {
            exposed |= open[line] & !(stable << STEPS[line] | stable >> STEPS[line]);
        }
        if discs.opponent & !exposed == stable {
            return stable;
        }
        stable = discs.opponent & !exposed;
    }
}
