//! A small linear evaluation that only orders moves near the end of a solve. Its table is a
//! sixty-fourth of the network's, which would push the solver's own tables out of the cache.

use std::ops::RangeInclusive;

use reversi_rules::Board;

use super::{Contents, Sharing, inputs::glance_slots};
use crate::{discs::Discs, eval::DISC};

/// It learns from boards with so many empty squares.
const EMPTIES: RangeInclusive<usize> = 9..=16;
const PASSES: usize = 3;
/// The step size falls from this to zero.
const RATE: f32 = 0.01;

/// A weight for each of the network's slots, in units of [`DISC`].
pub struct Glance(pub Box<[i8; 1 << u16::BITS]>);

impl Glance {
    /// Least squares by stochastic gradient descent, on shuffled examples.
    pub fn fit(sharing: &Sharing, examples: &[(Board, f32)]) -> Self {
        // Slots that mirror each other have the same blocks in another order.
        let number = |blocks: &[u32; _]| blocks.iter().fold(u32::MAX, |a, &b| a.min(b)) as usize;
        let numbers: Vec<usize> = sharing.blocks_of_slot.iter().map(number).collect();
        let examples: Vec<_> =
            examples.iter().filter(|(board, _)| EMPTIES.contains(&board.empties().len())).collect();
        let (mut weights, steps) = (vec![0.0; sharing.blocks], PASSES * examples.len());
        for (steps_left, &&(board, label)) in (1..=steps).rev().zip(examples.iter().cycle()) {
            let slots = glance_slots(&Contents::of(Discs::from(board)), board.legal_moves().bits());
            let terms = slots.map(|slot| numbers[usize::from(slot)]);
            let error = label - terms.iter().map(|&term| weights[term]).sum::<f32>();
            let step = RATE * error * steps_left as f32 / steps as f32;
            terms.into_iter().for_each(|term| weights[term] += step);
        }
        let mut glance = Box::new([0; _]);
        for (stored, number) in glance.iter_mut().zip(numbers) {
            *stored = (weights[number] * DISC as f32).round() as i8;
        }
        Self(glance)
    }

    /// The rough lead of a mover who has `moves`.
    #[inline(always)]
    pub fn weigh(&self, contents: &Contents, moves: u64) -> i32 {
        let mut sum = 0;
        for slot in glance_slots(contents, moves) {
            sum += i32::from(self.0[usize::from(slot)]);
        }
        sum
    }
}
