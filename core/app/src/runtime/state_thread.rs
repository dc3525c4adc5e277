//! The thread that owns the state. It sleeps until a message comes or a timer is due.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc::{self, RecvTimeoutError},
    thread::{self, JoinHandle},
    time::{Instant, SystemTime},
};

use reversi_engine::StopSignal;
use tokio::sync::watch;

use super::{
    Message, panic_message, spawn_named,
    storage_thread::{self, Errand},
    worker_thread::{self, Work},
};
use crate::{
    AppView, DeviceInfo, RunOptions,
    flow::{App, Effect, Event, Ticket},
    storage::{RealDisk, Store},
};

/// More would heat a phone for little gain.
const MOST_ENGINE_THREADS: usize = 2;

struct StateThread {
    app: App,
    views: watch::Sender<AppView>,
    worker: mpsc::Sender<Work>,
    storage: mpsc::Sender<Errand>,
    stop: StopSignal,
    timers: Vec<(Instant, Ticket)>,
}

/// Reads the save on the calling thread, so that the first view is the player's game.
pub(super) fn spawn(
    device: DeviceInfo,
    options: &RunOptions,
) -> (mpsc::Sender<Message>, watch::Receiver<AppView>, JoinHandle<()>) {
    let (store, loaded) = Store::open(RealDisk::new(&device.data_dir));
    let (app, effects) = App::start(device, options, loaded);
    let (views, first_view) = watch::channel(app.view(1));
    let (messages, inbox) = mpsc::channel();
    // Searches on several threads do not repeat.
    let is_seeded = options.seed.is_some();

    let replies = messages.clone();
    let thread = spawn_named("reversi-state", move || {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let engine_threads = if is_seeded { 1 } else { cores.min(MOST_ENGINE_THREADS) };
        let (worker, worker_thread) = worker_thread::spawn(replies.clone(), engine_threads);
        let (storage, storage_thread) = storage_thread::spawn(replies, store);
        let (stop, timers) = Default::default();
        let mut state = StateThread { app, views, worker, storage, stop, timers };
        state.carry_out(effects);
        state.run(&inbox);

        state.stop.stop();
        drop((state.worker, state.storage));
        let _ = (storage_thread.join(), worker_thread.join());
    });
    (messages, first_view, thread)
}

impl StateThread {
    fn run(&mut self, inbox: &mpsc::Receiver<Message>) {
        loop {
            match self.next_message(inbox) {
                Message::Event(event) => self.step(event),
                Message::Flush(done) => drop(self.storage.send(Errand::Flush(done))),
                Message::Flushed(done) => drop(done.send(())),
                Message::Inspect(read) => read(&self.app),
                Message::Shutdown => return,
            }
        }
    }

    fn next_message(&mut self, inbox: &mpsc::Receiver<Message>) -> Message {
        let Some(&(due, ticket)) = self.timers.iter().min_by_key(|(due, _)| *due) else {
            return inbox.recv().unwrap_or(Message::Shutdown);
        };
        let wait = due.checked_duration_since(Instant::now());
        match wait.map_or(Err(RecvTimeoutError::Timeout), |wait| inbox.recv_timeout(wait)) {
            Ok(message) => message,
            Err(RecvTimeoutError::Disconnected) => Message::Shutdown,
            Err(RecvTimeoutError::Timeout) => {
                self.timers.retain(|&(_, other)| other != ticket);
                Message::Event(Event::TimerRang(ticket))
            }
        }
    }

    fn step(&mut self, event: Event) {
        let now_ms = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64);
        let stepped = catch_unwind(AssertUnwindSafe(|| {
            let effects = self.app.step(event, now_ms);
            self.carry_out(effects);
            self.publish();
        }));
        if let Err(panic) = stepped {
            let effects = self.app.recover(panic_message(&*panic));
            self.carry_out(effects);
            self.publish();
        }
    }

    fn publish(&self) {
        let mut view = self.app.view(self.views.borrow().revision);
        if view != *self.views.borrow() {
            view.revision += 1;
            self.views.send_replace(view);
        }
    }

    /// Sends cannot fail, since the other threads run until their senders are dropped.
    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::StartJob(ticket, job) => {
                    self.stop = StopSignal::default();
                    let _ = self.worker.send(Work::Run(ticket, Box::new(job), self.stop.clone()));
                }
                Effect::StopJob => self.stop.stop(),
                Effect::ReleaseEngine => drop(self.worker.send(Work::ReleaseEngine)),
                Effect::StartTimer(ticket, wait) => {
                    self.timers.push((Instant::now() + wait, ticket))
                }
                Effect::CancelTimer(ticket) => self.timers.retain(|&(_, other)| other != ticket),
                Effect::Storage(request) => drop(self.storage.send(Errand::Do(request))),
            }
        }
    }
}
