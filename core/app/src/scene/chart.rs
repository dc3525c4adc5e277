use super::{SceneGraphTick, UserAction};

/// A figure, and a line that shows how it has changed.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct SceneChart {
    /// What it measures.
    pub label: String,
    /// The figure now, to draw large.
    pub value: String,
    /// Quieter text under the line, which may wrap.
    pub detail: Option<String>,
    /// From -1 (bottom) to 1 (top), oldest first and evenly spaced. Fewer than two make no line.
    pub heights: Vec<f64>,
    /// From top to bottom.
    pub scale: Vec<SceneGraphTick>,
    /// The label, the figure and the line in words.
    pub spoken: String,
}

/// A few amounts to compare.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct SceneBars {
    /// What they measure.
    pub label: String,
    /// From top to bottom.
    pub bars: Vec<SceneBar>,
}

/// One amount.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct SceneBar {
    /// Its name.
    pub label: String,
    /// The amount with its unit, such as "31 discs".
    pub value: String,
    /// Its length, from 0 to 1.
    pub fraction: f64,
    /// Whether it is the longest, which is tinted.
    pub is_longest: bool,
    /// What a tap on it sends, if anything.
    pub action: Option<UserAction>,
}
