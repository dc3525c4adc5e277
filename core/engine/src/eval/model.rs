//! The trained numbers and their file.

use std::{fmt, sync::OnceLock};

use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use super::patterns::{SLOTS, Sharing};
use crate::search::SearchErrors;

/// The number of points in the game at which weights are stored.
pub const ANCHORS: usize = 8;
/// A stage is two numbers of empty squares.
const STAGES: usize = 33;
const ANCHOR_STAGES: [usize; ANCHORS] = [0, 3, 6, 9, 13, 17, 22, STAGES - 1];
const MAGIC: &[u8] = b"reversi-model-1\n";
const BUILT_IN: &[u8] = include_bytes!("../../data/model.bin");

/// Pattern weights by game phase, with the ProbCut error fit that belongs to them.
pub struct Model {
    sharing: Sharing,
    /// All weights of the first anchor, then of the second, and so on.
    weights: Vec<i8>,
    errors: SearchErrors,
    /// Each is blended from two anchors when a search first reaches it.
    stages: [OnceLock<Box<[i8; SLOTS]>>; STAGES],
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

    /// A model with `weight(number, anchor)` discs for each weight, rounded to what it can hold.
    pub fn from_fn(weight: impl Fn(usize, usize) -> f32) -> Self {
        let sharing = Sharing::new();
        let count = sharing.weights;
        let stored =
            |index| (weight(index % count, index / count) * super::DISC as f32).round() as i8;
        Self::new(sharing, (0..ANCHORS * count).map(stored).collect(), SearchErrors::ROUGH)
    }

    fn new(sharing: Sharing, weights: Vec<i8>, errors: SearchErrors) -> Self {
        Self { sharing, weights, errors, stages: [const { OnceLock::new() }; STAGES] }
    }

    /// Reads what [`Self::to_bytes`] wrote.
    ///
    /// # Errors
    /// The bytes are damaged, or are for other patterns.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        let body = bytes.strip_prefix(MAGIC).ok_or(ModelError)?;
        let (errors, packed) = body.split_first_chunk().ok_or(ModelError)?;
        let sharing = Sharing::new();
        let length = ANCHORS * sharing.weights;
        let weights = decompress_to_vec_zlib_with_limit(packed, length).map_err(|_| ModelError)?;
        if weights.len() != length {
            return Err(ModelError);
        }
        let weights = weights.into_iter().map(u8::cast_signed).collect();
        Ok(Self::new(sharing, weights, SearchErrors::from_bytes(errors)))
    }

    /// The model file: a header, the error fit, and the weights compressed with zlib.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights: Vec<u8> = self.weights.iter().map(|weight| weight.cast_unsigned()).collect();
        [MAGIC, &self.errors.to_bytes(), &compress_to_vec_zlib(&weights, 6)].concat()
    }

    /// The same weights with another error fit.
    #[must_use]
    pub fn with_errors(self, errors: SearchErrors) -> Self {
        Self { errors, ..self }
    }

    pub(crate) fn errors(&self) -> &SearchErrors {
        &self.errors
    }

    /// The weight of every slot, for boards with so many empty squares.
    #[inline(always)]
    pub(super) fn stage(&self, empties: u32) -> &[i8; SLOTS] {
        self.stages[empties as usize / 2].get_or_init(|| self.blend(empties))
    }

    fn blend(&self, empties: u32) -> Box<[i8; SLOTS]> {
        let (anchor, share) = place_among_anchors(empties);
        let share = (share * 128.0) as i16;
        let (below, above) =
            self.weights[anchor * self.sharing.weights..].split_at(self.sharing.weights);
        let mix = |(&below, &above): (&i8, &i8)| {
            ((i16::from(below) * (128 - share) + i16::from(above) * share + 64) >> 7) as i8
        };
        let blended: Vec<i8> = below.iter().zip(above).map(mix).collect();
        let slots = self.sharing.weight_of_slot.iter().map(|&weight| blended[weight as usize]);
        slots.collect::<Box<[i8]>>().try_into().expect("the sharing covers every slot")
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("errors", &self.errors).finish_non_exhaustive()
    }
}

/// The anchor at or below so many empty squares, and the share that the next anchor has there.
pub fn place_among_anchors(empties: u32) -> (usize, f32) {
    let stage = empties as usize / 2;
    let anchor = ANCHOR_STAGES[1..ANCHORS - 1].partition_point(|&anchor| anchor <= stage);
    let (below, above) = (ANCHOR_STAGES[anchor], ANCHOR_STAGES[anchor + 1]);
    (anchor, (stage - below) as f32 / (above - below) as f32)
}
