//! How often each kind of reason came up.

use std::{collections::BTreeMap, fmt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// Hints where there was a choice.
    Hints,
    /// Errors of up to five discs.
    SmallErrors,
    /// Errors of six discs or more.
    Errors,
    /// The same, with the case made for the error over the best move.
    Swapped,
    /// Their sentences that would also be said of a third move, which loses as much as the error.
    ThirdAsBad,
    /// The same, for any third move that loses six discs or more.
    ThirdAnyError,
    /// The same, if the words are only true of it, and the coach would not say them.
    ThirdMerelyTrue,
}

const HEADINGS: [&str; 7] =
    ["hints", "small errors", "errors", "swapped", "as bad", "any error", "merely true"];

#[derive(Default)]
pub struct Tally {
    kinds: BTreeMap<&'static str, [usize; HEADINGS.len()]>,
    asked: [usize; HEADINGS.len()],
}

impl Tally {
    pub fn add(&mut self, column: Column, kind: Option<&'static str>) {
        self.asked[column as usize] += 1;
        if let Some(kind) = kind {
            self.kinds.entry(kind).or_default()[column as usize] += 1;
        }
    }

    /// The percentage of a column's questions that had a reason.
    pub fn share(&self, column: usize) -> f64 {
        let told: usize = self.kinds.values().map(|counts| counts[column]).sum();
        100.0 * told as f64 / self.asked[column] as f64
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut row = |name: &str, cell: &dyn Fn(usize) -> String| {
            write!(f, "{name:<24}")?;
            (0..HEADINGS.len()).try_for_each(|column| write!(f, "{:>13}", cell(column)))?;
            writeln!(f)
        };
        row("", &|column| HEADINGS[column].to_owned())?;
        for (kind, counts) in &self.kinds {
            row(kind, &|column| counts[column].to_string())?;
        }
        row("asked", &|column| self.asked[column].to_string())?;
        row("with a cause", &|column| format!("{:.1}%", self.share(column)))
    }
}
