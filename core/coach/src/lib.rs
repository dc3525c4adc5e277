//! Says in words why a move is good or bad: hints, reviews, puzzles and lessons.
//!
//! The engine ranks the moves. The coach then follows best play after two of them, and tells what
//! one line loses that the other keeps. It starts no thread and does no I/O. Each call that searches
//! gives the same answer whatever the engine searched before, or `None` when it is stopped.
//!
//! ```
//! use reversi_engine::{Engine, StopSignal};
//! use reversi_rules::{Game, Position};
//! use reversi_text::Catalogue;
//!
//! let game = Game::from_transcript(Position::START, "d3c3b3b2c4a3")?;
//! let hint = reversi_coach::hint(&mut Engine::new(1), game.position(), &StopSignal::default());
//! let hint = hint.ok_or("the game is over")?;
//! assert!(hint.sentence(Catalogue::default()).contains(&hint.square.to_string()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod cause;
mod explanation;
mod facts;
pub mod fitting;
mod habit;
mod hint;
mod lesson;
mod line;
mod moments;
mod notes;
mod puzzle;
mod review;
mod stability;
mod turning;
mod verdict;

pub use explanation::Explanation;
pub use habit::Habit;
pub use hint::{Hint, hint, score_dots};
pub use lesson::{Lesson, LessonStep, lessons};
pub use line::Line;
pub use moments::{accuracy, accuracy_of_losses, key_moments, turning_point};
pub use notes::MoveNotes;
pub use puzzle::{
    Defence, Grade, Judgement, Puzzle, Task, Theme, built_in_puzzles, find_puzzle, judge,
    puzzle_from_any_mistake, puzzle_from_mistake, retired_puzzles,
};
pub use review::{MoveReview, review, review_move};
pub use turning::TurningMove;
pub use verdict::Verdict;
