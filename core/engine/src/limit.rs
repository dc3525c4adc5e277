use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// How far a search goes. It always looks at least one ply ahead, and ends once its score is exact.
///
/// On one thread, `Depth`, `Nodes` and `Exact` repeat their result given the same engine state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// So many discs ahead. A depth that reaches the last empty square is the same as `Exact`.
    Depth(u32),
    /// About so many positions.
    Nodes(u64),
    /// At most this long.
    Time(Duration),
    /// To the end of the game, with no guesses. Each empty square costs about 2.5 times more.
    Exact,
}

/// Ends a search from another thread. Clones share one flag, which stays set.
#[derive(Clone, Debug, Default)]
pub struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    /// Makes every search that was given this signal return `None`.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Self::stop`] was called.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
