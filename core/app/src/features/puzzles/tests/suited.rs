use rand::{Rng, SeedableRng, rngs::StdRng};
use reversi_coach::{Grade, built_in_puzzles};

use super::super::{
    PuzzleProgress,
    level::{Level, place_of},
};
use crate::{
    contract::Route,
    model::{Experience, Rating},
    testing::TestApp,
};

#[test]
fn the_first_puzzle_follows_the_rating() {
    let grade = |experience| {
        PuzzleProgress::default().suited(Rating::first(experience), |_| true).unwrap().grade()
    };
    assert_eq!([None, Some(Experience::New)].map(grade), [Grade::Beginner; 2]);
    assert!(grade(Some(Experience::Club)) > Grade::Beginner);
}

#[test]
fn solving_brings_harder_puzzles_and_missing_easier_ones() {
    let mut app = TestApp::new();
    app.go_to(Route::Puzzles);
    app.press("Next puzzle");
    let mut go = |act: fn(&mut TestApp)| {
        act(&mut app);
        app.next_puzzle();
        let (all, puzzle) = (built_in_puzzles(), app.puzzle_on_show());
        place_of(all.iter().position(|it| *it == puzzle).unwrap(), all.len())
    };
    let rising: Vec<_> = (0..6).map(|_| go(TestApp::solve_puzzle)).collect();
    let falling: Vec<_> = (0..2).map(|_| go(TestApp::miss_puzzle)).collect();
    assert!(rising.is_sorted() && rising[5] > 333, "{rising:?}");
    assert!(falling[1] < falling[0] && falling[0] < rising[5], "{falling:?}");
}

/// The simulated players fade in a straight line, which is not the curve that the level assumes.
#[test]
fn a_player_of_any_skill_soon_solves_about_three_in_four() {
    let mut rng = StdRng::seed_from_u64(1);
    for halfway in [300.0, 600.0, 900.0] {
        let (mut level, mut solved) = (Level::at(0), 0);
        for go in 0..220 {
            let chance: f64 = 0.5 + (halfway - f64::from(level.place())) / 600.0;
            let is_solved = rng.random_bool(chance.clamp(0.0, 1.0));
            solved += usize::from(is_solved && go >= 20);
            level = level.after(level.place(), is_solved);
        }
        assert!((140..=160).contains(&solved), "{solved} of 200 at {halfway}");
    }
}
