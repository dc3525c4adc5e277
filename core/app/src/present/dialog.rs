//! Dialogs.

use reversi_text::say;

use super::Presenter;
use crate::{
    DialogView,
    flow::{Command, Question},
    phrases,
};

impl Presenter<'_> {
    pub(super) fn dialog(self, question: &Question) -> DialogView {
        let text = self.text;
        let yes = |key| self.button(key, Command::Confirm);
        let (title, body, confirm, dismiss) = match question {
            Question::AbandonGame { inherited, .. } => {
                let (title, confirm) = match inherited {
                    None => ("ask-new-game", "new-game"),
                    Some(_) => ("ask-play-on", "play-on"),
                };
                let is_filed =
                    self.app.document.game.as_ref().is_some_and(|current| current.endings > 0);
                let body =
                    say!(text, if is_filed { "ask-replace-body" } else { "ask-abandon-body" });
                (title, body, Some(yes(confirm).primary_if(true)), "cancel")
            }
            Question::ResetRecords => (
                "ask-reset",
                say!(text, "ask-reset-body"),
                Some(yes("reset").destructive()),
                "cancel",
            ),
            Question::DeleteGame(_) => (
                "ask-delete",
                say!(text, "ask-delete-body"),
                Some(yes("delete").destructive()),
                "cancel",
            ),
            Question::ImportRefused(error) => {
                ("import-refused", phrases::import_error(text, error), None, "ok")
            }
            Question::ImportUnreadable => {
                ("import-refused", say!(text, "import-unreadable"), None, "ok")
            }
            Question::Fault(detail) => {
                let body = say!(text, "fault-body", detail = detail.as_str());
                ("fault", body, Some(yes("try-again").primary_if(true)), "not-now")
            }
        };
        DialogView {
            title: say!(text, title),
            body,
            confirm,
            dismiss: self.button(dismiss, Command::Dismiss),
        }
    }
}
