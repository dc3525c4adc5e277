//! The game in play.

use reversi_coach::Hint;
use reversi_engine::ScoredMove;
use reversi_rules::{Game, Side, Square};

use super::{App, Command, Question, Screen};
use crate::{
    SoundEffectKind, phrases,
    saved::{CurrentGame, Players},
};

/// What the game screen knows beyond the stored game. A new position starts it afresh.
#[derive(Default)]
pub(crate) struct PlayState {
    pub position_id: u64,
    pub hint: HintState,
    pub dot_scores: Option<Vec<ScoredMove>>,
    /// The banner's id and who passed. It outlasts the computer's next move.
    pub pass_banner: Option<(u64, Side)>,
    /// The computer's move, while it waits for the pause to end.
    pub(super) reply: Option<Square>,
    pub(super) has_paused: bool,
}

#[derive(Default)]
pub(crate) enum HintState {
    #[default]
    Unasked,
    Wanted,
    Shown(Hint),
}

impl PlayState {
    pub(super) fn at(position_id: u64) -> Self {
        Self { position_id, ..Self::default() }
    }
}

impl App {
    pub(super) fn play_command(&mut self, command: Command) {
        let Some(current) = &mut self.document.game else { return };
        match command {
            Command::Tap { position_id, square }
                if position_id == self.play.position_id && current.person_to_move() =>
            {
                self.place(square)
            }
            Command::Hint if current.person_to_move() => {
                match std::mem::take(&mut self.play.hint) {
                    HintState::Shown(hint) => self.show_hint(hint),
                    _ => {
                        self.play.hint = HintState::Wanted;
                        self.schedule.forget_failure();
                    }
                }
            }
            Command::Undo if current.undo() => self.game_replaced(),
            Command::Redo if current.redo() => self.game_replaced(),
            _ => {}
        }
    }

    /// Starts a game, asking first if that would abandon one.
    pub(super) fn request_game(&mut self, players: Players, inherited: Option<Game>) {
        if self.document.game.as_ref().is_some_and(CurrentGame::is_under_way) {
            self.ask(Question::AbandonGame { players, inherited });
        } else {
            self.start_game(players, inherited);
        }
    }

    pub(super) fn start_game(&mut self, players: Players, inherited: Option<Game>) {
        self.document.start_game(players, inherited, self.now_ms);
        self.return_to_root();
        self.game_replaced();
    }

    /// Plays the computer's move once it is both found and due, and the board is in sight.
    pub(super) fn land_reply(&mut self) {
        let is_watched = self.is_in_foreground && matches!(self.top().screen, Screen::Play);
        let is_due = is_watched && (self.play.has_paused || self.skip_pauses);
        if let Some(square) = self.play.reply.take_if(|_| is_due) {
            self.place(square);
        }
    }

    pub(super) fn show_hint(&mut self, hint: Hint) {
        self.feedback.announce(hint.sentence(self.text));
        self.play.hint = HintState::Shown(hint);
    }

    fn game_replaced(&mut self) {
        self.play = PlayState::at(self.fresh_id());
        self.save();
        self.announce_board();
    }

    fn place(&mut self, square: Square) {
        let Some(current) = &mut self.document.game else { return };
        let Ok(turn) = current.play(square) else { return };
        let players = current.players;
        let earlier_banner = self.play.pass_banner.filter(|_| !players.is_person(turn.side()));
        self.play = PlayState { pass_banner: earlier_banner, ..PlayState::at(self.fresh_id()) };
        self.cue_turn(&turn, players.you());

        if turn.after.is_over() {
            self.play.pass_banner = None;
            self.document.note_ending();
            let winner = turn.after.leader();
            self.sound_outcome(winner.is_some_and(|side| players.is_person(side)));
            self.announce_board();
        } else if let Some(passer) = turn.passer() {
            self.play.pass_banner = Some((self.fresh_id(), passer));
            self.sound(SoundEffectKind::Pass);
            self.feedback.announce(phrases::pass(self.text, passer, players.you()));
        }
        self.save();
    }
}
