//! One line of the board in each of four 64-bit lanes.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use reversi_rules::Square;
use zerocopy::transmute;

use super::{
    Kernel, RAYS,
    rays::{INNER, STEPS},
    units::{Head, Levels, Row, Sums, TURNS, UNIT_CEILING, WEIGHT_ONE},
};
use crate::discs::Discs;

/// The kernel for x86-64 processors since 2013. Only [`Self::detect`] makes one.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn moves(self, discs: Discs) -> u64 {
        // SAFETY: `self` exists, so `detect` found AVX2.
        unsafe { moves(discs) }
    }

    #[inline(always)]
    fn flips(self, discs: Discs, square: Square) -> u64 {
        // SAFETY: `self` exists, so `detect` found AVX2.
        unsafe { flips(discs, square) }
    }

    #[inline(always)]
    fn stable_opponents(self, discs: Discs) -> u64 {
        // SAFETY: `self` exists, so `detect` found AVX2.
        unsafe { stable_opponents(discs) }
    }

    #[inline(always)]
    fn sum_rows<const COUNT: usize>(self, rows: [&Row; COUNT]) -> Levels {
        // SAFETY: `self` exists, so `detect` found AVX2.
        unsafe { sum_rows(rows) }
    }

    #[inline(always)]
    fn weigh_units(self, sums: &Sums, head: &Head) -> i32 {
        // SAFETY: `self` exists, so `detect` found AVX2.
        unsafe { weigh_units(sums, head) }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes no memory.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }

    #[inline(always)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        // SAFETY: `self` exists, so `detect` found every feature that `enter` enables.
        unsafe { enter(body) }
    }
}

#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn enter<R>(body: impl FnOnce() -> R) -> R {
    body()
}

#[inline]
#[target_feature(enable = "avx2")]
fn moves(discs: Discs) -> u64 {
    let (step, double) = (lanes(STEPS), lanes(STEPS.map(|step| 2 * step)));
    let (mover, through) = (splat(discs.mover), and(splat(discs.opponent), lanes(INNER)));
    let up_pairs = and(through, _mm256_sllv_epi64(through, step));
    let down_pairs = _mm256_srlv_epi64(up_pairs, step);
    let mut up = and(through, _mm256_sllv_epi64(mover, step));
    let mut down = and(through, _mm256_srlv_epi64(mover, step));
    for (jump, up_through, down_through) in
        [(step, through, through), (double, up_pairs, down_pairs), (double, up_pairs, down_pairs)]
    {
        up = or(up, and(up_through, _mm256_sllv_epi64(up, jump)));
        down = or(down, and(down_through, _mm256_srlv_epi64(down, jump)));
    }
    union(or(_mm256_sllv_epi64(up, step), _mm256_srlv_epi64(down, step))) & discs.empties()
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips(discs: Discs, square: Square) -> u64 {
    let rays = &RAYS[square.index()];
    let (mover, opponent) = (splat(discs.mover), splat(discs.opponent));

    // Upwards, subtracting one marks all squares up to the first that is not the opponent's.
    let ray = lanes(rays.up);
    let stops = _mm256_andnot_si256(opponent, ray);
    let reach = and(ray, _mm256_xor_si256(stops, _mm256_add_epi64(stops, splat(!0))));
    let run = _mm256_andnot_si256(mover, reach);
    let up = _mm256_andnot_si256(_mm256_cmpeq_epi64(run, reach), run);

    // Downwards, the nearest square is the highest bit, so comparing the mover's discs with the
    // gaps as numbers tells which comes first. No downward ray holds the sign bit.
    let ray = lanes(rays.down);
    let own = and(mover, ray);
    let gaps = _mm256_xor_si256(_mm256_andnot_si256(opponent, ray), own);
    let mut shadow = own;
    for times in [1, 2, 4] {
        shadow = or(shadow, _mm256_srlv_epi64(shadow, lanes(STEPS.map(|step| times * step))));
    }
    let down = _mm256_andnot_si256(shadow, and(ray, _mm256_cmpgt_epi64(own, gaps)));
    union(or(up, down))
}

/// The same steps as [`super::scalar::stable_opponents`].
#[inline]
#[target_feature(enable = "avx2")]
fn stable_opponents(discs: Discs) -> u64 {
    let (step, inner) = (lanes(STEPS), lanes(INNER));
    let (mut up, mut down) = (splat(discs.empties()), splat(discs.empties()));
    let (mut up_through, mut down_through) = (inner, inner);
    for times in [1, 2, 4] {
        let jump = lanes(STEPS.map(|step| times * step));
        up = or(up, and(up_through, _mm256_sllv_epi64(up, jump)));
        down = or(down, and(down_through, _mm256_srlv_epi64(down, jump)));
        up_through = and(up_through, _mm256_sllv_epi64(up_through, jump));
        down_through = and(down_through, _mm256_srlv_epi64(down_through, jump));
    }
    let open = and(or(up, down), inner);
    let mut stable = discs.opponent & !union(open);
    loop {
        let known = splat(stable);
        let guarded = or(_mm256_sllv_epi64(known, step), _mm256_srlv_epi64(known, step));
        let grown = discs.opponent & !union(_mm256_andnot_si256(guarded, open));
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn sum_rows<const COUNT: usize>(rows: [&Row; COUNT]) -> Levels {
    let (mut pairs, mut seconds) = ([_mm256_setzero_si256(); 2], [_mm256_setzero_si256(); 2]);
    for row in rows {
        for half in 0..2 {
            let pair: __m256i = transmute!(row[half]);
            pairs[half] = _mm256_add_epi16(pairs[half], pair);
            // A division by 256, rounded.
            let second = _mm256_mulhrs_epi16(pair, _mm256_set1_epi16(128));
            seconds[half] = _mm256_add_epi16(seconds[half], second);
        }
    }
    let first = |half: usize| _mm256_sub_epi16(pairs[half], _mm256_slli_epi16::<8>(seconds[half]));
    transmute!([first(0), seconds[0], first(1), seconds[1]])
}

#[inline]
#[target_feature(enable = "avx2")]
fn weigh_units(sums: &Sums, head: &Head) -> i32 {
    let zero = _mm256_setzero_si256();
    let (mut squares, mut totals) = (zero, zero);
    for corner in 0..TURNS {
        let mut levels = zero;
        for (turn, sum) in sums.iter().enumerate() {
            levels = _mm256_add_epi16(levels, transmute!(sum[(corner + TURNS - turn) % TURNS]));
        }
        let active =
            _mm256_min_epi16(_mm256_max_epi16(levels, zero), _mm256_set1_epi16(UNIT_CEILING));
        squares = _mm256_add_epi16(squares, _mm256_mullo_epi16(active, active));
        totals = _mm256_add_epi16(totals, levels);
    }
    let squared = _mm256_madd_epi16(_mm256_srli_epi16::<1>(squares), transmute!(head.squared));
    let plain = _mm256_madd_epi16(totals, transmute!(head.plain));
    let plain = _mm256_slli_epi32::<{ WEIGHT_ONE.ilog2() as i32 }>(plain);
    let parts: [i32; 8] = transmute!(_mm256_add_epi32(squared, plain));
    parts.into_iter().fold(0, i32::wrapping_add)
}

#[inline]
#[target_feature(enable = "avx2")]
fn lanes([a, b, c, d]: [u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat(bits: u64) -> __m256i {
    _mm256_set1_epi64x(bits as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn and(a: __m256i, b: __m256i) -> __m256i {
    _mm256_and_si256(a, b)
}

#[inline]
#[target_feature(enable = "avx2")]
fn or(a: __m256i, b: __m256i) -> __m256i {
    _mm256_or_si256(a, b)
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(lines: __m256i) -> u64 {
    let half = _mm_or_si128(_mm256_castsi256_si128(lines), _mm256_extracti128_si256::<1>(lines));
    _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64
}
