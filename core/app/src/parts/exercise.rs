//! A position where the player is to find a move: a puzzle, or a step of a lesson.

use std::time::Duration;

use reversi_rules::{Game, Position, SquareSet, Turn};
use reversi_text::{Catalogue, say};

use super::{
    board::{self, Tap},
    controls::banner,
    phrases,
};
use crate::{
    contract::Need,
    scene::{SceneBanner, SceneBannerKind, SceneChip},
};

/// The longest gap between the two taps of a double tap, as Android has it.
const DOUBLE_TAP: Duration = Duration::from_millis(300);

pub(crate) struct Exercise {
    position: Position,
    answers: SquareSet,
    position_id: u64,
    attempt: Option<Turn>,
    is_revealed: bool,
    was_ever_revealed: bool,
    /// Whether Next brought it here a moment ago, so that another Next is the same gesture.
    is_arriving: bool,
}

impl Exercise {
    pub fn new(position: Position, answers: SquareSet, position_id: u64) -> Self {
        Self {
            position,
            answers,
            position_id,
            attempt: None,
            is_revealed: false,
            was_ever_revealed: false,
            is_arriving: false,
        }
    }

    /// Marks it as reached by Next, which does nothing more until [`Self::settle`].
    pub fn arriving(self) -> Self {
        Self { is_arriving: true, ..self }
    }

    /// The wait after which `settled` should lead to [`Self::settle`].
    pub fn arrival<M: Send + 'static>(&self, settled: M) -> Option<Need<M>> {
        self.is_arriving.then(|| Need::pause(("arrival", self.position_id), DOUBLE_TAP, settled))
    }

    pub fn settle(&mut self) {
        self.is_arriving = false;
    }

    /// Whether a Next that was drawn beside this position is meant for this exercise.
    pub fn may_leave(&self, position_id: u64) -> bool {
        position_id == self.position_id && !self.is_arriving
    }

    pub fn position_id(&self) -> u64 {
        self.position_id
    }

    /// The discs on show have changed, though the exercise has not.
    pub fn redraw(&mut self, next_position_id: u64) {
        self.position_id = next_position_id;
    }

    /// The move last tried.
    pub fn attempt(&self) -> Option<Turn> {
        self.attempt
    }

    pub fn is_revealed(&self) -> bool {
        self.is_revealed
    }

    pub fn is_right(&self) -> bool {
        self.attempt.is_some_and(|turn| self.answers.contains(turn.square))
    }

    /// Whether the player found the answer without having been shown it.
    pub fn is_solved(&self) -> bool {
        self.is_right() && !self.was_ever_revealed
    }

    /// Tries a move; none if the tap is stale or illegal.
    pub fn try_move(&mut self, tap: Tap, next_position_id: u64) -> Option<Turn> {
        let turn = Game::new(self.position).play(tap.on(self.position_id)?).ok()?;
        (self.attempt, self.is_revealed, self.position_id) = (Some(turn), false, next_position_id);
        Some(turn)
    }

    /// Asks for another move. An answer that was shown earlier is not forgotten.
    pub fn move_to(&mut self, position: Position, answers: SquareSet, next_position_id: u64) {
        (self.position, self.answers) = (position, answers);
        self.start_over(next_position_id);
    }

    pub fn start_over(&mut self, next_position_id: u64) {
        (self.attempt, self.is_revealed, self.position_id) = (None, false, next_position_id);
    }

    pub fn reveal(&mut self, next_position_id: u64) {
        self.start_over(next_position_id);
        (self.is_revealed, self.was_ever_revealed) = (true, true);
    }

    /// The reader plays one side, against nobody in particular.
    pub fn chips(&self, text: Catalogue, shown: Position) -> Vec<SceneChip> {
        board::chips(text, shown, |side| {
            if side == self.position.side() { say!(text, "you") } else { phrases::side(text, side) }
        })
    }

    /// Says whether the attempt was right, over `body`.
    pub fn verdict(&self, text: Catalogue, body: String) -> SceneBanner {
        let (kind, key) = if self.is_right() {
            (SceneBannerKind::Success, "answer-right")
        } else {
            (SceneBannerKind::Setback, "answer-wrong")
        };
        banner(kind, Some(say!(text, key)), body)
    }
}
