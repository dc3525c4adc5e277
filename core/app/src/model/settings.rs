use serde::{Deserialize, Serialize};

use crate::scene::{SceneBoardColor, ThemeChoice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub theme: ThemeChoice,
    pub sound: bool,
    pub haptics: bool,
    pub coordinates: bool,
    pub dot_scores: bool,
    #[serde(default)]
    pub board_color: SceneBoardColor,
}

impl Default for Settings {
    fn default() -> Self {
        let (theme, board_color) = (ThemeChoice::System, SceneBoardColor::default());
        Self {
            theme,
            sound: true,
            haptics: true,
            coordinates: true,
            dot_scores: false,
            board_color,
        }
    }
}
