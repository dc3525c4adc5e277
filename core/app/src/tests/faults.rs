//! Fails each file operation in turn, cuts the power, and opens the folder again.

use rand::{SeedableRng, rngs::StdRng};

use super::{
    fake_disk::FakeDisk,
    test_app::{EASY, HARD, TestApp},
};
use crate::{
    Players,
    flow::{Command, Destination, Listing, Preference, Screen},
    saved::{Document, PastGame},
};

/// All that the player has stored, wherever it is kept just now.
#[derive(Clone, Debug, PartialEq)]
struct Stored {
    document: Document,
    past_games: Vec<PastGame>,
}

fn stored(app: &mut TestApp) -> Stored {
    let document = Document { unarchived: Vec::new(), ..app.app.document.clone() };
    Stored { document, past_games: app.past_games() }
}

fn abandon_for(app: &mut TestApp, players: Players) {
    app.press(Command::Start(players));
    app.press(Command::Confirm);
}

/// Each makes at most one change. Together they end a game twice, abandon one and delete one.
fn actions(is_first_launch: bool) -> Vec<fn(&mut TestApp)> {
    let advance: fn(&mut TestApp) = |app| {
        if !app.game().position().is_over() {
            app.advance();
        }
    };
    if is_first_launch {
        return vec![|app| app.press(Command::Start(EASY)), advance, |app| abandon_for(app, HARD)];
    }
    vec![
        advance,
        advance,
        advance,
        |app| app.press(Command::Undo),
        |app| app.press(Command::Redo),
        |app| app.press(Command::Set(Preference::Sound, false)),
        |app| app.press(Command::Start(Players::TwoPlayers)),
        advance,
        |app| abandon_for(app, HARD),
        |app| {
            app.press(Command::Open(Destination::PastGames));
            if let Screen::PastGames(Listing { list: Some(list), .. }) = &app.app.top().screen
                && let Some(abandoned) =
                    list.games.iter().find(|past| !past.game.position().is_over())
            {
                app.press(Command::Open(Destination::ReviewPast(abandoned.id)));
            }
            app.press(Command::DeleteGame);
            app.press(Command::Confirm);
        },
    ]
}

/// A folder whose game against Easy is three moves from its end.
fn nearly_finished(seed: u64) -> FakeDisk {
    let mut app = TestApp::open(&FakeDisk::default(), seed);
    app.press(Command::Start(EASY));
    while app.game().turns().len() < 57 {
        app.advance();
    }
    app.quit()
}

fn reopened(disk: &FakeDisk) -> Stored {
    let mut app = TestApp::open(disk, 0);
    assert_eq!(app.notice(), "", "a crash damages nothing");
    let state = stored(&mut app);
    let finished = state.past_games.iter().filter(|past| past.game.position().is_over());
    assert_eq!(app.results_counted() as usize, finished.count(), "each result is counted once");
    state
}

fn check_every_operation(origin: &FakeDisk, actions: &[fn(&mut TestApp)], seed: u64) -> u32 {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut clean = TestApp::open(&origin.duplicate(), seed);
    let mut states = vec![reopened(origin)];
    for action in actions {
        action(&mut clean);
        states.push(reopened(&clean.disk.duplicate()));
    }

    for operation in 0..clean.disk.platter().operations {
        // The process dies at this operation, or the operation alone fails.
        for end in [usize::MAX, operation + 1] {
            let disk = origin.duplicate();
            disk.platter().failing = operation..end;
            let mut app = TestApp::open(&disk, seed);
            let mut done = 0;
            while disk.platter().operations <= operation {
                actions[done](&mut app);
                done += 1;
            }
            for _ in 0..4 {
                let crashed = disk.duplicate();
                crashed.platter().cut_power(&mut rng);
                let state = reopened(&crashed);
                assert!(
                    states[done.saturating_sub(1)..=done].contains(&state),
                    "operation {operation}: {state:#?}"
                );
            }
            if end != usize::MAX {
                // A passing fault costs nothing once the app has flushed.
                app.flush();
                let expected = stored(&mut app);
                drop(app);
                disk.platter().cut_power(&mut rng);
                let state = reopened(&disk);
                assert_eq!(state.document, states[done].document, "operation {operation}");
                assert!(state == expected || state == states[done.saturating_sub(1)]);
            }
        }
    }
    clean.results_counted()
}

#[test]
fn a_fault_leaves_the_state_before_or_after_the_action() {
    for seed in 1..=3 {
        assert_eq!(check_every_operation(&nearly_finished(seed), &actions(false), seed), 1);
    }
}

#[test]
fn a_fault_in_the_very_first_saves_does_too() {
    assert_eq!(check_every_operation(&FakeDisk::default(), &actions(true), 1), 0);
}

#[test]
fn what_was_saved_without_a_fault_survives_a_power_cut() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut app = TestApp::open(&nearly_finished(1), 1);
    for action in actions(false) {
        action(&mut app);
        for _ in 0..8 {
            let crashed = app.disk.duplicate();
            crashed.platter().cut_power(&mut rng);
            assert_eq!(reopened(&crashed), stored(&mut app));
        }
    }
    assert_eq!(app.past_games().len(), 1);
}
