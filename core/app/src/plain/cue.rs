use crate::scene::SoundEffectKind;

/// Something to do once. Do those newer than the last one done, then acknowledge the newest.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct CueView {
    /// Grows with each cue, starting from 1.
    pub id: u64,
    /// What to do.
    pub kind: CueKind,
}

/// Feedback for the player, or a request to the platform.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum CueKind {
    /// Play a sound.
    Sound {
        /// Which one.
        effect: SoundEffectKind,
    },
    /// Give a light tap.
    Haptic,
    /// Have the screen reader say this, after what it is saying now.
    Announce {
        /// The words.
        text: String,
    },
    /// Put text on the clipboard.
    CopyText {
        /// The text.
        text: String,
    },
    /// Open the share sheet.
    ShareText {
        /// The text to share.
        text: String,
    },
    /// Send the clipboard as `ImportText`.
    PasteText,
    /// Let the player pick a file, and send it as `ImportFile`.
    PickFile,
}
