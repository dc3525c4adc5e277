//! Starts and stops jobs and timers.
//!
//! After each step the actors say what they need, and whatever else is running is stopped, so
//! nothing can be left behind or forgotten.

use std::{cmp::Reverse, mem};

use rand::{Rng, SeedableRng, rngs::StdRng};

use super::event::{ChoreOrder, Effect, Ticket};
use crate::{
    contract::{AnyMessage, Ids, NeedKey, Priority, Wanted, Work},
    device::RunOptions,
    model::Answer,
    storage::Request,
};

/// The id of an actor, and its key for one piece of work.
type NeedId = (u64, NeedKey);

pub(super) struct Schedule {
    active: Vec<Active>,
    /// Not started again until the player asks, or a fault would repeat for ever.
    failed: Vec<NeedId>,
    is_in_foreground: bool,
    /// Whether a search has run since the engine's memory was last given back.
    holds_engine: bool,
    skips_pauses: bool,
    rng: StdRng,
}

struct Active {
    need: NeedId,
    ticket: Ticket,
    task: Task,
}

enum Task {
    Search(Priority),
    Chore(ChoreOrder),
    Pause(AnyMessage),
    Linger(AnyMessage),
    Reading(Box<dyn FnOnce(Option<Answer>) -> AnyMessage + Send>),
}

impl Schedule {
    pub fn new(options: &RunOptions) -> Self {
        Self {
            active: Vec::new(),
            failed: Vec::new(),
            is_in_foreground: true,
            holds_engine: false,
            skips_pauses: options.skip_pauses,
            rng: options.seed.map_or_else(StdRng::from_os_rng, StdRng::seed_from_u64),
        }
    }

    pub fn set_in_foreground(&mut self, is_in_foreground: bool) {
        self.is_in_foreground = is_in_foreground;
    }

    /// Whether work is under way that will change the scene without the player's help.
    pub fn is_busy(&self) -> bool {
        self.active.iter().any(|active| match active.task {
            Task::Search(priority) => priority != Priority::Idle,
            Task::Pause(_) | Task::Reading(_) => true,
            Task::Chore(order) => order == ChoreOrder::Run,
            Task::Linger(_) => false,
        })
    }

    /// The actors that wait for a job that has failed.
    pub fn stalled(&self) -> Vec<u64> {
        self.failed.iter().map(|&(owner, _)| owner).collect()
    }

    pub fn retry(&mut self, owner: u64) {
        self.failed.retain(|&(failed, _)| failed != owner);
    }

    /// Who a job works for; none if its ticket is stale.
    pub fn owner(&self, ticket: Ticket) -> Option<u64> {
        self.active.iter().find(|active| active.ticket == ticket).map(|active| active.need.0)
    }

    /// A job that delivered is no longer needed, and its ticket is stale by the time it ends.
    /// So one that ends with a live ticket has failed, and this names it.
    pub fn job_ended(&mut self, ticket: Ticket) -> Option<NeedId> {
        let Active { need, .. } = self.take(ticket)?;
        self.failed.push(need);
        Some(need)
    }

    /// The owner and the message of a timer that rang, or of a reading that came.
    pub fn complete(
        &mut self,
        ticket: Ticket,
        answer: Option<Answer>,
    ) -> Option<(u64, AnyMessage)> {
        let Active { need: (owner, _), task, .. } = self.take(ticket)?;
        match task {
            Task::Pause(message) | Task::Linger(message) => Some((owner, message)),
            Task::Reading(into_message) => Some((owner, into_message(answer))),
            Task::Search(_) | Task::Chore(_) => None,
        }
    }

    /// Where pauses are skipped: takes one out of `wanted`, to be ended at once.
    pub fn skip_pause(&self, wanted: &mut Vec<(u64, Wanted)>) -> Option<(u64, AnyMessage)> {
        let is_pause = |(_, wanted): &mut (u64, Wanted)| matches!(wanted.work, Work::Pause(..));
        match wanted.extract_if(.., |need| self.skips_pauses && is_pause(need)).next()? {
            (owner, Wanted { work: Work::Pause(_, message), .. }) => Some((owner, message)),
            _ => None,
        }
    }

    /// Makes what is running match what is wanted.
    pub fn reconcile(&mut self, mut wanted: Vec<(u64, Wanted)>, ids: &mut Ids) -> Vec<Effect> {
        let need_id = |(owner, wanted): &(u64, Wanted)| (*owner, wanted.key);
        self.failed.retain(|failed| wanted.iter().any(|need| need_id(need) == *failed));
        wanted.retain(|need| !self.failed.contains(&need_id(need)));

        let searches = wanted.iter().filter_map(|need| match need.1.work {
            Work::Search(priority, _) => Some((priority, need_id(need))),
            _ => None,
        });
        let search = searches.min_by_key(|&(priority, _)| Reverse(priority));
        let is_replying = search.is_some_and(|(priority, _)| priority == Priority::Reply);
        let chores_may_run = self.is_in_foreground && !is_replying;
        wanted.retain(|need| match need.1.work {
            Work::Search(..) => {
                self.is_in_foreground && search.is_some_and(|(_, id)| id == need_id(need))
            }
            Work::Chore(_) => chores_may_run || self.is_active(need_id(need)),
            Work::Pause(..) | Work::Linger(..) => self.is_in_foreground && !self.skips_pauses,
            Work::Reading(..) => true,
        });

        let is_unwanted =
            |active: &mut Active| wanted.iter().all(|need| need_id(need) != active.need);
        let mut effects: Vec<Effect> =
            self.active.extract_if(.., is_unwanted).filter_map(Active::stop).collect();
        let order = if chores_may_run { ChoreOrder::Run } else { ChoreOrder::Wait };
        effects.extend(self.active.iter_mut().filter_map(|active| active.steer(order)));
        if !self.is_in_foreground && mem::take(&mut self.holds_engine) {
            effects.push(Effect::ReleaseEngine);
        }
        for (owner, Wanted { key, work }) in wanted {
            if !self.is_active((owner, key)) {
                effects.push(self.start((owner, key), work, Ticket(ids.fresh())));
            }
        }
        effects
    }

    fn is_active(&self, need: NeedId) -> bool {
        self.active.iter().any(|active| active.need == need)
    }

    fn take(&mut self, ticket: Ticket) -> Option<Active> {
        self.active.extract_if(.., |active| active.ticket == ticket).next()
    }

    fn start(&mut self, need: NeedId, work: Work, ticket: Ticket) -> Effect {
        let (task, effect) = match work {
            Work::Search(priority, job) => {
                self.holds_engine = true;
                let seed = if priority == Priority::Reply { self.rng.random() } else { 0 };
                (Task::Search(priority), Effect::StartSearch(ticket, job, seed))
            }
            Work::Chore(job) => (Task::Chore(ChoreOrder::Run), Effect::StartChore(ticket, job)),
            Work::Pause(length, then) => (Task::Pause(then), Effect::StartTimer(ticket, length)),
            Work::Linger(length, then) => (Task::Linger(then), Effect::StartTimer(ticket, length)),
            Work::Reading(query, then) => {
                (Task::Reading(then), Effect::Storage(Request::Read { ticket: ticket.0, query }))
            }
        };
        self.active.push(Active { need, ticket, task });
        effect
    }
}

impl Active {
    fn stop(self) -> Option<Effect> {
        match self.task {
            Task::Search(_) => Some(Effect::StopSearch),
            Task::Chore(_) => Some(Effect::SteerChore(self.ticket, ChoreOrder::Stop)),
            Task::Pause(_) | Task::Linger(_) => Some(Effect::CancelTimer(self.ticket)),
            Task::Reading(_) => None,
        }
    }

    fn steer(&mut self, order: ChoreOrder) -> Option<Effect> {
        let Task::Chore(current) = &mut self.task else { return None };
        (mem::replace(current, order) != order).then_some(Effect::SteerChore(self.ticket, order))
    }
}
