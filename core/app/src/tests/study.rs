//! Reviews, puzzles, lessons, past games and imports.

use reversi_coach::{built_in_puzzles, lessons};
use reversi_rules::notation;

use super::test_app::{EASY, HARD, TestApp, WIPE_OUT};
use crate::{
    BannerKind, CueKind, LinkView, PageRow, Players, ScreenContent, SquareMark, UserAction,
    flow::{Command, Destination, Event, PuzzleSet},
    job::Job,
};

fn rows(app: &TestApp) -> Vec<PageRow> {
    match app.view().screens.pop().unwrap().content {
        ScreenContent::Board { screen } => screen.rows,
        ScreenContent::Page { rows, .. } => rows,
    }
}

fn links(app: &TestApp) -> Vec<LinkView> {
    let link = |row| if let PageRow::Link { link } = row { Some(link) } else { None };
    rows(app).into_iter().filter_map(link).collect()
}

fn marked(app: &TestApp, mark: SquareMark) -> Vec<String> {
    let squares = app.screen().board.squares.into_iter();
    squares.filter(|square| square.mark == Some(mark)).map(|square| square.name).collect()
}

fn reviewing_wipe_out() -> TestApp {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.tap(WIPE_OUT);
    app.press(Command::Open(Destination::ReviewCurrent));
    app
}

#[test]
fn a_review_fills_in_can_be_cancelled_and_resumes_where_it_stopped() {
    let mut app = reviewing_wipe_out();
    let (ticket, job) = app.job.clone().unwrap();
    for finding in app.findings(job).into_iter().take(4) {
        app.step(Event::Found(ticket, finding));
    }
    let PageRow::Meter { label, control: Some(cancel), .. } = rows(&app).remove(0) else {
        panic!("no progress")
    };
    assert_eq!(label, "Reviewed 4 of 9 moves");
    app.send(cancel.action);
    assert!(app.job.is_none() && !app.view().is_busy);

    app.press(Command::SetAnalysing(true));
    assert!(matches!(&app.job, Some((_, Job::Review { missing, .. })) if missing.len() == 5));
    app.finish_job();
    let PageRow::Graph { graph } = rows(&app).remove(0) else { panic!("no graph") };
    assert_eq!(graph.points.iter().filter_map(|point| point.height).count(), 10);
    assert_eq!(graph.points[9].height, Some(1.0));
    assert!(!graph.points[0].is_exact);
}

#[test]
fn a_mistake_is_marked_beside_the_better_move_and_the_line_being_studied_is_shared() {
    let mut app = reviewing_wipe_out();
    app.finish_job();
    app.press(Command::GoTo(7));
    assert_eq!(marked(&app, SquareMark::Mistake), ["f5"]);
    let better = marked(&app, SquareMark::Best).remove(0);
    app.tap(&better);
    app.cues();
    app.press(Command::Share);
    assert_eq!(app.cues(), [CueKind::ShareText { text: format!("e6f4e3f6g5d6e7{better}") }]);
}

#[test]
fn reviewing_a_lost_game_turns_the_players_mistakes_into_saved_puzzles() {
    let mut app = TestApp::playing(HARD);
    let own = (0..5).find_map(|_| {
        app.play_out();
        app.press(Command::Open(Destination::ReviewCurrent));
        while app.job.is_some() {
            app.finish_job();
        }
        let found = app.app.document.progress.own_puzzles.first().cloned();
        found.map(|puzzle| (puzzle, app.game().clone())).or_else(|| {
            app.press(Command::Start(HARD));
            None
        })
    });
    let (puzzle, game) = own.expect("first-dot play makes clear mistakes");
    let turn = game.turns().iter().find(|turn| turn.before == puzzle.position).unwrap();
    assert!(HARD.is_person(turn.side()) && turn.square != puzzle.answer);

    let mut app = TestApp::open(&app.quit(), 1);
    app.press(Command::Open(Destination::Puzzle(PuzzleSet::Own, 0)));
    app.tap(&puzzle.answer.to_string());
    assert!(app.app.document.progress.has_solved(&puzzle));
}

#[test]
fn a_wrong_answer_is_refuted_and_does_not_count() {
    let mut app = TestApp::playing(EASY);
    app.press(Command::Open(Destination::Puzzle(PuzzleSet::Graded(0), 0)));
    let puzzle = &built_in_puzzles()[0];
    let (wrong, _) = puzzle
        .position
        .board()
        .successors()
        .find(|&(square, after)| square != puzzle.answer && !after.legal_moves().is_empty())
        .unwrap();
    app.tap(&wrong.to_string());
    app.finish_job();
    assert_eq!(marked(&app, SquareMark::Mistake), [wrong.to_string()]);
    assert!(app.banner().contains(&marked(&app, SquareMark::Reply)[0]), "{}", app.banner());
    assert!(app.app.document.progress.solved_puzzles.is_empty());
}

#[test]
fn every_lesson_can_be_played_through_and_is_remembered() {
    let mut app = TestApp::playing(EASY);
    for (index, lesson) in lessons().iter().enumerate() {
        app.press(Command::Open(Destination::Lesson(index)));
        for step in lesson.steps {
            if let Some(right) = step.answers().first() {
                if let Some(wrong) = (step.position().legal_moves() ^ step.answers()).first() {
                    app.tap(&wrong.to_string());
                    assert_eq!(app.screen().banner.unwrap().kind, BannerKind::Setback);
                }
                app.tap(&right.to_string());
                assert_eq!(app.screen().banner.unwrap().kind, BannerKind::Success);
            }
            app.send(app.screen().controls.pop().unwrap().action);
        }
        assert_eq!(app.view().screens.len(), 1);
    }
    let app = TestApp::open(&app.quit(), 1);
    assert_eq!(app.app.document.progress.finished_lessons.len(), lessons().len());
}

#[test]
fn past_games_are_paged_newest_first_and_dated_in_local_time() {
    let mut app = TestApp::playing(Players::TwoPlayers);
    app.tap(WIPE_OUT);
    for _ in 0..31 {
        app.press(Command::Start(EASY));
        app.press(Command::Confirm);
        app.tap("d3");
    }
    let operations = app.disk.platter().operations;
    app.press(Command::Open(Destination::PastGames));
    assert_eq!(
        app.disk.platter().operations - operations,
        1 + 30,
        "one listing, and one page of files"
    );
    let first = links(&app).remove(0);
    assert_eq!(
        (first.label.as_str(), first.value.as_deref()),
        ("Unfinished after 1 move", Some("Easy"))
    );
    assert_eq!(first.detail.as_deref(), Some("1 Jan 2026"));

    app.press(Command::TurnPage(1));
    let [oldest] = &links(&app)[..] else { panic!("one game is on the second page") };
    assert_eq!(oldest.label, "Black won 13–0");
    app.send(oldest.action.clone());
    app.press(Command::DeleteGame);
    app.press(Command::Confirm);
    assert_eq!(links(&app).len(), 30, "the emptied page gives way to the one before");
}

#[test]
fn a_file_of_many_games_is_listed_and_touches_nothing_stored() {
    let mut app = TestApp::playing(EASY);
    let before = app.disk.platter().files();
    let pgn =
        "[Black \"{ $name } <b>\"]\n[White \"Second\"]\n1. f5 d6 *\n\n[Black \"Third\"]\n1. d3 *\n";
    app.send(UserAction::ImportFile { bytes: pgn.into() });
    app.finish_job();
    let listed = links(&app);
    assert_eq!(
        listed.iter().map(|link| &link.label).collect::<Vec<_>>(),
        ["1. { $name } <b> against Second", "Game 2"]
    );
    app.send(listed[0].action.clone());
    assert_eq!(app.screen().chips[0].name, "{ $name } <b>");
    while app.job.is_some() {
        app.finish_job();
    }
    assert_eq!(app.disk.platter().files(), before);
}

#[test]
fn a_refused_import_names_its_cause() {
    let cases: [(Vec<u8>, &str); 5] = [
        (vec![b'f'; notation::MAX_BYTES + 1], "The text is larger than 4 MB."),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0".to_vec(), "This is binary data, not text."),
        (b"f5d6c9".to_vec(), "Move 3, c9, is not a square."),
        (b"f5 pass".to_vec(), "White passes at move 2 but has a legal move."),
        (Vec::new(), "No game or position was found in the text."),
    ];
    let mut app = TestApp::playing(EASY);
    for (bytes, cause) in cases {
        app.send(UserAction::ImportFile { bytes });
        app.finish_job();
        assert_eq!(app.view().dialog.unwrap().body, cause);
    }
}

#[test]
fn every_page_has_its_words() {
    use Destination::*;
    let mut app = TestApp::playing(EASY);
    let lists = PuzzleSet::graded().map(PuzzleList);
    for page in
        [Setup, Menu, Settings, Records, HowToPlay, About, Import, PastGames, Puzzles, Lessons]
            .into_iter()
            .chain(lists)
            .chain((0..5).map(Licence))
    {
        app.press(Command::Open(page));
        assert!(!rows(&app).is_empty(), "{page:?}");
        app.back();
    }
}

#[test]
fn an_unfinished_game_is_not_called_decided_and_inherited_moves_make_no_puzzles() {
    let mut app = reviewing_wipe_out();
    app.press(Command::GoTo(8));
    app.press(Command::PlayOn);
    app.press(Command::Open(Destination::ReviewCurrent));
    app.finish_job();
    assert_eq!(app.banner(), "Tap Key move to see what has mattered most so far.");
    assert!(app.job.is_none(), "the blunder at move 8 is not tried as a puzzle");
}

#[test]
fn a_failed_review_does_not_claim_to_be_working() {
    let mut app = reviewing_wipe_out();
    app.end_job(app.job.as_ref().unwrap().0, Some("fault".into()));
    app.press(Command::Dismiss);
    assert_eq!(app.banner(), "The coach could not finish looking at this.");
}
