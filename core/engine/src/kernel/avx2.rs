//! One line of the board in each of four 64-bit lanes.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use reversi_rules::Square;

use super::{
    Kernel, RAYS,
    rays::{INNER, STEPS},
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
