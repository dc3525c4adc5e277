//! Games coming in as text, and going out.

use std::sync::Arc;

use reversi_rules::notation::{self, NotationError, Record};

use super::{App, Notice, Origin, Question, ReviewState, Screen};
use crate::CueKind;

pub(super) struct PendingImport {
    pub id: u64,
    pub bytes: Arc<[u8]>,
}

impl App {
    pub(super) fn import(&mut self, mut bytes: Vec<u8>) {
        // One byte too many is enough for the reader to refuse it.
        bytes.truncate(notation::MAX_BYTES + 1);
        self.pending_import = Some(PendingImport { id: self.fresh_id(), bytes: bytes.into() });
    }

    /// Opens what was read for review. The game in play and the records are left alone.
    pub(super) fn imported(&mut self, records: Result<Vec<Record>, NotationError>) {
        self.pending_import = None;
        let records = match records {
            Ok(records) => records,
            Err(error) => return self.ask(Question::ImportRefused(error)),
        };
        self.dialog = None;
        // It takes an earlier import's place, so that repeated sharing cannot pile up screens.
        let earlier = self.screens.iter().find(|open| match &open.screen {
            Screen::Review(review) => matches!(review.origin, Origin::Imported { .. }),
            other => matches!(other, Screen::ImportedGames { .. }),
        });
        if let Some(earlier) = earlier {
            self.close(earlier.id);
        }
        let screen = match records.as_slice() {
            [only] => {
                let review =
                    ReviewState::new(only.game(), Origin::imported(only), None, self.fresh_id());
                Screen::Review(Box::new(review))
            }
            _ => Screen::ImportedGames { records, page_number: 0 },
        };
        self.push(screen);
    }

    /// Copies or shares the line being studied, or else the game in play.
    pub(super) fn export(&mut self, is_shared: bool) {
        let text = match (&self.top().screen, &self.document.game) {
            (Screen::Review(review), _) if review.tried.is_empty() => notation::write(&review.game),
            (Screen::Review(review), _) => notation::write(&review.line()),
            (_, Some(current)) => notation::write(current.game()),
            (_, None) => return,
        };
        if is_shared {
            self.feedback.cue(CueKind::ShareText { text });
        } else {
            self.feedback.cue(CueKind::CopyText { text });
            self.notify(Notice::Copied);
        }
    }
}
