//! Key moments, the turning point and accuracy, on made-up scores.

use reversi_coach::{MoveReview, Verdict, accuracy, key_moments, review_move, turning_point};
use reversi_engine::{Engine, Score, StopSignal};
use reversi_rules::{DiscMargin, Game, Position, Side};

fn review_last(transcript: &str) -> MoveReview {
    let turn = Game::from_transcript(Position::START, transcript).unwrap().undo().unwrap();
    review_move(&mut Engine::new(1), &turn, &StopSignal::default()).unwrap()
}

fn scored(mut review: MoveReview, (best, played): (i32, i32)) -> MoveReview {
    review.best_score = Score::Exact(DiscMargin::new(best));
    review.played_score = Score::Exact(DiscMargin::new(played));
    review.loss = (best - played) as u32;
    review.verdict = if best == played { Verdict::Best } else { Verdict::Mistake };
    review
}

/// Reviews of alternate moves by Black and White, with these exact best and played scores.
fn made_up(scores: &[(i32, i32)]) -> Vec<MoveReview> {
    let moves = [review_last("f5"), review_last("f5d6")].into_iter().cycle();
    moves.zip(scores).map(|(review, &scores)| scored(review, scores)).collect()
}

#[test]
fn a_swing_of_the_result_outranks_discs_thrown_away_in_a_decided_game() {
    let reviews = made_up(&[(2, -2), (2, 0), (0, -2), (2, 2), (-2, -40), (40, 10)]);
    assert_eq!(key_moments(&reviews, None), [0, 1, 2]);
}

#[test]
fn the_loser_is_shown_their_own_errors_first() {
    let reviews = made_up(&[(2, -2), (2, 0), (0, -2), (2, 2), (-2, -40), (40, 10)]);
    assert_eq!(key_moments(&reviews, Some(Side::Black)), [0, 2, 4]);
}

#[test]
fn a_game_without_errors_has_no_key_moments() {
    assert_eq!(key_moments(&made_up(&[(0, 0), (0, 0)]), None), [0_usize; 0]);
    assert_eq!(key_moments(&[], Some(Side::White)), [0_usize; 0]);
}

#[test]
fn a_corner_given_away_comes_before_a_subtler_error_of_a_little_more() {
    let (corner, subtle) = (review_last("c4c3d3c5b2"), review_last("f5d6"));
    assert_eq!(corner.reason_kind(), Some("keeps-corner-shut"));
    let mut reviews = vec![scored(subtle, (60, 30)); 4];
    reviews[1] = scored(corner, (60, 40));
    assert!(key_moments(&reviews, None).contains(&1));
}

#[test]
fn the_game_turns_where_the_loser_last_threw_it_away() {
    let twice = [(8, -8), (8, -4), (4, -2), (2, 2), (-2, -40), (40, 30)];
    assert_eq!(turning_point(&made_up(&twice)), Some(2));
    assert_eq!(turning_point(&made_up(&twice[..2])), Some(1));
    assert_eq!(turning_point(&made_up(&[(0, 0), (0, 0)])), None);
    assert_eq!(turning_point(&made_up(&[(6, 0), (0, 0)])), Some(0));
    assert_eq!(turning_point(&made_up(&[(-20, -30), (30, 30)])), None);
    assert_eq!(turning_point(&[]), None);
}

#[test]
fn accuracy_halves_with_four_discs_and_leaves_out_forced_moves() {
    let mut reviews = made_up(&[(0, 0), (0, -4), (4, -4), (4, 4)]);
    assert_eq!(
        [Side::Black, Side::White].map(|side| accuracy(&reviews, side)),
        [Some(63), Some(75)]
    );
    reviews[3].verdict = Verdict::Forced;
    assert_eq!(accuracy(&reviews, Side::White), Some(50));
    assert_eq!(accuracy(&reviews[..1], Side::White), None);
}
