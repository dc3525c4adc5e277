/// What the core needs to know about the device.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DeviceInfo {
    /// The folder for saves. It is created if need be.
    pub data_dir: String,
    /// A language tag such as `en-GB`, until a [`DeviceEnvironment`] gives another.
    pub locale: String,
    /// How far local time is ahead of UTC, until a [`DeviceEnvironment`] gives another.
    pub utc_offset_seconds: i32,
    /// Which shell this is, for the list of bundled libraries.
    pub shell: ShellKind,
}

/// What may change while the app runs, and what this device and this build offer.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct DeviceEnvironment {
    /// The player's languages, as tags such as `en-GB`, most wanted first.
    pub languages: Vec<String>,
    /// How far local time is ahead of UTC just now, daylight saving included.
    pub utc_offset_seconds: i32,
    /// Whether the device can give a tap.
    #[cfg_attr(feature = "uniffi", uniffi(default = true))]
    pub has_haptics: bool,
    /// Where the privacy policy is. About links to it, unless this is missing or blank.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub privacy_policy_url: Option<String>,
}

impl DeviceEnvironment {
    /// A device with haptics, in a build with no privacy policy.
    pub fn new(languages: Vec<String>, utc_offset_seconds: i32) -> Self {
        Self { languages, utc_offset_seconds, has_haptics: true, privacy_policy_url: None }
    }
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
