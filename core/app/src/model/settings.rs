use serde::{Deserialize, Serialize};

use crate::scene::ThemeChoice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub theme: ThemeChoice,
    pub sound: bool,
    pub haptics: bool,
    pub coordinates: bool,
    pub dot_scores: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let theme = ThemeChoice::System;
        Self { theme, sound: true, haptics: true, coordinates: true, dot_scores: false }
    }
}
