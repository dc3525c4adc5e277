use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Instant,
};

use super::{Interrupted, Searcher};
use crate::{Limit, StopSignal, kernel::Kernel};

/// Nodes between two looks at the clock: about a tenth of a millisecond.
const CHECK_INTERVAL: u64 = 2048;

/// What the threads of one search have spent, and whether they may go on.
pub struct Budget<'a> {
    limit: Limit,
    stop: &'a StopSignal,
    started: Instant,
    nodes: AtomicU64,
    ended: AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(limit: Limit, stop: &'a StopSignal) -> Self {
        Self { limit, stop, started: Instant::now(), nodes: 0.into(), ended: false.into() }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The share that is used up; 1 or more when all is.
    pub fn spent(&self) -> f64 {
        match self.limit {
            Limit::Nodes(nodes) => self.nodes() as f64 / nodes.max(1) as f64,
            Limit::Time(time) => {
                self.started.elapsed().as_secs_f64() / time.as_secs_f64().max(1e-9)
            }
            Limit::Depth(_) | Limit::Exact => 0.0,
        }
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// Fails if this thread should give up what it is searching.
    #[inline(always)]
    pub(super) fn poll(&mut self) -> Result<(), Interrupted> {
        if self.solver.nodes >= CHECK_INTERVAL {
            self.charge();
        }
        let needless = self.split.as_ref().is_some_and(|split| split.is_needless());
        if needless || self.budget.ended.load(Relaxed) { Err(Interrupted) } else { Ok(()) }
    }

    /// Adds this thread's nodes to the total, and ends the search if its time has come.
    pub(super) fn charge(&mut self) {
        self.budget.nodes.fetch_add(std::mem::take(&mut self.solver.nodes), Relaxed);
        if self.budget.stop.is_stopped() || self.budget.spent() >= 1.0 {
            self.budget.ended.store(true, Relaxed);
        }
    }
}
