//! Asks the coach about every move of some games, and checks each reason that it gives.

mod check;
mod grid;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use check::Claim;
use reversi_coach::{Verdict, hint, review_move};
use reversi_engine::{Engine, StopSignal};
use reversi_rules::{Square, Turn};
use reversi_text::Catalogue;

use crate::games::Source;

const NO_REASON: &str = "(none)";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Print every sentence with its position
    #[arg(long)]
    show: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    /// A hint where there was a choice.
    Hint,
    /// The review of a mistake or blunder.
    Mistake,
    /// The review of a good move or an inaccuracy.
    SmallLoss,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut engine = Engine::new(1);
    let mut counts = BTreeMap::<_, [usize; 3]>::new();
    let (mut positions, mut failures) = (0, 0);
    for game in options.source.games()? {
        for turn in game.turns().iter().rev().filter(|turn| turn.before.legal_moves().len() > 1) {
            positions += 1;
            for (occasion, claim) in claims(&mut engine, turn).context("a search gave nothing")? {
                counts.entry(claim.kind).or_default()[occasion as usize] += 1;
                if claim.kind != NO_REASON && !claim.holds() {
                    failures += 1;
                    println!("false: {claim:?}");
                } else if options.show {
                    println!("{}\t{}\t{}", claim.position, claim.kind, claim.sentence);
                }
            }
        }
    }
    print_counts(&counts);
    println!("{positions} positions with a choice of moves, {failures} false reasons");
    ensure!(failures == 0, "{failures} reasons failed the check");
    Ok(())
}

fn claims(engine: &mut Engine, turn: &Turn) -> Option<Vec<(Occasion, Claim)>> {
    let (text, stop) = (Catalogue::default(), StopSignal::default());
    let claim = |kind: Option<_>, better: Square, worse: Option<Square>, sentence| Claim {
        position: turn.before.to_string(),
        kind: kind.unwrap_or(NO_REASON),
        better: better.to_string(),
        worse: worse.map(String::from).unwrap_or_default(),
        sentence,
    };
    let hint = hint(engine, turn.before, &stop)?;
    let of_hint = claim(hint.reason_kind(), hint.square, hint.runner_up, hint.sentence(text));
    let review = review_move(engine, turn, &stop)?;
    let occasion = match review.verdict {
        Verdict::Best | Verdict::Forced => return Some(vec![(Occasion::Hint, of_hint)]),
        Verdict::Good | Verdict::Inaccuracy => Occasion::SmallLoss,
        Verdict::Mistake | Verdict::Blunder => Occasion::Mistake,
    };
    let sentence = review.sentence(text, Some(turn.side()));
    let of_review = claim(review.reason_kind(), review.best, Some(turn.square), sentence);
    Some(vec![(Occasion::Hint, of_hint), (occasion, of_review)])
}

fn print_counts(counts: &BTreeMap<&str, [usize; 3]>) {
    let row = |name: &str, [a, b, c]: [String; 3]| println!("{name:<24}{a:>8}{b:>10}{c:>14}");
    row("", ["hints", "mistakes", "small losses"].map(String::from));
    for (kind, count) in counts {
        row(kind, count.map(|count| count.to_string()));
    }
    let totals = [0, 1, 2].map(|column| counts.values().map(|count| count[column]).sum::<usize>());
    let without = counts.get(NO_REASON).copied().unwrap_or_default();
    let share = |column: usize| 100.0 - 100.0 * without[column] as f64 / totals[column] as f64;
    row("all", totals.map(|total| total.to_string()));
    row("with a reason", [0, 1, 2].map(|column| format!("{:.1}%", share(column))));
}
