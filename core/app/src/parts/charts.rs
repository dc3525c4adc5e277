//! Line charts, bars, and the graph of who was ahead.

use reversi_engine::Score;
use reversi_rules::Side;
use reversi_text::{Catalogue, say};

use super::phrases;
use crate::scene::{
    SceneBar, SceneBars, SceneChart, SceneGraph, SceneGraphPoint, SceneGraphTick, UserAction,
};

/// A longer line is thinned to this many points, which is more than a phone can tell apart.
const MOST_POINTS: usize = 120;
/// The scale's ends are multiples of this.
const SCALE_STEP: i32 = 50;
/// The lead in discs at half the graph's height. Small leads decide games, so they get the room.
const HALF_HEIGHT_LEAD: f64 = 12.0;
/// The lead that the scale marks for each side.
const MARKED_LEAD: i32 = 20;

/// A chart of ratings, oldest first.
pub(crate) fn line(label: String, value: String, values: &[i32], spoken: String) -> SceneChart {
    let (least, most) = (values.iter().min(), values.iter().max());
    let bottom = least.map_or(0, |least| least.div_euclid(SCALE_STEP) * SCALE_STEP);
    let top = (most.map_or(0, |most| most.div_euclid(SCALE_STEP)) + 1) * SCALE_STEP;
    let height = |value: i32| f64::from(value - bottom) / f64::from(top - bottom) * 2.0 - 1.0;
    let count = values.len().min(MOST_POINTS);
    let kept = (0..count).map(|point| values[point * (values.len() - 1) / (count - 1).max(1)]);
    let tick = |value: i32| SceneGraphTick { height: height(value), label: value.to_string() };
    let (heights, scale) = (kept.map(height).collect(), [top, bottom].map(tick).into());
    SceneChart { label, value, detail: None, heights, scale, spoken }
}

/// One bar for each name, amount and amount in words.
pub(crate) fn bars(label: String, amounts: Vec<(String, f64, String)>) -> SceneBars {
    let most = amounts.iter().map(|&(_, amount, _)| amount).fold(f64::MIN_POSITIVE, f64::max);
    let bar = |(label, amount, value): (String, f64, String)| SceneBar {
        label,
        value,
        fraction: (amount / most).max(0.0),
        is_longest: amount >= most,
        action: None,
    };
    SceneBars { label, bars: amounts.into_iter().map(bar).collect() }
}

/// One point of a game: its start, or the position after a move.
pub(crate) struct Lead {
    /// None until it is known.
    pub for_black: Option<Score>,
    pub is_key_moment: bool,
    pub action: UserAction,
}

/// The player's lead, or else Black's, goes up.
pub(crate) fn lead_graph(
    text: Catalogue,
    leads: impl Iterator<Item = Lead>,
    you: Option<Side>,
    cursor: usize,
) -> SceneGraph {
    let top = you.unwrap_or(Side::Black);
    let sign = if top == Side::Black { 1.0 } else { -1.0 };
    let point = |Lead { for_black, is_key_moment, action }| SceneGraphPoint {
        height: for_black.map(|lead| lead_height(sign * f64::from(lead.discs()))),
        is_exact: for_black.is_some_and(Score::is_exact),
        is_key_moment,
        action,
    };
    let points: Vec<SceneGraphPoint> = leads.map(point).collect();
    let heights = || points.iter().skip(1).filter_map(|point| point.height);
    let who = |side| phrases::who(side, you);
    let [top_label, bottom_label] = [top, !top].map(|it| say!(text, "graph-ahead", who = who(it)));
    let spoken = say!(
        text,
        "graph-spoken",
        top = top_label.as_str(),
        above = heights().filter(|&height| height > 0.0).count(),
        bottom = bottom_label.as_str(),
        below = heights().filter(|&height| height < 0.0).count()
    );
    let tick = |(who, lead): (String, i32)| SceneGraphTick {
        height: lead_height(lead.into()),
        label: say!(text, "graph-tick", who = who, discs = lead.abs()),
    };
    let leads = [(who(top), MARKED_LEAD), ("nobody".to_owned(), 0), (who(!top), -MARKED_LEAD)];
    let (scale, cursor) = (leads.map(tick).into(), cursor as i32);
    SceneGraph { points, cursor, scale, top_label, bottom_label, spoken }
}

fn lead_height(discs: f64) -> f64 {
    (discs / (discs.abs() + HALF_HEIGHT_LEAD) * (1.0 + HALF_HEIGHT_LEAD / 64.0)).clamp(-1.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(values: &[i32]) -> SceneChart {
        line(String::new(), String::new(), values, String::new())
    }

    #[test]
    fn a_line_lies_between_round_figures() {
        let chart = chart(&[1125, 1100, 1175]);
        let labels: Vec<&str> = chart.scale.iter().map(|tick| tick.label.as_str()).collect();
        assert_eq!((chart.heights, labels), (vec![-0.5, -1.0, 0.5], vec!["1200", "1100"]));
    }

    #[test]
    fn a_long_line_is_thinned_and_keeps_both_ends() {
        let heights = chart(&(0..10_000).collect::<Vec<i32>>()).heights;
        assert_eq!((heights.len(), heights[0]), (MOST_POINTS, -1.0));
        assert!(heights[MOST_POINTS - 1] > 0.999);
        assert_eq!([chart(&[]).heights, chart(&[1225]).heights], [vec![], vec![0.0]]);
    }

    #[test]
    fn bars_are_measured_against_the_longest() {
        let drawn = |amounts: [f64; 2]| {
            let named = amounts.map(|amount| (String::new(), amount, String::new()));
            let bars = bars(String::new(), named.into()).bars;
            bars.iter().map(|bar| (bar.fraction, bar.is_longest)).collect::<Vec<_>>()
        };
        assert_eq!(drawn([5.0, 20.0]), [(0.25, false), (1.0, true)]);
        assert_eq!(drawn([0.0, 0.0]), [(0.0, false); 2]);
    }
}
