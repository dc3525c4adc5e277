use reversi_coach::lessons;

use crate::{contract::Route, scene::SceneBannerKind, testing::TestApp};

fn in_lesson(index: usize, app: &mut TestApp) {
    app.go_to(Route::Lessons);
    app.send(app.links().remove(index).action);
}

/// Next, or Finish, at a reader's pace.
fn go_on(app: &mut TestApp) {
    app.ring_timers();
    app.send(app.screen().controls[2].action.clone());
}

#[test]
fn every_lesson_can_be_played_through_and_is_remembered() {
    let mut app = TestApp::new();
    let kind = |app: &TestApp| app.screen().banner.as_ref().unwrap().kind;
    for (index, lesson) in lessons().iter().enumerate() {
        in_lesson(index, &mut app);
        for step in lesson.steps {
            if let Some(right) = step.answers().first() {
                if let Some(wrong) = (step.position().legal_moves() ^ step.answers()).first() {
                    app.tap(&wrong.to_string());
                    assert_eq!(kind(&app), SceneBannerKind::Setback);
                }
                app.tap(&right.to_string());
                assert_eq!(kind(&app), SceneBannerKind::Success);
            }
            go_on(&mut app);
        }
        assert_eq!(app.links()[index].value.as_deref(), Some("Done"));
        app.back();
    }
    assert_eq!(app.restarted().document().lessons.finished.len(), lessons().len());
}

#[test]
fn no_lesson_is_done_by_pressing_next_through_it_or_with_one_move_skipped() {
    for (index, lesson) in lessons().iter().enumerate() {
        let moves = lesson.steps.iter().filter(|step| !step.answers().is_empty()).count();
        for played in [0, moves - 1] {
            let (mut app, mut left) = (TestApp::new(), played);
            in_lesson(index, &mut app);
            for step in lesson.steps {
                if let Some(right) = step.answers().first().filter(|_| left > 0) {
                    app.tap(&right.to_string());
                    left -= 1;
                }
                go_on(&mut app);
            }
            assert_eq!(app.links()[index].value, None);
            assert_eq!(app.notice(), "Play each of the lesson’s moves to mark it done.");
        }
    }
}

#[test]
fn a_double_tap_on_next_takes_one_step() {
    let mut app = TestApp::new();
    in_lesson(0, &mut app);
    let first_tap = app.action("Next");
    app.send(first_tap.clone());
    app.press("Next");
    app.ring_timers();
    app.send(first_tap);
    assert!(app.screen().detail.starts_with("Step 2 of"));
    app.press("Next");
    assert!(app.screen().detail.starts_with("Step 3 of"));
}
