use reversi_engine::Level;
use reversi_rules::{Game, IllegalMove, Side, Square, Turn};
use serde::{Deserialize, Deserializer, Serialize, de};

use super::{GameId, PastGame, Players};

/// The game in play, with the moves that Redo would bring back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CurrentGame {
    pub id: GameId,
    /// Seconds since 1970, UTC.
    started_at: u64,
    pub players: Players,
    #[serde(deserialize_with = "checked_line")]
    line: Line,
    /// For a game played on from a review, how many of its moves came from there.
    pub inherited_moves: Option<usize>,
    /// How often it has ended. Undo lets a game end more than once.
    pub endings: u32,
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
    pub fn new(id: GameId, started_at: u64, players: Players, inherited: Option<Game>) -> Self {
        let inherited_moves = inherited.as_ref().map(|game| game.turns().len());
        let line = Line { game: inherited.unwrap_or_default(), redo: Vec::new() };
        Self { id, started_at, players, line, inherited_moves, endings: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.line.game
    }

    /// The level and the person's colour, if the result goes into the records.
    pub fn counts_for(&self) -> Option<(Level, Side)> {
        self.players.level().zip(self.players.you()).filter(|_| self.inherited_moves.is_none())
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        let side = self.game().position().to_move()?;
        self.players.level().filter(|_| !self.players.is_person(side))
    }

    pub fn person_to_move(&self) -> bool {
        self.game().position().to_move().is_some_and(|side| self.players.is_person(side))
    }

    /// Whether replacing this game would throw away a person's moves, undone ones included.
    pub fn is_under_way(&self) -> bool {
        let inherited = self.inherited_moves.unwrap_or(0);
        let has_moved = self.last_person_turn().is_some_and(|at| at >= inherited);
        !self.game().position().is_over() && (has_moved || self.can_redo())
    }

    pub fn play(&mut self, square: Square) -> Result<Turn, IllegalMove> {
        let turn = self.line.game.play(square)?;
        self.line.redo.clear();
        Ok(turn)
    }

    pub fn can_undo(&self) -> bool {
        self.last_person_turn().is_some()
    }

    /// Takes back a person's last move and every reply to it.
    pub fn undo(&mut self) -> bool {
        let Some(kept) = self.last_person_turn() else { return false };
        let Line { game, redo } = &mut self.line;
        redo.splice(..0, game.turns()[kept..].iter().map(|turn| turn.square));
        *game = game.prefix(kept);
        self.inherited_moves = self.inherited_moves.map(|moves| moves.min(kept));
        true
    }

    pub fn can_redo(&self) -> bool {
        !self.line.redo.is_empty()
    }

    /// Brings back a person's move and the replies that it had.
    pub fn redo(&mut self) -> bool {
        let redone = self.redo_one();
        while self.computer_to_move().is_some() && self.redo_one() {}
        redone
    }

    /// The game with its undone moves put back, so that none is lost.
    pub fn to_past(&self) -> PastGame {
        let mut whole = self.clone();
        while whole.redo_one() {}
        let Self { id, started_at, players, inherited_moves, line, .. } = whole;
        PastGame { id, started_at, players, game: line.game, inherited_moves }
    }

    fn redo_one(&mut self) -> bool {
        self.can_redo() && self.line.game.play(self.line.redo.remove(0)).is_ok()
    }

    fn last_person_turn(&self) -> Option<usize> {
        self.game().turns().iter().rposition(|turn| self.players.is_person(turn.side()))
    }
}
