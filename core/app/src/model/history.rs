//! What has been worked out from past games. It is kept apart from the main document, its size is
//! bounded, and all of it can be worked out again.

use reversi_coach::{Verdict, accuracy_of_losses};
use reversi_rules::{Game, Side, Turn};
use serde::{Deserialize, Serialize};

use super::{Digest, GameInfo, MoveDigest, PastGame};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct History {
    /// Newest first.
    reviewed: Vec<ReviewedGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReviewedGame {
    pub past: PastGame,
    pub digest: Digest,
}

impl History {
    /// None until the review is done, which is soon after the game's end.
    pub fn review_of(&self, info: &GameInfo, game: &Game) -> Option<&ReviewedGame> {
        self.reviewed.iter().find(|it| it.past.info.id == info.id && it.past.game == *game)
    }
}

impl ReviewedGame {
    /// In percent; none if that side never had a choice.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        accuracy_of_losses(self.choices(side).map(|(_, it)| it.loss()))
    }

    pub fn count(&self, side: Side, verdict: Verdict) -> usize {
        self.choices(side).filter(|(_, it)| it.verdict() == verdict).count()
    }

    /// The moves that `side` chose freely in this very game.
    pub fn choices(&self, side: Side) -> impl Iterator<Item = (&Turn, MoveDigest)> {
        let moves = self.past.game.turns().iter().zip(&self.digest.moves).enumerate();
        moves.filter_map(move |(index, (turn, &judged))| {
            let is_choice = turn.side() == side && judged.verdict() != Verdict::Forced;
            (is_choice && self.past.info.was_played_here(index)).then_some((turn, judged))
        })
    }
}
