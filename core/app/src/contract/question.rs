use reversi_text::{Catalogue, say};

use crate::scene::ControlEmphasis;

/// The words of a dialog, as keys of the catalogue, so that they follow a change of language.
pub(crate) struct Question {
    pub title: &'static str,
    pub body: Box<dyn Fn(Catalogue) -> String + Send>,
    /// None when the dialog only informs.
    pub confirm: Option<(&'static str, ControlEmphasis)>,
    pub dismiss: &'static str,
}

impl Question {
    pub fn new(
        title: &'static str,
        body: &'static str,
        confirm: &'static str,
        emphasis: ControlEmphasis,
    ) -> Self {
        let body = Box::new(move |text: Catalogue| say!(text, body));
        Self { title, body, confirm: Some((confirm, emphasis)), dismiss: "cancel" }
    }

    /// A dialog with nothing to decide.
    pub fn statement(
        title: &'static str,
        body: impl Fn(Catalogue) -> String + Send + 'static,
    ) -> Self {
        Self { title, body: Box::new(body), confirm: None, dismiss: "ok" }
    }
}
