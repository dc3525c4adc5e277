use reversi_rules::{Board, Square, SquareSet};

use super::{Kind, Reason};

/// A move and the board that the opponent then faces.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub square: Square,
    pub flips: SquareSet,
    pub after: Board,
}

impl Line {
    fn new(board: Board, square: Square) -> Option<Self> {
        Some(Self { square, flips: board.flips(square), after: board.play(square)? })
    }
}

/// Two moves on one board, of which a search preferred the first.
pub struct Comparison {
    pub(super) board: Board,
    pub(super) better: Line,
    pub(super) worse: Line,
    /// The opponent's best answer to the worse move.
    pub(super) reply: Option<Line>,
    /// The corners that the opponent does well to take after the worse move.
    pub(super) costly_corners: SquareSet,
}

/// The first fact that holds is told, so the ones that explain most come first. Counts appear
/// twice: a wide gap outranks most facts, a narrow one only the weakest.
const FACTS: &[fn(&Comparison) -> Option<Reason>] = &[
    Comparison::takes_corner,
    Comparison::wins_at_once,
    Comparison::forces_pass,
    Comparison::guards_corner,
    Comparison::wins_corner,
    Comparison::avoids_corner_trap,
    Comparison::avoids_x_square,
    Comparison::avoids_pass,
    Comparison::no_safe_reply,
    Comparison::avoids_x_flip,
    Comparison::secure_edge,
    |moves| moves.secures_discs(4),
    |moves| moves.denies_discs(4),
    Comparison::denies_last_in_region,
    Comparison::saves_spare_move,
    Comparison::last_in_region,
    Comparison::wedge,
    Comparison::avoids_wedge,
    |moves| moves.limits_moves(3),
    Comparison::avoids_c_square,
    Comparison::odd_region,
    Comparison::interior_flips,
    |moves| moves.small_frontier(3),
    |moves| moves.limits_moves(2),
    |moves| moves.keeps_moves(3),
    Comparison::limits_safe_moves,
    |moves| moves.secures_discs(2),
    |moves| moves.denies_discs(2),
    |moves| moves.small_frontier(2),
    Comparison::takes_key_square,
    |moves| moves.keeps_moves(2),
    Comparison::denies_reply,
];

impl Comparison {
    /// None if either move is illegal.
    pub fn new(
        board: Board,
        better: Square,
        worse: Square,
        reply: Option<Square>,
        costly_corners: SquareSet,
    ) -> Option<Self> {
        let (better, worse) = (Line::new(board, better)?, Line::new(board, worse)?);
        let reply = reply.and_then(|reply| Line::new(worse.after, reply));
        Some(Self { board, better, worse, reply, costly_corners })
    }

    /// The most telling fact in favour of the better move.
    pub fn reason(&self) -> Option<Reason> {
        FACTS.iter().find_map(|fact| fact(self))
    }

    pub(super) fn because(&self, kind: Kind) -> Reason {
        Reason {
            kind,
            better: self.better.square,
            worse: self.worse.square,
            reply: None,
            corner: None,
            counts: [0; 2],
            shown: [SquareSet::EMPTY; 2],
        }
    }

    /// Whether `fact` holds for the better move and not for the worse.
    pub(super) fn only_better(&self, fact: impl Fn(Line) -> bool) -> bool {
        fact(self.better) && !fact(self.worse)
    }
}
