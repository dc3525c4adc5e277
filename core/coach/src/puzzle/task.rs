//! A puzzle move by move: an ending goes on against best defence until the game is over.

use reversi_engine::{Engine, Limit, StopSignal};
use reversi_rules::{DiscMargin, Game, Position, Square, SquareSet, Turn};

use super::{Puzzle, Theme};
use crate::analysis::Ranking;

/// A longer ending asks for more perfect moves than a person can be expected to find.
const MOST_PLAYED_OUT_EMPTIES: usize = 12;

/// One move for the solver to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    position: Position,
    best: Square,
    answers: SquareSet,
    /// The move that a right one is explained against.
    pub(super) rival: Option<Square>,
    pub(super) theme: Theme,
}

/// What follows a right move in an ending.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Defence {
    /// The opponent's best moves: none if they must pass, and several if the solver must.
    pub replies: Vec<Turn>,
    /// What the solver then faces; none if the game is over.
    pub next: Option<Task>,
    /// The solver's proven result.
    pub margin: DiscMargin,
}

impl Puzzle {
    /// Its first move.
    pub fn task(&self) -> Task {
        Task {
            position: self.position,
            best: self.answer,
            answers: self.also.iter().copied().chain([self.answer]).collect(),
            rival: Some(self.rival),
            theme: self.theme,
        }
    }

    /// Whether it is an ending that goes on after the first move, through [`Task::defend`].
    pub fn is_played_out(&self) -> bool {
        matches!(self.theme, Theme::EndgameWin | Theme::EndgameTie)
            && self.position.board().empties().len() <= MOST_PLAYED_OUT_EMPTIES
    }
}

impl Task {
    /// What the solver faces.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The right move to show on request.
    pub fn best(&self) -> Square {
        self.best
    }

    /// Every right move. In an ending, those are all that keep the win, or the tie.
    pub fn answers(&self) -> SquareSet {
        self.answers
    }

    /// Solves the ending after `square`; none if stopped or the move is illegal.
    pub fn defend(
        &self,
        engine: &mut Engine,
        square: Square,
        stop: &StopSignal,
    ) -> Option<Defence> {
        let mut game = Game::new(self.position);
        game.play(square).ok()?;
        while game.position().to_move() == Some(!self.position.side()) {
            let board = game.position().board();
            let reply = engine.afresh(|engine| engine.best_move(board, Limit::Exact, stop))?;
            game.play(reply.square).ok()?;
        }
        let (position, replies) = (game.position(), game.turns()[1..].to_vec());
        if position.is_over() {
            let board = position.board();
            let own = if position.side() == self.position.side() { board } else { board.passed() };
            return Some(Defence { replies, next: None, margin: own.final_margin() });
        }
        let ranking = Ranking::new(engine, position.board(), Limit::Exact, stop)?;
        let result = |discs: f32| discs.clamp(-1.0, 1.0);
        let (kept, lost): (Vec<_>, Vec<_>) =
            ranking.moves().iter().copied().partition(|other| {
                result(other.score.discs()) >= result(ranking.best.score.discs())
            });
        let next = Self {
            position,
            best: ranking.best.square,
            answers: kept.iter().map(|kept| kept.square).collect(),
            rival: lost.first().map(|lost| lost.square),
            theme: self.theme,
        };
        let margin = DiscMargin::new(ranking.best.score.discs() as i32);
        Some(Defence { replies, next: Some(next), margin })
    }
}
