//! Things that a player can see on the board without searching.

use reversi_rules::{Board, Square, SquareSet};

const X_SQUARES: SquareSet = SquareSet::from_bits(0x0042_0000_0000_4200);
const LINES: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The squares that touch an empty corner: its X-square and its two C-squares.
pub fn risky_squares(board: Board) -> SquareSet {
    (SquareSet::CORNERS & board.empties()).neighbours()
}

/// The squares diagonally next to an empty corner.
pub fn x_squares(board: Board) -> SquareSet {
    risky_squares(board) & X_SQUARES
}

/// The corner that `square` touches.
pub fn corner_beside(square: Square) -> Option<Square> {
    (SquareSet::from(square).neighbours() & SquareSet::CORNERS).first()
}

/// The eight squares from `corner` to the opposite one.
pub fn long_diagonal(corner: Square) -> SquareSet {
    let falls = corner.column() == corner.row();
    (0..8).filter_map(|row| Square::at(if falls { row } else { 7 - row }, row)).collect()
}

/// The corners that the side to move can take.
pub fn open_corners(board: Board) -> SquareSet {
    board.legal_moves() & SquareSet::CORNERS
}

/// The corners that the other side can take next whatever the side to move does.
pub fn doomed_corners(board: Board) -> SquareSet {
    let corners = board.successors().map(|(_, after)| open_corners(after));
    corners.reduce(|common, open| common & open).unwrap_or_default()
}

/// Whether the side to move has moves, and each of them leaves some corner open.
pub fn must_open_a_corner(board: Board) -> bool {
    !board.legal_moves().is_empty()
        && board.successors().all(|(_, after)| !open_corners(after).is_empty())
}

/// Whether the side to move has no move although the game goes on.
pub fn must_pass(board: Board) -> bool {
    board.legal_moves().is_empty() && !board.is_over()
}

/// Those of `discs` that touch an empty square.
pub fn frontier(board: Board, discs: SquareSet) -> SquareSet {
    discs & board.empties().neighbours()
}

/// The empty squares that are joined to `square`, itself included.
pub fn region(board: Board, square: Square) -> SquareSet {
    grow(square.into(), |region| region.neighbours() & board.empties())
}

/// Those of one side's `discs` that an unbroken run along an edge joins to a corner.
pub fn anchored(discs: SquareSet) -> SquareSet {
    grow(discs & SquareSet::CORNERS, |run| {
        let steps = [(1, 0), (-1, 0), (0, 1), (0, -1)];
        let beside = run.iter().flat_map(|disc| steps.map(|(x, y)| disc.offset(x, y))).flatten();
        beside.collect::<SquareSet>() & discs & SquareSet::EDGES
    })
}

/// Those of one side's `discs` that can never be flipped: each of the four lines through such a
/// disc is full, or has the rim or another such disc next to it. This misses a few stable discs.
pub fn stable(board: Board, discs: SquareSet) -> SquareSet {
    grow(SquareSet::EMPTY, |stable| {
        let holds = |disc: Square, (x, y): (i32, i32)| {
            let sheltered =
                |step| disc.offset(x * step, y * step).is_none_or(|s| stable.contains(s));
            let mut line = (-7..=7).filter_map(|step| disc.offset(x * step, y * step));
            sheltered(1) || sheltered(-1) || !line.any(|square| board.empties().contains(square))
        };
        (discs & !stable).iter().filter(|&disc| LINES.iter().all(|&l| holds(disc, l))).collect()
    })
}

/// The discs that the side to move made stable by going from `before` to `after`.
pub fn secured(before: Board, after: Board) -> SquareSet {
    stable(after, after.opponent()) & !stable(before, before.mover())
}

/// The two opposing discs on the edge that a disc just placed on `square` sits between.
pub fn wedged_between(after: Board, square: Square) -> Option<SquareSet> {
    let (x, y) = match (square.column(), square.row()) {
        (_, 0 | 7) => (1, 0),
        (0 | 7, _) => (0, 1),
        _ => return None,
    };
    let sides = SquareSet::from_iter([square.offset(x, y)?, square.offset(-x, -y)?]);
    (sides & after.mover() == sides).then_some(sides)
}

fn grow(mut set: SquareSet, more: impl Fn(SquareSet) -> SquareSet) -> SquareSet {
    loop {
        let grown = set | more(set);
        if grown == set {
            return set;
        }
        set = grown;
    }
}
