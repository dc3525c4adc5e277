//! What a control asks for. It crosses to the shell as opaque text, so shells cannot depend on it.

use serde::{Deserialize, Serialize};

use super::Route;
use crate::scene::UserAction;

/// A command with the id of the screen, dialog or notice that it was drawn on. It is dropped if
/// that is no longer in front, so a double tap cannot reach whatever came next.
#[derive(Serialize, Deserialize)]
pub(crate) struct Press<M>(pub u64, pub Command<M>);

#[derive(Serialize, Deserialize)]
pub(crate) enum Command<M> {
    /// For the owner's own `update`.
    Message(M),
    Open(Route),
    Confirm,
    Dismiss,
}

impl<M> From<M> for Command<M> {
    fn from(message: M) -> Self {
        Self::Message(message)
    }
}

impl<M: Serialize> Command<M> {
    pub fn on(self, owner_id: u64) -> UserAction {
        let command = serde_json::to_string(&Press(owner_id, self));
        UserAction::Press { command: command.expect("no control carries a `serde(skip)` case") }
    }
}
