//! The plain view: a scene in the types of the first release, which the terminal draws.
//!
//! These types are exhaustive, so none of them may gain a field or a case.

mod board;
mod control;
mod cue;
mod page;
mod projection;
mod rows;

pub use board::*;
pub use control::*;
pub use cue::*;
pub use page::*;

use crate::scene::ThemeChoice;

/// Everything on show. Each view is complete, so a shell may skip some.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct AppView {
    /// Grows with every change.
    pub revision: u64,
    /// The navigation stack, root first. Never empty.
    pub screens: Vec<ScreenView>,
    /// A question that covers the screens until it is answered.
    pub dialog: Option<DialogView>,
    /// News that shows over any screen without blocking it.
    pub notice: Option<NoticeView>,
    /// One-off things to do, oldest first. Each stays until it is acknowledged.
    pub cues: Vec<CueView>,
    /// Light, dark or as the system is.
    pub theme: ThemeChoice,
    /// Whether the computer or the coach is at work, so that another view will follow.
    pub is_busy: bool,
    /// The name of the back button.
    pub back_label: String,
    /// Read no more of a file than this. It is one byte more than the core accepts.
    pub import_byte_limit: i32,
}

/// One screen of the navigation stack.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ScreenView {
    /// Stays the same while the screen is open, and is never reused.
    pub id: u64,
    /// For the top bar.
    pub title: String,
    /// At most three icon buttons for the top bar.
    pub toolbar: Vec<ControlView>,
    /// What fills the screen.
    pub content: ScreenContent,
}

/// The two kinds of screen.
#[expect(clippy::large_enum_variant, reason = "a view holds only a few screens")]
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum ScreenContent {
    /// A game, a review, a puzzle or a lesson.
    Board {
        /// The board and its panel.
        screen: BoardScreenView,
    },
    /// A scrolling list.
    Page {
        /// From top to bottom.
        rows: Vec<PageRow>,
        /// Which part of a paged list this is. Scroll to the top when it changes.
        page_number: i32,
    },
}

/// A question or a message that needs an answer.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DialogView {
    /// The question.
    pub title: String,
    /// What follows from it.
    pub body: String,
    /// Goes ahead; none when the dialog only informs.
    pub confirm: Option<ControlView>,
    /// Closes the dialog. Also for back and a tap outside.
    pub dismiss: ControlView,
}

/// Storage trouble, or a short confirmation that leaves by itself.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct NoticeView {
    /// What happened.
    pub text: String,
    /// Whether it is trouble.
    pub is_warning: bool,
    /// Hides it.
    pub dismiss: ControlView,
}
