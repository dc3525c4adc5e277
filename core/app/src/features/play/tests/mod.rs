mod even_start;
mod rated;
mod result;
mod setup;

use std::time::Duration;

use reversi_engine::Level;
use reversi_rules::Side;

use super::Play;
use crate::{
    contract::{Command, Route},
    kernel::Event,
    model::{Ending, Help, Players},
    scene::{SceneCueKind, SceneMark, SoundEffectKind, UserAction},
    testing::{EASY, HARD, TestApp, WIPE_OUT},
};

fn announced(text: &str) -> SceneCueKind {
    SceneCueKind::Announce { text: text.to_owned() }
}

fn show_scores(app: &mut TestApp) {
    app.go_to(Route::Settings);
    app.press("Scores on dots");
    app.back();
}

/// Takes back twelve moves or more, and plays another than the one that was there.
fn branch_off(app: &mut TestApp) {
    let line = app.game().clone();
    let is_forced = |app: &TestApp| app.game().position().legal_moves().len() == 1;
    while app.game().turns().len() + 12 > line.turns().len() || is_forced(app) {
        app.press("Undo");
    }
    let played = line.turns()[app.game().turns().len()].square;
    let other = app.game().position().legal_moves().iter().find(|&square| square != played);
    app.tap(&other.unwrap().to_string());
}

fn endings(app: &mut TestApp) -> Vec<(String, Ending)> {
    app.past_games().into_iter().map(|past| (past.game.transcript(), past.ending)).collect()
}

#[test]
fn the_computer_replies_only_after_both_its_search_and_its_pause() {
    let mut app = TestApp::playing(HARD);
    app.tap("d3");
    assert_eq!(app.timers[0].1, Duration::from_millis(600));
    app.finish_search();
    assert_eq!(app.screen().status, "Hard is thinking…");
    app.ring_timers();
    assert_eq!((app.game().turns().len(), app.screen().status.as_str()), (2, "Your move"));
}

#[test]
fn illegal_repeated_and_untimely_taps_change_nothing() {
    let mut app = TestApp::playing(HARD);
    let tap = |app: &mut TestApp, name: &str| {
        let (id, play) = (app.top().id, app.app.top::<Play>().unwrap());
        app.send(Command::Message(play.tap(name.parse().unwrap())).on(id));
    };
    let before = app.scene.clone();
    tap(&mut app, "a1");
    tap(&mut app, "d4");
    app.send(UserAction::Press { command: "nonsense".into() });
    assert_eq!(app.scene, before);

    let first_tap = app.dot("d3");
    app.send(first_tap.clone());
    tap(&mut app, "c3");
    assert_eq!(app.game().transcript(), "d3");

    // Undo brings the same board back, but not the same position id.
    app.press("Undo");
    app.send(first_tap);
    assert_eq!(app.game().transcript(), "");
}

#[test]
fn an_old_search_never_lands_even_on_the_same_board() {
    let interruptions: [&[&str]; 3] =
        [&["Undo"], &["New game", "New game"], &["Choose an opponent", "Easy", "New game"]];
    for labels in interruptions {
        let mut app = TestApp::playing(HARD);
        app.tap("d3");
        let old_search = app.search.clone().unwrap();
        labels.iter().for_each(|label| app.press(label));
        assert!(app.search.is_none() && app.timers.is_empty());

        app.tap("d3");
        app.ring_timers();
        app.complete(&old_search);
        assert_eq!(app.game().transcript(), "d3");
        app.finish_search();
        assert_eq!(app.game().turns().len(), 2);
    }
}

#[test]
fn nothing_runs_in_the_background_and_the_search_restarts_after_it() {
    let mut app = TestApp::playing(HARD);
    app.tap("d3");
    app.send(UserAction::EnterBackground);
    assert!(app.search.is_none() && app.timers.is_empty());
    app.send(UserAction::EnterForeground);
    app.advance();
    assert_eq!(app.game().turns().len(), 2);
    assert!(app.search.is_none() && app.timers.is_empty() && !app.scene.is_busy);
}

#[test]
fn a_pass_is_shown_heard_and_then_cleared_without_blocking_the_board() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.tap("d3 c3 b3 b2 f5 a3 a1");
    app.cues();
    app.tap("c1");
    let words = "Black has no move, so White plays again";
    let sound = |effect| SceneCueKind::Sound { effect };
    assert_eq!(
        app.cues(),
        [
            sound(SoundEffectKind::Place),
            SceneCueKind::Haptic,
            announced("White played c1 and flipped 1."),
            sound(SoundEffectKind::Pass),
            announced(words)
        ]
    );
    assert_eq!(app.banner(), words);
    assert!(app.screen().board.squares.iter().any(|square| square.legal.is_some()));
    app.ring_timers();
    assert_eq!(app.banner(), "");
}

#[test]
fn squares_and_chips_describe_themselves() {
    let mut app = TestApp::playing(HARD);
    assert_eq!(app.screen().board.squares[19].spoken, "d3, empty, legal move, flips 1");
    assert_eq!(app.screen().chips[0].spoken, "You, Black, 2 discs, to move");
    app.tap("d3");
    assert_eq!(app.screen().board.squares[19].spoken, "d3, black, last move");
    assert_eq!(app.screen().board.squares[18].spoken, "c3, empty");
    assert_eq!(app.screen().chips[0].spoken, "You, Black, 4 discs");
}

#[test]
fn flips_ripple_outward() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.tap(WIPE_OUT);
    let squares = &app.screen().board.squares;
    assert_eq!([35, 36, 37].map(|index| squares[index].flip_delay_ms), [55, 110, 165]);
}

#[test]
fn white_cannot_undo_the_computers_first_move() {
    let mut app = TestApp::playing(Players::Computer { level: Level::Easy, person: Side::White });
    app.advance();
    app.send(app.screen().controls[1].action.clone());
    assert_eq!(app.game().turns().len(), 1);
    // Nothing of the player's would be lost, so New game does not ask.
    app.press("New game");
    assert!(app.scene.dialog.is_none() && app.past_games().is_empty());
}

#[test]
fn a_game_counts_once_and_each_of_its_endings_is_kept() {
    let mut app = TestApp::playing(HARD);
    app.play_out();
    let (first, tally) = (app.game().transcript(), app.document().records.at(Level::Hard));
    let winner = app.game().position().leader();
    assert_eq!(
        (tally.wins, tally.losses),
        (u32::from(winner == Some(Side::Black)), u32::from(winner == Some(Side::White)))
    );

    branch_off(&mut app);
    app.play_out();
    let second = app.game().transcript();
    app.press("Play again");
    let mut app = app.restarted();
    assert_eq!(app.document().records.at(Level::Hard), tally);
    assert_eq!(endings(&mut app), [(second, Ending::PlayedOutAgain), (first, Ending::PlayedOut)]);
}

#[test]
fn a_line_that_is_left_unfinished_after_an_ending_is_kept_too() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.play_out();
    let first = app.game().transcript();
    branch_off(&mut app);
    let second = app.game().transcript();
    app.press("New game");
    assert!(app.scene.dialog.as_ref().unwrap().body.contains("kept in Past games as unfinished"));
    app.confirm();
    assert_eq!(endings(&mut app), [(second, Ending::Abandoned), (first, Ending::PlayedOut)]);
}

#[test]
fn the_same_ending_reached_again_is_kept_once() {
    let again: [fn(&mut TestApp); 3] = [|app| app.press("Redo"), |app| app.tap("c5"), |_| {}];
    for finish in again {
        let mut app = TestApp::playing(Players::TwoPlayers);
        app.tap(WIPE_OUT);
        app.press("Undo");
        finish(&mut app);
        app.start(EASY);
        assert_eq!(endings(&mut app), [(WIPE_OUT.replace(' ', ""), Ending::PlayedOut)]);
    }
}

#[test]
fn a_game_notes_the_help_that_it_had() {
    let none = Help::default();
    type Case = (fn(&mut TestApp), Help);
    let cases: [Case; 4] = [
        (|_| {}, none),
        (|app| app.press("Hint"), Help { hints: true, ..none }),
        (|app| app.press("Undo"), Help { undo: true, ..none }),
        (show_scores, Help { scores: true, ..none }),
    ];
    for (lean, help) in cases {
        let mut app = TestApp::playing(Players::TwoPlayers);
        app.tap("f5 d6");
        lean(&mut app);
        app.finish_searches();
        let mut app = app.restarted();
        app.start(EASY);
        assert_eq!(app.past_games()[0].info.help, Some(help));
    }
}

#[test]
fn a_wipe_out_is_hinted_and_ended_in_words_that_agree() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.import("XO------------------------------------------------------XO------ X");
    app.press("Play on");
    app.press("Hint");
    app.finish_search();
    assert!(app.banner().contains(&app.marked(SceneMark::Best)[0]), "{}", app.banner());
    app.tap("c1 c8");
    assert_eq!(app.screen().banner.as_ref().unwrap().title.as_deref(), Some("Black won 6–0"));
    assert_eq!(result::notes(&app), "Empty squares go to the winner: a margin of 64.");
}

fn with_hint() -> (TestApp, String) {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.tap("d3 c3 b3 b2 c4 a3");
    app.press("Hint");
    app.finish_search();
    let hinted = app.marked(SceneMark::Best).remove(0);
    (app, hinted)
}

#[test]
fn stepping_through_a_hints_lines_changes_nothing_and_hint_returns_to_the_game() {
    let (mut app, hinted) = with_hint();
    let (saved, board) = (app.document().clone(), app.screen().board.squares.clone());
    assert_eq!(app.numbered()[0], hinted);
    for option in app.stepper().unwrap().options.clone() {
        if !option.is_selected {
            app.send(option.action);
        }
        for played in 1..=app.numbered().len() {
            app.press("Step forward");
            assert_eq!(app.discs_on_show(), 10 + played);
        }
    }
    assert_eq!(*app.document(), saved);
    app.press("Hint");
    let shown = app.screen().board.squares.iter();
    assert!(shown.map(|it| &it.spoken).eq(board.iter().map(|it| &it.spoken)));
}

#[test]
fn a_hinted_move_can_be_tapped_at_any_step_of_its_line() {
    for is_stepping in [false, true] {
        let (mut app, hinted) = with_hint();
        let step = app.action("Step forward");
        while is_stepping && app.stepper().unwrap().forward.is_enabled {
            app.press("Step forward");
        }
        app.tap(&hinted);
        assert_eq!(app.game().transcript(), format!("d3c3b3b2c4a3{hinted}"));
        app.send(step);
        assert!(app.numbered().is_empty() && app.discs_on_show() == 11);
    }
}

#[test]
fn a_game_that_fills_the_board_says_nothing_of_empty_squares() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.play_out();
    assert!(app.game().position().board().empties().is_empty());
    assert_eq!(result::notes(&app), "");
}

#[test]
fn a_panic_in_the_search_is_shown_and_can_be_retried() {
    let mut app = TestApp::playing(HARD);
    app.tap("d3");
    app.fail_search("out of cheese");
    assert!(app.scene.dialog.as_ref().unwrap().body.contains("out of cheese"));
    assert!(app.search.is_none());
    assert!(app.screen().status.contains("stuck"));
    app.confirm();
    app.advance();
    assert_eq!(app.game().turns().len(), 2);
}

#[test]
fn a_timer_of_an_earlier_position_does_not_cut_the_pause_short() {
    let mut app = TestApp::playing(HARD);
    app.tap("d3");
    let (old_timer, _) = app.timers[0];
    app.press("Undo");
    app.tap("d3");
    app.finish_search();
    app.step(Event::TimerRang(old_timer));
    assert_eq!(app.game().transcript(), "d3");
}

#[test]
fn scores_show_on_every_dot_only_when_asked_for() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    assert!(app.search.is_none());
    show_scores(&mut app);
    let scores = |app: &mut TestApp| -> Vec<String> {
        app.finish_search();
        app.screen().board.squares.iter().filter_map(|square| square.legal.clone()?.score).collect()
    };
    let estimates = scores(&mut app);
    assert_eq!(estimates.len(), 4);
    assert!(estimates.iter().all(|score| score.starts_with(['+', '−', '0'])), "{estimates:?}");

    // One move from an 11–53 ending.
    app.tap(
        "c4 e3 f2 c6 e6 f3 d6 f6 e7 e8 d7 c7 f7 f1 c8 g6 g1 d3 b6 b5 f8 a5 e1 f5 d8 b8 b7 b4 c3 c5",
    );
    app.tap(
        "a6 a7 a8 b2 b3 g3 e2 a4 h3 g8 a1 f4 g7 h2 a3 h4 g2 h5 h7 a2 h8 d2 h1 g5 h6 c2 g4 d1 c1",
    );
    assert_eq!(scores(&mut app), ["W42"]);
}

#[test]
fn undone_moves_are_asked_about_and_kept_when_the_game_is_abandoned() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.tap("f5 d6");
    (0..2).for_each(|_| app.press("Undo"));
    app.press("New game");
    assert!(app.scene.dialog.is_some());
    app.confirm();
    assert_eq!(app.past_games()[0].game.transcript(), "f5d6");
}

#[test]
fn the_end_of_a_game_has_buttons_of_its_own() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    let labels = |app: &TestApp| -> Vec<String> {
        app.screen().controls.iter().map(|control| control.label.clone()).collect()
    };
    assert_eq!(labels(&app), ["New game", "Undo", "Redo", "Hint"]);
    app.tap(WIPE_OUT);
    assert_eq!(labels(&app), ["Review", "Play again", "Undo"]);
}
