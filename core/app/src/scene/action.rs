/// What a shell sends. Controls and squares carry theirs ready made, as [`Self::Press`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum UserAction {
    /// A control or a square was used.
    Press {
        /// Taken from the view. Its content is the core's own business.
        command: String,
    },
    /// The player went back from this screen, so it closes along with any above it.
    CloseScreen {
        /// The screen's id.
        screen_id: u64,
    },
    /// The shell has carried out every cue up to and including this one.
    Acknowledge {
        /// The cue's id.
        cue_id: u64,
    },
    /// Text was pasted or shared to the app. Empty text stands for an empty clipboard.
    ImportText {
        /// The text as it came.
        text: String,
    },
    /// A file was picked or shared to the app.
    ImportFile {
        /// Its first bytes, up to the view's `import_byte_limit`.
        bytes: Vec<u8>,
    },
    /// The file that was picked or shared could not be read.
    ImportUnreadable,
    /// The app is no longer visible. Await `flush` after sending this.
    EnterBackground,
    /// The app is visible again.
    EnterForeground,
}
