//! Plays written moves and gathers the games. Every form ends here, so all are checked alike.

use std::{cmp::Ordering, mem, ops::ControlFlow};

use super::{Fault, NotationError, Record, characters, diagram::Diagram};
use crate::{Game, Position, Side, Square};

/// What is written where a move belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark<'a> {
    Square(Square),
    Pass,
    Typo(&'a str),
}

impl Mark<'_> {
    pub fn is_square(&self) -> bool {
        matches!(self, Self::Square(_))
    }
}

/// How many discs `marks` place from `position` before one is wrong, and where that leads.
pub(super) fn follow<'a>(
    mut position: Position,
    marks: impl IntoIterator<Item = Mark<'a>>,
) -> (usize, Position) {
    let mut placed = 0;
    for mark in marks {
        match mark {
            Mark::Pass => {}
            Mark::Typo(_) => break,
            Mark::Square(square) => {
                let Ok(next) = position.play(square) else { break };
                (placed, position) = (placed + 1, next);
            }
        }
    }
    (placed, position)
}

/// How many of `marks` are a legal start to a game.
pub(super) fn opening_length<'a>(marks: impl IntoIterator<Item = Mark<'a>>) -> usize {
    follow(Position::START, marks).0
}

/// The players' names, already made plain.
#[derive(Clone, Default)]
pub(super) struct Players {
    black: Option<String>,
    white: Option<String>,
}

impl Players {
    pub fn name(&mut self, side: Side, name: &str) {
        match side {
            Side::Black => self.black = characters::name(name),
            Side::White => self.white = characters::name(name),
        }
    }
}

/// One game being read. It keeps its first fault and ignores what follows.
#[derive(Default)]
pub(super) struct Replay {
    game: Game,
    /// The side whose forced pass may be written next.
    passer: Option<Side>,
    fault: Option<Fault>,
}

impl Replay {
    /// Starts on `diagram`. If that names no side, `first` must leave only one possible.
    pub fn on(diagram: Result<Diagram, Fault>, first: &[Mark]) -> Self {
        let start = diagram.and_then(|diagram| {
            let side = diagram.side.or_else(|| evident_side(diagram, first));
            side.map(|side| (diagram.position(side), side)).ok_or(Fault::NoSideToMove)
        });
        match start {
            Ok((start, side)) => {
                let passer = (start.side() != side).then_some(side);
                Self { game: Game::new(start), passer, fault: None }
            }
            Err(fault) => Self { fault: Some(fault), ..Self::default() },
        }
    }

    /// Starts on a board given beside `moves`, unless it is the one that they lead to.
    pub fn beside(diagram: Diagram, moves: &[Mark]) -> Self {
        if diagram.is_result_of(moves) { Self::default() } else { Self::on(Ok(diagram), moves) }
    }

    /// The position reached; none after a fault.
    pub fn position(&self) -> Option<Position> {
        self.fault.is_none().then(|| self.game.position())
    }

    /// `side` is who the record says played it.
    pub fn play(&mut self, mark: Mark, side: Option<Side>) {
        if self.fault.is_none() {
            self.fault = self.check_and_play(mark, side).err();
        }
    }

    fn check_and_play(&mut self, mark: Mark, side: Option<Side>) -> Result<(), Fault> {
        let number = self.game.turns().len() + 1;
        let to_move = self.game.position().to_move();
        match mark {
            Mark::Typo(text) => Err(Fault::NotASquare { number, token: characters::token(text) }),
            Mark::Pass => match (self.passer.take(), to_move) {
                (_, None) => Ok(()),
                (Some(passer), _) if side.is_none_or(|side| side == passer) => Ok(()),
                (_, Some(side)) => Err(Fault::NeedlessPass { number, side }),
            },
            Mark::Square(square) => {
                if let Some(side) = side.filter(|&side| to_move == Some(!side)) {
                    return Err(Fault::OutOfTurn { number, square, side });
                }
                let illegal = |cause| Fault::Illegal { number, square, cause };
                self.passer = self.game.play(square).map_err(illegal)?.passer();
                Ok(())
            }
        }
    }
}

fn evident_side(diagram: Diagram, first: &[Mark]) -> Option<Side> {
    let [black, white] = [Side::Black, Side::White].map(|side| diagram.position(side));
    if black == Position::START || black.to_move() == white.to_move() {
        return Some(black.side());
    }
    let placed = |position| follow(position, first.iter().copied()).0;
    match placed(black).cmp(&placed(white)) {
        Ordering::Greater => Some(Side::Black),
        Ordering::Less => Some(Side::White),
        Ordering::Equal => None,
    }
}

/// The games read so far. Reading goes on past a fault, to learn whether the text has other games.
pub(super) struct Games<'a> {
    records: Vec<Record>,
    count: usize,
    first_fault: Option<(usize, Fault)>,
    watch: &'a mut dyn FnMut(usize) -> ControlFlow<()>,
    is_stopped: bool,
}

impl<'a> Games<'a> {
    pub fn new(watch: &'a mut dyn FnMut(usize) -> ControlFlow<()>) -> Self {
        Self { records: Vec::new(), count: 0, first_fault: None, watch, is_stopped: false }
    }

    /// Every long loop asks this. After a no, it may end in any way, since its result is dropped.
    pub fn may_go_on(&mut self) -> bool {
        self.is_stopped = self.is_stopped || (self.watch)(self.count).is_break();
        !self.is_stopped
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn add(&mut self, replay: Replay, Players { black, white }: Players) {
        self.count += 1;
        if self.first_fault.is_none() {
            self.first_fault = replay.fault.map(|fault| (self.count, fault));
            let moves = replay.game.turns().iter().map(|turn| turn.square).collect();
            self.records.push(Record { start: replay.game.start(), moves, black, white });
        }
    }

    /// The error to stop with when the game being read is damaged on the last line of `before`.
    pub fn damaged(&mut self, before: &str) -> NotationError {
        self.count += 1;
        let line = before.matches('\n').count() + 1;
        let (game, fault) =
            self.first_fault.take().unwrap_or((self.count, Fault::Damaged { line }));
        self.error(game, fault)
    }

    pub fn finish(&mut self) -> Result<Vec<Record>, NotationError> {
        match self.first_fault.take() {
            Some((game, fault)) => Err(self.error(game, fault)),
            None if self.records.is_empty() => Err(NotationError::NothingFound),
            None => Ok(mem::take(&mut self.records)),
        }
    }

    fn error(&self, game: usize, fault: Fault) -> NotationError {
        NotationError::InGame { game: (self.count > 1).then_some(game), fault }
    }
}
