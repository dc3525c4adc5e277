//! Pins the search, so that a refactor cannot change it unnoticed. After a change that is meant,
//! or new weights, copy the new lines from the failure.

use reversi_engine::{Engine, Limit};
use reversi_rules::Position;

use crate::plain::never;

const OPENING: &str = "--------------------O----OOOO-OX---XXOX-----XOO----OXO-------O-- X";
const MIDGAME: &str = "----------XOXX--OOOOXXXO-OXOXXX--OXXOOOX---XXO-----XX----------- X";
const ENDGAME: &str = "--XXXX----XXOX---XXXXXXO-OOOOOOO-OOOOOO--OOOXO--OOOOOX----XXXXX- X";

#[test]
fn fixed_searches_visit_the_same_nodes() {
    let searches = [
        (OPENING, Limit::Depth(12), "f3 Estimate(12.25) at depth 12, 52360 nodes"),
        (MIDGAME, Limit::Depth(11), "c1 Estimate(-8.125) at depth 11, 15396 nodes"),
        (MIDGAME, Limit::Nodes(600_000), "c1 Estimate(-9.25) at depth 18, 483638 nodes"),
        (ENDGAME, Limit::Nodes(100_000), "a4 Estimate(6.0) at depth 20, 101842 nodes"),
        (ENDGAME, Limit::Exact, "a4 Exact(DiscMargin(4)) at depth 20, 1203282 nodes"),
    ];
    let found = searches.map(|(position, limit, _)| {
        let (mut engine, board) = (Engine::new(1), position.parse::<Position>().unwrap().board());
        let best = engine.best_move(board, limit, &never()).unwrap();
        format!(
            "{} {:?} at depth {}, {} nodes",
            best.square,
            best.score,
            best.depth,
            engine.nodes()
        )
    });
    assert_eq!(found, searches.map(|(_, _, expected)| expected));
}
