//! Placeholder until the runtime lands.
use crate::{AppView, DeviceInfo, RunOptions, UserAction};

/// The running app. Make one for the whole process.
#[cfg_attr(feature = "uniffi", derive(uniffi::Object))]
pub struct ReversiCore {}

#[cfg_attr(feature = "uniffi", uniffi::export)]
impl ReversiCore {
    /// Opens the save and starts the app, in the foreground.
    #[cfg_attr(feature = "uniffi", uniffi::constructor)]
    pub fn new(device: DeviceInfo) -> Self {
        Self::with_options(device, RunOptions::default())
    }
    /// The same, for scripts and tests.
    #[cfg_attr(feature = "uniffi", uniffi::constructor)]
    pub fn with_options(device: DeviceInfo, options: RunOptions) -> Self {
        let _ = (device, options);
        Self {}
    }
    /// The newest view.
    pub fn view(&self) -> AppView {
        unimplemented!()
    }
    /// Queues an action and returns at once.
    pub fn send(&self, action: UserAction) {
        let _ = action;
    }
    /// The first view with a revision past `after`; none after shutdown.
    pub async fn next_view(&self, after: u64) -> Option<AppView> {
        let _ = after;
        None
    }
    /// Waits until all that was sent shows in the view and is on disk.
    pub async fn flush(&self) {}
    /// Saves, ends the threads and frees the folder.
    pub fn shutdown(&self) {}
}
