//! A move, and best play after it.

use std::fmt;

use reversi_engine::{Engine, Limit, StopSignal};
use reversi_rules::{Game, Position, Square, Turn};

use crate::analysis::Effort;

/// How many moves a line has, unless it is solved and so runs to the end of the game.
const LENGTH: usize = 20;
/// Each move of a line is searched less deeply than the one before, down to this.
const LEAST_DEPTH: u32 = 6;
/// A line with no point to make shows this many moves.
const GLIMPSE: usize = 4;

/// A move and best play after it. As text it is a transcript with no pass marks.
///
/// It depends on the position and the move alone. Every move made with 18 or fewer empty squares is
/// perfect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    game: Game,
    shown: usize,
}

impl Line {
    /// None if stopped or the move is illegal.
    pub(crate) fn search(
        engine: &mut Engine,
        position: Position,
        first: Square,
        stop: &StopSignal,
    ) -> Option<Self> {
        let mut game = Game::new(position);
        game.play(first).ok()?;
        engine.afresh(|engine| {
            while !game.position().is_over() {
                let (board, played) = (game.position().board(), game.turns().len());
                let depth = Effort::FULL.depth.saturating_sub(played as u32).max(LEAST_DEPTH);
                let limit = Effort { depth, ..Effort::FULL }.limit(board);
                if played >= LENGTH && Effort::FULL.limit(position.board()) != Limit::Exact {
                    break;
                }
                game.play(engine.best_move(board, limit, stop)?.square).ok()?;
            }
            Some(Self { game, shown: GLIMPSE })
        })
    }

    /// Every move, starting with the one that the line belongs to.
    pub fn turns(&self) -> &[Turn] {
        self.game.turns()
    }

    /// As many of the moves as the coach's point needs, and at least the first.
    pub fn shown(&self) -> &[Turn] {
        &self.turns()[..self.shown.min(self.turns().len())]
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.game.transcript())
    }
}
