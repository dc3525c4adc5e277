//! Rated opponents: one way of choosing a move, with faults that fade as the rating rises.

mod ladder;
mod manner;
mod strength;

pub use ladder::RUNGS;
pub use manner::Manner;
pub use strength::{Strength, StrengthError};
