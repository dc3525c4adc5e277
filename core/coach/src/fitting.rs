//! What a tool needs to fit the weights of the causes, which are in `data/weights.json`.

use crate::{
    Line,
    cause::measure::{Measure, PHASES, phase},
};

/// What two lines of one position differ by.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gaps {
    /// Which of each measure's weights applies, counted from the end of the game.
    pub phase: usize,
    /// The name of each measure, and how much more of it the first line has.
    pub measures: Vec<(&'static str, f32)>,
}

impl Gaps {
    /// How many weights each measure has.
    pub const PHASES: usize = PHASES;

    /// Measures both lines for the side that starts them.
    pub fn between(line: &Line, rival_line: &Line) -> Self {
        let gap = |measure: Measure| (measure.name(), measure.gap(line, rival_line));
        Self { phase: phase(line), measures: Measure::ALL.map(gap).into() }
    }
}
