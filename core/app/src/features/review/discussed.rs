//! What the screen says and marks about one move.

use reversi_coach::{MoveReview, Verdict};
use reversi_rules::{Side, SquareSet, Turn};
use reversi_text::{Catalogue, say};

use super::Review;
use crate::{
    parts::{
        board::{certainty, focus},
        controls::banner,
        lines::{Lines, Told},
        phrases,
    },
    scene::{SceneBanner, SceneBannerKind, SceneMark},
};

/// A move of the game, or one that the player is trying.
#[derive(Clone, Copy)]
pub(super) struct Discussed<'a> {
    pub turn: &'a Turn,
    pub review: Option<&'a MoveReview>,
    pub you: Option<Side>,
    /// Whether the player has yet to find the better move, so that nothing may give it away.
    pub is_better_secret: bool,
    /// The same of the next move, which the best reply to this one would give away.
    is_reply_secret: bool,
}

impl Review {
    /// The last move tried, or else the game's next.
    pub(super) fn discussed(&self) -> Option<Discussed<'_>> {
        match self.tried.last() {
            Some((turn, review)) => Some(Discussed {
                turn,
                review: review.as_ref(),
                you: self.you(),
                is_better_secret: self.is_guess(),
                is_reply_secret: false,
            }),
            None => (self.cursor < self.reviews.len()).then(|| self.game_move(self.cursor)),
        }
    }

    pub(super) fn game_move(&self, index: usize) -> Discussed<'_> {
        Discussed {
            turn: &self.game.turns()[index],
            review: self.reviews[index].as_ref(),
            you: self.you_at(index),
            is_better_secret: self.is_secret(index),
            is_reply_secret: self.is_secret(index + 1),
        }
    }

    pub(super) fn lines(&self) -> Option<Lines<'_>> {
        let discussed = self.discussed().filter(|_| !self.awaits_guess())?;
        let (first, other) = discussed.lines()?;
        let is_move_made = !self.tried.is_empty();
        Some(Lines { first, other, is_move_made, you: discussed.you, place: self.place })
    }
}

impl<'a> Discussed<'a> {
    /// The message `key`, about the move at this index.
    pub fn title(self, text: Catalogue, key: &str, index: usize) -> String {
        say!(
            text,
            key,
            number = index + 1,
            who = phrases::who(self.turn.side(), self.you),
            square = self.turn.square.to_string(),
            discs = self.review.map_or(0, |review| review.loss),
            certainty = certainty(self.review.is_some_and(|review| review.exact)),
        )
    }

    pub fn is_error(self) -> bool {
        self.review.is_some_and(|review| review.verdict.is_error())
    }

    pub fn banner(self, text: Catalogue) -> Option<SceneBanner> {
        let review = self.review?;
        let kind = match review.verdict {
            Verdict::Best => SceneBannerKind::Success,
            Verdict::Good | Verdict::Forced => SceneBannerKind::Coach,
            Verdict::Inaccuracy | Verdict::Mistake | Verdict::Blunder => SceneBannerKind::Setback,
        };
        let tell = if self.is_better_secret { MoveReview::fault } else { MoveReview::sentence };
        Some(banner(kind, Some(review.headline(text)), tell(review, text, self.you)))
    }

    /// The move's own line, and that of the move it is compared with, unless that is secret.
    fn lines(self) -> Option<(Told<'a>, Option<Told<'a>>)> {
        let review = self.review?;
        if review.best == self.turn.square {
            return Some((Told::Better(review.line()), review.rival_line().map(Told::Worse)));
        }
        let better = (!self.is_better_secret).then(|| Told::Better(review.best_line()));
        Some((Told::Worse(review.line()), better))
    }

    pub fn marks(self) -> Vec<(SceneMark, SquareSet)> {
        let played = SquareSet::from(self.turn.square);
        let Some(review) = self.review else { return vec![(SceneMark::Focus, played)] };
        let best = SquareSet::from(review.best);
        let secret = if self.is_better_secret { best } else { SquareSet::EMPTY };
        let reply: SquareSet = review.reply.into_iter().filter(|_| !self.is_reply_secret).collect();
        vec![
            (SceneMark::Best, best & !secret),
            (if self.is_error() { SceneMark::Mistake } else { SceneMark::Focus }, played),
            (SceneMark::Reply, reply & !secret),
            focus(review.marks() & !secret),
        ]
    }
}
