use std::cmp::Ordering::{self, Equal, Greater, Less};

use rand::{Rng, SeedableRng, rngs::StdRng};
use reversi_engine::{Engine, StopSignal, Strength};
use reversi_rules::{Position, Side};

use super::{Experience, Rating};

const SETTLING_GAMES: usize = 25;
const LATER_GAMES: usize = 25;

type Contest<'a> = &'a mut dyn FnMut(Strength, Strength) -> Ordering;
type Update = fn(Rating, Strength, Ordering) -> Rating;

fn strength(rating: u16) -> Strength {
    Strength::new(rating).unwrap()
}

fn updated(rating: Rating, opponent: Strength, result: Ordering) -> Rating {
    rating.change(opponent, result).after
}

fn drawn_from_the_scale(seed: u64) -> impl FnMut(Strength, Strength) -> Ordering {
    let mut rng = StdRng::seed_from_u64(seed);
    move |player, opponent| {
        let lead = f64::from(player.rating()) - f64::from(opponent.rating());
        let odds = (0.76f64 / 0.24).powf(lead / 200.0);
        if rng.random_bool(odds / (1.0 + odds)) { Greater } else { Less }
    }
}

fn played_out(seed: u64) -> impl FnMut(Strength, Strength) -> Ordering {
    let (mut engine, mut rng) = (Engine::new(1), StdRng::seed_from_u64(seed));
    move |player, opponent| {
        let (you, mut position) = (Side::Black, Position::START);
        while let Some(side) = position.to_move() {
            let (mover, stop) =
                (if side == you { player } else { opponent }, StopSignal::default());
            let square = engine.choose_rated_move(mover, position.board(), &mut rng, &stop);
            position = position.play(square.unwrap()).unwrap();
        }
        position.count(you).cmp(&position.count(!you))
    }
}

/// Of many players of one strength who skip the question: the share who are rated within 200 points
/// once they have settled, and the share of their later games that they win.
fn careers(player: Strength, players: usize, contest: Contest<'_>, update: Update) -> (f64, f64) {
    let (mut placed, mut wins) = (0, 0);
    for _ in 0..players {
        let mut rating = Rating::first(None);
        for game in 1..=SETTLING_GAMES + LATER_GAMES {
            let opponent = rating.matched_opponent();
            let result = contest(player, opponent);
            rating = update(rating, opponent, result);
            placed +=
                u32::from(game == SETTLING_GAMES && rating.points.abs_diff(player.rating()) <= 200);
            wins += u32::from(game > SETTLING_GAMES && result == Greater);
        }
    }
    (f64::from(placed) / players as f64, f64::from(wins) / (players * LATER_GAMES) as f64)
}

fn meets_the_aim((placed, won): (f64, f64)) -> bool {
    placed >= 0.9 && (0.35..=0.65).contains(&won)
}

fn strengths() -> impl Iterator<Item = Strength> {
    (600..=2000).step_by(200).map(strength)
}

/// `REAL_CAREERS=N` plays every game out with the engine, for N players of each strength.
#[test]
fn a_player_of_any_strength_is_soon_rated_and_evenly_matched() {
    let real = std::env::var("REAL_CAREERS").ok().map(|players| players.parse().unwrap());
    let measure = |player: Strength| {
        let seed = player.rating().into();
        let shares = match real {
            Some(players) => careers(player, players, &mut played_out(seed), updated),
            None => careers(player, 1000, &mut drawn_from_the_scale(seed), updated),
        };
        println!("{player}: {:.1}% placed, {:.1}% won", 100.0 * shares.0, 100.0 * shares.1);
        (player, shares)
    };
    let missed: Vec<_> = strengths().map(measure).filter(|&(_, it)| !meets_the_aim(it)).collect();
    assert_eq!(missed, []);
}

#[test]
fn a_rating_that_never_moves_would_suit_only_those_who_start_near_it() {
    let suited = strengths().filter(|&player| {
        let shares = careers(player, 1000, &mut drawn_from_the_scale(1), |rating, _, _| rating);
        println!("{player}: {:.1}% placed, {:.1}% won", 100.0 * shares.0, 100.0 * shares.1);
        meets_the_aim(shares)
    });
    assert!(suited.map(Strength::rating).all(|rating| rating.abs_diff(1100) <= 100));
}

#[test]
fn a_score_of_76_percent_is_worth_200_points() {
    let (mut rating, mut later) = (Rating::first(None), 0.0);
    for game in 0..2000 {
        let is_win = (game + 1) * 76 / 100 > game * 76 / 100;
        rating = updated(rating, strength(1200), if is_win { Greater } else { Less });
        later += if game >= 1000 { f64::from(rating.points) / 1000.0 } else { 0.0 };
    }
    assert!((later - 1400.0).abs() < 10.0, "{later}");
}

#[test]
fn a_tie_moves_the_rating_towards_the_opponent() {
    let moved = |opponent| Rating::first(None).change(strength(opponent), Equal).points().signum();
    assert_eq!([1000, 1100, 1200].map(moved), [-1, 0, 1]);
}

#[test]
fn endless_runs_end_at_the_ends_of_the_ladder() {
    for (result, end) in [(Greater, Strength::MAX), (Less, Strength::MIN)] {
        let mut rating = Rating::first(Some(Experience::KnowsTheGame));
        for _ in 0..2000 {
            rating = updated(rating, rating.matched_opponent(), result);
        }
        assert_eq!(rating.matched_opponent(), end);
        assert!((100..=3000).contains(&rating.points));
    }
}

#[test]
fn any_stored_figures_give_a_rating_on_the_scale() {
    for bits in 0..16 {
        let extreme = |bit: u32| if bits >> bit & 1 == 1 { u32::MAX } else { 0 };
        let stored = Rating {
            points: extreme(0) as u16,
            deviation_hundredths: extreme(1),
            volatility_millionths: extreme(2),
            games: extreme(3),
        };
        for (opponent, result) in [(Strength::MAX, Greater), (Strength::MIN, Less)] {
            assert!((100..=3000).contains(&updated(stored, opponent, result).points));
        }
    }
}
