//! Line charts and bars.

use crate::scene::{SceneBar, SceneBars, SceneChart, SceneGraphTick};

/// A longer line is thinned to this many points, which is more than a phone can tell apart.
const MOST_POINTS: usize = 120;
/// The scale's ends are multiples of this.
const SCALE_STEP: i32 = 50;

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
