use super::{BoardView, ControlIcon, ControlView};
use crate::scene::{ChoiceOptionView, FigureView, UserAction};

/// One row of a page, or of the panel under a board.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum PageRow {
    /// Starts a section.
    Heading {
        /// Its title.
        text: String,
    },
    /// Running text.
    Paragraph {
        /// The text.
        text: String,
    },
    /// A switch.
    Switch {
        /// What it turns on.
        label: String,
        /// A quieter second line.
        detail: Option<String>,
        /// Its state.
        is_on: bool,
        /// Flips it.
        action: UserAction,
    },
    /// One of two or three short options.
    Choice {
        /// What is being chosen.
        label: String,
        /// The options.
        options: Vec<ChoiceOptionView>,
    },
    /// A row to tap.
    Link {
        /// The row.
        link: LinkView,
    },
    /// Wins, losses and ties at one level.
    Record {
        /// The level.
        label: String,
        /// The three figures.
        figures: Vec<FigureView>,
        /// The whole row, for a screen reader.
        spoken: String,
    },
    /// A board to look at.
    Diagram {
        /// The board. Its dots cannot be played.
        board: BoardView,
        /// Goes under it.
        caption: String,
    },
    /// Who was ahead, move by move.
    Graph {
        /// The graph.
        graph: LeadGraphView,
    },
    /// A progress bar.
    Meter {
        /// What it measures, with its figures.
        label: String,
        /// From 0 to 1.
        fraction: f64,
        /// A small button beside it, such as Cancel.
        control: Option<ControlView>,
    },
    /// One to three buttons side by side.
    Buttons {
        /// The buttons.
        controls: Vec<ControlView>,
    },
}

/// A row that does something when tapped.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct LinkView {
    /// The first line.
    pub label: String,
    /// A quieter second line, which may wrap.
    pub detail: Option<String>,
    /// Short text at the far end.
    pub value: Option<String>,
    /// At the near end.
    pub icon: Option<ControlIcon>,
    /// Whether it opens another screen, which iOS shows with a chevron.
    pub opens_screen: bool,
    /// Whether it is the current one of its list: tint it and add a tick.
    pub is_selected: bool,
    /// What to send.
    pub action: UserAction,
}

/// The lead over a game, with the middle line for an even game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct LeadGraphView {
    /// One for the start and one after each move, evenly spaced.
    pub points: Vec<LeadPointView>,
    /// The index of the point that the board shows.
    pub cursor: i32,
    /// Names the upper half.
    pub top_label: String,
    /// Names the lower half.
    pub bottom_label: String,
    /// The graph in words.
    pub spoken: String,
}

/// One point of the graph.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct LeadPointView {
    /// From -1 (bottom) to 1 (top); none until that move has been reviewed.
    pub height: Option<f64>,
    /// Whether it is proven. Draw a solid line between proven points, and dashes elsewhere.
    pub is_exact: bool,
    /// Whether the game was decided here. Draw a dot.
    pub is_key_moment: bool,
    /// Shows this point on the board.
    pub action: UserAction,
}

impl From<LinkView> for PageRow {
    fn from(link: LinkView) -> Self {
        Self::Link { link }
    }
}
