//! The lessons on beating a level: their diagrams, and their advice played out against it.

use rand::{Rng, SeedableRng, rngs::StdRng};
use reversi_engine::{Engine, Level, StopSignal};
use reversi_rules::{Board, Position, Side, Square, SquareSet};

use crate::{at, beside_empty_corners, diagram, open_corners, squares};

const GAMES: usize = 200;

/// The percentage of games won, half with each colour, by always playing a move of top `worth`.
fn wins_against(level: Level, worth: impl Fn(Board, Square, Board) -> i32) -> usize {
    let (mut engine, mut rng) = (Engine::new(1), StdRng::seed_from_u64(1));
    let is_won = |&learner: &Side| {
        let mut position = Position::START;
        while let Some(side) = position.to_move() {
            let board = position.board();
            let square = if side == learner {
                let rank = |&(at, after): &_| (worth(board, at, after), rng.random::<u32>());
                board.successors().max_by_key(rank).map(|(square, _)| square)
            } else {
                engine.choose_move(level, board, &mut rng, &StopSignal::default())
            };
            position = position.play(square.unwrap()).unwrap();
        }
        position.leader() == Some(learner)
    };
    100 * [Side::Black, Side::White].into_iter().cycle().take(GAMES).filter(is_won).count() / GAMES
}

/// Corners first, the squares next to empty ones last, and X-squares last of all.
fn corner_sense(board: Board, square: Square, _: Board) -> i32 {
    match (beside_empty_corners(board).contains(square), SquareSet::EDGES.contains(square)) {
        _ if SquareSet::CORNERS.contains(square) => 1000,
        (false, _) => 0,
        (true, true) => -100,
        (true, false) => -200,
    }
}

/// The mover's lead in moves and corners, so many plies ahead.
fn count_ahead(board: Board, plies: u32) -> i32 {
    let worth = |board: Board| {
        let held = |squares: SquareSet| (squares & board.mover()).len() as i32;
        board.legal_moves().len() as i32 + 10 * held(SquareSet::CORNERS)
            - 3 * held(beside_empty_corners(board))
    };
    if board.is_over() {
        return 1000 * board.final_margin().discs().signum();
    }
    if plies == 0 {
        return worth(board) - worth(board.passed());
    }
    let best = board.successors().map(|(_, after)| -count_ahead(after, plies - 1)).max();
    best.unwrap_or_else(|| -count_ahead(board.passed(), plies - 1))
}

/// Every move that `level` chooses on `board`, over many tie-breaks.
fn choices(level: Level, board: Board) -> SquareSet {
    let (mut engine, mut rng) = (Engine::new(1), StdRng::seed_from_u64(1));
    (0..40)
        .filter_map(|_| engine.choose_move(level, board, &mut rng, &StopSignal::default()))
        .collect()
}

#[test]
fn minding_the_corners_beats_easy_about_nine_times_in_ten() {
    let wins = wins_against(Level::Easy, corner_sense);
    assert!((85..=96).contains(&wins), "{wins}%");
}

#[test]
fn leaving_few_moves_as_well_beats_medium_more_than_nine_times_in_ten() {
    let wins = wins_against(Level::Medium, |board, square, after| {
        let given = 300 * open_corners(after).len() + after.legal_moves().len();
        corner_sense(board, square, after) - given as i32
    });
    assert!(wins > 90, "{wins}%");
}

#[test]
fn looking_at_the_reply_beats_casual_more_than_four_times_in_five_and_corner_sense_does_not() {
    let wins = wins_against(Level::Casual, |_, _, after| -count_ahead(after, 1));
    let without = wins_against(Level::Casual, corner_sense);
    println!("{wins}% with the advice, and {without}% with corner sense alone");
    assert!(wins > 80 && without < 50);
}

#[test]
fn counting_moves_three_plies_ahead_beats_hard_in_most_games() {
    let wins = wins_against(Level::Hard, |_, _, after| -count_ahead(after, 2));
    assert!(wins > 55, "{wins}%");
}

#[test]
fn the_diagrams_against_easy() {
    let risky = beside_empty_corners(diagram("beat-easy", 1).board);
    let wait = diagram("beat-easy", 1).asks_for(|square, _, _| !risky.contains(square));
    assert!(open_corners(wait.after()).is_empty());

    assert!(open_corners(diagram("beat-easy", 2).asks_for_a_corner().after()).is_empty());
}

#[test]
fn medium_takes_the_bait() {
    let bait = diagram("beat-medium", 1)
        .asks_for(|_, _, after| choices(Level::Medium, after).contains(at("g2")));
    assert_eq!(choices(Level::Medium, bait.after()), bait.marks);
    assert_eq!(open_corners(bait.after().play(at("g2")).unwrap()), squares("h1"));

    let collect = diagram("beat-medium", 2).asks_for_a_corner();
    assert_eq!((collect.board.opponent().len(), collect.board.mover().len()), (23, 3));
    assert!(collect.flips().contains(at("b2")));
}

#[test]
fn casual_is_left_only_bad_squares_and_picks_one_that_gives_a_corner() {
    let plan = diagram("beat-casual", 0);
    assert_eq!(plan.marks, beside_empty_corners(plan.board));

    let squeeze = diagram("beat-casual", 1)
        .asks_for(|_, _, after| (after.legal_moves() & !beside_empty_corners(after)).is_empty());
    let left = squeeze.after();
    assert_eq!(left.legal_moves(), squares("b2 a7 b7"));

    let collect = diagram("beat-casual", 2).asks_for_a_corner();
    assert_eq!(collect.marks, squares("b2"));
    assert_eq!(left.play(at("b2")), Some(collect.board));
    assert!(collect.flips().contains(at("b2")));
}

#[test]
fn hard_runs_out_of_moves() {
    let squeeze = diagram("beat-hard", 1).asks_for(|_, _, after| after.legal_moves().len() == 1);
    assert_eq!((squeeze.board.opponent().len(), squeeze.board.mover().len()), (33, 7));
    assert_eq!(squeeze.after().legal_moves(), squares("b2"));

    let collect = diagram("beat-hard", 2).asks_for_a_corner();
    assert_eq!(squeeze.after().play(at("b2")), Some(collect.board));
    assert!(collect.flips().contains(at("b2")));
}

#[test]
fn white_plays_as_the_level_does_in_the_games_against_it() {
    for (id, level) in
        [("beat-medium", Level::Medium), ("beat-casual", Level::Casual), ("beat-hard", Level::Hard)]
    {
        let lesson = reversi_coach::lessons().iter().find(|lesson| lesson.id == id).unwrap();
        for game in lesson.steps.iter().map(|step| step.game()) {
            for turn in game.turns().iter().filter(|turn| turn.side() == Side::White) {
                assert!(choices(level, turn.before.board()).contains(turn.square), "{turn:?}");
            }
        }
    }
}
