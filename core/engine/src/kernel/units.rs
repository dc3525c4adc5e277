//! The network's arithmetic in plain integers, which the vector kernels match bit for bit.

use std::array::from_fn;

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

/// A board is seen from each corner in turn, clockwise from a1.
pub const TURNS: usize = 4;
/// How many units each corner has.
pub const UNITS: usize = 16;
/// A unit's square grows no further from this on.
pub const UNIT_CEILING: i16 = i8::MAX as i16;
/// A weight of 1 as it is stored.
pub const WEIGHT_ONE: i32 = 32;

/// A number for each unit of a corner.
pub type Units = [i16; UNITS];
/// What one input adds to the units of each corner. It fills a cache line, as each number holds two
/// corners' weights: the first, plus 256 times the second. That is quicker to sum than bytes are.
pub type Row = [Units; TURNS / 2];
/// A sum of rows, with the corners apart.
pub type Levels = [Units; TURNS];
/// The rows as summed after each quarter turn, and then those that are alike for all corners.
pub type Sums = [Levels; TURNS + 1];

/// How one stage of the game turns the units into a value.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Head {
    /// For half the square of a unit that is positive.
    pub squared: Units,
    pub plain: Units,
}

pub fn packed(corners: [[i8; UNITS]; TURNS]) -> Row {
    let pair = |first: i8, second: i8| i16::from(first) + 256 * i16::from(second.max(-i8::MAX));
    from_fn(|half| from_fn(|unit| pair(corners[2 * half][unit], corners[2 * half + 1][unit])))
}

#[inline(always)]
pub fn sum_rows<const COUNT: usize>(rows: [&Row; COUNT]) -> Levels {
    let mut levels = [[0; UNITS]; TURNS];
    for row in rows {
        for (half, pairs) in row.iter().enumerate() {
            for (unit, &pair) in pairs.iter().enumerate() {
                levels[2 * half][unit] += i16::from(pair as i8);
                levels[2 * half + 1][unit] += (pair + 128) >> 8;
            }
        }
    }
    levels
}

#[inline(always)]
pub fn weigh_units(sums: &Sums, head: &Head) -> i32 {
    let mut value = 0_i32;
    for unit in 0..UNITS {
        let (mut squares, mut total) = (0, 0);
        for corner in 0..TURNS {
            let part = |turn: usize| i32::from(sums[turn][(corner + TURNS - turn) % TURNS][unit]);
            let level: i32 = (0..sums.len()).map(part).sum();
            squares += level.clamp(0, UNIT_CEILING.into()).pow(2);
            total += level;
        }
        value = value
            .wrapping_add(squares / 2 * i32::from(head.squared[unit]))
            .wrapping_add((total * i32::from(head.plain[unit])).wrapping_mul(WEIGHT_ONE));
    }
    value
}
