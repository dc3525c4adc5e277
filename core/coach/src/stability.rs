//! Discs that can never be flipped.

use std::collections::HashMap;

use once_cell::sync::Lazy;
use reversi_rules::{Board, Position, Side, Square, SquareSet};

use crate::facts::{EDGES, grow};

const LINES: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Each side's discs on one edge, a bit for each square.
type Row = [u8; 2];

/// For every content of an edge, the discs that no later moves on it can flip.
static STABLE_ON_EDGE: Lazy<HashMap<Row, u8>> = Lazy::new(|| {
    let mut known = HashMap::new();
    stable_in_row([0, 0], &mut known);
    known
});

/// The stable discs of `side`. Those on the edges are exact. Any other counts if each of the four
/// lines through it is full or has another such disc next to it, which misses a few.
pub fn stable(position: Position, side: Side) -> SquareSet {
    let (discs, empties) = (position.discs(side), position.board().empties());
    let on_edges = EDGES.into_iter().flat_map(|(_, edge)| {
        let bits = |side| {
            let held = edge.iter().enumerate().filter(|&(_, at)| position.discs(side).contains(at));
            held.fold(0, |bits, (index, _)| bits | 1 << index)
        };
        let kept = STABLE_ON_EDGE[&[bits(side), bits(!side)]] & bits(side);
        edge.iter().enumerate().filter(move |(index, _)| kept >> index & 1 == 1).map(|(_, at)| at)
    });
    grow(on_edges.collect(), |stable| {
        let holds = |disc: Square, (x, y): (i32, i32)| {
            let sheltered =
                |step| disc.offset(x * step, y * step).is_some_and(|s| stable.contains(s));
            let mut line = (-7..=7).filter_map(|step| disc.offset(x * step, y * step));
            sheltered(1) || sheltered(-1) || !line.any(|square| empties.contains(square))
        };
        let inner = discs & !stable & !SquareSet::EDGES;
        inner.iter().filter(|&disc| LINES.iter().all(|&line| holds(disc, line))).collect()
    })
}

/// Either side may come to play on any empty square, thanks to discs off the edge.
fn stable_in_row(row: Row, known: &mut HashMap<Row, u8>) -> u8 {
    if let Some(&stable) = known.get(&row) {
        return stable;
    }
    let mut stable = row[0] | row[1];
    for square in
        Square::all().take(8).filter(|square| (row[0] | row[1]) >> square.index() & 1 == 0)
    {
        for side in [0, 1] {
            let [own, other] =
                [row[side], row[1 - side]].map(|bits| SquareSet::from_bits(bits.into()));
            let board = Board::new(own, other).expect("no square has two discs");
            let mut placed = row;
            placed[side] |= 1 << square.index();
            let flips = board.flips(square).bits() as u8;
            // Contents that play cannot reach may still be set up by hand.
            stable_in_row(placed, known);
            stable &= !flips & stable_in_row(placed.map(|bits| bits ^ flips), known);
        }
    }
    known.insert(row, stable);
    stable
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn discs_between_the_opponents_on_an_edge_are_stable_without_a_corner() {
        let position = format!("OXXOOX--{}OX------XO{} X", "-".repeat(19), "-".repeat(27));
        let position: Position = position.parse().unwrap();
        let names = |side| stable(position, side).iter().map(String::from).collect::<Vec<_>>();
        assert_eq!(names(Side::Black), ["b1", "c1"]);
        assert_eq!(names(Side::White), ["a1"]);
        assert_eq!(STABLE_ON_EDGE.len(), 3_usize.pow(8));
    }
}
