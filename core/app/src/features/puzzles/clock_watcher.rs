//! Mends the days in a row when a clock that ran ahead is put right.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{stored::PuzzleProgress, streak::Streak};
use crate::contract::{Actor, Context, Facts, Need, Service};

pub(crate) struct ClockWatcher;

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    #[serde(skip)]
    Mend(Streak),
}

impl Actor for ClockWatcher {
    type Stored = PuzzleProgress;
    type Message = Message;

    fn update(&mut self, Message::Mend(streak): Message, cx: &mut Context<'_, Self>) {
        cx.edit().daily = streak;
    }

    fn needs(&self, progress: &PuzzleProgress, facts: Facts<'_>) -> Vec<Need<Message>> {
        let mended = progress.daily.mended(facts.today, facts.environment.utc_offset_seconds);
        let store = |streak| Need::pause(("mend", 0), Duration::ZERO, Message::Mend(streak));
        mended.map(store).into_iter().collect()
    }
}

impl Service for ClockWatcher {}
