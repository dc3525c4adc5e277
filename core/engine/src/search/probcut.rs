//! Multi-ProbCut: a shallow search far outside the window stands in for the deep one.

use super::{Interrupted, Searcher, Value, Window};
use crate::{
    discs::Discs,
    eval::{Contents, DISC, WIPEOUT},
    kernel::Kernel,
};

/// The margin for a cut in the midgame, in standard deviations.
const MIDGAME_MARGIN: f32 = 1.1;
/// The margins of a search to the end, for each [`Rigour`] short of proof.
const SOLVING_MARGINS: [f32; Rigour::PROOF.0 as usize] = [0.3, 0.5, 0.75, 1.2, 1.8];
/// With fewer empty squares, solving is as cheap as guessing.
const MIN_SOLVING_DEPTH: u32 = 12;
/// The endgame's fit is measured on boards with up to so many empty squares.
const MAX_FITTED_EMPTIES: u32 = 21;

/// How many coefficients each of the two error fits has.
pub const ERROR_TERMS: usize = 6;

/// How far a shallow search is from a deep one: the standard deviation in discs, as linear fits
/// over [`Self::terms`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchErrors {
    /// For a deep search that ends in evaluations.
    pub midgame: [f32; ERROR_TERMS],
    /// For a deep search that reaches the end of the game.
    pub endgame: [f32; ERROR_TERMS],
}

impl SearchErrors {
    /// Serves a model until its own errors are measured.
    pub(crate) const ROUGH: Self =
        Self { midgame: [4.0, 0.0, 0.0, 0.0, 0.0, 0.0], endgame: [6.0, 0.0, 0.0, 0.0, 0.0, 0.0] };

    /// What the coefficients are multiplied by.
    #[inline(always)]
    pub fn terms(empties: u32, shallow: u32, deep: u32) -> [f32; ERROR_TERMS] {
        let (phase, seen, unseen) =
            (empties as f32 / 32.0, (shallow as f32).sqrt(), (deep - shallow) as f32);
        // The error levels off as the gap grows, which keeps the fit sane beyond measured depths.
        let gap = unseen / (unseen + 4.0);
        [1.0, phase, seen, gap, phase * seen, phase * gap]
    }

    /// The depth of the search that ProbCut tries in place of one of depth `deep`.
    #[inline(always)]
    fn shallow_depth(empties: u32, deep: u32) -> u32 {
        // Depths of one parity end on the same side's move, and so agree best.
        deep.saturating_sub(if deep == empties { 8 } else { 2 }) / 4 * 2 + deep % 2
    }

    #[inline(always)]
    fn deviation(&self, empties: u32, shallow: u32, deep: u32) -> f32 {
        let (fit, phase) = match deep == empties {
            // Carried beyond the boards that were solved for it, the fit would fall to nothing.
            true => (&self.endgame, empties.min(MAX_FITTED_EMPTIES)),
            false => (&self.midgame, empties),
        };
        let terms = Self::terms(phase, shallow, deep);
        fit.iter().zip(terms).map(|(coefficient, term)| coefficient * term).sum::<f32>().max(1.0)
    }

    pub(crate) fn to_bytes(self) -> Vec<u8> {
        self.midgame.into_iter().chain(self.endgame).flat_map(f32::to_le_bytes).collect()
    }

    pub(crate) fn from_bytes(bytes: &[u8; 8 * ERROR_TERMS]) -> Self {
        let fit = |start| {
            std::array::from_fn(|term| f32::from_le_bytes(bytes.as_chunks().0[start + term]))
        };
        Self { midgame: fit(0), endgame: fit(ERROR_TERMS) }
    }
}

/// How sure ProbCut must be before it cuts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rigour(pub u8);

impl Rigour {
    pub const MIDGAME: Self = Self(0);
    /// No cut is made.
    pub const PROOF: Self = Self(5);
}

impl<K: Kernel> Searcher<'_, K> {
    /// The likely outcome of a null-window search, if a shallow one leaves little doubt.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        discs: Discs,
        contents: &Contents,
        depth: u32,
        window: Window,
    ) -> Result<Option<Value>, Interrupted> {
        let empties = discs.empty_count();
        let (margin, low, high) = if depth == empties {
            let low = window.failing_lead() * DISC;
            (
                SOLVING_MARGINS
                    .get(usize::from(self.rigour.0))
                    .copied()
                    .filter(|_| depth >= MIN_SOLVING_DEPTH),
                low,
                low + 2 * DISC,
            )
        } else {
            (self.selective.then_some(MIDGAME_MARGIN), window.alpha, window.beta)
        };
        let Some(margin) = margin else { return Ok(None) };
        let shallow = SearchErrors::shallow_depth(empties, depth);
        let margin =
            (margin * self.model.errors().deviation(empties, shallow, depth) * DISC as f32) as i32;
        let (line, standing) = ((low + high) / 2, self.leaf(discs, contents));

        // The evaluation tells which of the two tests has a chance.
        if standing >= line && line + margin < WIPEOUT {
            let test = Window::above(line + margin);
            if self.search_with(discs, contents, shallow, test)? > test.alpha {
                return Ok(Some(Value::estimated(high)));
            }
        } else if standing < line && line - margin > -WIPEOUT {
            let test = Window::above(line - margin);
            if self.search_with(discs, contents, shallow, test)? <= test.alpha {
                return Ok(Some(Value::estimated(low)));
            }
        }
        Ok(None)
    }
}
