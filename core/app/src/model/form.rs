//! How the player has been playing, over the recent games that have a review.

use std::cmp::Reverse;

use reversi_coach::{Habit, accuracy_of_losses};
use reversi_rules::Turn;

use super::{MoveDigest, Phase, ReviewedGame};

pub(crate) struct Form<'a> {
    /// Newest first.
    games: Vec<&'a ReviewedGame>,
}

/// What the errors of one habit add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HabitCost {
    pub habit: Habit,
    pub discs: u32,
    /// How many games had such an error.
    pub games: usize,
}

impl<'a> Form<'a> {
    pub(super) fn of(games: Vec<&'a ReviewedGame>) -> Self {
        Self { games }
    }

    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// The habits that cost anything, the costliest first.
    pub fn habits(&self) -> Vec<HabitCost> {
        let cost = |&habit: &Habit| {
            let mut cost = HabitCost { habit, discs: 0, games: 0 };
            for game in &self.games {
                let errors = own_choices(game).filter(|(_, it)| it.habit() == Some(habit));
                let discs = errors.fold(0, |sum: u32, (_, it)| sum.saturating_add(it.loss()));
                cost.discs = cost.discs.saturating_add(discs);
                cost.games += usize::from(discs > 0);
            }
            cost
        };
        let mut costs: Vec<_> = Habit::ALL.iter().map(cost).filter(|it| it.discs > 0).collect();
        costs.sort_by_key(|cost| Reverse(cost.discs));
        costs
    }

    /// In percent, as is the next; none if the player never had a choice.
    pub fn accuracy(&self) -> Option<u8> {
        accuracy_of_losses(self.choices().map(|(_, it)| it.loss()))
    }

    pub fn accuracy_in(&self, phase: Phase) -> Option<u8> {
        let choices = self.choices().filter(|(turn, _)| Phase::of(turn) == phase);
        accuracy_of_losses(choices.map(|(_, it)| it.loss()))
    }

    /// The newer half of the games, and the older.
    pub fn halves(&self) -> [Self; 2] {
        let (newer, older) = self.games.split_at(self.games.len() / 2);
        [newer, older].map(|games| Self::of(games.to_vec()))
    }

    fn choices(&self) -> impl Iterator<Item = (&Turn, MoveDigest)> {
        self.games.iter().flat_map(|game| own_choices(game))
    }
}

fn own_choices(game: &ReviewedGame) -> impl Iterator<Item = (&Turn, MoveDigest)> {
    game.info.players.you().into_iter().flat_map(|you| game.choices(you))
}

#[cfg(test)]
mod tests {
    use reversi_rules::{Game, Position};
    use serde_json::json;

    use super::*;
    use crate::testing::{EASY, TestApp};

    /// The player has Black, and the moves alternate.
    fn reviewed(moves: serde_json::Value) -> ReviewedGame {
        let digest = json!({"leads": [], "moves": moves, "key_moves": [], "turning_point": null});
        ReviewedGame {
            info: *TestApp::playing(EASY).current().info(),
            game: Game::from_transcript(Position::START, "f5d6c3d3").unwrap(),
            digest: serde_json::from_value(digest).unwrap(),
        }
    }

    #[test]
    fn only_the_player_s_own_free_choices_count() {
        let theirs = json!(["blunder", 40, "parity"]);
        let newer = reviewed(json!([["mistake", 8, "edges"], theirs, ["best", 0, null], theirs]));
        let older =
            reviewed(json!([["mistake", 4, "edges"], theirs, ["blunder", 20, "corners"], theirs]));
        let forced = reviewed(json!([["forced", 0, null], theirs]));
        let form = Form::of(vec![&newer, &older, &forced]);
        let costs: Vec<_> = form.habits().iter().map(|it| (it.habit, it.discs, it.games)).collect();
        assert_eq!(costs, [(Habit::Corners, 20, 1), (Habit::Edges, 12, 2)]);
        assert_eq!(form.halves().map(|half| half.accuracy()), [Some(63), Some(27)]);
        assert_eq!(Phase::ALL.map(|phase| form.accuracy_in(phase)), [Some(45), None, None]);
    }
}
