//! Fails each file operation in turn, cuts the power, and opens the folder again.

use rand::{SeedableRng, rngs::StdRng};
use reversi_rules::Side;

use super::migration::format_1_folder;
use crate::{
    contract::Route,
    model::{Ending, PastGame, Players, Rating},
    storage::Document,
    testing::{EASY, FakeDisk, HARD, TestApp},
};

/// All that the player has stored, wherever it is kept just now.
#[derive(Clone, Debug, PartialEq)]
struct Stored {
    document: Document,
    past_games: Vec<PastGame>,
}

fn stored(app: &mut TestApp) -> Stored {
    let document = Document { unarchived: Vec::new(), ..app.document().clone() };
    Stored { document, past_games: app.past_games() }
}

/// Each makes at most one change. Together they end a game twice, abandon one and delete one.
fn actions(is_first_launch: bool) -> Vec<fn(&mut TestApp)> {
    let advance: fn(&mut TestApp) = |app| {
        if !app.game().position().is_over() {
            app.advance();
        }
    };
    if is_first_launch {
        return vec![|app| app.start(EASY), advance, |app| app.start(HARD)];
    }
    vec![
        advance,
        advance,
        advance,
        |app| app.press("Undo"),
        |app| app.press("Redo"),
        |app| {
            app.go_to(Route::Settings);
            app.press("Sound");
            app.back();
        },
        |app| app.press("Undo"),
        advance,
        advance,
        |app| app.start(Players::TwoPlayers),
        advance,
        |app| app.start(HARD),
        |app| {
            app.go_to(Route::PastGames);
            // The list is missing if the fault fell on reading it.
            if app.link_labels().iter().any(|label| label == "Unfinished after 1 move") {
                app.press("Unfinished after 1 move");
                app.press("Delete");
                app.confirm();
            }
        },
    ]
}

/// A folder whose game is three moves from its end.
fn nearly_finished(players: Players, seed: u64) -> FakeDisk {
    let mut app = TestApp::open(&FakeDisk::default(), seed);
    app.start(players);
    while app.game().turns().len() < 57 {
        app.advance();
    }
    app.quit()
}

fn reopened(disk: &FakeDisk) -> Stored {
    let mut app = TestApp::open(disk, 0);
    assert_eq!(app.notice(), "", "a crash damages nothing");
    let state = stored(&mut app);
    let finished = state.past_games.iter().filter(|past| past.ending == Ending::PlayedOut);
    let counted = finished.filter(|past| past.info.counts_for().is_some());
    assert_eq!(app.results_counted() as usize, counted.count(), "each result is counted once");
    let changes = state.past_games.iter().rev().filter_map(|past| past.rating);
    let rating = changes.fold(Rating::first(None), |rating, change| {
        assert_eq!(change.before, rating);
        change.after
    });
    assert_eq!(state.document.records.rating(), rating, "each result is rated once");
    let charted = app.app.world().history.ratings.up_to(rating).len();
    assert_eq!(charted, rating.games as usize, "and charted once");
    state
}

fn check_every_operation(origin: &FakeDisk, actions: &[fn(&mut TestApp)], seed: u64) -> u32 {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut clean = TestApp::open(&origin.duplicate(), seed);
    let mut states = vec![reopened(&origin.duplicate())];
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
    clean.results_counted() + clean.document().records.rating().games
}

#[test]
fn a_fault_leaves_the_state_before_or_after_the_action() {
    for seed in 1..=3 {
        assert_eq!(check_every_operation(&nearly_finished(EASY, seed), &actions(false), seed), 1);
    }
}

#[test]
fn a_rated_result_moves_the_rating_once_wherever_the_fault_falls() {
    let origin = nearly_finished(Players::matched(Rating::first(None), Side::Black), 1);
    assert_eq!(check_every_operation(&origin, &actions(false), 1), 1);

    let go_unrated: fn(&mut TestApp) = |app| {
        app.press("Undo");
        app.confirm();
    };
    let leave: fn(&mut TestApp) = |app| app.start(HARD);
    assert_eq!(check_every_operation(&origin, &[go_unrated, leave], 1), 1);
    assert_eq!(check_every_operation(&origin, &[leave, leave], 1), 1);
}

#[test]
fn a_fault_in_the_very_first_saves_does_too() {
    assert_eq!(check_every_operation(&FakeDisk::default(), &actions(true), 1), 0);
}

#[test]
fn a_fault_while_format_1_is_migrated_does_too() {
    let actions: [fn(&mut TestApp); 2] = [|app| app.press("Redo"), |app| app.start(HARD)];
    assert_eq!(check_every_operation(&format_1_folder(), &actions, 1), 2);
}

#[test]
fn what_was_saved_without_a_fault_survives_a_power_cut() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut app = TestApp::open(&nearly_finished(EASY, 1), 1);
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
