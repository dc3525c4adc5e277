//! Least squares by stochastic gradient descent.
//!
//! Weights start at zero and take few, small steps, which keeps rarely seen ones small as ridge
//! regression would. Each step also moves the neighbouring anchors, so phases share their data.

use std::array;

use rand::{Rng, seq::SliceRandom};
use reversi_engine::training::{ANCHORS, Features, Model, place_among_anchors, static_value};

use crate::games::Sample;

const EPOCHS: usize = 3;
/// The step size falls from this to zero.
const FIRST_RATE: f32 = 0.008;
/// A larger error, in discs, pulls no harder than this one.
const MAX_PULL: f32 = 12.0;
/// The share of a step that reaches the next anchor.
const KINSHIP: f32 = 0.75;

type ByAnchor = [f32; ANCHORS];

/// One weight at every anchor, within one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Curve(ByAnchor);

pub fn fit(samples: &mut [Sample], rng: &mut impl Rng) -> Model {
    let features = Features::default();
    let mut weights = vec![Curve::default(); features.weight_count()];
    let phases: Vec<_> = (0..=64).map(phase).collect();
    let steps = EPOCHS * samples.len();
    let mut steps_left = steps;
    samples.shuffle(rng);
    for _ in 0..EPOCHS {
        for sample in samples.iter() {
            let (shares, spread) = &phases[sample.board.empties().len()];
            let terms = features.of(sample.board);
            let mut sums = [0.0; ANCHORS];
            for &term in &terms {
                add(&mut sums, &weights[term as usize].0);
            }
            let value: f32 = sums.iter().zip(shares).map(|(sum, share)| sum * share).sum();
            let rate = FIRST_RATE * steps_left as f32 / steps as f32;
            let step = rate * (sample.label - value).clamp(-MAX_PULL, MAX_PULL);
            let change = spread.map(|share| share * step);
            for &term in &terms {
                add(&mut weights[term as usize].0, &change);
            }
            steps_left -= 1;
        }
    }
    Model::from_fn(|weight, anchor| weights[weight].0[anchor])
}

fn add(to: &mut ByAnchor, values: &ByAnchor) {
    *to = array::from_fn(|anchor| to[anchor] + values[anchor]);
}

/// Each anchor's share in the value at so many empty squares, and its share in a step there.
fn phase(empties: u32) -> (ByAnchor, ByAnchor) {
    let (below, above_share) = place_among_anchors(empties);
    let mut shares = [0.0; ANCHORS];
    (shares[below], shares[below + 1]) = (1.0 - above_share, above_share);
    let spread = array::from_fn(|anchor| {
        (0..ANCHORS).map(|other| shares[other] * KINSHIP.powi(anchor.abs_diff(other) as i32)).sum()
    });
    (shares, spread)
}

/// The root mean square error in discs, for each ten empty squares.
pub fn errors(model: &Model, samples: &[Sample]) -> [f32; 6] {
    let mut sums = [(0.0, 0_u32); 6];
    for sample in samples {
        let (squares, count) = &mut sums[(sample.board.empties().len() - 1) / 10];
        *squares += f64::from(static_value(model, sample.board) - sample.label).powi(2);
        *count += 1;
    }
    sums.map(|(squares, count)| (squares / f64::from(count.max(1))).sqrt() as f32)
}
