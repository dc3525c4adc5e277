//! The evaluation: the expected final lead of a board, from trained weights.

mod cache;
pub mod linear;
mod model;
mod network;
mod patterns;

pub use cache::ValueCache;
pub use model::{Model, ModelError};
pub use network::Contents;

use crate::{discs::Discs, kernel::Kernel};

/// One disc in the units of search values.
pub const DISC: i32 = 8;
/// The value of winning every square. An estimate stays below it.
pub const WIPEOUT: i32 = 64 * DISC;

/// The value of `discs` for the mover, who has `moves`. A finished game gets its result.
#[inline(always)]
pub fn evaluate(
    kernel: impl Kernel,
    model: &Model,
    discs: Discs,
    contents: &Contents,
    moves: u64,
) -> i32 {
    let replies = kernel.moves(discs.passed());
    match (moves, replies) {
        (0, 0) => discs.final_lead() * DISC,
        (0, _) => -weigh(kernel, model, discs.passed(), &contents.passed(), replies, 0),
        _ => weigh(kernel, model, discs, contents, moves, replies),
    }
}

/// One copy serves the whole search, which keeps it in the instruction cache.
#[inline(always)]
fn weigh(
    kernel: impl Kernel,
    model: &Model,
    discs: Discs,
    contents: &Contents,
    moves: u64,
    replies: u64,
) -> i32 {
    kernel.enter(
        #[inline(always)]
        move || {
            model.weigh(kernel, discs, contents, moves, replies).clamp(1 - WIPEOUT, WIPEOUT - 1)
        },
    )
}
