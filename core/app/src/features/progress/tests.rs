use reversi_rules::Side;

use crate::{
    contract::Route,
    model::{Players, Rating},
    scene::{SceneChart, SceneRow},
    testing::{EASY, TestApp},
};

#[test]
fn only_a_whole_game_against_the_computer_counts() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.play_out();
    app.start(EASY);
    (0..2).for_each(|_| app.advance());
    app.import("f5d6");
    app.press("Play on");
    app.confirm();
    app.play_out();
    assert_eq!((app.results_counted(), app.past_games().len()), (0, 3));

    app.press("Play again");
    app.play_out();
    assert_eq!(app.results_counted(), 1);
}

fn play_rated(app: &mut TestApp) -> i32 {
    app.start(Players::matched(Rating::first(None), Side::Black));
    app.play_out();
    app.document().records.rating().points.into()
}

fn chart(app: &mut TestApp) -> Option<SceneChart> {
    app.go_to(Route::Progress);
    let first = app.rows()[0].clone();
    app.back();
    if let SceneRow::Chart { chart } = first { Some(chart) } else { None }
}

#[test]
fn with_no_games_it_says_what_will_appear_and_offers_a_rated_game() {
    let mut app = TestApp::new();
    app.go_to(Route::Progress);
    let eyebrows: Vec<_> = app.cards().into_iter().filter_map(|card| card.eyebrow).collect();
    assert_eq!(eyebrows, ["Rating", "Habits and accuracy", "Records"]);
    app.press("Play a rated game");
    assert!(app.current().rated_opponent().is_some());
}

#[test]
fn the_chart_has_a_point_for_each_rated_result_and_starts_again_after_a_reset() {
    let mut app = TestApp::new();
    let ratings = [(); 2].map(|()| play_rated(&mut app));
    let mut app = app.restarted();
    let line = chart(&mut app).unwrap();
    assert_eq!((line.heights.len(), line.value), (3, ratings[1].to_string()));
    assert!(line.spoken.contains("It was 1100 2 games ago"), "{}", line.spoken);

    app.go_to(Route::Settings);
    app.press("Reset rating and records");
    app.confirm();
    assert_eq!(chart(&mut app), None);
    play_rated(&mut app);
    assert_eq!(chart(&mut app).unwrap().heights.len(), 2);
}

#[test]
fn one_reviewed_game_gives_habits_that_open_their_lessons_and_three_accuracies() {
    let mut app = TestApp::playing(EASY);
    app.play_out();
    app.go_to(Route::Progress);
    let is_meter = |row: &SceneRow| matches!(row, SceneRow::Meter { .. });
    assert!(app.rows().iter().any(is_meter));
    app.finish_search();
    let [_, SceneRow::Bars { bars }, SceneRow::Record { figures, .. }, ..] = app.rows() else {
        panic!("{:?}", app.rows())
    };
    let captions: Vec<&str> = figures.iter().map(|figure| figure.caption.as_str()).collect();
    assert_eq!(captions, ["opening", "middle", "ending"]);
    assert!(bars.bars[0].is_longest && bars.bars.is_sorted_by(|a, b| a.fraction >= b.fraction));

    let lesson = app.app.world().history.form().habits()[0].habit.lesson();
    app.send(bars.bars[0].action.clone().unwrap());
    assert_eq!(app.top().title, lesson.title(Default::default()));
}
