//! Dialogs, and what saying yes to each does.

use reversi_rules::{Game, notation::NotationError};

use super::App;
use crate::saved::{GameId, Players, Records};

pub(crate) struct Dialog {
    pub id: u64,
    pub question: Question,
}

pub(crate) enum Question {
    AbandonGame {
        players: Players,
        inherited: Option<Game>,
    },
    ResetRecords,
    DeleteGame(GameId),
    ImportRefused(NotationError),
    ImportUnreadable,
    /// Some work panicked with this message. Saying yes tries it again.
    Fault(String),
}

impl App {
    pub(super) fn ask(&mut self, question: Question) {
        self.dialog = Some(Dialog { id: self.fresh_id(), question });
    }

    pub(super) fn confirm(&mut self, question: Question) {
        match question {
            Question::AbandonGame { players, inherited } => self.start_game(players, inherited),
            Question::ResetRecords => {
                self.document.records = Records::default();
                self.save();
            }
            Question::DeleteGame(id) => self.delete_game(id),
            Question::Fault(_) => self.schedule.forget_failure(),
            Question::ImportRefused(_) | Question::ImportUnreadable => {}
        }
    }
}
