//! The threads that carry out the flow's effects: one owns the state, one searches, one writes.

mod state_thread;
mod storage_thread;
mod worker_thread;

use std::{
    any::Any,
    sync::{Mutex, mpsc},
    thread::{self, JoinHandle},
};

use tokio::sync::{oneshot, watch};

use crate::{
    AppView, DeviceInfo, RunOptions, UserAction,
    flow::{App, Event},
};

/// What the state thread waits for.
enum Message {
    Event(Event),
    Flush(oneshot::Sender<()>),
    /// Storage has done all that it was asked before this flush.
    Flushed(oneshot::Sender<()>),
    Inspect(Box<dyn FnOnce(&App) + Send>),
    Shutdown,
}

/// The running app. Make one for the whole process.
#[cfg_attr(feature = "uniffi", derive(uniffi::Object))]
pub struct ReversiCore {
    messages: mpsc::Sender<Message>,
    views: watch::Receiver<AppView>,
    state_thread: Mutex<Option<JoinHandle<()>>>,
}

#[cfg_attr(feature = "uniffi", uniffi::export)]
impl ReversiCore {
    /// Opens the save and starts the app, in the foreground. A save that cannot be read is
    /// reported in the first view.
    #[cfg_attr(feature = "uniffi", uniffi::constructor)]
    pub fn new(device: DeviceInfo) -> Self {
        Self::with_options(device, RunOptions::default())
    }

    /// The same, for scripts and tests.
    #[cfg_attr(feature = "uniffi", uniffi::constructor)]
    pub fn with_options(device: DeviceInfo, options: RunOptions) -> Self {
        let (messages, views, thread) = state_thread::spawn(device, &options);
        Self { messages, views, state_thread: Mutex::new(Some(thread)) }
    }

    /// The newest view.
    pub fn view(&self) -> AppView {
        self.views.borrow().clone()
    }

    /// Queues an action and returns at once. After shutdown it does nothing.
    pub fn send(&self, action: UserAction) {
        self.post(Message::Event(Event::Action(action)));
    }

    /// The newest view, once its revision is past `after`; none after shutdown.
    pub async fn next_view(&self, after: u64) -> Option<AppView> {
        let mut views = self.views.clone();
        views.has_changed().ok()?;
        let view = views.wait_for(|view| view.revision > after).await.ok()?;
        Some(view.clone())
    }

    /// Waits until all that was sent shows in the view and is on disk, or until the view has a
    /// notice that says why it is not.
    pub async fn flush(&self) {
        let (done, finished) = oneshot::channel();
        self.post(Message::Flush(done));
        // An error means shutdown, which saves too.
        let _ = finished.await;
    }

    /// Saves, ends the threads and frees the folder. It returns when that is done.
    pub fn shutdown(&self) {
        self.post(Message::Shutdown);
        let thread = self.state_thread.lock().ok().and_then(|mut thread| thread.take());
        // A shell may be resumed on the state thread itself, which cannot wait for its own end.
        if let Some(thread) = thread.filter(|it| it.thread().id() != thread::current().id()) {
            let _ = thread.join();
        }
    }
}

impl ReversiCore {
    /// Reads the state after all that was sent; none after shutdown.
    pub(crate) fn inspect<T: Send + 'static>(
        &self,
        read: impl FnOnce(&App) -> T + Send + 'static,
    ) -> Option<T> {
        let (answer, answered) = mpsc::channel();
        self.post(Message::Inspect(Box::new(move |app| drop(answer.send(read(app))))));
        answered.recv().ok()
    }

    fn post(&self, message: Message) {
        // Sending fails only after shutdown.
        let _ = self.messages.send(message);
    }
}

impl Drop for ReversiCore {
    /// Does not wait, since a garbage collector's thread may be the one dropping.
    fn drop(&mut self) {
        self.post(Message::Shutdown);
    }
}

fn spawn_named(name: &str, run: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
    thread::Builder::new().name(name.to_owned()).spawn(run).expect("the system refused a thread")
}

fn panic_message(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("panic").to_owned()
}
