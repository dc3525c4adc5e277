use reversi_engine::Level;
use reversi_rules::Side;

use super::rated::rating;
use crate::{
    contract::Route,
    model::{Experience, Players, Records},
    scene::{SceneLink, SceneRow},
    testing::{HARD, TestApp},
};

fn link(app: &TestApp, label: &str) -> SceneLink {
    app.links().into_iter().find(|link| link.label == label).unwrap()
}

fn badged(app: &TestApp) -> Vec<String> {
    app.links().into_iter().filter(|link| link.badge.is_some()).map(|link| link.label).collect()
}

#[test]
fn the_first_answer_sets_the_first_opponent_and_can_be_taken_back() {
    let answers =
        [("I’m new", 500, "Easy"), ("I know it", 1000, "Casual"), ("In a club", 1700, "Strong")];
    for (answer, points, level) in answers {
        let mut app = TestApp::new();
        app.press(answer);
        app.press(answer);
        assert_eq!((rating(&app).points, badged(&app)), (1100, vec!["Easy".into()]));
        app.press(answer);
        let mut app = app.restarted();
        assert_eq!(badged(&app), [level]);
        app.press("Rated game");
        assert_eq!(app.current().rated_opponent().unwrap().rating(), points);
    }
}

#[test]
fn only_a_first_launch_asks_and_offers_the_rules() {
    let mut app = TestApp::new();
    assert!(app.scene.dialog.is_none());
    app.press("Learn the rules");
    assert_eq!(app.top().title, "The rules");
    app.back();
    app.press("Easy");
    app.press("Choose an opponent");
    assert!(!app.rows().iter().any(|row| matches!(row, SceneRow::Choice { .. })));
    assert!(app.offers().iter().all(|offer| offer.label != "Learn the rules"));
}

#[test]
fn a_level_shows_its_strength_and_its_record() {
    let mut app = TestApp::playing(HARD);
    app.play_out();
    app.go_to(Route::NewGame);
    let (hard, easy) = (link(&app, "Hard"), link(&app, "Easy"));
    assert_eq!((hard.value.as_deref(), hard.strength.unwrap().filled), (Some("0–1–0"), 4));
    assert!(hard.detail.unwrap().starts_with("≈1200"));
    assert!(hard.spoken.unwrap().ends_with("0 wins, 1 loss, 0 ties."));
    assert_eq!((easy.value, easy.badge.as_deref()), (None, Some("Try next")));
}

#[test]
fn the_level_to_try_is_above_the_highest_that_was_outgrown() {
    let after = |games: &[(Level, &str)]| {
        let mut records = Records::default();
        for &(level, results) in games {
            for result in results.chars() {
                let winner = if result == 'W' { Side::Black } else { Side::White };
                records.count(level, Side::Black, Some(winner));
            }
        }
        records.level_to_try()
    };
    assert_eq!(after(&[(Level::Easy, "WW")]), Some(Level::Easy));
    assert_eq!(after(&[(Level::Easy, "WWLW")]), Some(Level::Medium));
    assert_eq!(after(&[(Level::Easy, "LLLLWWW")]), Some(Level::Medium));
    assert_eq!(after(&[(Level::Hard, "WWW"), (Level::Strong, "WLLWLW")]), Some(Level::Strong));
    assert_eq!(after(&[(Level::Master, "WWW")]), None);
}

#[test]
fn the_level_to_try_is_never_below_what_the_player_is_known_to_manage() {
    let mut records = Records::default();
    records.set_experience(Some(Experience::Club));
    (0..3).for_each(|_| records.count(Level::Easy, Side::Black, Some(Side::Black)));
    assert_eq!(records.level_to_try(), Some(Level::Strong));

    let rated = |points: u16, games: u32| {
        let rating = serde_json::json!({
            "points": points, "games": games, "deviation_hundredths": 1, "volatility_millionths": 1,
        });
        let records = serde_json::json!({ "experience": "club", "rating": rating });
        serde_json::from_value::<Records>(records).unwrap().level_to_try().unwrap()
    };
    let levels = [rated(1250, 9), rated(1250, 10), rated(100, 10), rated(2400, 10)];
    assert_eq!(levels, [Level::Strong, Level::Hard, Level::Easy, Level::Expert]);
}

#[test]
fn a_rated_game_takes_the_chosen_colour() {
    let mut app = TestApp::new();
    app.press("White");
    app.press("Rated game");
    assert_eq!(app.current().info().players, Players::matched(rating(&app), Side::White));
    assert_eq!(
        (app.top().title.as_str(), app.screen().chips[0].name.as_str()),
        ("Rated game", "1100")
    );
}
