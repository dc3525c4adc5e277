//! Puzzles: the built-in ones, one of them each day, and those made from the player's own mistakes.

mod choice;
mod clock_watcher;
mod grid;
mod hub;
mod key;
mod level;
mod maker;
mod set;
mod solving;
mod source;
mod standing;
mod stored;
mod streak;
#[cfg(test)]
mod tests;

pub(crate) use clock_watcher::ClockWatcher;
pub(crate) use hub::PuzzleHub;
pub(crate) use maker::PuzzleMaker;
pub(crate) use solving::Solving;
pub(crate) use stored::PuzzleProgress;
#[cfg(test)]
pub(crate) use {
    maker::{FindPuzzle, Message as MakerMessage},
    solving::{Job, Message as SolvingMessage},
    stored::OwnPuzzle,
};
