use reversi_coach::built_in_puzzles;
use time::Date;

use super::super::{
    FindPuzzle, MakerMessage, OwnPuzzle, PuzzleProgress, standing::Standing,
    stored::MOST_OWN_PUZZLES,
};
use crate::{
    contract::{News, Route},
    features::play::Job,
    kernel::Event,
    model::{HabitName, Rating},
    testing::{HARD, TestApp},
};

/// A game of first-dot moves against Hard, reviewed, with its mistakes yet to be made puzzles.
fn review_a_bad_game(app: &mut TestApp) {
    app.start(HARD);
    app.play_out();
    app.press("Review");
    while app.search.as_ref().unwrap().job::<FindPuzzle>().is_none() {
        app.finish_search();
    }
}

#[test]
fn each_of_the_players_mistakes_is_asked_until_it_is_solved_unaided() {
    let mut app = TestApp::new();
    app.start(HARD);
    app.play_out();
    app.finish_searches();
    let (own, game) = (app.progress().own.clone(), app.game().clone());
    app.press(&format!("{} of your mistakes are now puzzles", own.len()));
    assert_eq!(app.puzzle_on_show(), own[0].puzzle);
    for OwnPuzzle { puzzle, .. } in &own {
        let turn = game.turns().iter().find(|turn| turn.before == puzzle.position).unwrap();
        assert!(HARD.is_person(turn.side()) && !puzzle.task().answers().contains(turn.square));
    }

    let mut app = app.restarted();
    let habit = own.iter().find_map(|own| own.habit).unwrap();
    app.go_to(Route::OwnPuzzles(Some(habit)));
    let missed = app.puzzle_on_show();
    let habit_of = |position| own.iter().find(|own| own.puzzle.position == position)?.habit;
    assert_eq!(habit_of(missed.position), Some::<HabitName>(habit));
    assert_eq!(app.screen().detail, format!("In your game you played {}", missed.rival()));
    app.miss_puzzle();

    app.go_to(Route::OwnPuzzles(None));
    for _ in 2..own.len() {
        app.solve_puzzle();
        app.next_puzzle();
    }
    app.solve_puzzle();
    app.press("Finish");
    assert_eq!(app.hub_card("Another go"), None);
    app.move_clock(1);
    assert_eq!(app.hub_card("Another go").unwrap().title, "1 position to retry");
    app.press("Another go");
    assert_eq!(app.puzzle_on_show(), missed);
    assert_eq!(app.progress().solved_count(), 0, "the player's own are counted apart");
}

#[test]
fn a_game_that_is_told_of_again_adds_nothing() {
    let mut app = TestApp::new();
    review_a_bad_game(&mut app);
    let mistakes = app.search.as_ref().unwrap().job::<FindPuzzle>().unwrap().0.clone();
    let news = News::MistakesFound(app.current().info().id, mistakes.clone());
    app.step(Event::News(news));
    app.finish_searches();
    assert_eq!(app.progress().own.len(), mistakes.len());
}

#[test]
fn puzzles_that_are_made_after_the_next_game_has_begun_are_still_told_of() {
    let mut app = TestApp::new();
    review_a_bad_game(&mut app);
    app.back();
    app.press("Play again");
    app.finish_searches();
    assert_eq!(app.scene.notice.unwrap().text, "An earlier game has added to your puzzles.");
}

#[test]
fn a_stored_review_does_not_bring_back_what_a_full_list_has_dropped() {
    let mut app = TestApp::new();
    review_a_bad_game(&mut app);
    let mistakes = app.search.as_ref().unwrap().job::<FindPuzzle>().unwrap().0.clone();
    let others = built_in_puzzles()[..MOST_OWN_PUZZLES].iter().cloned();
    let others = others.map(|puzzle| OwnPuzzle { puzzle, habit: None }).collect();
    let ticket = app.search.as_ref().unwrap().ticket;
    app.step(Event::Reported(ticket, Box::new(MakerMessage::Made(others))));
    let full = app.progress().clone();

    app.step(Event::News(News::MistakesRecalled(app.current().info().id, mistakes)));
    app.finish_searches();
    assert_eq!((app.progress(), full.own.len()), (&full, MOST_OWN_PUZZLES));
}

#[test]
fn making_puzzles_gives_way_to_the_top_screen_and_to_the_computers_reply() {
    let mut app = TestApp::new();
    let is_making = |app: &TestApp| app.search.as_ref().unwrap().job::<FindPuzzle>().is_some();
    review_a_bad_game(&mut app);
    app.back();
    app.press("Play again");
    assert!(is_making(&app));

    app.press("Hint");
    assert!(matches!(app.search.as_ref().unwrap().job(), Some(Job::Hint(_))));
    app.tap("d3");
    assert!(matches!(app.search.as_ref().unwrap().job(), Some(Job::Reply(..))));
    app.finish_search();
    assert!(is_making(&app));
}

#[test]
fn a_full_list_drops_one_that_is_done_with_then_an_untried_one_and_a_missed_one_last() {
    let standing = Standing { today: Date::MAX, rating: Rating::first(None) };
    let (mut progress, all) = (PuzzleProgress::default(), built_in_puzzles());
    let own = |index: usize| OwnPuzzle { puzzle: all[index].clone(), habit: None };
    (0..MOST_OWN_PUZZLES).for_each(|index| assert!(progress.add_own(own(index))));
    progress.solve(&all[5], standing, false);
    progress.miss(&all[0], standing);

    progress.add_own(own(MOST_OWN_PUZZLES));
    assert!(progress.is_own(&all[0]) && !progress.is_own(&all[5]));
    progress.add_own(own(MOST_OWN_PUZZLES + 1));
    assert!(progress.is_own(&all[0]) && !progress.is_own(&all[1]));

    progress.own.clone().iter().for_each(|own| progress.miss(&own.puzzle, standing));
    (200..210).for_each(|index| assert!(progress.add_own(own(index))));
    assert!(all[200..210].iter().all(|new| progress.is_own(new)) && !progress.is_own(&all[0]));
    assert_eq!((progress.own.len(), progress.missed.len()), (MOST_OWN_PUZZLES, 90));
    assert!(progress.solved.is_empty());
}
