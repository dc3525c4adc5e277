use reversi_rules::{Board, Square, SquareSet};

use super::{Kind, Reason};
use crate::verdict::CLOSE_CALL;

/// A move and the board that the opponent then faces.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub square: Square,
    pub flips: SquareSet,
    pub after: Board,
}

impl Line {
    pub fn new(board: Board, square: Square) -> Option<Self> {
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

type Fact = fn(&Comparison) -> Option<Reason>;

/// The first fact that holds is told, so the ones that explain most come first. Counts appear
/// more than once: a wide gap outranks most facts, a narrow one only the weakest.
const FACTS: &[Fact] = &[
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
    Comparison::wedge,
    Comparison::avoids_wedge,
    Comparison::holds_diagonal,
    Comparison::denies_last_in_region,
    |moves| moves.saves_spare_move().filter(|_| moves.is_alone(moves.worse)),
    Comparison::last_in_region,
    |moves| moves.limits_moves(3),
    Comparison::avoids_c_square,
    Comparison::odd_region,
    Comparison::interior_flips,
    |moves| moves.small_frontier(3),
    |moves| moves.limits_moves(2),
    |moves| moves.keeps_moves(3),
    Comparison::denies_quiet_reply,
    Comparison::threatens_corner,
    Comparison::limits_safe_moves,
    |moves| moves.secures_discs(2),
    |moves| moves.denies_discs(2),
    |moves| moves.opens_fewer_moves(2),
    |moves| moves.small_frontier(2),
    Comparison::saves_spare_move,
    Comparison::takes_key_square,
    |moves| moves.keeps_moves(2),
    |moves| moves.spoils_reply(2),
    |moves| moves.flips_fewer(2),
    Comparison::denies_reply,
];

/// Differences that are too small to explain more than a close call.
const SMALL_FACTS: &[Fact] = &[
    Comparison::stays_central,
    |moves| moves.limits_moves(1),
    |moves| moves.opens_fewer_moves(1),
    |moves| moves.small_frontier(1),
    |moves| moves.flips_fewer(1),
    |moves| moves.spoils_reply(1),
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

    /// The most telling fact in favour of the better move, which is `lead` discs better.
    pub fn reason(&self, lead: u32) -> Option<Reason> {
        let small_facts = if lead <= CLOSE_CALL { SMALL_FACTS } else { &[] };
        FACTS.iter().chain(small_facts).find_map(|fact| fact(self))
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

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
    use reversi_rules::{Game, Position, Side};
    use reversi_text::Catalogue;

    use super::*;
    use crate::reason::{Telling, Voice};

    /// Pairs of moves from random games, after one that wins at once.
    fn comparisons() -> impl Iterator<Item = Comparison> {
        let mut rng = StdRng::seed_from_u64(1);
        let mut position = Position::START;
        let random = std::iter::repeat_with(move || {
            let Some(square) = position.legal_moves().iter().choose(&mut rng) else {
                position = Position::START;
                return None;
            };
            let board = position.board();
            position = position.play(square).ok()?;
            let (worse, after) = board.successors().filter(|m| m.0 != square).choose(&mut rng)?;
            let reply = after.legal_moves().iter().choose(&mut rng);
            Comparison::new(board, square, worse, reply, crate::facts::open_corners(after))
        });
        let wipe_out = compare("e6f4e3f6g5d6e7f5", "c5", "g4", None);
        std::iter::once(wipe_out).chain(random.flatten()).take(50_000)
    }

    fn compare(transcript: &str, better: &str, worse: &str, reply: Option<&str>) -> Comparison {
        let board = Game::from_transcript(Position::START, transcript).unwrap().position().board();
        let [better, worse] = [better, worse].map(|name| name.parse().unwrap());
        let reply = reply.map(|name| name.parse().unwrap());
        let corners = SquareSet::from_iter(reply) & SquareSet::CORNERS;
        Comparison::new(board, better, worse, reply, corners).unwrap()
    }

    #[test]
    fn every_fact_has_short_sentences_in_every_voice() {
        for (index, fact) in FACTS.iter().chain(SMALL_FACTS).enumerate() {
            let reason = comparisons().find_map(|moves| fact(&moves));
            let reason = reason.unwrap_or_else(|| panic!("fact {index} never holds"));
            let tell = |telling, is_reader| {
                reason.sentence(
                    Catalogue::default(),
                    telling,
                    Voice { mover: Side::White, is_reader },
                )
            };
            for telling in [Telling::Why, Telling::Review] {
                let (to_reader, of_white) = (tell(telling, true), tell(telling, false));
                assert!(to_reader.len() <= 180 && !to_reader.contains("White"), "{to_reader}");
                assert!(!of_white.to_lowercase().contains("you"), "{of_white}");
            }
            if reason.kind.blames_worse_move() {
                assert!(tell(Telling::Wrong, true).contains(&reason.worse.to_string()));
            }
        }
    }

    #[test]
    fn a_corner_given_away_is_told_with_the_reply_marked() {
        let reason = compare("e6f6f5f4g4e7f7f8g8c5", "e8", "d7", Some("h8")).reason(9).unwrap();
        assert_eq!(
            reason.sentence(Catalogue::default(), Telling::Review, Voice::reader(Side::Black)),
            "You played d7, which let White take the corner h8. \
             e8 was better, because it keeps that corner out of reach."
        );
        assert_eq!(reason.marks(Telling::Review).to_string(), "h8");
    }

    #[test]
    fn a_small_difference_explains_only_a_close_call() {
        let is_small = |moves: &Comparison| moves.reason(2).is_some() && moves.reason(3).is_none();
        assert!(comparisons().any(|moves| is_small(&moves)));
    }

    #[test]
    fn mirror_images_have_no_reason_between_them() {
        assert_eq!(compare("", "d3", "c4", Some("c3")).reason(0), None);
    }
}
