//! What the trainer needs to make a [`Model`]. Playing needs none of it.

use std::sync::Arc;

use reversi_rules::Board;

use crate::{
    Engine,
    discs::Discs,
    eval::{Contents, DISC, Sharing, evaluate},
    kernel::{Kernel, with_fastest_kernel},
};
pub use crate::{
    eval::{ANCHORS, Model, ModelError, TERMS, place_among_anchors},
    search::{ERROR_TERMS, SearchErrors},
};

/// Tells which weights a board's evaluation adds up.
pub struct Features(Sharing);

impl Default for Features {
    fn default() -> Self {
        Self(Sharing::new())
    }
}

impl Features {
    /// How many weights a model has at each anchor.
    pub fn weight_count(&self) -> usize {
        self.0.weights
    }

    /// The numbers of the weights for `board`, on which the mover has a move.
    pub fn of(&self, board: Board) -> [u32; TERMS] {
        let discs = Discs::from(board);
        let (mut weights, mut term) = ([0; TERMS], 0);
        with_fastest_kernel!(kernel => kernel.enter(#[inline(always)] || {
            let (moves, replies) = (kernel.moves(discs), kernel.moves(discs.passed()));
            Contents::of(discs).each_slot(discs.empty_count(), moves, replies, |slot| {
                weights[term] = self.0.weight_of_slot[slot];
                term += 1;
            });
        }));
        weights
    }
}

/// What `model` expects the mover's final lead to be, in discs, with no search.
pub fn static_value(model: &Model, board: Board) -> f32 {
    let discs = Discs::from(board);
    let contents = Contents::of(discs);
    let units = with_fastest_kernel!(kernel => evaluate(kernel, model, discs, &contents, kernel.moves(discs)));
    units as f32 / DISC as f32
}

/// A one-thread engine that evaluates with `model` and never prunes the midgame by ProbCut.
pub fn full_width_engine(model: Arc<Model>) -> Engine {
    Engine::full_width(model)
}
