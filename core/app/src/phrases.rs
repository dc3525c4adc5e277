//! Sentences that are both shown and announced, or that several screens share.

use reversi_engine::Level;
use reversi_rules::{
    IllegalMove, Position, Side, Turn,
    notation::{self, Fault, NotationError},
};
use reversi_text::{Catalogue, say};

use crate::{
    flow::Notice,
    storage::{Damage, SaveError},
};

/// How a message selects its subject: `you`, `black` or `white`.
pub(crate) fn who(side: Side, you: Option<Side>) -> String {
    if you == Some(side) { "you".to_owned() } else { side.to_string() }
}

pub(crate) fn side(text: Catalogue, side: Side) -> String {
    say!(text, "side-name", side = side.to_string())
}

pub(crate) fn level(text: Catalogue, level: Level) -> String {
    say!(text, "level-name", level = level.to_string())
}

pub(crate) fn turn(text: Catalogue, turn: &Turn, you: Option<Side>) -> String {
    let (who, square) = (who(turn.side(), you), turn.square.to_string());
    say!(text, "turn-spoken", who = who, square = square, flips = turn.flips.len())
}

pub(crate) fn pass(text: Catalogue, passer: Side, you: Option<Side>) -> String {
    let key = match you {
        Some(you) if you == passer => "pass-by-you",
        Some(_) => "pass-to-you",
        None => "pass-between-players",
    };
    say!(text, key, passer = passer.to_string())
}

/// The outcome of a finished game, with the reader's or the winner's count first.
pub(crate) fn result(text: Catalogue, end: Position, you: Option<Side>) -> String {
    let first = you.or(end.leader()).unwrap_or(Side::Black);
    let outcome = match end.leader() {
        None => "tie".to_owned(),
        Some(winner) if you == Some(!winner) => "loss".to_owned(),
        Some(winner) => who(winner, you),
    };
    say!(text, "result", outcome = outcome, first = end.count(first), second = end.count(!first))
}

/// `seconds` counts from 1970 in local time.
pub(crate) fn date(text: Catalogue, seconds: i64) -> String {
    let date =
        time::UtcDateTime::from_unix_timestamp(seconds).unwrap_or(time::UtcDateTime::UNIX_EPOCH);
    let (day, month, year) = (date.day(), u8::from(date.month()), date.year().to_string());
    say!(text, "date", day = day, month = month, year = year)
}

pub(crate) fn notice(text: Catalogue, notice: Notice) -> String {
    let key = match notice {
        Notice::NotSaving(SaveError::DiskFull) => "notice-disk-full",
        Notice::NotSaving(SaveError::ReadOnly) => "notice-read-only",
        Notice::NotSaving(SaveError::DiskFailed) => "notice-disk-failed",
        Notice::NotSaving(SaveError::InUse) => "notice-in-use",
        Notice::NotSaving(SaveError::NewerVersion) => "notice-newer-version",
        Notice::NotSaving(SaveError::Unreadable) => "notice-unreadable",
        Notice::SaveDamaged(Damage::Recovered) => "notice-save-recovered",
        Notice::SaveDamaged(Damage::Lost) => "notice-save-lost",
        Notice::NotDeleted => "notice-not-deleted",
        Notice::SavingResumed => "notice-saving-resumed",
        Notice::Copied => "notice-copied",
    };
    say!(text, key)
}

pub(crate) fn illegal_move(cause: IllegalMove) -> &'static str {
    match cause {
        IllegalMove::Occupied => "occupied",
        IllegalMove::FlipsNothing => "flips-nothing",
        IllegalMove::GameOver => "game-over",
    }
}

pub(crate) fn import_error(text: Catalogue, error: &NotationError) -> String {
    match error {
        NotationError::TooLarge => {
            say!(text, "import-too-large", megabytes = notation::MAX_BYTES >> 20)
        }
        NotationError::Binary => say!(text, "import-binary"),
        NotationError::TooDeep => say!(text, "import-too-deep", levels = notation::MAX_NESTING),
        NotationError::NothingFound => say!(text, "import-nothing-found"),
        NotationError::InGame { game: None, fault } => import_fault(text, fault),
        NotationError::InGame { game: Some(game), fault } => {
            say!(text, "import-in-game", game = *game, fault = import_fault(text, fault))
        }
    }
}

fn import_fault(text: Catalogue, fault: &Fault) -> String {
    match *fault {
        Fault::Illegal { number, square, cause } => {
            say!(
                text,
                "import-illegal",
                number = number,
                square = square.to_string(),
                cause = illegal_move(cause)
            )
        }
        Fault::NotASquare { number, ref token } => {
            say!(text, "import-not-a-square", number = number, token = token.as_str())
        }
        Fault::NeedlessPass { number, side } => {
            say!(text, "import-needless-pass", number = number, side = side.to_string())
        }
        Fault::OutOfTurn { number, square, side } => {
            say!(
                text,
                "import-out-of-turn",
                number = number,
                square = square.to_string(),
                side = side.to_string()
            )
        }
        Fault::BadBoard => say!(text, "import-bad-board"),
        Fault::NoSideToMove => say!(text, "import-no-side"),
        Fault::OtherGame => say!(text, "import-other-game"),
        Fault::Damaged { line } => say!(text, "import-damaged", line = line),
    }
}
