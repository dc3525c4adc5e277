use reversi_engine::Score;
use reversi_rules::Side;

use crate::{Explanation, Habit, MoveReview, Verdict};

const MOST_MOMENTS: usize = 3;
const HALVING_LOSS: f32 = 4.0;
/// The estimated lead that makes a win about three times as likely as a loss.
const TELLING_LEAD: f32 = 6.0;
/// What a disc counts for, as a share of a whole game: enough to rank errors in a decided one.
const DISC_WEIGHT: f32 = 0.002;
/// How plain an error is to a beginner: with no cause, and for each further move that its cause
/// takes to show. One about a corner is as plain as a subtler one this many moves sooner.
const UNEXPLAINED: f32 = 0.25;
const PLAINNESS_FOR_A_MOVE: f32 = 0.9;
const CORNER_HEAD_START: usize = 6;

/// The indices of the up to three errors that did most to decide the game, in game order.
///
/// Errors by `you` count double, and after a loss they come before all others. The less accurate a
/// side was, the more its plain errors are favoured over its subtle ones.
pub fn key_moments(reviews: &[MoveReview], you: Option<Side>) -> Vec<usize> {
    let you_lost = you.is_some() && loser(reviews) == you;
    let weight = |review: &MoveReview| {
        let skill = f32::from(accuracy(reviews, review.turn.side()).unwrap_or_default()) / 100.0;
        let plainness = plainness(review);
        let weight = (plainness + (1.0 - plainness) * skill.powi(3)) * harm(review);
        match (you == Some(review.turn.side()), you_lost) {
            (true, true) => 2.0 + weight,
            (true, false) => 2.0 * weight,
            (false, _) => weight,
        }
    };
    let mut moments: Vec<_> =
        (0..reviews.len()).filter(|&index| reviews[index].verdict.is_error()).collect();
    moments.sort_by(|&a, &b| weight(&reviews[b]).total_cmp(&weight(&reviews[a])));
    moments.truncate(MOST_MOMENTS);
    moments.sort_unstable();
    moments
}

/// The index of the error that decided the game: the loser's worst since they last stood level or
/// better. After a tie it is the worst by either side. No error decides a game that is proven lost.
pub fn turning_point(reviews: &[MoveReview]) -> Option<usize> {
    let loser = loser(reviews);
    let by_loser = |&index: &usize| loser.is_none_or(|side| side == reviews[index].turn.side());
    let was_level = |&index: &usize| loser.is_some() && reviews[index].best_score.discs() >= 0.0;
    let since = (0..reviews.len()).filter(by_loser).rfind(was_level).unwrap_or_default();
    (since..reviews.len())
        .filter(|index| by_loser(index) && reviews[*index].verdict.is_error())
        .filter(
            |&index| !matches!(reviews[index].best_score, Score::Exact(lead) if lead.discs() < 0),
        )
        .max_by(|&a, &b| harm(&reviews[a]).total_cmp(&harm(&reviews[b])))
}

/// How well `side` chose, in percent: a best move counts whole, and half as much for every four
/// discs lost. None if it never had a choice.
pub fn accuracy(reviews: &[MoveReview], side: Side) -> Option<u8> {
    let choices = reviews.iter().filter(|r| r.turn.side() == side && r.verdict != Verdict::Forced);
    accuracy_of_losses(choices.map(|review| review.loss))
}

/// The same, from the discs that each free choice lost.
pub fn accuracy_of_losses(losses: impl Iterator<Item = u32>) -> Option<u8> {
    let marks: Vec<_> = losses.map(|loss| (-(loss as f32) / HALVING_LOSS).exp2()).collect();
    let percent = 100.0 * marks.iter().sum::<f32>() / marks.len() as f32;
    (!marks.is_empty()).then(|| percent.round() as u8)
}

/// How easily a beginner could have seen an error, from 0 to 1.
fn plainness(review: &MoveReview) -> f32 {
    let Some(length) = review.advice().and_then(Explanation::length) else { return UNEXPLAINED };
    let is_about_a_corner = matches!(review.habit(), Some(Habit::Corners | Habit::XSquares));
    let moves = length + if is_about_a_corner { 0 } else { CORNER_HEAD_START };
    PLAINNESS_FOR_A_MOVE.powi(moves as i32).max(UNEXPLAINED)
}

/// The side that is behind after the last move.
fn loser(reviews: &[MoveReview]) -> Option<Side> {
    let last = reviews.last()?;
    let (mover, lead) = (last.turn.side(), last.played_score.discs());
    (lead != 0.0).then_some(if lead < 0.0 { mover } else { !mover })
}

/// The share of a win that a move threw away.
fn harm(review: &MoveReview) -> f32 {
    let swing = win_chance(review.best_score) - win_chance(review.played_score);
    swing + DISC_WEIGHT * review.loss as f32
}

fn win_chance(score: Score) -> f32 {
    match score {
        Score::Exact(margin) => (margin.discs().signum() + 1) as f32 / 2.0,
        Score::Estimate(discs) => 1.0 / (1.0 + (-discs / TELLING_LEAD).exp()),
    }
}
