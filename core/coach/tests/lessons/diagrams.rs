//! One test for each lesson on strategy, with one paragraph for each step.

use reversi_engine::{Engine, Limit, StopSignal};
use reversi_rules::{Board, SquareSet};

use crate::{at, beside_empty_corners, diagram, open_corners, squares};

/// Whether Black can play one of `targets` whatever White does on `after`.
fn is_sure_of(targets: SquareSet, after: Board) -> bool {
    let reaches = after.successors().map(|(_, next)| !(next.legal_moves() & targets).is_empty());
    reaches.min().unwrap_or_default()
}

/// Black's result with best play, with White to move on `after`.
fn result(after: Board) -> i32 {
    let best = after.successors().map(|(_, next)| -result(next)).min();
    match best {
        Some(best) => best,
        None if after.is_over() => -after.final_margin().discs(),
        None => -result(after.passed()),
    }
}

fn frontier(board: Board) -> SquareSet {
    board.empties().neighbours()
}

#[test]
fn the_rules() {
    let first = diagram("rules", 1).asks_for(|_, flips, _| flips == squares("d4"));
    assert_eq!((first.after().opponent().len(), first.after().mover().len()), (4, 1));

    let marks = diagram("rules", 2).marks;
    let lines = diagram("rules", 2).asks_for(|_, flips, _| flips == marks);
    assert_eq!((SquareSet::from(lines.answer()).neighbours() & marks).len(), 3);

    let pass = diagram("rules", 3).asks_for(|_, _, after| after.legal_moves().is_empty());
    assert!(!pass.after().is_over());
    assert_eq!(pass.flips(), squares("e1"));

    let end = diagram("rules", 4).asks_for(|_, _, after| after.mover().is_empty());
    assert_eq!(end.after().opponent().len(), 13);
    assert_eq!((SquareSet::from(end.answer()).neighbours() & end.flips()).len(), 3);
}

#[test]
fn corners() {
    let take = diagram("corners", 0).asks_for_a_corner();
    assert_eq!(take.after().opponent() & SquareSet::EDGES, squares("f8 g8 h8"));

    let row = squares("a1 b1 c1 d1 e1 f1");
    let build = diagram("corners", 1).asks_for(|_, _, after| after.opponent() & row == row);
    assert_eq!(build.board.mover() & SquareSet::CORNERS, build.marks);

    let guard = diagram("corners", 2).asks_for(|_, _, after| open_corners(after).is_empty());
    assert_eq!(open_corners(guard.board.passed()), guard.marks);
    assert!(guard.flips().contains(at("f8")));
    assert!(guard.after_wrong_moves().all(|after| after.flips(at("h8")).contains(at("g8"))));
}

#[test]
fn x_and_c_squares() {
    assert_eq!(diagram("x-squares", 0).marks, SquareSet::CORNERS.neighbours() & !SquareSet::EDGES);

    let take = diagram("x-squares", 1).asks_for_a_corner();
    assert_eq!(take.flips() & take.marks, squares("g2"));

    let diagonal = diagram("x-squares", 2).asks_for(|_, _, after| is_sure_of(squares("a8"), after));
    assert_eq!(diagonal.flips(), squares("c6"));
    assert_eq!(diagonal.board.opponent() & diagonal.marks, diagonal.marks);
    assert!(diagonal.after().successors().all(|(_, next)| next.mover().contains(at("c6"))));

    let attack = diagram("x-squares", 3).asks_for(|_, _, after| is_sure_of(squares("a1"), after));
    assert_eq!(attack.after().play(at("d1")).unwrap().flips(at("a1")), squares("b1 c1 d1"));

    let risky = beside_empty_corners(diagram("x-squares", 4).board);
    let avoid = diagram("x-squares", 4).asks_for(|square, _, _| !risky.contains(square));
    assert_eq!(avoid.board.legal_moves() & risky, avoid.marks);
    assert_eq!((avoid.marks.len(), avoid.board.legal_moves().len()), (3, 4));
}

#[test]
fn fewer_discs_and_more_moves() {
    let board = diagram("mobility", 0).board;
    assert_eq!((board.opponent().len(), board.mover().len()), (20, 4));
    assert_eq!(board.legal_moves().len(), 11);
    assert!(board.passed().legal_moves().len() <= 2);
    let best = Engine::new(1).best_move(board, Limit::Depth(8), &StopSignal::default()).unwrap();
    assert!(best.score.discs() > 6.0, "{best:?}");

    let limit = diagram("mobility", 1).asks_for(|_, _, after| after.legal_moves().len() < 7);
    assert_eq!((limit.flips().len(), limit.after().legal_moves().len()), (1, 2));

    let squeeze = diagram("mobility", 2)
        .asks_for(|_, _, after| (after.legal_moves() & !beside_empty_corners(after)).is_empty());
    assert_eq!(squeeze.after().legal_moves(), squares("a2 a7"));
    assert!(is_sure_of(SquareSet::CORNERS, squeeze.after()));
}

#[test]
fn frontier_discs() {
    let see = diagram("frontier", 0);
    assert_eq!(see.marks, see.board.opponent() & frontier(see.board));

    let is_quiet = |_, flips: SquareSet, after| (flips & frontier(after)).is_empty();
    assert_eq!(diagram("frontier", 1).asks_for(is_quiet).flips(), squares("d5"));

    let again = diagram("frontier", 2).asks_for(is_quiet);
    let outside = |discs: SquareSet| (discs & frontier(again.after())).len();
    assert_eq!(again.flips(), squares("d5 e5"));
    assert!(outside(again.after().mover()) > outside(again.after().opponent()));

    let marks = diagram("frontier", 3).marks;
    let wall = diagram("frontier", 3).asks_for(|_, flips, _| (flips & marks).is_empty());
    let below = |board: Board| board.legal_moves().iter().filter(|at| at.row() > 5).count();
    assert_eq!(wall.board.opponent() & marks, marks);
    assert_eq!((below(wall.board.passed()), below(wall.after())), (0, 0));
    assert!(below(wall.after().passed()) >= 3);
}

#[test]
fn edges() {
    let capture = diagram("edges", 0).asks_for(|_, flips, _| flips.contains(at("e8")));
    assert!(capture.board.mover().contains(at("d8")));
    assert!(capture.after().mover().iter().all(|disc| disc.row() != 7));

    let wedge = diagram("edges", 1);
    assert_eq!((wedge.after().mover() & wedge.marks, wedge.answer()), (squares("h4 h6"), at("h5")));
    assert!(wedge.after().successors().all(|(_, next)| next.mover().contains(at("h5"))));

    let edge = squares("b8 c8 d8 e8 f8");
    let trade = diagram("edges", 2).asks_for(|_, _, after| is_sure_of(squares("a8"), after));
    assert!(trade.board.opponent().contains(at("h8")));
    assert!(trade.after().successors().all(|(_, next)| next.flips(at("a8")) & edge == edge));
}

#[test]
fn the_last_move_in_a_region() {
    let lone = diagram("parity", 0).asks_for(|_, _, after| result(after) > 0);
    assert_eq!(lone.board.empties(), lone.marks);
    assert_eq!(lone.after().legal_moves(), squares("g1 h2"));
    assert!(is_sure_of(squares("g1 h2"), lone.after()));
    assert!(
        lone.after_wrong_moves().all(|after| (after.legal_moves() & squares("g1 h2")).len() == 1)
    );

    let odd = diagram("parity", 1).asks_for(|_, _, after| result(after) > 0);
    assert_eq!(odd.board.empties(), odd.marks);
    assert_eq!(odd.board.legal_moves(), squares("b7 g7 g8"));
    assert_eq!(odd.after().legal_moves(), squares("a8"));
    assert!(result(odd.after().play(at("a8")).unwrap().play(at("b8")).unwrap()) > 0);
    assert!(odd.after_wrong_moves().all(|after| result(after) == 0));
}

#[test]
fn common_mistakes() {
    let greed = diagram("mistakes", 0).asks_for(|_, flips, _| flips.len() == 1);
    let replies = greed.after().legal_moves().len();
    assert_eq!(greed.board.flips(at("g2")).len(), 5);
    assert!(!open_corners(greed.board.play(at("g2")).unwrap()).is_empty());
    assert!(greed.after_wrong_moves().all(|after| after.legal_moves().len() > replies));

    diagram("mistakes", 1)
        .asks_for(|_, flips, _| !flips.contains(at("g7")))
        .asks_for(|_, _, after| !open_corners(after).contains(at("h8")));

    let rush = diagram("mistakes", 2).asks_for(|_, _, after| result(after) > 0);
    assert_eq!(open_corners(rush.board), rush.marks);
    assert!(open_corners(rush.board.passed()).is_empty() && is_sure_of(rush.marks, rush.after()));
    assert!(rush.after_wrong_moves().all(|after| result(after.play(at("b1")).unwrap()) > 0));
}
