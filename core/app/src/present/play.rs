//! The game screen.

use reversi_rules::opening_name;
use reversi_text::say;

use super::{
    Presenter,
    board::{Picture, focus},
    parts::banner,
};
use crate::{
    BannerKind, BannerView, BoardScreenView, ControlIcon, ControlView, PageRow, ScreenView,
    SquareMark,
    flow::{Command, Destination, HintState},
    phrases,
    saved::CurrentGame,
};

/// Past this many moves, the opening's name is old news.
const OPENING_MOVES: usize = 24;

impl Presenter<'_> {
    pub(super) fn play(self, current: &CurrentGame) -> ScreenView {
        let (play, position) = (&self.app.play, current.game().position());
        let scores = play.dot_scores.as_deref().filter(|_| self.app.document.settings.dot_scores);
        let picture = Picture {
            position,
            position_id: play.position_id,
            last_turn: current.game().turns().last().copied(),
            has_dots: current.person_to_move(),
            scores: scores.unwrap_or_default(),
            marks: match &play.hint {
                HintState::Shown(hint) => {
                    vec![(SquareMark::Best, hint.square.into()), focus(hint.marks())]
                }
                _ => Vec::new(),
            },
        };
        let banner = self.play_banner(current);
        // A banner takes the note's place, so that nothing is pushed aside.
        let note = self.play_note(current).filter(|_| banner.is_none());
        let screen = BoardScreenView {
            chips: self.chips(position, |side| self.player_name(current.players, side)),
            board: self.board(&picture),
            status: self.play_status(current),
            detail: self.move_summary(&picture),
            banner,
            rows: note.map(|text| PageRow::Paragraph { text }).into_iter().collect(),
            controls: self.play_controls(current),
        };
        let toolbar = vec![
            self.control("level", ControlIcon::Level, Command::Open(Destination::Setup)),
            self.control("menu", ControlIcon::Menu, Command::Open(Destination::Menu)),
        ];
        self.board_screen(say!(self.text, "app-name"), toolbar, screen)
    }

    fn play_status(self, current: &CurrentGame) -> String {
        let Some(side) = current.game().position().to_move() else {
            return say!(self.text, "status-over");
        };
        let is_stalled = self.is_stalled();
        match current.computer_to_move() {
            Some(_) if is_stalled => say!(self.text, "status-stalled"),
            Some(level) => {
                say!(self.text, "status-thinking", level = phrases::level(self.text, level))
            }
            None if matches!(self.app.play.hint, HintState::Wanted) && !is_stalled => {
                say!(self.text, "status-finding-hint")
            }
            None => {
                say!(self.text, "status-to-move", who = phrases::who(side, current.players.you()))
            }
        }
    }

    fn play_banner(self, current: &CurrentGame) -> Option<BannerView> {
        let (text, you) = (self.text, current.players.you());
        if current.game().position().is_over() {
            return Some(self.result_banner(current));
        }
        if let HintState::Shown(hint) = &self.app.play.hint {
            return Some(banner(BannerKind::Coach, Some(say!(text, "hint")), hint.sentence(text)));
        }
        let (_, passer) = self.app.play.pass_banner?;
        Some(banner(BannerKind::Pass, None, phrases::pass(text, passer, you)))
    }

    fn result_banner(self, current: &CurrentGame) -> BannerView {
        let (text, end) = (self.text, current.game().position());
        let body = match current.counts_for() {
            Some((level, _)) => {
                let key =
                    if current.endings > 1 { "result-record-repeated" } else { "result-record" };
                self.tally_sentence(key, level)
            }
            None if current.players.level().is_some() => say!(text, "result-played-on"),
            None => say!(text, "result-two-players"),
        };
        let is_win = end.leader().is_some_and(|winner| current.players.is_person(winner));
        let kind = if is_win { BannerKind::Success } else { BannerKind::Outcome };
        banner(kind, Some(phrases::result(text, end, current.players.you())), body)
    }

    fn play_note(self, current: &CurrentGame) -> Option<String> {
        let game = current.game();
        if current.person_to_move() && !current.can_undo() {
            return Some(say!(self.text, "first-move-tip"));
        }
        let is_early = game.turns().len() <= OPENING_MOVES;
        Some(say!(self.text, "opening", name = opening_name(game).filter(|_| is_early)?))
    }

    /// The end of a game keeps the four places, so that a repeated tap cannot hit another button.
    fn play_controls(self, current: &CurrentGame) -> Vec<ControlView> {
        let is_over = current.game().position().is_over();
        let again = if is_over { "play-again" } else { "new-game" };
        vec![
            self.control(again, ControlIcon::NewGame, Command::Start(current.players))
                .primary_if(is_over),
            self.control("undo", ControlIcon::Undo, Command::Undo).enabled_if(current.can_undo()),
            self.control("redo", ControlIcon::Redo, Command::Redo).enabled_if(current.can_redo()),
            if is_over {
                self.control(
                    "review",
                    ControlIcon::Review,
                    Command::Open(Destination::ReviewCurrent),
                )
            } else {
                self.control("hint", ControlIcon::Hint, Command::Hint)
                    .enabled_if(current.person_to_move())
            },
        ]
    }
}
