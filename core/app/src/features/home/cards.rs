//! The cards that lead to a game or to today's puzzle.

use std::cmp::Ordering;

use reversi_engine::Level;
use reversi_rules::{Game, Position, Side};
use reversi_text::{Catalogue, say};

use super::Message;
use crate::{
    contract::{Command, Facts, Route, Ui},
    model::{Opponent, Players},
    parts::{
        cards::{card, thumbnail},
        phrases,
    },
    scene::{SceneCard, SceneCardTone, SceneIcon},
};

/// The game to go on with, the one that was last finished, or a first one.
pub(super) fn game(ui: Ui<'_, Message>) -> SceneCard {
    let Some((info, game)) = ui.facts.overview.game() else { return first_game(ui) };
    let (text, players, position) = (ui.text(), info.players, game.position());
    let card = match position.to_move() {
        Some(side) => unfinished_game(players, game, side, ui),
        None => SceneCard {
            detail: Some(against(text, players)),
            ..card(
                SceneCardTone::Plain,
                ui.say("home-last-game"),
                phrases::result(text, position, players.you()),
            )
        }
        .with_controls(vec![ui.button("home-see-result", Message::ShowGame)]),
    };
    SceneCard { thumbnail: Some(thumbnail(position)), ..card }
}

fn unfinished_game(players: Players, game: &Game, side: Side, ui: Ui<'_, Message>) -> SceneCard {
    let text = ui.text();
    let turn = say!(text, "status-to-move", who = phrases::who(side, players.you()));
    SceneCard {
        detail: Some(say!(text, "home-move-number", number = game.turns().len() + 1)),
        ..card(SceneCardTone::Hero, turn, against(text, players))
    }
    .with_controls(vec![ui.button("continue", Message::ShowGame).primary_if(true)])
}

fn first_game(ui: Ui<'_, Message>) -> SceneCard {
    let level = ui.facts.records.level_to_try().unwrap_or(Level::Master);
    let players = Players::Computer { level, person: Side::Black };
    SceneCard {
        thumbnail: Some(thumbnail(Position::START)),
        ..card(SceneCardTone::Hero, ui.say("home-first-game"), against(ui.text(), players))
    }
    .with_controls(vec![ui.button("home-play", Message::Play(players)).primary_if(true)])
}

fn against(text: Catalogue, players: Players) -> String {
    match players.opponent() {
        Some(Opponent::Level(level)) => say!(text, "home-against-level", level = level.to_string()),
        Some(Opponent::Rated(it)) => say!(text, "home-against-rated", rating = it.rating()),
        None => say!(text, "two-players"),
    }
}

/// It is the next step once there is no game to go on with.
pub(super) fn rated_game(ui: Ui<'_, Message>) -> SceneCard {
    let Facts { text, records, history, overview, today, .. } = ui.facts;
    let is_next = overview.game().is_some_and(|(_, game)| game.position().is_over());
    let tone = if is_next { SceneCardTone::Hero } else { SceneCardTone::Plain };
    let unrated = SceneCard {
        detail: Some(ui.say("home-unrated-detail")),
        icon: Some(SceneIcon::Rated),
        action: Some(ui.action(Message::PlayRated)),
        ..card(tone, ui.say("rated-game"), ui.say("home-unrated"))
    };
    let rating = records.rating();
    if rating.games == 0 {
        return unrated;
    }
    let change = history.ratings.change_in_week(rating, today);
    let week = match change.map(|points| points.cmp(&0)) {
        Some(Ordering::Greater) => "up",
        Some(Ordering::Equal) => "level",
        Some(Ordering::Less) => "down",
        None => "unplayed",
    };
    let points = change.unwrap_or_default().abs();
    let tell = |key| Some(say!(text, key, rating = rating.points, week = week, points = points));
    SceneCard {
        title: rating.points.to_string(),
        is_figure: true,
        detail: tell("home-rating-week"),
        spoken: tell("home-rating-spoken"),
        ..unrated
    }
}

pub(super) fn new_game(ui: Ui<'_, Message>) -> SceneCard {
    SceneCard {
        detail: Some(ui.say("home-new-game-detail")),
        icon: Some(SceneIcon::Opponent),
        action: Some(ui.action(Command::Open(Route::NewGame))),
        ..card(SceneCardTone::Plain, ui.say("new-game"), ui.say("home-new-game"))
    }
}
