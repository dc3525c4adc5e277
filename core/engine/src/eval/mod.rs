//! The pattern evaluation: the expected final lead as a sum of trained weights.

mod model;
mod patterns;

pub use model::{ANCHORS, Model, ModelError, place_among_anchors};
pub use patterns::{Contents, Sharing, TERMS};

use crate::{discs::Discs, kernel::Kernel};

/// One disc in the units of weights and search values.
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
        (0, _) => -weigh_after_pass(model, discs.empty_count(), contents, replies),
        _ => weigh(model, discs.empty_count(), contents, moves, replies),
    }
}

#[cold]
fn weigh_after_pass(model: &Model, empties: u32, contents: &Contents, replies: u64) -> i32 {
    weigh(model, empties, &contents.passed(), replies, 0)
}

#[inline(always)]
fn weigh(model: &Model, empties: u32, contents: &Contents, moves: u64, replies: u64) -> i32 {
    let weights = model.stage(empties);
    let mut sum = 0;
    contents.each_slot(empties, moves, replies, |slot| sum += i32::from(weights[slot]));
    sum.clamp(1 - WIPEOUT, WIPEOUT - 1)
}
