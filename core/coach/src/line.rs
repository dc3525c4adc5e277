//! A move, and best play after it.

use std::fmt;

use reversi_engine::{Engine, Limit, StopSignal};
use reversi_rules::{Game, Position, Side, Square, SquareSet, Turn};

use crate::analysis::Effort;

/// How many moves a line has, unless it starts where it can be solved to the end.
pub(crate) const HORIZON: usize = 12;
/// Each move of a line is searched less deeply than the one before, down to this.
const LEAST_DEPTH: u32 = 6;
/// A line that starts unsolved is perfect from so many empty squares. More would slow hints.
const QUICKLY_SOLVED_EMPTIES: usize = 15;
/// A line with no point to make shows this many moves.
const GLIMPSE: usize = 4;

/// A move and best play after it. As text it is a transcript with no pass marks.
///
/// It depends on the position and the move alone. One that starts with 18 or fewer empty squares is
/// perfect play, and runs to the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    game: Game,
    shown: usize,
    marks: SquareSet,
}

impl Line {
    /// The line of `first` in `position`; none if stopped or the move is illegal.
    pub fn search(
        engine: &mut Engine,
        position: Position,
        first: Square,
        stop: &StopSignal,
    ) -> Option<Self> {
        let is_solved = Effort::FULL.limit(position.board()) == Limit::Exact;
        let mut game = Game::new(position);
        game.play(first).ok()?;
        engine.afresh(|engine| {
            while !game.position().is_over() && (is_solved || game.turns().len() < HORIZON) {
                let (board, played) = (game.position().board(), game.turns().len() as u32);
                let depth = Effort::FULL.depth.saturating_sub(played).max(LEAST_DEPTH);
                let effort = Effort { depth, exact_empties: QUICKLY_SOLVED_EMPTIES };
                let limit = if is_solved { Limit::Exact } else { effort.limit(board) };
                game.play(engine.best_move(board, limit, stop)?.square).ok()?;
            }
            (!stop.is_stopped()).then(|| Self::of(game))
        })
    }

    pub(crate) fn of(game: Game) -> Self {
        Self { game, shown: GLIMPSE, marks: SquareSet::EMPTY }
    }

    /// Every move, starting with the one that the line belongs to.
    pub fn turns(&self) -> &[Turn] {
        self.game.turns()
    }

    /// As many of the moves as the coach's point needs, and at least the first.
    pub fn shown(&self) -> &[Turn] {
        self.up_to(self.shown)
    }

    /// The squares that the coach's sentence counts, on the board after [`Self::shown`].
    pub fn marks(&self) -> SquareSet {
        self.marks
    }

    pub(crate) fn showing(self, shown: usize, marks: SquareSet) -> Self {
        Self { shown, marks, ..self }
    }

    pub(crate) fn up_to(&self, step: usize) -> &[Turn] {
        &self.turns()[..step.min(self.turns().len())]
    }

    /// The move numbered `step` from 1, or the last if the line is shorter.
    pub(crate) fn at(&self, step: usize) -> Turn {
        self.turns()[step.clamp(1, self.turns().len()) - 1]
    }

    pub(crate) fn first(&self) -> Turn {
        self.at(1)
    }

    pub(crate) fn end(&self) -> Position {
        self.game.position()
    }

    /// The empty squares before the first move.
    pub(crate) fn empties(&self) -> usize {
        self.game.start().board().empties().len()
    }

    pub(crate) fn mover(&self) -> Side {
        self.first().side()
    }

    /// The opponent's answer, unless they have none.
    pub(crate) fn reply(&self) -> Option<Square> {
        self.turns().get(1).filter(|turn| turn.side() != self.mover()).map(|turn| turn.square)
    }

    /// The first move for which `holds`, and its number.
    pub(crate) fn find(&self, holds: impl Fn(&Turn) -> bool) -> Option<(usize, Turn)> {
        (1..).zip(self.turns().iter().copied()).find(|(_, turn)| holds(turn))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.game.transcript())
    }
}
