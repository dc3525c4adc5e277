//! The thread that holds the engine.

use std::{
    sync::{Arc, mpsc},
    thread::JoinHandle,
};

use reversi_engine::{Engine, StopSignal};

use super::{Message, spawn_named};
use crate::{
    contract::{AnySearch, Searcher},
    kernel::{Event, Ticket, guarded},
};

pub(super) enum Order {
    Run { ticket: Ticket, job: Arc<dyn AnySearch>, seed: u64, stop: StopSignal },
    ReleaseEngine,
}

/// The thread ends when the returned sender is dropped.
pub(super) fn spawn(
    messages: mpsc::Sender<Message>,
    engine_threads: usize,
) -> (mpsc::Sender<Order>, JoinHandle<()>) {
    let (sender, queue) = mpsc::channel();
    let thread = spawn_named("reversi-search", move || {
        let post = |event| drop(messages.send(Message::Event(event)));
        let mut engine = Engine::new(engine_threads);
        for order in queue {
            match order {
                Order::Run { stop, .. } if stop.is_stopped() => {}
                Order::Run { ticket, job, seed, stop } => {
                    let searcher = Searcher { engine: &mut engine, stop: &stop, seed };
                    let mut report = |message| post(Event::Reported(ticket, message));
                    let panic = guarded(|| job.run_any(searcher, &mut report)).err();
                    if panic.is_some() {
                        // Its table may have been left half written.
                        engine = Engine::new(engine_threads);
                    }
                    post(Event::JobEnded(ticket, panic));
                }
                Order::ReleaseEngine => engine = Engine::new(engine_threads),
            }
        }
    });
    (sender, thread)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::Search;

    struct Divide(u64);

    impl Search for Divide {
        type Message = u64;

        fn run(&self, searcher: Searcher<'_>, report: &mut dyn FnMut(u64)) {
            report(searcher.seed / self.0);
        }
    }

    #[test]
    fn a_panic_is_reported_and_the_next_job_still_runs() {
        let (messages, inbox) = mpsc::channel();
        let (queue, _thread) = spawn(messages, 1);
        for divisor in [0, 2] {
            let (ticket, job) = (Ticket(divisor), Arc::new(Divide(divisor)));
            queue.send(Order::Run { ticket, job, seed: 6, stop: StopSignal::default() }).unwrap();
        }
        let Ok(Message::Event(Event::JobEnded(Ticket(0), Some(panic)))) = inbox.recv() else {
            panic!("the broken job should end with its panic");
        };
        assert!(panic.contains("divide by zero"), "{panic}");
        let Ok(Message::Event(Event::Reported(Ticket(2), found))) = inbox.recv() else {
            panic!("the sound job should report");
        };
        assert_eq!(found.downcast_ref(), Some(&3_u64));
    }
}
