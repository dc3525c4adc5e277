//! A thread for each chore, which sleeps at the chore's next checkpoint when told to wait.

use std::{
    sync::{Arc, mpsc},
    thread::JoinHandle,
    time::{Duration, Instant},
};

use super::{Message, spawn_named};
use crate::{
    contract::{AnyChore, Pace},
    kernel::{ChoreOrder, Event, Ticket, guarded},
};

/// Work that is done sooner shows no progress, which would only flicker.
const FIRST_PROGRESS: Duration = Duration::from_millis(200);
const NEXT_PROGRESS: Duration = Duration::from_millis(100);

pub(super) struct ChoreThreads {
    messages: mpsc::Sender<Message>,
    running: Vec<(Ticket, mpsc::Sender<ChoreOrder>, JoinHandle<()>)>,
}

impl ChoreThreads {
    pub fn new(messages: mpsc::Sender<Message>) -> Self {
        Self { messages, running: Vec::new() }
    }

    pub fn start(&mut self, ticket: Ticket, job: Arc<dyn AnyChore>) {
        self.running.retain(|(_, _, thread)| !thread.is_finished());
        let (messages, (steering, orders)) = (self.messages.clone(), mpsc::channel());
        let thread = spawn_named("reversi-chore", move || {
            let post = |event| drop(messages.send(Message::Event(event)));
            let progress_due = Instant::now() + FIRST_PROGRESS;
            let mut pacer = Pacer { orders, order: ChoreOrder::Run, progress_due };
            let mut report = |message| post(Event::Reported(ticket, message));
            let panic = guarded(|| job.run_any(&mut || pacer.checkpoint(), &mut report)).err();
            post(Event::JobEnded(ticket, panic));
        });
        self.running.push((ticket, steering, thread));
    }

    pub fn steer(&self, ticket: Ticket, order: ChoreOrder) {
        for (_, steering, _) in self.running.iter().filter(|(running, ..)| *running == ticket) {
            // It may have ended meanwhile.
            let _ = steering.send(order);
        }
    }

    /// Stops every chore, and waits for it to end.
    pub fn stop_all(self) {
        let threads: Vec<_> = self.running.into_iter().map(|(_, _, thread)| thread).collect();
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}

struct Pacer {
    /// Dropping the other end means stop.
    orders: mpsc::Receiver<ChoreOrder>,
    order: ChoreOrder,
    progress_due: Instant,
}

impl Pacer {
    fn checkpoint(&mut self) -> Pace {
        loop {
            self.order = match self.order {
                ChoreOrder::Stop => return Pace::Stop,
                ChoreOrder::Wait => self.orders.recv().unwrap_or(ChoreOrder::Stop),
                ChoreOrder::Run => match self.orders.try_recv() {
                    Ok(order) => order,
                    Err(mpsc::TryRecvError::Disconnected) => ChoreOrder::Stop,
                    Err(mpsc::TryRecvError::Empty) => break,
                },
            };
        }
        let now = Instant::now();
        if now < self.progress_due {
            return Pace::GoOn;
        }
        self.progress_due = now + NEXT_PROGRESS;
        Pace::ShowProgress
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::Chore;

    /// Counts up, and takes each step only when the test has received the one before.
    struct Count(mpsc::SyncSender<u32>);

    impl Chore for Count {
        type Message = ();

        fn run(&self, checkpoint: &mut dyn FnMut() -> Pace, _: &mut dyn FnMut(())) {
            for number in (0..).take_while(|_| checkpoint() != Pace::Stop) {
                let _ = self.0.send(number);
            }
        }
    }

    #[test]
    fn a_chore_waits_goes_on_from_where_it_was_and_ends_with_the_app() {
        let ((messages, inbox), (counter, numbers)) = (mpsc::channel(), mpsc::sync_channel(0));
        let mut chores = ChoreThreads::new(messages);
        chores.start(Ticket(1), Arc::new(Count(counter)));
        assert_eq!(numbers.recv(), Ok(0));

        chores.steer(Ticket(1), ChoreOrder::Wait);
        let meanwhile = || numbers.recv_timeout(Duration::from_millis(100)).ok();
        let passed = std::iter::from_fn(meanwhile).take(2).count();
        assert!(passed <= 1, "only a step that was past its checkpoint may come");
        chores.steer(Ticket(1), ChoreOrder::Run);
        assert_eq!(numbers.recv(), Ok(1 + passed as u32));

        chores.steer(Ticket(1), ChoreOrder::Wait);
        drop(numbers);
        chores.stop_all();
        assert!(matches!(inbox.try_recv(), Ok(Message::Event(Event::JobEnded(Ticket(1), None)))));
    }
}
