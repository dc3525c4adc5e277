//! Moves, flips and the network's arithmetic, in one version for each instruction set.
//!
//! The searches are generic over [`Kernel`], so each is compiled once for each version with the
//! kernel inlined.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(any(test, not(target_arch = "aarch64")))]
mod portable;
mod rays;
mod scalar;
#[cfg(test)]
mod tests;
pub mod units;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
#[cfg(target_arch = "aarch64")]
pub use neon::Neon;
#[cfg(any(test, not(target_arch = "aarch64")))]
pub use portable::Portable;
pub use rays::RAYS;
use reversi_rules::Square;

use self::units::{Head, Levels, Row, Sums};
use crate::discs::Discs;

/// A value of this type is proof that the processor has the kernel's instructions.
pub trait Kernel: Copy + Send + Sync {
    /// Where the mover may play.
    #[inline(always)]
    fn moves(self, discs: Discs) -> u64 {
        scalar::moves(discs)
    }

    /// What playing on the empty `square` turns; nothing if that is illegal.
    fn flips(self, discs: Discs, square: Square) -> u64;

    /// Some of the opponent's discs that can never be flipped.
    #[inline(always)]
    fn stable_opponents(self, discs: Discs) -> u64 {
        scalar::stable_opponents(discs)
    }

    /// The weights of `rows`, added up for each corner.
    #[inline(always)]
    fn sum_rows<const COUNT: usize>(self, rows: [&Row; COUNT]) -> Levels {
        units::sum_rows(rows)
    }

    /// The network's value, in the units of a squared weight times those of `head`.
    #[inline(always)]
    fn weigh_units(self, sums: &Sums, head: &Head) -> i32 {
        units::weigh_units(sums, head)
    }

    /// Starts loading `value` into the cache.
    #[inline(always)]
    fn prefetch<T>(self, _value: &T) {}

    /// Calls `body` as a function of its own that may use the kernel's instructions. `body` and
    /// all that it calls on the way to the kernel must be `#[inline(always)]`, or they run slowly.
    #[inline(never)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }
}

/// Evaluates `$body` with `$kernel` bound to the fastest kernel that this processor runs.
macro_rules! with_fastest_kernel {
    ($kernel:ident => $body:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = $crate::kernel::Avx2::detect() {
                break 'chosen $body;
            }
            #[cfg(target_arch = "aarch64")]
            let $kernel = $crate::kernel::Neon;
            #[cfg(not(target_arch = "aarch64"))]
            let $kernel = $crate::kernel::Portable;
            break 'chosen $body;
        }
    };
}
pub(crate) use with_fastest_kernel;
