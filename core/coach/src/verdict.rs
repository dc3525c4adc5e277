use std::{cmp::Ordering, fmt};

use reversi_engine::Score;
use reversi_rules::DiscMargin;
use reversi_text::{Catalogue, say};

/// The most discs between two moves that make a close call.
const CLOSE_CALL: u32 = 2;

/// How good a move was. As text it is the name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It lost nothing.
    Best,
    /// It lost one or two discs.
    Good,
    /// It lost three to five discs.
    Inaccuracy,
    /// It lost six to eleven discs, or fewer that are proven to change the result.
    Mistake,
    /// It lost twelve discs or more.
    Blunder,
    /// There was no other move.
    Forced,
}

impl Verdict {
    /// The verdict on a move that was chosen freely.
    pub(crate) fn of(best: Score, played: Score) -> Self {
        match loss(best, played) {
            0 => Self::Best,
            12.. => Self::Blunder,
            _ if changed_result(best, played).is_some() => Self::Mistake,
            1..=CLOSE_CALL => Self::Good,
            3..=5 => Self::Inaccuracy,
            6..=11 => Self::Mistake,
        }
    }

    /// The word to show a player.
    pub fn label(self, text: Catalogue) -> String {
        say!(text, &format!("verdict-{self}"))
    }

    /// Whether it is an inaccuracy, a mistake or a blunder.
    pub fn is_error(self) -> bool {
        matches!(self, Self::Inaccuracy | Self::Mistake | Self::Blunder)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
            Self::Forced => "forced",
        })
    }
}

/// The whole discs between two scores.
pub(crate) fn loss(best: Score, played: Score) -> u32 {
    (best.discs() - played.discs()).round().max(0.0) as u32
}

/// The result as the catalogue's messages select it.
pub(crate) fn outcome(margin: DiscMargin) -> &'static str {
    match margin.discs().cmp(&0) {
        Ordering::Greater => "win",
        Ordering::Equal => "tie",
        Ordering::Less => "loss",
    }
}

/// The proven results of the best and the played move, if they differ.
pub(crate) fn changed_result(best: Score, played: Score) -> Option<[&'static str; 2]> {
    let (Score::Exact(best), Score::Exact(played)) = (best, played) else { return None };
    Some([best, played].map(outcome)).filter(|[before, after]| before != after)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exact(discs: i32) -> Score {
        Score::Exact(DiscMargin::new(discs))
    }

    #[test]
    fn the_verdict_follows_the_discs_lost() {
        let verdicts = [0.4, 0.6, 2.4, 2.6, 5.4, 5.6, 11.4, 11.6]
            .map(|lost| Verdict::of(Score::Estimate(1.0), Score::Estimate(1.0 - lost)).to_string());
        assert_eq!(
            verdicts,
            ["best", "good", "good", "inaccuracy", "inaccuracy", "mistake", "mistake", "blunder"]
        );
    }

    #[test]
    fn two_discs_are_a_mistake_when_they_change_the_result() {
        assert_eq!(Verdict::of(exact(4), exact(2)), Verdict::Good);
        assert_eq!(Verdict::of(exact(2), exact(0)), Verdict::Mistake);
        assert_eq!(Verdict::of(exact(0), exact(-2)), Verdict::Mistake);
    }
}
