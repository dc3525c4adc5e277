use serde::{Deserialize, Serialize};

use super::{SceneControl, SceneIcon, UserAction};

/// One thing to do or to know, set apart from the rest of a page.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct SceneCard {
    /// How much it stands out.
    pub tone: SceneCardTone,
    /// A few small words above the title, such as "Today's puzzle".
    pub eyebrow: Option<String>,
    /// The main line.
    pub title: String,
    /// Whether the title is a number, to draw large.
    pub is_figure: bool,
    /// Quieter text, which may wrap.
    pub detail: Option<String>,
    /// Goes beside the eyebrow.
    pub icon: Option<SceneIcon>,
    /// Goes at the near end.
    pub thumbnail: Option<SceneThumbnail>,
    /// A short row of dots, filled or empty. They picture a count that the detail puts in words.
    pub marks: Vec<bool>,
    /// Up to three buttons.
    pub controls: Vec<SceneControl>,
    /// What a tap on the card sends. With buttons, it only repeats one of them.
    pub action: Option<UserAction>,
    /// What a screen reader says in place of the three texts, if they would not read well.
    pub spoken: Option<String>,
}

/// How much a card stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[non_exhaustive]
pub enum SceneCardTone {
    /// An ordinary card.
    Plain,
    /// The screen's one next step.
    Hero,
    /// The coach's advice.
    Suggestion,
}

/// One cell of a grid, with an icon or a thumbnail over its label.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct SceneTile {
    /// A word or two.
    pub label: String,
    /// A quieter word or two.
    pub detail: Option<String>,
    /// Drawn if there is no thumbnail.
    pub icon: Option<SceneIcon>,
    /// Fills the tile's width.
    pub thumbnail: Option<SceneThumbnail>,
    /// Whether it gets a tick, as a solved puzzle does. The words must say so too.
    pub is_done: bool,
    /// Whether it is the current one of its grid: frame it.
    pub is_selected: bool,
    /// What a screen reader says in place of the two texts, if they do not tell all.
    pub spoken: Option<String>,
    /// What to send.
    pub action: UserAction,
}

/// A small picture of a position. A screen reader skips it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct SceneThumbnail {
    /// 64 letters, row by row from a1: `X` for black, `O` for white and `-` for empty.
    pub cells: String,
    /// Overrides the scene's, for a sample of that colour.
    pub color: Option<SceneBoardColor>,
}

/// The colour of every board. Each shell has the exact shades.
#[expect(missing_docs, reason = "the names say it all")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SceneBoardColor {
    #[default]
    Green,
    Blue,
    Walnut,
    Slate,
}

impl SceneCard {
    /// A card's only button also answers a tap anywhere on it.
    pub(crate) fn with_controls(self, controls: Vec<SceneControl>) -> Self {
        let action = match &controls[..] {
            [only] if only.is_enabled => Some(only.action.clone()),
            _ => None,
        };
        Self { controls, action, ..self }
    }
}
