//! Measures how far shallow searches are from deep ones, and fits ProbCut's margins to that.

use std::{array, collections::BTreeMap, sync::Arc};

use rand::{Rng, seq::IndexedRandom};
use reversi_engine::{
    Engine, Limit, StopSignal,
    training::{ERROR_TERMS, Model, SearchErrors, full_width_engine, static_value},
};
use reversi_rules::Board;

use crate::games::{self, Players};

const MIDGAME_DEPTH: u32 = 9;
const MAX_SOLVED_EMPTIES: u32 = 21;

/// The squared differences in discs, by empty squares, shallow depth and deep depth.
type Differences = BTreeMap<(u32, u32, u32), Vec<f32>>;

/// Measures `positions` boards from new games at each of some thirty points in the game.
pub fn calibrate(
    model: &Arc<Model>,
    positions: usize,
    rng: &mut impl Rng,
) -> anyhow::Result<SearchErrors> {
    let mut engine = full_width_engine(Arc::clone(model));
    let mut file = Vec::new();
    for _ in 0..10 * positions {
        games::play(
            &mut engine,
            Players { depth: 2, solve_from: 0, latest_start: 0 },
            rng,
            &mut file,
        );
    }
    let samples = games::samples(&file, 0.0)?;
    let (mut midgame, mut endgame) = (Differences::new(), Differences::new());
    for empties in (12..=MAX_SOLVED_EMPTIES).chain((24..=54).step_by(3)) {
        eprintln!("measuring at {empties} empty squares");
        let boards = samples.iter().map(|sample| sample.board);
        let boards: Vec<_> =
            boards.filter(|board| board.empties().len() == empties as usize).collect();
        for &board in boards.choose_multiple(rng, positions) {
            // Deeper results in the table would leak into the shallow searches.
            engine.clear();
            let mut values = vec![static_value(model, board)];
            values.extend((1..=MIDGAME_DEPTH).map(|depth| value(&mut engine, board, depth)));
            for deep in 3..=MIDGAME_DEPTH {
                record(&mut midgame, empties, &values, deep, values[deep as usize]);
            }
            if empties <= MAX_SOLVED_EMPTIES {
                record(&mut endgame, empties, &values, empties, value(&mut engine, board, empties));
            }
        }
    }
    Ok(SearchErrors { midgame: regress(&midgame), endgame: regress(&endgame) })
}

fn value(engine: &mut Engine, board: Board, depth: u32) -> f32 {
    let best = engine.best_move(board, Limit::Depth(depth), &StopSignal::default());
    best.expect("every sample has a move").score.discs()
}

/// Compares a deep value with each shallower one of the same parity, as ProbCut does.
fn record(differences: &mut Differences, empties: u32, values: &[f32], deep: u32, deep_value: f32) {
    for (shallow, value) in (0..deep).zip(values).skip(deep as usize % 2).step_by(2) {
        differences.entry((empties, shallow, deep)).or_default().push((deep_value - value).powi(2));
    }
}

/// The least-squares fit of the deviations, by Gauss–Jordan elimination of the normal equations.
fn regress(differences: &Differences) -> [f32; ERROR_TERMS] {
    let mut rows = [[0.0_f64; ERROR_TERMS + 1]; ERROR_TERMS];
    for (&(empties, shallow, deep), squares) in differences {
        let deviation = (squares.iter().sum::<f32>() / squares.len() as f32).sqrt();
        let terms = SearchErrors::terms(empties, shallow, deep);
        for (row, term) in rows.iter_mut().zip(terms) {
            for (cell, other) in row.iter_mut().zip(terms.into_iter().chain([deviation])) {
                *cell += f64::from(term * other);
            }
        }
    }
    // A little ridge keeps terms that nearly coincide from cancelling each other wildly.
    (1..ERROR_TERMS).for_each(|term| rows[term][term] += 0.02);
    for pivot in 0..ERROR_TERMS {
        let unit = rows[pivot].map(|cell| cell / rows[pivot][pivot]);
        rows = rows.map(|row| array::from_fn(|column| row[column] - row[pivot] * unit[column]));
        rows[pivot] = unit;
    }
    rows.map(|row| row[ERROR_TERMS] as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_regression_reproduces_deviations_that_follow_its_terms() {
        let deviation = |fit: [f32; ERROR_TERMS], (empties, shallow, deep)| -> f32 {
            fit.iter().zip(SearchErrors::terms(empties, shallow, deep)).map(|(a, b)| a * b).sum()
        };
        let truth = [3.0, -1.0, -0.8, 6.0, 0.4, -1.5];
        let cells = (12..50).flat_map(|empties| {
            (0..6).flat_map(move |shallow| [8, 11].map(|deep| (empties, shallow, deep)))
        });
        let fit = regress(
            &cells.clone().map(|cell| (cell, vec![deviation(truth, cell).powi(2)])).collect(),
        );
        for cell in cells {
            assert!(
                (deviation(fit, cell) - deviation(truth, cell)).abs() < 0.2,
                "{cell:?} {fit:?}"
            );
        }
    }
}
