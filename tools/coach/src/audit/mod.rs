//! Asks the coach about every move of some games. It checks each reason, and asks whether the coach
//! would argue the other side as readily.

mod check;
mod facts;
mod grid;
mod tally;
#[cfg(test)]
mod tests;

use anyhow::{Context, ensure};
use check::{Claim, Written};
use reversi_coach::{Explanation, Line, MoveReview, hint, review_move, score_dots};
use reversi_engine::{Engine, StopSignal};
use reversi_rules::{Game, Position, Turn};
use reversi_text::Catalogue;
use tally::{Column, Tally};

use crate::games::{LARGE_ERROR, Source};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Print every sentence with its position and lines
    #[arg(long)]
    show: bool,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut audit = Audit::default();
    for game in options.source.games()? {
        audit.add_game(&game).context("a search gave nothing")?;
    }
    let mut failures = 0;
    for (column, claim) in &audit.claims {
        if !claim.holds() {
            failures += 1;
            println!("false: {claim:?}");
        } else if options.show {
            let Claim { position, kind, better, worse, sentence, .. } = claim;
            let (better, worse) = (&better.transcript, &worse.transcript);
            println!("{column:?}\t{position}\t{kind}\t{better}\t{worse}\t{sentence}");
        }
    }
    print!("{}", audit.tally);
    println!("{} reasons checked, {failures} false", audit.claims.len());
    ensure!(failures == 0, "{failures} reasons failed the check");
    Ok(())
}

#[derive(Default)]
struct Audit {
    tally: Tally,
    claims: Vec<(Column, Claim)>,
}

impl Audit {
    fn add_game(&mut self, game: &Game) -> Option<()> {
        let (mut engine, stop) = (Engine::new(1), StopSignal::default());
        for turn in game.turns().iter().filter(|turn| turn.before.legal_moves().len() > 1) {
            self.add_hint(&mut engine, turn.before, &stop)?;
            let review = review_move(&mut engine, turn, &stop)?;
            if let Some(claim) = self.add_review(&review).filter(|_| review.loss >= LARGE_ERROR) {
                self.add_third_moves(&mut engine, &review, &claim, &stop)?;
            }
        }
        Some(())
    }

    fn add_hint(&mut self, engine: &mut Engine, at: Position, stop: &StopSignal) -> Option<()> {
        let hint = hint(engine, at, stop)?;
        self.tally.add(Column::Hints, hint.reason_kind());
        if let Some((kind, rival)) = hint.reason_kind().zip(hint.rival_line()) {
            let sentence = hint.sentence(Catalogue::default());
            let claim = Claim::new(kind, hint.line(), rival, sentence);
            self.claims.push((Column::Hints, Claim { is_praise: true, ..claim }));
        }
        Some(())
    }

    /// The claim about an error, if the coach gives it a cause.
    fn add_review(&mut self, review: &MoveReview) -> Option<Claim> {
        let (best, played) = (review.best_line(), review.line());
        let column = if review.loss >= LARGE_ERROR {
            let swapped = Explanation::new(played.clone(), best.clone());
            self.tally.add(Column::Swapped, swapped.reason_kind());
            Column::Errors
        } else {
            review.verdict.is_error().then_some(Column::SmallErrors)?
        };
        self.tally.add(column, review.reason_kind());
        let sentence = review.sentence(Catalogue::default(), Some(review.turn.side()));
        let claim = Claim::new(review.reason_kind()?, best, played, sentence);
        self.claims.push((column, claim.clone()));
        Some(claim)
    }

    /// Looks for a third move of which the coach would say as much as it says of the best.
    fn add_third_moves(
        &mut self,
        engine: &mut Engine,
        review: &MoveReview,
        claim: &Claim,
        stop: &StopSignal,
    ) -> Option<()> {
        let Turn { before, square: played, .. } = review.turn;
        let (mut is_shared, mut beside_best, mut beside_played) = (false, false, false);
        for third in score_dots(engine, before, stop)? {
            let score = third.score.discs();
            let loss = (review.best_score.discs() - score).round() as u32;
            if third.square == played || loss < LARGE_ERROR {
                continue;
            }
            let line = Line::search(engine, before, third.square, stop)?;
            let is_true = claim.holds_as_well_for(&line.to_string());
            let kind = Explanation::new(line, review.line().clone()).reason_kind();
            is_shared |= is_true;
            if is_true && kind == Some(claim.kind) {
                beside_best = true;
                beside_played |= score <= review.played_score.discs();
            }
        }
        self.tally.add(Column::ThirdMerelyTrue, is_shared.then_some(claim.kind));
        self.tally.add(Column::ThirdAnyError, beside_best.then_some(claim.kind));
        self.tally.add(Column::ThirdAsBad, beside_played.then_some(claim.kind));
        Some(())
    }
}

impl Claim {
    fn new(kind: &'static str, better: &Line, worse: &Line, sentence: String) -> Self {
        let written =
            |line: &Line| Written { transcript: line.to_string(), shown: line.shown().len() };
        let position = better.turns()[0].before.to_string();
        let (better, worse) = (written(better), written(worse));
        Self { position, kind, better, worse, sentence, is_praise: false }
    }
}
