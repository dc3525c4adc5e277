use super::{SceneControl, UserAction};

/// A whole game at a glance, and the way to any part of it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct SceneTimeline {
    /// Who was ahead. Keep it in view.
    pub graph: SceneGraph,
    /// The name of the list of moves.
    pub moves_label: String,
    /// Every move, for a strip. The current one is at the graph's cursor; at the end there is none.
    pub moves: Vec<SceneTimelineMove>,
    /// Goes to the start.
    pub first: SceneControl,
    /// Goes to the end.
    pub last: SceneControl,
}

/// One move of the strip.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct SceneTimelineMove {
    /// Such as "19 b2 ??".
    pub label: String,
    /// Such as "19. You, b2".
    pub spoken: String,
    /// The label's sign in words, once the move has been reviewed.
    pub verdict: Option<String>,
    /// Whether to tint it as an error.
    pub is_error: bool,
    /// Shows it on the board.
    pub action: UserAction,
}

/// The lead over a game, with the middle line for an even game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct SceneGraph {
    /// One for the start and one after each move, evenly spaced.
    pub points: Vec<SceneGraphPoint>,
    /// The index of the point that the board shows.
    pub cursor: i32,
    /// From top to bottom. The scale is not linear.
    pub scale: Vec<SceneGraphTick>,
    /// Names the upper half, where the scale is not drawn.
    pub top_label: String,
    /// Names the lower half, likewise.
    pub bottom_label: String,
    /// The graph in words.
    pub spoken: String,
}

/// One point of the graph.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct SceneGraphPoint {
    /// From -1 (bottom) to 1 (top); none until that move has been reviewed.
    pub height: Option<f64>,
    /// Whether it is proven. Draw a solid line between proven points, and dashes elsewhere.
    pub is_exact: bool,
    /// Whether the game was decided here. Draw a dot.
    pub is_key_moment: bool,
    /// Shows this point on the board.
    pub action: UserAction,
}

/// A level line across the graph.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct SceneGraphTick {
    /// From -1 (bottom) to 1 (top).
    pub height: f64,
    /// Such as "You +20".
    pub label: String,
}
