use reversi_engine::Score;
use reversi_rules::Side;

use crate::MoveReview;

const MOST_MOMENTS: usize = 3;
/// The estimated lead that makes a win about three times as likely as a loss.
const TELLING_LEAD: f32 = 6.0;
/// What a disc counts for, as a share of a whole game: enough to rank errors in a decided one.
const DISC_WEIGHT: f32 = 0.002;
/// What an estimated error with no reason to show counts for, beside one that teaches something.
const UNEXPLAINED_WEIGHT: f32 = 0.5;

/// The indices of the up to three errors that did most to decide the game, in game order.
///
/// Errors by `you` count double, and after a loss they come before all others.
pub fn key_moments(reviews: &[MoveReview], you: Option<Side>) -> Vec<usize> {
    let you_lost = reviews.last().zip(you).is_some_and(|(last, you)| {
        let lead = last.played_score.discs();
        if last.turn.side() == you { lead < 0.0 } else { lead > 0.0 }
    });
    let weight = |review: &MoveReview| {
        let swing = win_chance(review.best_score) - win_chance(review.played_score);
        let is_instructive = review.exact || review.reason_kind().is_some();
        let clarity = if is_instructive { 1.0 } else { UNEXPLAINED_WEIGHT };
        let weight = clarity * (swing + DISC_WEIGHT * review.loss as f32);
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

fn win_chance(score: Score) -> f32 {
    match score {
        Score::Exact(margin) => (margin.discs().signum() + 1) as f32 / 2.0,
        Score::Estimate(discs) => 1.0 / (1.0 + (-discs / TELLING_LEAD).exp()),
    }
}
