//! The rules, and short lessons that are played on the board.

mod how_to_play;
mod list;
mod sitting;
mod stored;
#[cfg(test)]
mod tests;

pub(crate) use how_to_play::HowToPlay;
pub(crate) use list::LessonList;
pub(crate) use sitting::Sitting;
pub(crate) use stored::LessonProgress;
