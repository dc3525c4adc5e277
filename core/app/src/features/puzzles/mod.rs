//! Puzzles: the built-in ones, and those made from the player's own mistakes.

mod lists;
mod maker;
mod set;
mod solving;
mod stored;
#[cfg(test)]
mod tests;

pub(crate) use lists::PuzzleSets;
pub(crate) use maker::PuzzleMaker;
pub(crate) use stored::PuzzleProgress;
#[cfg(test)]
pub(crate) use {
    maker::{FindPuzzle, Message as MakerMessage},
    solving::{Judge, Message as SolvingMessage},
};
