//! Testing a node's later moves, on several threads where that pays.
//!
//! Young brothers wait: a node is offered to other threads only once its first move has failed to
//! cut off. An idle thread joins the largest node on offer.

use std::{
    iter,
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use super::{Interrupted, Searcher, Value, moves::Move, probcut::Rigour};
use crate::kernel::Kernel;

/// Smaller nodes are done before another thread could wake.
const MIN_MIDGAME_DEPTH: u32 = 7;
pub const MIN_SOLVING_DEPTH: u32 = 14;

/// The outcome of looking for a move above alpha. The moves were put in this order: those
/// refuted, the better one if there is one, and those not yet decided.
pub struct Test {
    pub refuted: usize,
    /// The upper bound on the refuted moves.
    pub refuted_value: Value,
    /// The lower bound on the better move.
    pub better: Option<Value>,
}

/// A node whose moves several threads may take.
pub struct Split {
    parent: Option<Arc<Split>>,
    moves: Vec<Move>,
    depth: u32,
    alpha: i32,
    rigour: Rigour,
    taken: AtomicUsize,
    /// Threads at work here other than the owner. It changes only under the pool's lock.
    helpers: AtomicUsize,
    /// A move above alpha was found, or the search was interrupted.
    closed: AtomicBool,
    values: Mutex<Vec<Option<Value>>>,
}

impl Split {
    fn lineage(&self) -> impl Iterator<Item = &Self> {
        iter::successors(Some(self), |split| split.parent.as_deref())
    }

    pub fn is_needless(&self) -> bool {
        self.lineage().any(|split| split.closed.load(Relaxed))
    }

    fn has_work(&self) -> bool {
        self.taken.load(Relaxed) < self.moves.len() && !self.is_needless()
    }
}

/// Where the threads of one search meet.
#[derive(Default)]
pub struct Pool {
    offers: Mutex<Offers>,
    changed: Condvar,
}

#[derive(Default)]
struct Offers {
    splits: Vec<Arc<Split>>,
    sleepers: usize,
    dismissed: bool,
}

impl Pool {
    /// Ends every wait when the guard is dropped, so that a panic on one thread hangs no other.
    pub fn dismiss_on_drop(&self) -> impl Drop {
        struct Guard<'a>(&'a Pool);
        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                self.0.change(|offers| offers.dismissed = true);
            }
        }
        Guard(self)
    }

    fn change(&self, change: impl FnOnce(&mut Offers)) {
        let mut offers = lock(&self.offers);
        change(&mut offers);
        if offers.sleepers > 0 {
            self.changed.notify_all();
        }
    }

    /// Waits for a split to help at. The owner of `own` helps only below it, and only until its
    /// helpers are done.
    fn join(&self, own: Option<&Split>) -> Option<Arc<Split>> {
        let allowed = |split: &Split| {
            own.is_none_or(|own| split.lineage().any(|above| std::ptr::eq(above, own)))
        };
        let mut offers = lock(&self.offers);
        while !offers.dismissed && own.is_none_or(|own| own.helpers.load(Relaxed) > 0) {
            let open = offers.splits.iter().filter(|split| split.has_work() && allowed(split));
            if let Some(split) = open.max_by_key(|split| split.depth) {
                split.helpers.fetch_add(1, Relaxed);
                return Some(Arc::clone(split));
            }
            offers.sleepers += 1;
            offers = self.changed.wait(offers).unwrap_or_else(PoisonError::into_inner);
            offers.sleepers -= 1;
        }
        None
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<K: Kernel> Searcher<'_, K> {
    /// Looks for one of `moves`, of which there is at least one, that is worth more than `alpha`.
    #[inline(always)]
    pub(super) fn test_moves(
        &mut self,
        moves: &mut [Move],
        depth: u32,
        alpha: i32,
    ) -> Result<Test, Interrupted> {
        if let Some(pool) = self.pool
            && moves.len() > 1
        {
            let solving = depth > moves[0].after.empty_count();
            if depth >= if solving { MIN_SOLVING_DEPTH } else { MIN_MIDGAME_DEPTH } {
                return self.test_together(pool, moves, depth, alpha);
            }
        }
        let mut test = Test { refuted: 0, refuted_value: Value::NOTHING, better: None };
        for candidate in &*moves {
            let value = self.test_move(candidate, depth, alpha)?;
            if value.units > alpha {
                test.better = Some(value);
                break;
            }
            test.refuted += 1;
            test.refuted_value = test.refuted_value.or(value);
        }
        Ok(test)
    }

    fn test_together(
        &mut self,
        pool: &Pool,
        moves: &mut [Move],
        depth: u32,
        alpha: i32,
    ) -> Result<Test, Interrupted> {
        let split = Arc::new(Split {
            parent: self.split.clone(),
            moves: moves.to_vec(),
            depth,
            alpha,
            rigour: self.rigour,
            taken: 0.into(),
            helpers: 0.into(),
            closed: false.into(),
            values: vec![None; moves.len()].into(),
        });
        pool.change(|offers| offers.splits.push(Arc::clone(&split)));
        self.work_at(&split);
        pool.change(|offers| offers.splits.retain(|other| !Arc::ptr_eq(other, &split)));
        self.help(pool, Some(&split));

        let mut results: Vec<_> = split.moves.iter().zip(lock(&split.values).clone()).collect();
        results.sort_by_key(|(_, value)| value.map_or(2, |value| u8::from(value.units > alpha)));
        for (place, (candidate, _)) in moves.iter_mut().zip(&results) {
            *place = **candidate;
        }
        let values = results.iter().filter_map(|&(_, value)| value);
        let refuted = values.clone().filter(|value| value.units <= alpha);
        let test = Test {
            refuted: refuted.clone().count(),
            refuted_value: refuted.fold(Value::NOTHING, Value::or),
            better: values.clone().find(|value| value.units > alpha),
        };
        if test.better.is_some() || test.refuted == moves.len() {
            Ok(test)
        } else {
            Err(Interrupted)
        }
    }

    /// A helper thread's whole life.
    pub(super) fn serve(&mut self, pool: &Pool) {
        let _dismissal = pool.dismiss_on_drop();
        self.help(pool, None);
        self.charge();
    }

    fn help(&mut self, pool: &Pool, own: Option<&Split>) {
        while let Some(split) = pool.join(own) {
            self.work_at(&split);
            pool.change(|_| _ = split.helpers.fetch_sub(1, Relaxed));
        }
    }

    fn work_at(&mut self, split: &Arc<Split>) {
        let outer = (self.split.replace(Arc::clone(split)), self.rigour);
        self.rigour = split.rigour;
        while !split.closed.load(Relaxed) {
            let index = split.taken.fetch_add(1, Relaxed);
            let Some(candidate) = split.moves.get(index) else { break };
            let value = self.test_move(candidate, split.depth, split.alpha).ok();
            lock(&split.values)[index] = value;
            if value.is_none_or(|value| value.units > split.alpha) {
                split.closed.store(true, Relaxed);
            }
        }
        (self.split, self.rigour) = outer;
    }
}
