//! The game screen.

use reversi_rules::opening_name;
use reversi_text::{Catalogue, say};

use super::{CurrentGame, HintState, Message, Play};
use crate::{
    contract::{Command, Facts, Route, Screen, Ui},
    model::Opponent,
    parts::{
        board::{self, Picture, focus},
        controls::banner,
        lines::{Lines, lesson_link},
        phrases,
    },
    scene::{
        SceneBanner, SceneBannerKind, SceneBoardScreen, SceneControl, SceneIcon, SceneMark,
        SceneRow, SceneScreen,
    },
};

/// Past this many moves, the opening's name is old news.
const OPENING_MOVES: usize = 24;

impl Screen for Play {
    fn view(&self, stored: &Option<CurrentGame>, ui: Ui<'_, Message>) -> SceneScreen {
        let (text, title) = (ui.text(), ui.say("app-name"));
        let Some(current) = stored else { return ui.page(title, Vec::new()) };
        let lines = self.lines(current);
        let picture = self.picture(current, lines.as_ref(), ui.facts);
        let banner = self.banner(current, ui);
        // A banner takes the note's place, so that nothing is pushed aside.
        let note = note(current, text).filter(|_| banner.is_none());
        let name = |side| phrases::player(text, current.info().players, side);
        let mut screen = SceneBoardScreen {
            chips: board::chips(text, picture.position, name),
            board: board::playable(ui, &picture, Message::Tap),
            status: self.status(current, ui),
            detail: board::move_summary(text, &picture),
            banner,
            rows: note.map(|text| SceneRow::Paragraph { text }).into_iter().collect(),
            controls: controls(current, ui),
            timeline: None,
        };
        if let Some(lines) = lines {
            lines.add_to(&mut screen, ui, Message::Step);
        }
        let toolbar = vec![
            ui.control("level", SceneIcon::Level, Command::Open(Route::NewGame)),
            ui.control("menu", SceneIcon::Menu, Command::Open(Route::Home)),
        ];
        ui.board_screen(title, toolbar, screen)
    }
}

impl Play {
    fn picture<'a>(
        &'a self,
        current: &CurrentGame,
        lines: Option<&Lines<'a>>,
        facts: Facts<'_>,
    ) -> Picture<'a> {
        let scores = self.dot_scores.as_deref().filter(|_| facts.settings.dot_scores);
        let picture = Picture {
            position: current.game().position(),
            position_id: self.position_id,
            last_turn: current.game().turns().last().copied(),
            has_dots: current.person_to_move(),
            scores: scores.unwrap_or_default(),
            ..Picture::default()
        };
        let Some((hint, lines)) = self.shown_hint().zip(lines) else { return picture };
        let marks = vec![(SceneMark::Best, hint.square.into()), focus(hint.marks())];
        let picture = lines.draw_on(Picture { marks, ..picture });
        let is_on_hints_line = picture.numbered[0].square == hint.square;
        let still_playable = (lines.is_previewing() && is_on_hints_line).then_some(hint.square);
        Picture { still_playable, ..picture }
    }

    fn status(&self, current: &CurrentGame, ui: Ui<'_, Message>) -> String {
        let (text, you) = (ui.text(), current.info().players.you());
        let Some(side) = current.game().position().to_move() else { return ui.say("status-over") };
        match current.computer_to_move() {
            Some(_) if ui.is_stalled => ui.say("status-stalled"),
            Some(Opponent::Level(level)) => {
                say!(text, "status-thinking", level = level.to_string())
            }
            Some(Opponent::Rated(_)) => ui.say("status-rated-thinking"),
            None if matches!(self.hint, HintState::Wanted) && !ui.is_stalled => {
                ui.say("status-finding-hint")
            }
            None => say!(text, "status-to-move", who = phrases::who(side, you)),
        }
    }

    fn banner(&self, current: &CurrentGame, ui: Ui<'_, Message>) -> Option<SceneBanner> {
        let (text, you) = (ui.text(), current.info().players.you());
        if current.game().position().is_over() {
            return Some(result(current, ui.facts));
        }
        if let Some(hint) = self.shown_hint() {
            return Some(SceneBanner {
                link: hint.habit().map(|habit| lesson_link(ui, habit)),
                ..banner(SceneBannerKind::Coach, Some(ui.say("hint")), hint.sentence(text))
            });
        }
        let (_, passer) = self.pass_banner?;
        Some(banner(SceneBannerKind::Pass, None, phrases::pass(text, passer, you)))
    }
}

fn result(current: &CurrentGame, Facts { text, records, .. }: Facts<'_>) -> SceneBanner {
    let (players, end) = (current.info().players, current.game().position());
    let consequence = match current.info().counts_for() {
        Some((level, _)) if current.has_ended_before() => {
            phrases::tally(text, "result-record-repeated", records, level)
        }
        Some((level, _)) => phrases::tally(text, "result-record", records, level),
        None if players.level().is_some() => say!(text, "result-played-on"),
        None => say!(text, "result-two-players"),
    };
    let body = match phrases::empty_squares(text, end) {
        Some(count) => say!(text, "two-sentences", first = count, second = consequence),
        None => consequence,
    };
    let is_win = end.leader().is_some_and(|winner| players.is_person(winner));
    let kind = if is_win { SceneBannerKind::Success } else { SceneBannerKind::Outcome };
    banner(kind, Some(phrases::result(text, end, players.you())), body)
}

fn note(current: &CurrentGame, text: Catalogue) -> Option<String> {
    let game = current.game();
    if current.person_to_move() && !current.can_undo() {
        return Some(say!(text, "first-move-tip"));
    }
    let is_early = game.turns().len() <= OPENING_MOVES;
    Some(say!(text, "opening", name = is_early.then(|| opening_name(game))??))
}

/// The end of a game keeps the four places, so that a repeated tap cannot hit another button.
fn controls(current: &CurrentGame, ui: Ui<'_, Message>) -> Vec<SceneControl> {
    let is_over = current.game().position().is_over();
    let again = if is_over { "play-again" } else { "new-game" };
    vec![
        ui.control(again, SceneIcon::NewGame, Message::PlayAgain).primary_if(is_over),
        ui.control("undo", SceneIcon::Undo, Message::Undo).enabled_if(current.can_undo()),
        ui.control("redo", SceneIcon::Redo, Message::Redo).enabled_if(current.can_redo()),
        if is_over {
            ui.control("review", SceneIcon::Review, Message::Review)
        } else {
            ui.control("hint", SceneIcon::Hint, Message::Hint).enabled_if(current.person_to_move())
        },
    ]
}
