/// What the core needs to know about the device.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DeviceInfo {
    /// The folder for saves. It is created if need be.
    pub data_dir: String,
    /// A language tag such as `en-GB`.
    pub locale: String,
    /// How far local time is ahead of UTC, for the dates of past games.
    pub utc_offset_seconds: i32,
    /// Which shell this is, for the list of bundled libraries.
    pub shell: ShellKind,
}

/// The program that draws the views.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum ShellKind {
    /// The Kotlin app.
    Android,
    /// The Swift app.
    Ios,
    /// The `reversi` command.
    Terminal,
}

/// Makes a run repeatable, for scripts and tests.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct RunOptions {
    /// Seeds the computer's choices; none for fresh randomness.
    pub seed: Option<u64>,
    /// Runs with no timers: the computer replies at once, and banners stay until a person moves.
    pub skip_pauses: bool,
}
