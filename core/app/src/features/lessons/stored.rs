use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LessonProgress {
    /// The lessons' ids.
    pub(super) finished: BTreeSet<String>,
}
