//! Solving puzzles.

use reversi_coach::{Grade, Judgement, Puzzle, built_in_puzzles};
use reversi_rules::{Game, Square, Turn};
use serde::{Deserialize, Serialize};

use super::{App, Command, Screen};
use crate::saved::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PuzzleSet {
    Own,
    /// The built-in puzzles of the grade at this place in `Grade::ALL`.
    Graded(usize),
}

impl PuzzleSet {
    pub fn graded() -> impl Iterator<Item = Self> {
        (0..Grade::ALL.len()).map(Self::Graded)
    }

    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::Own => None,
            Self::Graded(index) => Grade::ALL.get(index).copied(),
        }
    }

    pub fn puzzles(self, progress: &Progress) -> Vec<&Puzzle> {
        match self.grade() {
            None => progress.own_puzzles.iter().collect(),
            Some(grade) => {
                built_in_puzzles().iter().filter(|puzzle| puzzle.grade() == grade).collect()
            }
        }
    }
}

pub(crate) struct PuzzleState {
    pub set: PuzzleSet,
    pub index: usize,
    pub puzzle: Puzzle,
    /// The player's move, with the coach's judgement when that is ready.
    pub answer: Option<(Turn, Option<Judgement>)>,
    pub is_revealed: bool,
    pub position_id: u64,
}

impl PuzzleState {
    pub fn new(
        set: PuzzleSet,
        index: usize,
        progress: &Progress,
        position_id: u64,
    ) -> Option<Self> {
        let puzzle = (*set.puzzles(progress).get(index)?).clone();
        Some(Self { set, index, puzzle, answer: None, is_revealed: false, position_id })
    }

    pub fn is_solved(&self) -> bool {
        self.answer.as_ref().is_some_and(|(turn, _)| turn.square == self.puzzle.answer)
    }

    pub(super) fn unjudged_answer(&self) -> Option<Square> {
        self.answer
            .as_ref()
            .filter(|(_, judgement)| judgement.is_none())
            .map(|(turn, _)| turn.square)
    }
}

impl App {
    pub(super) fn puzzle_command(&mut self, command: Command) {
        let next_position_id = self.fresh_id();
        let Screen::Puzzle(state) = self.top_mut() else { return };
        match command {
            Command::Tap { position_id, square }
                if position_id == state.position_id && state.answer.is_none() =>
            {
                let Ok(turn) = Game::new(state.puzzle.position).play(square) else { return };
                (state.answer, state.position_id) = (Some((turn, None)), next_position_id);
                let solved_id = state.is_solved().then(|| state.puzzle.id());
                self.cue_turn(&turn, Some(turn.side()));
                self.sound_outcome(solved_id.is_some());
                if solved_id.is_some_and(|id| self.document.progress.solved_puzzles.insert(id)) {
                    self.save();
                }
            }
            Command::TryAgain | Command::Hint => {
                (state.answer, state.position_id) = (None, next_position_id);
                state.is_revealed = command == Command::Hint;
                self.announce_board();
            }
            Command::NextPuzzle => {
                let (set, index) = (state.set, state.index + 1);
                match PuzzleState::new(set, index, &self.document.progress, next_position_id) {
                    Some(next) => {
                        *self.top_mut() = Screen::Puzzle(Box::new(next));
                        self.announce_board();
                    }
                    None => self.close(self.top().id),
                }
            }
            _ => {}
        }
    }

    pub(super) fn answer_judged(&mut self, found: Judgement) {
        let Screen::Puzzle(state) = self.top_mut() else { return };
        if let Some((_, slot)) = &mut state.answer {
            *slot = Some(found);
            self.announce_board();
        }
    }
}
