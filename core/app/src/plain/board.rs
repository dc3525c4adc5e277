use super::{ControlView, PageRow};
use crate::scene::{DiscColor, UserAction};

/// A board with score chips above it, and below it a status, a panel and buttons.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardScreenView {
    /// Black's chip, then White's.
    pub chips: Vec<ScoreChipView>,
    /// The board.
    pub board: BoardView,
    /// One line, such as "Your move".
    pub status: String,
    /// One quieter line, such as "4 legal moves · Last move d3".
    pub detail: String,
    /// The top of the panel. The panel keeps its size with or without it, and scrolls.
    pub banner: Option<BannerView>,
    /// The rest of the panel, such as a review's graph and move list.
    pub rows: Vec<PageRow>,
    /// At most five buttons, within reach of a thumb.
    pub controls: Vec<ControlView>,
}

/// One side's name and count.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ScoreChipView {
    /// The side.
    pub disc: DiscColor,
    /// Such as "You", "Casual" or "White".
    pub name: String,
    /// Its discs on the board.
    pub count: i32,
    /// Whether it is this side's move.
    pub is_active: bool,
    /// The whole chip, for a screen reader.
    pub spoken: String,
}

/// A pass, a hint, a result or the coach's words. The core announces it, so a shell need not.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BannerView {
    /// Sets the tint and the icon.
    pub kind: BannerKind,
    /// A short heading, if it has one.
    pub title: Option<String>,
    /// One or a few sentences.
    pub body: String,
}

/// What a banner is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum BannerKind {
    /// A side had to pass.
    Pass,
    /// A hint or an explanation.
    Coach,
    /// A win, a best move or a right answer.
    Success,
    /// A mistake or a wrong answer.
    Setback,
    /// The end of a game that was not a win.
    Outcome,
}

/// The 64 squares.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardView {
    /// Changes whenever the discs may have. Animate the differences, and drop any press under way.
    pub position_id: u64,
    /// Row by row from a1, at the top left.
    pub squares: Vec<SquareView>,
    /// The colour that a legal move would place, for its preview.
    pub mover: Option<DiscColor>,
    /// a to h; empty when coordinates are off.
    pub column_labels: Vec<String>,
    /// 1 to 8; empty when coordinates are off.
    pub row_labels: Vec<String>,
    /// The board's spoken name. For a diagram, which is one element, it describes the discs.
    pub spoken: String,
    /// The name of a screen reader's list of the legal moves.
    pub legal_moves_label: String,
    /// The name of the screen-reader action that goes to the next legal move.
    pub next_legal_label: String,
    /// The name of the screen-reader action that goes to the previous legal move.
    pub previous_legal_label: String,
}

/// One square.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct SquareView {
    /// Such as "d3".
    pub name: String,
    /// Such as "d3, empty, legal move, flips 1".
    pub spoken: String,
    /// The disc on it.
    pub disc: Option<DiscColor>,
    /// Whether it gets the orange mark.
    pub is_last_move: bool,
    /// How long this disc waits before it turns over, so that flips ripple outward.
    pub flip_delay_ms: i32,
    /// Present where a person may play now. Draw a dot.
    pub legal: Option<LegalMoveView>,
    /// The coach's mark, on an empty square or over a disc.
    pub mark: Option<SquareMark>,
}

/// A move that a person may play.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct LegalMoveView {
    /// The indices of the discs that it flips, to preview while it is pressed.
    pub flips: Vec<i32>,
    /// Such as "−2" for an estimate or "W4" for a proven win. Draw it in place of the dot.
    pub score: Option<String>,
    /// The name of the screen-reader action that plays it, such as "Play d3".
    pub label: String,
    /// What to send. It is tied to this position, so a double tap plays once.
    pub action: UserAction,
}

/// The coach's marks. Each has its own shape, so that none is told by colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum SquareMark {
    /// The move to play: a gold ring.
    Best,
    /// The move that went wrong: a red cross.
    Mistake,
    /// The reply that it allowed: a triangle.
    Reply,
    /// A square that the text talks about: a frame.
    Focus,
}
