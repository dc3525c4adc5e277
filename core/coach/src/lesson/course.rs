//! The diagrams of every lesson. Their words are in the text catalogue.

use super::{Lesson, LessonStep};

/// The moves that lead to the diagram, the squares to mark and the right answers.
const fn step(
    name: &'static str,
    transcript: &'static str,
    marks: &'static str,
    answers: &'static str,
) -> LessonStep {
    LessonStep { name, transcript, marks, answers }
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "rules",
        steps: &[
            step("rules-goal", "", "", ""),
            step("rules-first", "", "d4", "d3 c4"),
            step("rules-lines", "c4e3f5b4f3e6c6f4", "e3 d4 e4", "d3"),
            step("rules-pass", "c4e3f3c5e2e1d3b5d1g3", "", "f1"),
            step("rules-end", "e6f4e3f6g5d6e7f5", "", "c5"),
        ],
    },
    Lesson {
        id: "corners",
        steps: &[
            step("corners-take", "f5f6e6d6c7e3d7f7f8g8", "a1 h1 a8 h8", "h8"),
            step("corners-build", "d3c3e6d2d1e1b2c1a3a1b4b3b1", "a1", "f1"),
            step("corners-guard", "e6f6f5f4g4e7f7f8g8c5", "h8", "e8"),
        ],
    },
    Lesson {
        id: "x-squares",
        steps: &[
            step("x-squares-names", "", "b2 g2 b7 g7", ""),
            step("x-squares-take", "d3c3c4c5c6e2c2e3f3g4g3g2", "g2", "h1"),
            step("x-squares-diagonal", "e6d6c4f4f5b4e3f6b3e2d3d2a4b5b6a6c6b7", "b7 c6 d5 e4", "d7"),
            step("x-squares-c-attack", "d3c3c4e3c2c5e2d2e1b1", "b1", "c1"),
            step("x-squares-avoid", "c4c5c6b5e6c7b6c3a5a6c2c1b3a4c8d8", "a2 b2 a7", "e8"),
        ],
    },
    Lesson {
        id: "mobility",
        steps: &[
            step("mobility-count", "e6f6f5d6f7e3d7g6h5c8f4g4c3c5e7e8d8f8g5h6", "", ""),
            step("mobility-limit", "e6f4f3f6f5f2g5d6f1g4h5h4", "", "h3"),
            step("mobility-squeeze", "d3c3c4c5c6e3b3b4b5a4a3a5a6d7", "", "b6"),
        ],
    },
    Lesson {
        id: "frontier",
        steps: &[
            step(
                "frontier-see",
                "c4c3d3e3e2c5b5c2f4f5e6f2c6c7d2f3",
                "c2 f2 c3 f3 c4 f4 c5 d5 f5 c6 c7",
                "",
            ),
            step("frontier-quiet", "c4c3d3e3e2c5b5c2f4f5e6f2c6c7d2f3", "", "d6"),
            step("frontier-again", "f5f6e6f4d3e7f3c4b5f2d6c6g6b4", "", "c5"),
            step(
                "frontier-wall",
                "e6f6f5f4f3c5c6d6g4b6g6f2e2d2d1d3f1h6c2h3h5h4",
                "b6 c6 d6 e6 f6 g6",
                "c4",
            ),
        ],
    },
    Lesson {
        id: "edges",
        steps: &[
            step("edges-capture", "e6d6c7f7f6f3c3e7d8e8", "e8", "f8"),
            step("edges-wedge", "f5f4e3f6g5h4c4f3g3d3d2g4g6h6", "h4 h6", "h5"),
            step(
                "edges-trade",
                "c4c5e6c3b4a3a4a5c6c7b6a6c8f7d6e3b5d7e7f8g7e8f5f6d3b8b7d8g6h8",
                "h8 a8",
                "g8",
            ),
        ],
    },
    Lesson {
        id: "parity",
        steps: &[
            step(
                "parity-lone",
                "d3c3c4c5b5d2f5f6d1e1b2c1g7a3a1d6c6h8e3g5h5f4g6h6h7h4f2c2e2b4b3b1f3g3f1a2g2a4f7g4e6a5a6f8h3d7d8e7g8c7e8c8b8b6b7a8h1",
                "g1 h2 a7",
                "a7",
            ),
            step(
                "parity-odd",
                "f5d6c6b6c3d3c4b3c5e6d7e3a6e7f6d8e8f8f3f7b5c8f2c7e2d2c1b4c2a5a4d1e1b1a1f1b2a2a3g5h5h4h3g6f4g3g2h1g1g4h2h7h6a7h8",
                "b7 a8 b8 g7 g8",
                "b7",
            ),
        ],
    },
    Lesson {
        id: "beat-easy",
        steps: &[
            step("beat-easy-plan", "", "a1 h1 a8 h8", ""),
            step("beat-easy-wait", "c4c3c2d6e6b4a4f4d7c7g4g3f6h4", "", "c6"),
            step("beat-easy-punish", "d3e3f3e2f4c5d1g4c6d6d7c4e6f2c3e1g3c1f1h4h3g2", "", "h1"),
        ],
    },
    Lesson {
        id: "beat-medium",
        steps: &[
            step("beat-medium-plan", "", "", ""),
            step("beat-medium-bait", "f5d6c5f4f3b5a5g3g4h4h5g5", "g2", "h3"),
            step("beat-medium-collect", "e6d6c4d3c6d7c5f4g4b5b3f5f3a2f6h4e3e2c3g5a3b2", "b2", "a1"),
        ],
    },
    Lesson {
        id: "beat-casual",
        steps: &[
            step("beat-casual-plan", "", "a2 b2 b1 g1 g2 h2 a7 b7 b8 g8 g7 h7", ""),
            step("beat-casual-squeeze", "d3c3c4e3f3c5b4g3f2e2f1a4b3a3b6e1d1b5d2c2a6a5", "", "a2"),
            step(
                "beat-casual-collect",
                "d3c3c4e3f3c5b4g3f2e2f1a4b3a3b6e1d1b5d2c2a6a5a2b2",
                "b2",
                "a1",
            ),
        ],
    },
    Lesson {
        id: "beat-hard",
        steps: &[
            step("beat-hard-plan", "", "", ""),
            step(
                "beat-hard-squeeze",
                "f5d6c4f4e6f6f7f8g6h6e7c3c2c5b5b6c6b3d3d1g5e8a6h4h5e3g3f3h3h2g4c7b4a3a4a5",
                "",
                "a2",
            ),
            step(
                "beat-hard-collect",
                "f5d6c4f4e6f6f7f8g6h6e7c3c2c5b5b6c6b3d3d1g5e8a6h4h5e3g3f3h3h2g4c7b4a3a4a5a2b2",
                "b2",
                "a1",
            ),
        ],
    },
    Lesson {
        id: "mistakes",
        steps: &[
            step("mistakes-greed", "e6f4f3f6g6e3d3d2e2d6g4g3c2d1e1f2", "g2", "c1"),
            step(
                "mistakes-x-flip",
                "e6f6f5d6d7g5d3c7h5d8g6h6f7d2c4h4d1f4f3g4e7g3h3e8c8b3f8c2c5b5e3c6b4g7a2c3c1a3a4a6",
                "g7",
                "b6",
            ),
            step(
                "mistakes-rush",
                "d3c5c6c7b6f3f5a5c8d8a6b8a4c4b5c3b3e3f2f1d6a3c2e6f4g3f6b4a2e2g4g6g5h4e1h6h5d1d2e7d7h3h7h8e8f8g1h1h2f7g7g2g8c1b2a1",
                "a8",
                "b1",
            ),
        ],
    },
];
