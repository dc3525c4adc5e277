//! The thread that searches.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc,
    thread::JoinHandle,
};

use reversi_engine::{Engine, StopSignal};

use super::{Message, panic_message, spawn_named};
use crate::{
    flow::{Event, Ticket},
    job::Job,
};

pub(super) enum Work {
    Run(Ticket, Box<Job>, StopSignal),
    ReleaseEngine,
}

/// The thread ends when the returned sender is dropped.
pub(super) fn spawn(
    messages: mpsc::Sender<Message>,
    engine_threads: usize,
) -> (mpsc::Sender<Work>, JoinHandle<()>) {
    let (sender, queue) = mpsc::channel();
    let thread = spawn_named("reversi-search", move || {
        let post = |event| drop(messages.send(Message::Event(event)));
        let mut engine = Engine::new(engine_threads);
        for work in queue {
            match work {
                Work::Run(_, _, stop) if stop.is_stopped() => {}
                Work::Run(ticket, job, stop) => {
                    let run =
                        || job.run(&mut engine, &stop, |found| post(Event::Found(ticket, found)));
                    let panic = catch_unwind(AssertUnwindSafe(run)).err();
                    if panic.is_some() {
                        // Its table may have been left half written.
                        engine = Engine::new(engine_threads);
                    }
                    post(Event::JobEnded(ticket, panic.map(|panic| panic_message(&*panic))));
                }
                Work::ReleaseEngine => engine = Engine::new(engine_threads),
            }
        }
    });
    (sender, thread)
}

#[cfg(test)]
mod tests {
    use reversi_engine::Level;
    use reversi_rules::{Game, Position};

    use super::*;

    #[test]
    fn a_panic_is_reported_and_the_next_job_still_runs() {
        let (messages, inbox) = mpsc::channel();
        let (queue, _thread) = spawn(messages, 1);
        let broken = Job::Review { game: Game::default(), missing: vec![7] };
        let sound = Job::Reply { position: Position::START, level: Level::Easy, seed: 1 };
        for (job, id) in [(broken, 1), (sound, 2)] {
            queue.send(Work::Run(Ticket(id), Box::new(job), StopSignal::default())).unwrap();
        }
        let Ok(Message::Event(Event::JobEnded(Ticket(1), Some(panic)))) = inbox.recv() else {
            panic!("the broken job should end with its panic");
        };
        assert!(panic.contains("index out of bounds"), "{panic}");
        assert!(matches!(inbox.recv(), Ok(Message::Event(Event::Found(Ticket(2), _)))));
    }
}
