use std::fmt;

use reversi_text::{Catalogue, say};

use crate::{Lesson, lessons};

/// The broad cause of an error, which a player can work on. As text it is a name that never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Habit {
    /// Giving corners away, or missing them.
    Corners,
    /// Playing beside an empty corner.
    XSquares,
    /// Running out of safe moves, or letting the opponent keep theirs.
    Mobility,
    /// Flipping discs that touch empty squares.
    Frontier,
    /// Losing edges, and the stable discs that grow from them.
    Edges,
    /// Leaving the opponent the last move in a region.
    Parity,
}

impl Habit {
    /// Every habit, in the order to learn them.
    pub const ALL: &[Self] =
        &[Self::Corners, Self::XSquares, Self::Mobility, Self::Frontier, Self::Edges, Self::Parity];

    /// A word or two to show a player.
    pub fn label(self, text: Catalogue) -> String {
        say!(text, &format!("habit-{self}"))
    }

    /// The lesson that teaches it, and the terms that its sentences use.
    pub fn lesson(self) -> &'static Lesson {
        let lesson = lessons().iter().find(|lesson| lesson.id == self.name());
        lesson.expect("a test finds every habit's lesson")
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Corners => "corners",
            Self::XSquares => "x-squares",
            Self::Mobility => "mobility",
            Self::Frontier => "frontier",
            Self::Edges => "edges",
            Self::Parity => "parity",
        }
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
