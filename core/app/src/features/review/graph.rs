//! Who was ahead, move by move.

use reversi_engine::Score;
use reversi_rules::Side;
use reversi_text::say;

use super::{Message, Review};
use crate::{
    contract::Ui,
    parts::phrases,
    scene::{SceneGraph, SceneGraphPoint},
};

/// The lead in discs at half the graph's height. Small leads decide games, so they get the room.
const HALF_HEIGHT_LEAD: f64 = 12.0;

fn height(discs: f64) -> f64 {
    (discs / (discs.abs() + HALF_HEIGHT_LEAD) * (1.0 + HALF_HEIGHT_LEAD / 64.0)).clamp(-1.0, 1.0)
}

pub(super) fn lead(review: &Review, ui: Ui<'_, Message>) -> SceneGraph {
    let (text, top) = (ui.text(), review.you().unwrap_or(Side::Black));
    let sign = if top == Side::Black { 1.0 } else { -1.0 };
    let point = |moves| {
        let lead = review.black_lead_after(moves);
        SceneGraphPoint {
            height: lead.map(|lead| height(sign * f64::from(lead.discs()))),
            is_exact: lead.is_some_and(Score::is_exact),
            is_key_moment: review.moments.contains(&moves),
            action: ui.action(Message::GoTo(moves)),
        }
    };
    let points: Vec<SceneGraphPoint> = (0..=review.reviews.len()).map(point).collect();
    let heights = || points.iter().skip(1).filter_map(|point| point.height);
    let label = |side| say!(text, "graph-ahead", who = phrases::who(side, review.you()));
    let (top_label, bottom_label) = (label(top), label(!top));
    let spoken = say!(
        text,
        "graph-spoken",
        top = top_label.as_str(),
        above = heights().filter(|&height| height > 0.0).count(),
        bottom = bottom_label.as_str(),
        below = heights().filter(|&height| height < 0.0).count()
    );
    SceneGraph { points, cursor: review.cursor as i32, top_label, bottom_label, spoken }
}
