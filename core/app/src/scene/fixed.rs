//! Exhaustive types that scenes share with the plain view. None may gain a field or a case.

use serde::{Deserialize, Serialize};

use super::UserAction;

/// The colour scheme that the player chose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "lowercase")]
pub enum ThemeChoice {
    /// Follow the device.
    #[default]
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// The colour of a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum DiscColor {
    /// Black.
    Black,
    /// White.
    White,
}

/// How much a control stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum ControlEmphasis {
    /// An ordinary control.
    Normal,
    /// The likely next step.
    Primary,
    /// It throws something away.
    Destructive,
}

/// The app's sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum SoundEffectKind {
    /// A disc is placed.
    Place,
    /// A side passes.
    Pass,
    /// A game is won or a puzzle solved.
    Success,
    /// A game ends otherwise, or an answer is wrong.
    Setback,
}

/// One option of a choice.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ChoiceOptionView {
    /// Its name.
    pub label: String,
    /// Whether it is the current one.
    pub is_selected: bool,
    /// Chooses it.
    pub action: UserAction,
}

/// A number over its caption.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct FigureView {
    /// The number.
    pub value: String,
    /// What it counts.
    pub caption: String,
}
