//! Why an import was refused, in words.

use reversi_rules::notation::{self, Fault, NotationError};
use reversi_text::{Catalogue, say};

use crate::parts::phrases::illegal_move;

pub(super) fn import_error(text: Catalogue, error: &NotationError) -> String {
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
