//! Stepping through a game with the coach.

use reversi_coach::{MoveReview, Puzzle, Verdict, key_moments};
use reversi_engine::Level;
use reversi_rules::{Game, Position, Side, Square, Turn, notation::Record};

use super::{App, Command, Question, Screen};
use crate::saved::{GameId, Players};

/// How many of a game's worst moves are tried as puzzles. Most have no one clearly best answer.
const MOST_PUZZLE_SOURCES: usize = 10;

/// Where a reviewed game came from.
pub(crate) enum Origin {
    Current(Players),
    Past(GameId, Players),
    Imported { black: Option<String>, white: Option<String> },
}

impl Origin {
    pub fn imported(record: &Record) -> Self {
        Self::Imported { black: record.black.clone(), white: record.white.clone() }
    }

    pub fn players(&self) -> Option<Players> {
        match *self {
            Self::Current(players) | Self::Past(_, players) => Some(players),
            Self::Imported { .. } => None,
        }
    }
}

pub(crate) struct ReviewState {
    pub game: Game,
    pub origin: Origin,
    /// One for each move, filled in as the coach gets to it.
    pub reviews: Vec<Option<MoveReview>>,
    /// The indices of the moves that decided the game, once all are reviewed.
    pub moments: Vec<usize>,
    /// How many of the game's moves are on the board. The next is the one discussed.
    pub cursor: usize,
    /// Other moves tried from the cursor, each with its review when that is ready.
    pub tried: Vec<(Turn, Option<MoveReview>)>,
    pub is_analysing: bool,
    pub position_id: u64,
    /// The first moves may be somebody else's, and make no puzzles.
    inherited_moves: usize,
    /// Mistakes that have yet to be tried as puzzles, the worst last.
    pub(super) puzzle_sources: Vec<MoveReview>,
}

impl ReviewState {
    pub fn new(
        game: Game,
        origin: Origin,
        inherited_moves: Option<usize>,
        position_id: u64,
    ) -> Self {
        let moves = game.turns().len();
        Self {
            game,
            origin,
            reviews: vec![None; moves],
            moments: Vec::new(),
            cursor: moves,
            tried: Vec::new(),
            is_analysing: true,
            position_id,
            inherited_moves: inherited_moves.unwrap_or(0),
            puzzle_sources: Vec::new(),
        }
    }

    pub fn you(&self) -> Option<Side> {
        self.origin.players()?.you()
    }

    pub fn is_complete(&self) -> bool {
        self.reviews.iter().all(Option::is_some)
    }

    /// The move that led to the board on show.
    pub fn last_turn(&self) -> Option<&Turn> {
        self.tried.last().map(|(turn, _)| turn).or(self.game.turns()[..self.cursor].last())
    }

    pub fn position(&self) -> Position {
        self.last_turn().map_or(self.game.start(), |turn| turn.after)
    }

    /// The game up to the board on show, tried moves included.
    pub fn line(&self) -> Game {
        let mut line = self.game.prefix(self.cursor);
        for (turn, _) in &self.tried {
            let played = line.play(turn.square);
            debug_assert!(played.is_ok());
        }
        line
    }

    pub(super) fn missing(&self) -> Vec<usize> {
        (0..self.reviews.len()).filter(|&index| self.reviews[index].is_none()).collect()
    }

    pub(super) fn unreviewed_try(&self) -> Option<Turn> {
        self.tried.last().filter(|(_, review)| review.is_none()).map(|&(turn, _)| turn)
    }

    /// Plays a move on the board on show. The game's own next move just steps forward.
    fn try_move(&mut self, square: Square) -> Option<Turn> {
        let turn = Game::new(self.position()).play(square).ok()?;
        if self.tried.is_empty() && self.game.turns().get(self.cursor) == Some(&turn) {
            self.cursor += 1;
        } else {
            self.tried.push((turn, None));
        }
        Some(turn)
    }

    fn conclude(&mut self) {
        let mut reviews: Vec<MoveReview> = self.reviews.iter().flatten().cloned().collect();
        self.moments = key_moments(&reviews, self.you());
        let players = self.origin.players();
        reviews.drain(..self.inherited_moves.min(reviews.len()));
        reviews.retain(|review| {
            matches!(review.verdict, Verdict::Mistake | Verdict::Blunder)
                && players.is_some_and(|players| players.is_person(review.turn.side()))
        });
        reviews.sort_by_key(|review| std::cmp::Reverse(review.loss));
        reviews.truncate(MOST_PUZZLE_SOURCES);
        reviews.reverse();
        self.puzzle_sources = reviews;
    }
}

impl App {
    pub(super) fn review_command(&mut self, command: Command) {
        let next_position_id = self.fresh_id();
        let usual_players = self.document.game.as_ref().map(|current| current.players);
        let Screen::Review(review) = self.top_mut() else { return };
        let you = review.you();
        let mut placed = None;
        match command {
            Command::Tap { position_id, square } if position_id == review.position_id => {
                let Some(turn) = review.try_move(square) else { return };
                placed = Some(turn);
            }
            Command::GoTo(moves) => {
                review.cursor = moves.min(review.reviews.len());
                review.tried.clear();
            }
            Command::Undo => {
                review.tried.pop();
            }
            Command::SetAnalysing(is_analysing) => {
                review.is_analysing = is_analysing;
                return self.schedule.forget_failure();
            }
            Command::PlayOn => {
                let Some(side) = review.position().to_move() else { return };
                let level = usual_players.map_or(Some(Level::Casual), Players::level);
                let fitted = level
                    .map_or(Players::TwoPlayers, |level| Players::Computer { level, person: side });
                let (players, line) = (review.origin.players().unwrap_or(fitted), review.line());
                return self.request_game(players, Some(line));
            }
            Command::DeleteGame => {
                if let Origin::Past(id, _) = review.origin {
                    self.ask(Question::DeleteGame(id));
                }
                return;
            }
            _ => return,
        }
        review.position_id = next_position_id;
        let awaits_coach = review.unreviewed_try().is_some();
        if let Some(turn) = placed {
            self.cue_turn(&turn, you);
        }
        if !awaits_coach {
            self.announce_board();
        }
    }

    pub(super) fn move_reviewed(&mut self, index: usize, found: MoveReview) {
        let Screen::Review(review) = self.top_mut() else { return };
        let Some(slot) = review.reviews.get_mut(index) else { return };
        *slot = Some(found);
        if review.is_complete() {
            review.conclude();
            self.announce_board();
        }
    }

    pub(super) fn tried_move_reviewed(&mut self, found: MoveReview) {
        let Screen::Review(review) = self.top_mut() else { return };
        if let Some((_, slot)) = review.tried.last_mut() {
            *slot = Some(found);
            self.announce_board();
        }
    }

    pub(super) fn keep_puzzle(&mut self, puzzle: Option<Puzzle>) {
        let Screen::Review(review) = self.top_mut() else { return };
        review.puzzle_sources.pop();
        if let Some(puzzle) = puzzle {
            self.document.progress.add_own_puzzle(puzzle);
            self.save();
        }
    }
}
