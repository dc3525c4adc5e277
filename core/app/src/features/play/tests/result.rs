use reversi_engine::Level;

use super::rated::{rated_after, rating};
use crate::{
    contract::News,
    features::play::{Job, Message},
    kernel::Event,
    model::{GameId, Opponent, Players},
    scene::{ControlEmphasis, SceneCueKind, SceneResult, SceneRow},
    testing::{EASY, HARD, TestApp, WIPE_OUT},
};

fn result(app: &TestApp) -> &SceneResult {
    app.screen().banner.as_ref().and_then(|banner| banner.result.as_ref()).expect("a result")
}

fn figures(app: &TestApp) -> Vec<&str> {
    result(app).figures.iter().map(|figure| figure.value.as_str()).collect()
}

pub(super) fn notes(app: &TestApp) -> String {
    let notes = app.rows().iter().filter_map(|row| match row {
        SceneRow::Paragraph { text } => Some(text.as_str()),
        _ => None,
    });
    notes.collect()
}

fn wiped_out() -> TestApp {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.tap(WIPE_OUT);
    app
}

/// Plays the game out with this level's moves for the person.
fn play_out_as(app: &mut TestApp, level: Level) {
    while !app.game().position().is_over() {
        if app.current().person_to_move() {
            let job = Job::Reply(app.game().position(), Opponent::Level(level));
            let found = app.findings(&job, 1).remove(0).downcast();
            let Message::ReplyFound(square) = *found.unwrap() else { panic!("no move") };
            app.tap(&square.to_string());
        } else {
            app.advance();
        }
    }
}

#[test]
fn the_review_fills_in_behind_the_result_and_stays() {
    let mut app = wiped_out();
    let is_drawn = |app: &TestApp| -> Vec<bool> {
        result(app).graph.as_ref().unwrap().points.iter().map(|it| it.height.is_some()).collect()
    };
    assert_eq!((figures(&app), is_drawn(&app)), (vec!["–"; 2], vec![false; 10]));
    assert!(result(&app).is_win && app.screen().chips[0].is_winner);
    assert_eq!(notes(&app), "Empty squares go to the winner: a margin of 64.");

    app.finish_searches();
    let app = app.restarted();
    assert!(figures(&app).iter().all(|figure| figure.ends_with('%')));
    assert_eq!(is_drawn(&app), [true; 10]);
    assert!(app.banner().contains("move 8"), "{}", app.banner());
}

#[test]
fn a_rated_result_shows_its_change_only_on_the_ending_that_made_it() {
    let mut app = rated_after(0);
    app.play_out();
    let change = |app: &TestApp| result(app).change.clone().map(|figure| figure.value);
    let expected = Some(format!("1100 → {}", rating(&app).points));
    assert_eq!((change(&app), figures(&app).len()), (expected.clone(), 3));
    assert!(notes(&app).contains("not a federation’s"));
    let is_told =
        |cue: &_| matches!(cue, SceneCueKind::Announce { text } if text.contains("from 1100"));
    assert!(app.cues().iter().any(is_told));
    app.press("Undo");
    app.press("Redo");
    assert_eq!(change(&app), expected);

    app.press("Undo");
    app.play_out();
    assert!(change(&app).is_none() && notes(&app).contains("not rated"));
    assert_eq!(app.past_games().iter().filter(|past| past.rating.is_some()).count(), 1);
}

#[test]
fn three_wins_in_a_row_bring_an_offer_of_the_next_level() {
    let mut app = TestApp::new();
    let is_offered = |app: &TestApp| app.offers().iter().any(|it| it.label == "Take on Medium");
    for wins in 1..=3 {
        app.start(EASY);
        play_out_as(&mut app, Level::Hard);
        assert!(result(&app).is_win);
        assert_eq!(result(&app).change.as_ref().unwrap().value, format!("{wins}–0–0"));
        assert_eq!(is_offered(&app), wins == 3);
    }
    let offer = app.screen().banner.as_ref().and_then(|banner| banner.link.as_ref()).unwrap();
    assert_eq!(offer.emphasis, ControlEmphasis::Primary);
    app.press("Take on Medium");
    assert_eq!(app.current().info().players.level(), Some(Level::Medium));
}

#[test]
fn a_loss_is_not_celebrated() {
    let mut app = TestApp::playing(HARD);
    app.play_out();
    assert!(!result(&app).is_win && app.screen().chips[1].is_winner);
}

#[test]
fn the_result_tells_of_its_own_games_puzzles_only() {
    let mut app = wiped_out();
    let id = app.current().info().id;
    for (game, is_told) in [(GameId(id.0 - 1), false), (id, true)] {
        app.step(Event::News(News::PuzzlesAdded { game, count: 2 }));
        assert_eq!(app.link_labels() == ["2 of your mistakes are now puzzles"], is_told);
    }
}

#[test]
fn a_run_of_taps_on_redo_does_not_spill_onto_play_again() {
    let mut app = wiped_out();
    app.press("Undo");
    app.press("Redo");
    app.press("Play again");
    assert!(app.game().position().is_over());
    app.ring_timers();
    app.press("Play again");
    assert!(app.game().turns().is_empty());
}
