//! `starts`: how even the even starts are, beside eight plain random moves.

use std::{
    collections::HashSet,
    io::{self, Write},
    iter,
};

use rand::{SeedableRng, rngs::StdRng};
use reversi_engine::{Engine, Limit, StopSignal, even_start, training::random_start};
use reversi_rules::{Board, Game, Symmetry};

#[derive(clap::Args)]
pub struct Options {
    /// Starts of each kind
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
    /// How far the judge looks. The generator itself looks 8 plies ahead
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u32).range(1..=24))]
    depth: u32,
    /// The same seed gives the same starts
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut rng = StdRng::seed_from_u64(options.seed);
    for (kind, deal) in [("even", even_start as fn(&mut StdRng) -> Game), ("random", random_start)]
    {
        let starts = iter::repeat_with(|| deal(&mut rng).position().board());
        let boards: Vec<_> = starts.take(options.count.into()).collect();
        let distinct: HashSet<_> = boards.iter().copied().map(Symmetry::canonical).collect();
        let summary = summarise(&leads(&boards, options.depth));
        writeln!(io::stdout(), "{kind}: {} distinct; {summary}", distinct.len())?;
    }
    Ok(())
}

/// Black's lead in discs on each board.
fn leads(boards: &[Board], depth: u32) -> Vec<f32> {
    let (mut judge, stop) = (Engine::new(1), StopSignal::default());
    let best =
        boards.iter().filter_map(|&board| judge.best_move(board, Limit::Depth(depth), &stop));
    best.map(|best| best.score.discs()).collect()
}

fn summarise(leads: &[f32]) -> String {
    let mean = |of: &dyn Fn(f32) -> f32| {
        leads.iter().map(|&lead| of(lead)).sum::<f32>() / leads.len() as f32
    };
    let within = |discs: f32| 100.0 * mean(&|lead| f32::from(lead.abs() <= discs));
    format!(
        "mean lead {:.1} discs, {:+.1} for Black; {:.0}% within 2, {:.0}% within 4; largest {:.1}",
        mean(&f32::abs),
        mean(&|lead| lead),
        within(2.0),
        within(4.0),
        leads.iter().map(|lead| lead.abs()).fold(0.0, f32::max),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_for_either_side_is_uneven() {
        assert_eq!(
            summarise(&[1.0, -2.0, 3.0, -10.0]),
            "mean lead 4.0 discs, -2.0 for Black; 50% within 2, 75% within 4; largest 10.0"
        );
    }
}
