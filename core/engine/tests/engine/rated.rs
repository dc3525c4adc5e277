use std::{collections::HashSet, time::Duration};

use reversi_engine::{Engine, Level, Limit, ScoredMove, StopSignal, Strength};
use reversi_rules::{Board, Square, SquareSet, Symmetry};

use crate::plain::{Player, boards, match_score, never, rng, solve};

fn rated(rating: u16) -> Strength {
    Strength::new(rating).unwrap()
}

/// The mean of `measure` over the moves that `player` makes on `boards`.
fn mean(player: impl Player, boards: &[Board], measure: impl Fn(Board, Square) -> f64) -> f64 {
    let (mut engine, mut rng) = (Engine::new(1), rng(1));
    let measured = |&board| measure(board, player.choose(&mut engine, board, &mut rng));
    boards.iter().map(measured).sum::<f64>() / boards.len() as f64
}

#[test]
fn a_rating_is_a_whole_number_from_400_to_2600() {
    assert_eq!(["400", "2600"].map(str::parse), [Ok(Strength::MIN), Ok(Strength::MAX)]);
    for text in ["", "399", "2601", "66000", "-400", "1200.0", "hard"] {
        assert!(text.parse::<Strength>().is_err(), "{text}");
    }
    let nearest = [f64::NAN, -1.0, 1199.6, 1e9].map(|rating| Strength::nearest(rating).rating());
    assert_eq!(nearest, [400, 400, 1200, 2600]);
}

#[test]
fn twelve_hundred_is_level_with_hard() {
    let score = match_score(rated(1200), Level::Hard, 200);
    assert!((0.4..=0.6).contains(&score), "{score}");
}

#[test]
fn a_named_level_is_a_fair_match_for_the_rating_that_it_shows() {
    for level in Level::ALL.into_iter().filter(|&level| level != Level::Master) {
        let score = match_score(level, rated(level.rating()), 200);
        assert!((0.35..=0.65).contains(&score), "{level} scored {score}");
    }
}

#[test]
fn two_hundred_points_win_about_three_games_in_four() {
    for rating in [600, 900, 1200, 1500] {
        let score = match_score(rated(rating), rated(rating - 200), 200);
        assert!((0.68..=0.84).contains(&score), "{rating} scored {score}");
    }
}

/// These games are slow, so the steps are longer and the matches shorter.
#[test]
fn the_ladder_keeps_rising_to_its_top() {
    for rating in [2000, 2600] {
        let score = match_score(rated(rating), rated(rating - 500), 16);
        assert!(score >= 0.8, "{rating} scored {score}");
    }
}

#[test]
fn a_move_depends_on_the_board_and_the_dice_alone() {
    let mut used = Engine::new(2);
    used.set_move_time(Some(Duration::ZERO));
    for (seed, board) in (0..).zip(boards(30).take(20)) {
        used.score_moves(board, Limit::Depth(7), &never());
        let choose = |engine: &mut Engine| Strength::MAX.choose(engine, board, &mut rng(seed));
        assert_eq!(choose(&mut used), choose(&mut Engine::new(1)));
    }
}

#[test]
fn there_is_no_move_when_stopped_or_blocked() {
    let stopped = StopSignal::default();
    stopped.stop();
    let mut nexts = boards(2).flat_map(|board| board.successors().collect::<Vec<_>>());
    let (_, blocked) = nexts.find(|(_, after)| after.legal_moves().is_empty()).unwrap();
    for strength in [Strength::MIN, Strength::MAX] {
        for (board, stop) in [(Board::START, &stopped), (blocked, &never())] {
            assert_eq!(Engine::new(1).choose_rated_move(strength, board, &mut rng(1), stop), None);
        }
    }
}

#[test]
fn the_strongest_reply_is_a_small_search() {
    for board in (4..56).step_by(2).flat_map(|empties| boards(empties).take(4)) {
        let mut engine = Engine::new(1);
        Strength::MAX.choose(&mut engine, board, &mut rng(1));
        assert!(engine.nodes() < 300_000, "{} nodes on {board:?}", engine.nodes());
    }
}

#[test]
fn even_the_strongest_varies_its_openings() {
    let (mut engine, mut rng) = (Engine::new(1), rng(1));
    let mut opening = || {
        let play = |board: Board, _| board.play(Strength::MAX.choose(&mut engine, board, &mut rng));
        Symmetry::canonical((0..10).try_fold(Board::START, play).unwrap())
    };
    let distinct: HashSet<Board> = (0..20).map(|_| opening()).collect();
    assert!(distinct.len() >= 12, "{} openings", distinct.len());
}

#[test]
fn the_weak_flip_more_than_chance_and_the_strong_fewer() {
    let boards: Vec<_> = boards(36).take(300).collect();
    let flips = |board: Board, square| board.flips(square).len() as f64;
    let chance = mean(Level::Easy, &boards, flips);
    let [weak, strong] = [600, 2000].map(|rating| mean(rated(rating), &boards, flips));
    assert!(weak > chance + 0.3 && strong < chance, "{weak}, {chance} and {strong}");
}

#[test]
fn the_weaker_overlook_more_corners() {
    let mut judge = Engine::new(1);
    let corner_is_plainly_best = |&board: &Board| {
        let moves = judge.score_moves(board, Limit::Depth(3), &never()).unwrap();
        let leads = |second: &ScoredMove| moves[0].score.discs() > second.score.discs() + 8.0;
        SquareSet::CORNERS.contains(moves[0].square) && moves.get(1).is_some_and(leads)
    };
    let boards: Vec<_> = boards(30).filter(corner_is_plainly_best).take(100).collect();
    let missed = |_, square| f64::from(!SquareSet::CORNERS.contains(square));
    let [weak, fair, strong] = [600, 1200, 2200].map(|rating| mean(rated(rating), &boards, missed));
    assert!(weak > 0.5 && (0.03..0.4).contains(&fair) && strong < 0.03, "{weak}, {fair}, {strong}");
}

#[test]
fn endings_improve_with_the_rating_and_are_never_perfect() {
    let boards: Vec<_> = boards(9).take(100).collect();
    let loss = |board: Board, square| f64::from(solve(board) + solve(board.play(square).unwrap()));
    let losses = [600, 1400, 2600].map(|rating| mean(rated(rating), &boards, loss));
    assert!(losses[0] > losses[1] && losses[1] > losses[2] && losses[2] > 0.0, "{losses:?}");
}
