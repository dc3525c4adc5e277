//! An ending that is being played out: the right moves so far, and the defence to them.

use std::time::Duration;

use reversi_coach::{Defence, Task};
use reversi_rules::{DiscMargin, Side, Turn};

use super::{Job, Message};
use crate::contract::{Need, Priority};

/// Long enough to see one's own discs turn, or to read of a pass.
const REPLY_PAUSE: Duration = Duration::from_millis(700);
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1500);

pub(super) struct Ending {
    /// The last move that stands on the board.
    pub last: Turn,
    pub stage: Stage,
    /// A side that had no move since the player's last.
    pub passer: Option<Side>,
    /// The player's proven result, once the defence is known.
    pub margin: Option<DiscMargin>,
}

pub(super) enum Stage {
    /// The defence to the player's move is being found.
    Solving,
    /// What is left of it is shown, one move at a time.
    Replying(Defence),
    Asking,
    Over,
}

impl Ending {
    /// After a right move of the player's.
    pub fn after(turn: Turn) -> Self {
        Self { last: turn, stage: Stage::Solving, passer: turn.passer(), margin: None }
    }

    pub fn meet(&mut self, defence: Defence) {
        (self.margin, self.stage) = (Some(defence.margin), Stage::Replying(defence));
    }

    pub fn is_defending(&self) -> bool {
        matches!(self.stage, Stage::Solving | Stage::Replying(_))
    }

    pub fn need(&self, task: Task, position_id: u64) -> Option<Need<Message>> {
        match self.stage {
            Stage::Solving => {
                let job = Job::Defend(task, self.last.square);
                Some(Need::search(("defence", position_id), Priority::Screen, job))
            }
            Stage::Replying(_) => {
                let length = if self.passer.is_some() { PAUSE_AFTER_PASS } else { REPLY_PAUSE };
                Some(Need::pause(("reply", position_id), length, Message::ReplyDue))
            }
            Stage::Asking | Stage::Over => None,
        }
    }

    /// Puts the next reply on the board.
    pub fn reply(&mut self) -> Option<Turn> {
        let Stage::Replying(defence) = &mut self.stage else { return None };
        self.last = (!defence.replies.is_empty()).then(|| defence.replies.remove(0))?;
        self.passer = self.last.passer().or(self.passer);
        Some(self.last)
    }

    /// Once every reply is on the board, ends the game or gives the player's next task.
    pub fn hand_over(&mut self) -> Option<Task> {
        let Stage::Replying(Defence { replies, next, .. }) = &self.stage else { return None };
        let next = replies.is_empty().then_some(*next)?;
        self.stage = if next.is_some() { Stage::Asking } else { Stage::Over };
        next
    }
}
