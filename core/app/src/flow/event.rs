//! What goes into a step and what comes out of it.

use std::time::Duration;

use crate::{
    UserAction,
    job::{Finding, Job},
    storage,
};

/// Names one search or timer. It is never reused, so a late result cannot pass for a current one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(pub u64);

#[derive(Debug)]
pub(crate) enum Event {
    Action(UserAction),
    Found(Ticket, Finding),
    /// The job is over, with the message of its panic if it had one.
    JobEnded(Ticket, Option<String>),
    TimerRang(Ticket),
    Storage(storage::Reply),
}

#[derive(Debug)]
pub(crate) enum Effect {
    StartJob(Ticket, Job),
    StopJob,
    /// Gives the engine's memory back while the app is out of sight.
    ReleaseEngine,
    StartTimer(Ticket, Duration),
    CancelTimer(Ticket),
    Storage(storage::Request),
}
