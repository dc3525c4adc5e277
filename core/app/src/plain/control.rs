use crate::scene::{ControlEmphasis, UserAction};

/// A button.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ControlView {
    /// Its text, and its spoken name where only the icon shows.
    pub label: String,
    /// Always present in a toolbar and under a board.
    pub icon: Option<ControlIcon>,
    /// How much it stands out.
    pub emphasis: ControlEmphasis,
    /// Whether it can be used now.
    pub is_enabled: bool,
    /// What to send.
    pub action: UserAction,
}

/// The meaning of an icon. Each shell picks its platform's own picture.
#[expect(missing_docs, reason = "the names say it all")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum ControlIcon {
    About,
    Cancel,
    Copy,
    Delete,
    Done,
    Help,
    Hint,
    Lesson,
    Level,
    Menu,
    NewGame,
    Next,
    OpenFile,
    Paste,
    PastGames,
    Play,
    Previous,
    Puzzle,
    Records,
    Redo,
    Retry,
    Review,
    Settings,
    Share,
    TwoPlayers,
    Undo,
}
