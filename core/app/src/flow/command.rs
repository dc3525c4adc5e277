//! What a control asks for. It crosses to the shell as opaque text, so shells cannot depend on it.

use reversi_rules::{Side, Square};
use serde::{Deserialize, Serialize};

use super::puzzle::PuzzleSet;
use crate::{
    ThemeChoice, UserAction,
    saved::{GameId, Players},
};

/// A command with the id of the screen, dialog or notice that it was drawn on. It is dropped if
/// that is no longer in front, so a double tap cannot reach whatever came next.
#[derive(Serialize, Deserialize)]
pub(crate) struct Press(pub u64, pub Command);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    Confirm,
    Dismiss,
    Open(Destination),
    TurnPage(usize),
    Tap {
        position_id: u64,
        square: Square,
    },

    ChooseSide(Side),
    Start(Players),
    Undo,
    Redo,
    Hint,
    Copy,
    Share,

    SetTheme(ThemeChoice),
    Set(Preference, bool),
    ResetRecords,
    Paste,
    PickFile,

    /// Shows the board after this many moves, or this step of a lesson.
    GoTo(usize),
    SetAnalysing(bool),
    PlayOn,
    DeleteGame,
    TryAgain,
    NextPuzzle,
    FinishLesson,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Destination {
    Setup,
    Menu,
    Settings,
    Records,
    HowToPlay,
    About,
    Licence(usize),
    Import,
    PastGames,
    Puzzles,
    PuzzleList(PuzzleSet),
    Puzzle(PuzzleSet, usize),
    Lessons,
    Lesson(usize),
    ReviewCurrent,
    ReviewPast(GameId),
    ReviewImported(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Preference {
    Sound,
    Haptics,
    Coordinates,
    DotScores,
}

impl Command {
    pub fn on(self, owner_id: u64) -> UserAction {
        let command = serde_json::to_string(&Press(owner_id, self)).unwrap_or_default();
        UserAction::Press { command }
    }
}
