//! Least squares by stochastic gradient descent, on the network in floating point.

use std::array;

use arrayvec::ArrayVec;
use rand::{Rng, RngCore, seq::SliceRandom};
use reversi_rules::Board;

use super::{
    Block, Contents, EMPTIES_IN_A_STAGE, Glance, HEAD_ONE, Inputs, Network, STAGES, Sharing,
};
use crate::{
    discs::Discs,
    kernel::{
        Kernel,
        units::{Head, TURNS, UNIT_CEILING, UNITS, WEIGHT_ONE},
        with_fastest_kernel,
    },
};

/// The step sizes fall from these to zero.
const BLOCK_RATE: f32 = 0.0015;
const HEAD_RATE: f32 = 0.000_005;
/// A block that is seen more often than this in a pass takes smaller steps, and so settles.
const OFTEN: f32 = 1000.0;
const SETTLING: f32 = 0.4;
/// So many examples tell how often each block is seen.
const CENSUS: usize = 500_000;
/// A larger error, in discs, pulls no harder than this one.
const MAX_PULL: f32 = 12.0;
/// Units that started alike would stay alike.
const FIRST_SPREAD: f32 = 0.02;
const CEILING: f32 = UNIT_CEILING as f32 / WEIGHT_ONE as f32;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Units([f32; UNITS]);

impl Units {
    #[inline(always)]
    fn add(&mut self, other: &Self, times: f32) {
        let (mut sum, other) = (self.0, other.0);
        for unit in 0..UNITS {
            sum[unit] += times * other[unit];
        }
        self.0 = sum;
    }
}

/// The blocks that feed each corner.
type Feeds = ArrayVec<[u32; TURNS], 64>;

struct Learner {
    sharing: Sharing,
    blocks: Vec<Units>,
    /// Each block's share of the step size.
    paces: Vec<f32>,
    /// The factors for the squares, and for the units themselves.
    heads: [[Units; 2]; STAGES],
}

/// A network that has learnt `examples`, each a board with a move and the mover's final lead.
pub fn fit(
    start: Option<&Network>,
    examples: &mut [(Board, f32)],
    passes: usize,
    rng: &mut dyn RngCore,
) -> Network {
    let mut learner = start.map_or_else(|| Learner::random(rng), Learner::resuming);
    examples.shuffle(rng);
    with_fastest_kernel!(kernel => kernel.enter(#[inline(always)] || {
        learner.set_paces(kernel, examples);
        let steps = passes * examples.len();
        for (steps_left, &(board, label)) in (1..=steps).rev().zip(examples.iter().cycle()) {
            learner.learn(kernel, board, label, steps_left as f32 / steps as f32);
        }
    }));
    learner.rounded(Glance::fit(&learner.sharing, examples))
}

impl Learner {
    fn random(rng: &mut dyn RngCore) -> Self {
        let sharing = Sharing::new();
        let block = |_| Units(array::from_fn(|_| rng.random_range(-FIRST_SPREAD..FIRST_SPREAD)));
        let signs = Units(array::from_fn(|unit| if unit % 2 == 0 { 1.0 } else { -1.0 }));
        Self {
            blocks: (0..sharing.blocks).map(block).collect(),
            paces: Vec::new(),
            heads: [[signs, Units([0.0; UNITS])]; STAGES],
            sharing,
        }
    }

    fn resuming(network: &Network) -> Self {
        let sharing = Sharing::new();
        let block = |block: Block| Units(block.map(|weight| f32::from(weight) / WEIGHT_ONE as f32));
        let head = |Head { squared, plain }| {
            [squared, plain].map(|row| Units(row.map(|one| f32::from(one) / HEAD_ONE as f32)))
        };
        Self {
            blocks: network.blocks(&sharing).into_iter().map(block).collect(),
            paces: Vec::new(),
            heads: network.heads.map(head),
            sharing,
        }
    }

    fn rounded(&self, glance: Glance) -> Network {
        let weight = |unit: f32| ((unit * WEIGHT_ONE as f32).round() as i8).max(-i8::MAX);
        let block = |units: &Units| units.0.map(weight);
        let row = |units: Units| units.0.map(|one| (one * HEAD_ONE as f32).round() as i16);
        let head = |[squared, plain]: [Units; 2]| Head { squared: row(squared), plain: row(plain) };
        let blocks: Vec<Block> = self.blocks.iter().map(block).collect();
        Network::new(&self.sharing, self.heads.map(head), &blocks, glance)
    }

    #[inline(always)]
    fn set_paces(&mut self, kernel: impl Kernel, examples: &[(Board, f32)]) {
        let census = &examples[..examples.len().min(CENSUS)];
        let mut counts = vec![0_u32; self.blocks.len()];
        for &(board, _) in census {
            for &block in self.feeds(kernel, board).0.as_flattened() {
                counts[block as usize] += 1;
            }
        }
        let scale = examples.len() as f32 / census.len().max(1) as f32 / OFTEN;
        let pace = |count: u32| (1.0 + count as f32 * scale).powf(-SETTLING);
        self.paces = counts.into_iter().map(pace).collect();
    }

    /// What feeds the corners of `board`, and its stage.
    #[inline(always)]
    fn feeds(&self, kernel: impl Kernel, board: Board) -> (Feeds, usize) {
        let discs = Discs::from(board);
        let contents = Contents::of(discs);
        let inputs =
            Inputs::new(discs, &contents, kernel.moves(discs), kernel.moves(discs.passed()));
        let blocks = |slot| self.sharing.blocks_of_slot[usize::from(slot)];
        let mut feeds: Feeds = inputs.counts().map(blocks).into_iter().collect();
        for turn in 0..TURNS {
            for slot in inputs.slots(turn) {
                let blocks = blocks(slot);
                feeds.push(array::from_fn(|corner| blocks[(corner + TURNS - turn) % TURNS]));
            }
        }
        (feeds, inputs.empties / EMPTIES_IN_A_STAGE)
    }

    #[inline(always)]
    fn learn(&mut self, kernel: impl Kernel, board: Board, label: f32, rate: f32) {
        const ZERO: Units = Units([0.0; UNITS]);
        let (feeds, stage) = self.feeds(kernel, board);
        let mut corners = [ZERO; TURNS];
        for feed in &feeds {
            for (corner, &block) in corners.iter_mut().zip(feed) {
                corner.add(&self.blocks[block as usize], 1.0);
            }
        }

        let [squared, plain] = &mut self.heads[stage];
        let (mut squares, mut sums, mut slopes) = (ZERO, ZERO, [ZERO; TURNS]);
        for (corner, slope) in corners.iter().zip(&mut slopes) {
            sums.add(corner, 1.0);
            for unit in 0..UNITS {
                let active = corner.0[unit].clamp(0.0, CEILING);
                squares.0[unit] += active * active / 2.0;
                let rise = if active < CEILING { active } else { 0.0 };
                slope.0[unit] = rise * squared.0[unit] + plain.0[unit];
            }
        }
        let mut value = 0.0;
        for unit in 0..UNITS {
            value += squares.0[unit] * squared.0[unit] + sums.0[unit] * plain.0[unit];
        }

        let pull = rate * (label - value).clamp(-MAX_PULL, MAX_PULL);
        squared.add(&squares, pull * HEAD_RATE);
        plain.add(&sums, pull * HEAD_RATE);
        for feed in &feeds {
            for (slope, &block) in slopes.iter().zip(feed) {
                let step = pull * BLOCK_RATE * self.paces[block as usize];
                self.blocks[block as usize].add(slope, step);
            }
        }
    }
}
