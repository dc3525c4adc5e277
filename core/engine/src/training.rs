//! What a trainer needs to make a [`Model`] or to rate a [`Manner`]. Playing needs none of it.
//!
//! [`Model::fitted`] makes a network like the shipped one. [`Features`] and [`Model::from_fn`] make
//! a linear model with a fit of your own.

use std::sync::Arc;

use reversi_rules::Board;

use crate::{
    Engine,
    discs::Discs,
    eval::{Contents, DISC, evaluate, linear::Sharing},
    kernel::{Kernel, with_fastest_kernel},
};
pub use crate::{
    eval::{
        Model, ModelError,
        linear::{ANCHORS, TERMS, place_among_anchors},
    },
    even_start::random_start,
    rated::{Manner, RUNGS},
    search::{ERROR_TERMS, SearchErrors},
};

/// Tells which weights a linear model adds up for a board.
pub struct Features(Sharing);

impl Default for Features {
    fn default() -> Self {
        Self(Sharing::new())
    }
}

impl Features {
    /// How many weights a linear model has at each anchor.
    pub fn weight_count(&self) -> usize {
        self.0.weights
    }

    /// The numbers of the weights for `board`, on which the mover has a move.
    pub fn of(&self, board: Board) -> [u32; TERMS] {
        self.0.terms(board.into(), board.legal_moves().bits(), board.passed().legal_moves().bits())
    }
}

/// What `model` expects the mover's final lead to be, in discs, with no search.
pub fn static_value(model: &Model, board: Board) -> f32 {
    let discs = Discs::from(board);
    let contents = Contents::of(discs);
    let units = with_fastest_kernel!(kernel => evaluate(kernel, model, discs, &contents, kernel.moves(discs)));
    units as f32 / DISC as f32
}

/// A one-thread engine that evaluates with `model` and never prunes the midgame.
pub fn full_width_engine(model: Arc<Model>) -> Engine {
    Engine::with_model(model, false)
}

/// A one-thread engine that evaluates with `model` and prunes as the shipped one does.
pub fn selective_engine(model: Arc<Model>) -> Engine {
    Engine::with_model(model, true)
}
