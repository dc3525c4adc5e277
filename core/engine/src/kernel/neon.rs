//! The board in one 64-bit lane and the board turned by half in the other, so that every ray
//! points towards higher bits, where a borrow finds its end.
#![allow(unsafe_code)]

use std::arch::{aarch64::*, asm};

use reversi_rules::Square;
use zerocopy::transmute;

use super::{
    Kernel, RAYS,
    rays::{INNER, STEPS},
    units::{Head, Levels, Row, Sums, TURNS, UNIT_CEILING, WEIGHT_ONE},
};
use crate::discs::Discs;

/// The kernel for 64-bit ARM, where NEON is always present.
#[derive(Clone, Copy)]
pub struct Neon;

/// For each square and line, the upward ray and the reversed downward ray.
static RAY_PAIRS: [[[u64; 2]; 4]; 64] = {
    let mut pairs = [[[0; 2]; 4]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (rays, line) = (&RAYS[index / 4], index % 4);
        pairs[index / 4][line] = [rays.up[line], rays.down[line].reverse_bits()];
        index += 1;
    }
    pairs
};

impl Kernel for Neon {
    #[inline(always)]
    fn moves(self, discs: Discs) -> u64 {
        // SAFETY: NEON is part of every aarch64 target with a standard library.
        unsafe { moves(discs) }
    }

    #[inline(always)]
    fn flips(self, discs: Discs, square: Square) -> u64 {
        // SAFETY: NEON is part of every aarch64 target with a standard library.
        unsafe { flips(discs, square) }
    }

    #[inline(always)]
    fn sum_rows<const COUNT: usize>(self, rows: [&Row; COUNT]) -> Levels {
        // SAFETY: NEON is part of every aarch64 target with a standard library.
        unsafe { sum_rows(rows) }
    }

    #[inline(always)]
    fn weigh_units(self, sums: &Sums, head: &Head) -> i32 {
        // SAFETY: NEON is part of every aarch64 target with a standard library.
        unsafe { weigh_units(sums, head) }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        let address = std::ptr::from_ref(value);
        // SAFETY: a prefetch changes no register or memory and cannot fault.
        unsafe { asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, preserves_flags)) }
    }
}

#[inline]
#[target_feature(enable = "neon")]
fn moves(discs: Discs) -> u64 {
    let (mover, opponent) = (both_ways(discs.mover), both_ways(discs.opponent));
    // Along a row, one addition carries through a whole run.
    let through = vandq_u64(opponent, vdupq_n_u64(INNER[0]));
    let starts = vandq_u64(through, vshlq_n_u64::<1>(mover));
    let mut ends = vaddq_u64(through, starts);
    for step in [STEPS[1], STEPS[2], STEPS[3]] {
        let through = if step == 8 { opponent } else { through };
        let (step, double) = (vdupq_n_s64(step as i64), vdupq_n_s64(2 * step as i64));
        let pairs = vandq_u64(through, vshlq_u64(through, step));
        let mut run = vandq_u64(through, vshlq_u64(mover, step));
        for (jump, through) in [(step, through), (double, pairs), (double, pairs)] {
            run = vorrq_u64(run, vandq_u64(through, vshlq_u64(run, jump)));
        }
        ends = vorrq_u64(ends, vshlq_u64(run, step));
    }
    union(ends) & discs.empties()
}

#[inline]
#[target_feature(enable = "neon")]
fn flips(discs: Discs, square: Square) -> u64 {
    let (mover, opponent) = (both_ways(discs.mover), both_ways(discs.opponent));
    let (one, mut flips) = (vdupq_n_u64(1), vdupq_n_u64(0));
    for rays in &RAY_PAIRS[square.index()] {
        // SAFETY: `rays` is the two `u64` that the load reads.
        let ray = unsafe { vld1q_u64(rays.as_ptr()) };
        let stops = vbicq_u64(ray, opponent);
        let bracket = vbicq_u64(vandq_u64(stops, mover), vsubq_u64(stops, one));
        flips = vbslq_u64(ray, vqsubq_u64(bracket, one), flips);
    }
    union(flips)
}

#[inline]
#[target_feature(enable = "neon")]
fn sum_rows<const COUNT: usize>(rows: [&Row; COUNT]) -> Levels {
    let (mut pairs, mut seconds) = ([vdupq_n_s16(0); 4], [vdupq_n_s16(0); 4]);
    for row in rows {
        let row: [int16x8_t; 4] = transmute!(*row);
        for part in 0..4 {
            pairs[part] = vaddq_s16(pairs[part], row[part]);
            seconds[part] = vrsraq_n_s16::<8>(seconds[part], row[part]);
        }
    }
    let first = |part: usize| vmlsq_n_s16(pairs[part], seconds[part], 256);
    let [a, b, c, d] = seconds;
    transmute!([first(0), first(1), a, b, first(2), first(3), c, d])
}

#[inline]
#[target_feature(enable = "neon")]
fn weigh_units(sums: &Sums, head: &Head) -> i32 {
    let (mut squares, mut totals) = ([vdupq_n_u16(0); 2], [vdupq_n_s16(0); 2]);
    for corner in 0..TURNS {
        let mut levels = [vdupq_n_s16(0); 2];
        for (turn, sum) in sums.iter().enumerate() {
            let part: [int16x8_t; 2] = transmute!(sum[(corner + TURNS - turn) % TURNS]);
            levels = [vaddq_s16(levels[0], part[0]), vaddq_s16(levels[1], part[1])];
        }
        for half in 0..2 {
            let active = vmin_u8(vqmovun_s16(levels[half]), vdup_n_u8(UNIT_CEILING as u8));
            squares[half] = vmlal_u8(squares[half], active, active);
            totals[half] = vaddq_s16(totals[half], levels[half]);
        }
    }
    let dot = |[a, b]: [int16x8_t; 2], [x, y]: [int16x8_t; 2]| {
        let first = vmlal_high_s16(vmull_s16(vget_low_s16(a), vget_low_s16(x)), a, x);
        vmlal_high_s16(vmlal_s16(first, vget_low_s16(b), vget_low_s16(y)), b, y)
    };
    let halved = |squares| vreinterpretq_s16_u16(vshrq_n_u16::<1>(squares));
    let squared = dot([halved(squares[0]), halved(squares[1])], transmute!(head.squared));
    vaddvq_s32(vmlaq_n_s32(squared, dot(totals, transmute!(head.plain)), WEIGHT_ONE))
}

#[inline]
#[target_feature(enable = "neon")]
fn both_ways(bits: u64) -> uint64x2_t {
    vcombine_u64(vcreate_u64(bits), vcreate_u64(bits.reverse_bits()))
}

#[inline]
#[target_feature(enable = "neon")]
fn union(both: uint64x2_t) -> u64 {
    vgetq_lane_u64::<0>(both) | vgetq_lane_u64::<1>(both).reverse_bits()
}
