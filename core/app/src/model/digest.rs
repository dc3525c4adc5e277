//! What is kept of a review: facts, and no words, since the language may change.

use reversi_coach::{Habit, MoveReview, TurningMove, Verdict, key_moments, turning_point};
use reversi_engine::Score;
use reversi_rules::{Side, Turn};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Digest {
    /// Black's, at the start and after each move.
    pub leads: Vec<Lead>,
    pub moves: Vec<MoveDigest>,
    /// Their indices, in order. The turning point is one of them.
    pub key_moves: Vec<usize>,
    /// With its index.
    pub turning_point: Option<(usize, TurningMove)>,
}

/// Black's lead in tenths of a disc, and whether it is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lead(i16, bool);

/// A move's verdict, the discs that it lost and, for an error, the habit behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MoveDigest(#[serde(with = "VerdictName")] Verdict, u32, Option<HabitName>);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Verdict", rename_all = "kebab-case")]
enum VerdictName {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
    Forced,
}

/// A habit that is stored, or carried by a control, under the name that never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct HabitName(pub Habit);

/// A third of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Opening,
    Middle,
    Ending,
}

impl Digest {
    /// `reviews` are those of all of a game's moves.
    pub fn of(reviews: &[MoveReview], you: Option<Side>) -> Self {
        let (mut key_moves, turning_point) = (key_moments(reviews, you), turning_point(reviews));
        key_moves.extend(turning_point);
        key_moves.sort_unstable();
        key_moves.dedup();
        let judge = |review: &MoveReview| {
            let habit = review.habit().filter(|_| review.verdict.is_error());
            MoveDigest(review.verdict, review.loss, habit.map(HabitName))
        };
        Self {
            leads: reviews
                .iter()
                .map(Lead::before)
                .chain(reviews.last().map(Lead::after))
                .collect(),
            moves: reviews.iter().map(judge).collect(),
            key_moves,
            turning_point: turning_point.map(|index| (index, reviews[index].turning_move())),
        }
    }
}

impl Lead {
    pub fn before(review: &MoveReview) -> Self {
        Self::new(review.best_score, review.turn.side())
    }

    pub fn after(review: &MoveReview) -> Self {
        Self::new(review.played_score, review.turn.side())
    }

    pub fn discs_for(self, side: Side) -> f64 {
        f64::from(self.0) / if side == Side::Black { 10.0 } else { -10.0 }
    }

    pub fn is_exact(self) -> bool {
        self.1
    }

    fn new(score: Score, mover: Side) -> Self {
        let for_black = if mover == Side::Black { score } else { -score };
        Self((for_black.discs() * 10.0).round() as i16, score.is_exact())
    }
}

impl MoveDigest {
    pub fn verdict(self) -> Verdict {
        self.0
    }

    pub fn loss(self) -> u32 {
        self.1
    }

    pub fn habit(self) -> Option<Habit> {
        self.2.map(|name| name.0)
    }
}

impl From<HabitName> for String {
    fn from(name: HabitName) -> Self {
        name.0.to_string()
    }
}

impl TryFrom<String> for HabitName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let habit = Habit::ALL.iter().find(|habit| habit.to_string() == name);
        habit.copied().map(Self).ok_or("no habit has this name")
    }
}

impl Phase {
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middle, Self::Ending];

    pub fn of(turn: &Turn) -> Self {
        match turn.before.board().empties().len() {
            41.. => Self::Opening,
            21..=40 => Self::Middle,
            _ => Self::Ending,
        }
    }
}
