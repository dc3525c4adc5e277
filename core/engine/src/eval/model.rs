//! The trained numbers and their file.

use std::{fmt, sync::OnceLock};

use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use rand::Rng;
use reversi_rules::Board;
use zerocopy::IntoBytes;

use super::{
    Contents, DISC,
    linear::{ANCHORS, Linear},
    network::{self, Glance, Inputs, Network},
};
use crate::{discs::Discs, kernel::Kernel, search::SearchErrors};

const LINEAR_MAGIC: &[u8; 16] = b"reversi-model-1\n";
const NETWORK_MAGIC: &[u8; 16] = b"reversi-model-2\n";
/// More than either kind of weights takes unpacked.
const MAX_WEIGHT_BYTES: usize = 8 << 20;
const BUILT_IN: &[u8] = include_bytes!("../../data/model.bin");

/// An evaluation's weights, with the ProbCut error fit that belongs to them.
pub struct Model {
    weights: Weights,
    errors: SearchErrors,
}

enum Weights {
    Network(Network),
    Linear(Linear),
}

/// The bytes are not a model file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a whole model file for this engine's patterns")]
#[non_exhaustive]
pub struct ModelError;

impl Model {
    /// The model that ships with the engine, unpacked on first use.
    pub(crate) fn built_in() -> &'static Self {
        static MODEL: OnceLock<Model> = OnceLock::new();
        MODEL.get_or_init(|| Self::from_bytes(BUILT_IN).expect("a test reads the built-in model"))
    }

    /// A linear model with `weight(number, anchor)` discs for each weight, rounded to what it can
    /// hold.
    pub fn from_fn(weight: impl Fn(usize, usize) -> f32) -> Self {
        let linear = Linear::new(|count| {
            let stored = |index| (weight(index % count, index / count) * DISC as f32).round() as i8;
            (0..ANCHORS * count).map(stored).collect()
        });
        Self { weights: Weights::Linear(linear), errors: SearchErrors::ROUGH }
    }

    /// A network that has gone over `examples` so many times, starting from this model if it is a
    /// network too. An example is a board with a move and the mover's final lead in discs. They are
    /// shuffled, and the error fit is kept. The solver's order of moves is learnt afresh, from the
    /// examples with 9 to 16 empty squares.
    #[must_use]
    pub fn fitted(&self, examples: &mut [(Board, f32)], passes: usize, rng: &mut impl Rng) -> Self {
        let start = match &self.weights {
            Weights::Network(network) => Some(network),
            Weights::Linear(_) => None,
        };
        let weights = Weights::Network(network::fit(start, examples, passes, rng));
        Self { weights, errors: self.errors }
    }

    /// Reads what [`Self::to_bytes`] wrote.
    ///
    /// # Errors
    /// The bytes are damaged, or are for other patterns.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        let (magic, body) = bytes.split_first_chunk().ok_or(ModelError)?;
        let (errors, packed) = body.split_first_chunk().ok_or(ModelError)?;
        let bytes =
            decompress_to_vec_zlib_with_limit(packed, MAX_WEIGHT_BYTES).map_err(|_| ModelError)?;
        let weights = match magic {
            NETWORK_MAGIC => Network::from_bytes(&bytes).map(Weights::Network),
            LINEAR_MAGIC => {
                let linear = Linear::new(|_| bytes.into_iter().map(u8::cast_signed).collect());
                linear.is_whole().then_some(Weights::Linear(linear))
            }
            _ => None,
        };
        Ok(Self { weights: weights.ok_or(ModelError)?, errors: SearchErrors::from_bytes(errors) })
    }

    /// The model file: a header, the error fit, and the weights compressed with zlib.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (magic, packed) = match &self.weights {
            Weights::Network(network) => {
                (NETWORK_MAGIC, compress_to_vec_zlib(&network.to_bytes(), 6))
            }
            Weights::Linear(linear) => {
                (LINEAR_MAGIC, compress_to_vec_zlib(linear.weights.as_bytes(), 6))
            }
        };
        [&magic[..], &self.errors.to_bytes(), &packed].concat()
    }

    /// The same weights with another error fit.
    #[must_use]
    pub fn with_errors(self, errors: SearchErrors) -> Self {
        Self { errors, ..self }
    }

    pub(crate) fn errors(&self) -> &SearchErrors {
        &self.errors
    }

    #[inline(always)]
    pub(crate) fn glance(&self) -> Option<&Glance> {
        match &self.weights {
            Weights::Network(network) => Some(&network.glance),
            Weights::Linear(_) => None,
        }
    }

    /// The lead of the mover, who has a move, in units of [`DISC`].
    #[inline(always)]
    pub(super) fn weigh(
        &self,
        kernel: impl Kernel,
        discs: Discs,
        contents: &Contents,
        moves: u64,
        replies: u64,
    ) -> i32 {
        match &self.weights {
            Weights::Network(network) => {
                network.weigh(kernel, &Inputs::new(discs, contents, moves, replies))
            }
            Weights::Linear(linear) => linear.weigh(discs, moves, replies),
        }
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("errors", &self.errors).finish_non_exhaustive()
    }
}
