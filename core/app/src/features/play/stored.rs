//! The game in play, with the rules for Undo and for when a game is kept.

use reversi_engine::Level;
use reversi_rules::{Game, IllegalMove, Square, Turn};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{
    contract::NewGame,
    model::{Ending, GameId, GameInfo, Help, LocalTime, PastGame},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CurrentGame {
    #[serde(flatten)]
    info: GameInfo,
    #[serde(deserialize_with = "checked_line")]
    line: Line,
    /// How often it has ended. Undo lets a game end more than once.
    endings: u32,
    /// Whether the line, undone moves included, has gone to the past games as it now stands.
    is_filed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Line {
    game: Game,
    /// In the order that they would be played.
    redo: Vec<Square>,
}

fn checked_line<'de, D: Deserializer<'de>>(source: D) -> Result<Line, D::Error> {
    let line = Line::deserialize(source)?;
    let replayed = line.redo.iter().try_fold(line.game.position(), |at, &square| at.play(square));
    replayed.map_err(|cause| de::Error::custom(format_args!("a redo move {cause}")))?;
    Ok(line)
}

impl CurrentGame {
    pub(super) fn new(wanted: NewGame, previous: Option<&Self>, now: LocalTime) -> Self {
        let NewGame { players, inheritance } = wanted;
        let info = GameInfo {
            id: GameId::after(previous.map(|game| game.info.id), now),
            started: now,
            players,
            inherited_moves: inheritance.as_ref().map(|line| line.game.turns().len()),
            foreign_moves: inheritance.as_ref().map_or(0, |line| line.foreign_moves),
            help: Some(Help::default()),
        };
        let game = inheritance.map(|line| line.game).unwrap_or_default();
        Self { info, line: Line { game, redo: Vec::new() }, endings: 0, is_filed: false }
    }

    pub fn info(&self) -> &GameInfo {
        &self.info
    }

    pub fn game(&self) -> &Game {
        &self.line.game
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        let side = self.game().position().to_move()?;
        self.info.players.level().filter(|_| !self.info.players.is_person(side))
    }

    pub fn person_to_move(&self) -> bool {
        self.game().position().to_move().is_some_and(|side| self.info.players.is_person(side))
    }

    pub fn can_undo(&self) -> bool {
        self.last_person_turn().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.line.redo.is_empty()
    }

    pub(super) fn has_ended_before(&self) -> bool {
        self.endings > 1
    }

    pub(super) fn is_filed(&self) -> bool {
        self.is_filed
    }

    /// Whether a person has put moves into it, undone ones included, and it is not over.
    pub(super) fn is_under_way(&self) -> bool {
        let has_moved = self.last_person_turn().is_some_and(|at| self.info.was_played_here(at));
        !self.game().position().is_over() && (has_moved || self.can_redo())
    }

    /// Places a disc. A move that ends the game also gives the game to keep.
    pub(super) fn play(&mut self, square: Square) -> Result<(Turn, Option<PastGame>), IllegalMove> {
        let index = self.game().turns().len();
        let turn = self.line.game.play(square)?;
        self.line.redo.clear();
        // Undo alone leaves these be, since Redo would bring the same moves back.
        self.info.inherited_moves = self.info.inherited_moves.map(|moves| moves.min(index));
        self.info.foreign_moves = self.info.foreign_moves.min(index);
        self.is_filed = turn.after.is_over();
        self.endings = self.endings.saturating_add(self.is_filed.into());
        let ending =
            if self.has_ended_before() { Ending::PlayedOutAgain } else { Ending::PlayedOut };
        let ended = || PastGame { info: self.info, game: self.game().clone(), ending };
        Ok((turn, self.is_filed.then(ended)))
    }

    /// Takes back a person's last move and every reply to it.
    pub(super) fn undo(&mut self) {
        let Some(kept) = self.last_person_turn() else { return };
        let Line { game, redo } = &mut self.line;
        redo.splice(..0, game.turns()[kept..].iter().map(|turn| turn.square));
        *game = game.prefix(kept);
        self.note_help(|help| help.undo = true);
    }

    /// Brings back a person's move and the replies that it had.
    pub(super) fn redo(&mut self) {
        while self.redo_one() && self.computer_to_move().is_some() {}
    }

    pub(super) fn note_help(&mut self, note: fn(&mut Help)) {
        self.info.help.iter_mut().for_each(note);
    }

    /// What is left to keep when another game takes its place, with its undone moves put back.
    pub(super) fn into_unfiled(mut self) -> Option<PastGame> {
        if self.is_filed || self.endings == 0 && !self.is_under_way() {
            return None;
        }
        while self.redo_one() {}
        // Format 1 left a later ending unfiled.
        let is_over = self.game().position().is_over();
        let ending = if is_over { Ending::PlayedOutAgain } else { Ending::Abandoned };
        Some(PastGame { info: self.info, game: self.line.game, ending })
    }

    fn redo_one(&mut self) -> bool {
        self.can_redo() && self.line.game.play(self.line.redo.remove(0)).is_ok()
    }

    fn last_person_turn(&self) -> Option<usize> {
        self.game().turns().iter().rposition(|turn| self.info.players.is_person(turn.side()))
    }
}
