//! The game screen.

use std::time::Duration;

use reversi_engine::Level;
use reversi_rules::Side;

use super::test_app::{EASY, HARD, TestApp, WIPE_OUT};
use crate::{
    CueKind, Players, SoundEffectKind, UserAction,
    flow::{Command, Destination, Event, Preference},
};

fn announced(text: &str) -> CueKind {
    CueKind::Announce { text: text.to_owned() }
}

#[test]
fn the_computer_replies_only_after_both_its_search_and_its_pause() {
    let mut app = TestApp::playing(HARD);
    app.tap("d3");
    assert_eq!(app.timers[0].1, Duration::from_millis(600));
    app.finish_job();
    assert_eq!(app.screen().status, "Hard is thinking…");
    app.ring_timers();
    assert_eq!((app.game().turns().len(), app.screen().status.as_str()), (2, "Your move"));
}

#[test]
fn illegal_repeated_and_untimely_taps_change_nothing() {
    let mut app = TestApp::playing(HARD);
    let tap = |app: &mut TestApp, name: &str| {
        app.press(Command::Tap {
            position_id: app.app.play.position_id,
            square: name.parse().unwrap(),
        });
    };
    let before = app.view();
    tap(&mut app, "a1");
    tap(&mut app, "d4");
    app.send(UserAction::Press { command: "nonsense".into() });
    assert_eq!(app.view(), before);

    let first_tap = app.dot("d3");
    app.send(first_tap.clone());
    tap(&mut app, "c3");
    assert_eq!(app.game().transcript(), "d3");

    // Undo brings the same board back, but not the same position id.
    app.press(Command::Undo);
    app.send(first_tap);
    assert_eq!(app.game().transcript(), "");
}

#[test]
fn an_old_search_never_lands_even_on_the_same_board() {
    let interruptions: [&[Command]; 3] = [
        &[Command::Undo],
        &[Command::Start(HARD), Command::Confirm],
        &[Command::Open(Destination::Setup), Command::Start(EASY), Command::Confirm],
    ];
    for commands in interruptions {
        let mut app = TestApp::playing(HARD);
        app.tap("d3");
        let (old_ticket, old_job) = app.job.clone().unwrap();
        commands.iter().for_each(|&command| app.press(command));
        assert!(app.job.is_none() && app.timers.is_empty());

        app.tap("d3");
        app.ring_timers();
        app.complete(old_ticket, old_job);
        assert_eq!(app.game().transcript(), "d3");
        app.finish_job();
        assert_eq!(app.game().turns().len(), 2);
    }
}

#[test]
fn a_double_tap_on_a_link_opens_one_screen() {
    let mut app = TestApp::playing(EASY);
    let menu = app.view().screens[0].toolbar[1].action.clone();
    app.send(menu.clone());
    app.send(menu);
    assert_eq!(app.view().screens.len(), 2);
}

#[test]
fn nothing_runs_in_the_background_and_the_search_restarts_after_it() {
    let mut app = TestApp::playing(HARD);
    app.tap("d3");
    app.send(UserAction::EnterBackground);
    assert!(app.job.is_none() && app.timers.is_empty());
    app.send(UserAction::EnterForeground);
    app.advance();
    assert_eq!(app.game().turns().len(), 2);
    assert!(app.job.is_none() && app.timers.is_empty() && !app.view().is_busy);
}

#[test]
fn a_pass_is_shown_heard_and_then_cleared_without_blocking_the_board() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.tap("d3 c3 b3 b2 f5 a3 a1");
    app.cues();
    app.tap("c1");
    let words = "Black has no move, so White plays again";
    let sound = |effect| CueKind::Sound { effect };
    assert_eq!(
        app.cues(),
        [
            sound(SoundEffectKind::Place),
            CueKind::Haptic,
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
fn settings_silence_the_cues_and_survive_a_restart() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    for preference in [Preference::Sound, Preference::Haptics, Preference::Coordinates] {
        app.press(Command::Set(preference, false));
    }
    let mut app = TestApp::open(&app.quit(), 1);
    app.tap("d3");
    assert_eq!(app.cues(), [announced("Black played d3 and flipped 1.")]);
    assert_eq!(app.screen().board.column_labels, [""; 0]);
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
    let squares = app.screen().board.squares;
    assert_eq!([35, 36, 37].map(|index| squares[index].flip_delay_ms), [55, 110, 165]);
}

#[test]
fn white_cannot_undo_the_computers_first_move() {
    let mut app = TestApp::playing(Players::Computer { level: Level::Easy, person: Side::White });
    app.advance();
    app.press(Command::Undo);
    assert_eq!(app.game().turns().len(), 1);
    // Nothing of the player's would be lost, so New game does not ask.
    app.press(Command::Start(EASY));
    assert!(app.view().dialog.is_none() && app.past_games().is_empty());
}

#[test]
fn a_game_counts_once_and_keeps_its_first_ending() {
    let mut app = TestApp::playing(HARD);
    app.play_out();
    let (first_ending, tally) = (app.game().clone(), app.app.document.records.at(Level::Hard));
    let winner = first_ending.position().leader();
    assert_eq!(
        (tally.wins, tally.losses),
        (u32::from(winner == Some(Side::Black)), u32::from(winner == Some(Side::White)))
    );

    (0..10).for_each(|_| app.press(Command::Undo));
    let other = app.game().position().legal_moves().iter().last().unwrap();
    app.tap(&other.to_string());
    app.play_out();
    assert_ne!(app.game(), &first_ending);
    app.press(Command::Undo);
    app.press(Command::Start(HARD));
    app.press(Command::Confirm);
    assert_eq!(app.results_counted(), 1);
    assert_eq!(
        app.past_games().into_iter().map(|past| past.game).collect::<Vec<_>>(),
        [first_ending]
    );
}

#[test]
fn a_panic_in_the_search_is_shown_and_can_be_retried() {
    let mut app = TestApp::playing(HARD);
    app.tap("d3");
    app.end_job(app.job.as_ref().unwrap().0, Some("out of cheese".into()));
    assert!(app.view().dialog.unwrap().body.contains("out of cheese"));
    assert!(app.job.is_none());
    assert!(app.screen().status.contains("stuck"));
    app.press(Command::Confirm);
    app.advance();
    assert_eq!(app.game().turns().len(), 2);
}

#[test]
fn a_timer_of_an_earlier_position_does_not_cut_the_pause_short() {
    let mut app = TestApp::playing(HARD);
    app.tap("d3");
    let (old_timer, _) = app.timers[0];
    app.press(Command::Undo);
    app.tap("d3");
    app.finish_job();
    app.step(Event::TimerRang(old_timer));
    assert_eq!(app.game().transcript(), "d3");
}

#[test]
fn scores_show_on_every_dot_only_when_asked_for() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    assert!(app.job.is_none());
    app.press(Command::Set(Preference::DotScores, true));
    let scores = |app: &mut TestApp| -> Vec<String> {
        app.finish_job();
        app.screen().board.squares.into_iter().filter_map(|square| square.legal?.score).collect()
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
    (0..2).for_each(|_| app.press(Command::Undo));
    app.press(Command::Start(EASY));
    assert!(app.view().dialog.is_some());
    app.press(Command::Confirm);
    assert_eq!(app.past_games()[0].game.transcript(), "f5d6");
}

#[test]
fn undo_and_redo_keep_their_places_when_the_game_ends() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    let labels = |app: &TestApp| -> Vec<String> {
        app.screen().controls.into_iter().map(|control| control.label).collect()
    };
    assert_eq!(labels(&app), ["New game", "Undo", "Redo", "Hint"]);
    app.tap(WIPE_OUT);
    assert_eq!(labels(&app), ["Play again", "Undo", "Redo", "Review"]);
}
