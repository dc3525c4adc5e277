//! The end of a game: who won, what that changed, and what its review has found.

use std::cmp::Ordering;

use reversi_coach::Verdict;
use reversi_engine::Level;
use reversi_rules::Side;
use reversi_text::{Catalogue, say};

use super::{CurrentGame, Message};
use crate::{
    contract::{Command, Facts, Route, Ui},
    model::{Players, RatingChange, Records, ReviewedGame},
    parts::{
        controls, phrases,
        story::{self, Course},
    },
    scene::{
        FigureView, SceneBanner, SceneBannerKind, SceneControl, SceneIcon, SceneLink, SceneResult,
        SceneRow,
    },
};

/// A figure, and the sentence that a screen reader says for it once it is known.
type Told = (FigureView, Option<String>);

pub(super) fn banner(current: &CurrentGame, ui: Ui<'_, Message>) -> SceneBanner {
    let (Facts { text, records, history, .. }, info) = (ui.facts, current.info());
    let (game, you) = (current.game(), info.players.you());
    let review = history.review_of(info, game);
    let digest = review.map(|review| &review.digest);

    let (change, change_spoken) = change(current, text, records).unzip();
    let (figures, figures_spoken): (Vec<_>, Vec<_>) =
        figures(review, you, text).into_iter().unzip();
    let spoken = change_spoken.into_iter().chain(figures_spoken).flatten();
    let course = Course::of(digest, game.turns().len());
    let mut graph = course.graph(text, you, |_| ui.action(Message::Review));
    let body = match digest {
        Some(digest) if digest.turning_point.is_some() => {
            story::what_decided(text, digest, Some(info), true)
        }
        Some(_) => ui.say("result-no-turning-point"),
        None => {
            graph.spoken = ui.say("result-graph-pending");
            ui.say("result-reviewing")
        }
    };

    let is_win = current.is_won_by_person();
    let kind = if is_win { SceneBannerKind::Success } else { SceneBannerKind::Outcome };
    let spoken = phrases::sentences(text, spoken);
    SceneBanner {
        link: next_level(current, records).map(|(level, person)| {
            let label = say!(text, "take-on-level", level = level.to_string());
            ui.labelled(label, Message::Challenge(Players::Computer { level, person }))
                .with_icon(SceneIcon::Opponent)
                .primary_if(true)
        }),
        result: Some(SceneResult { is_win, change, figures, spoken, graph: Some(graph) }),
        ..controls::banner(kind, Some(phrases::result(text, game.position(), you)), body)
    }
}

/// What goes under the banner: the puzzles that the game gave, and the small print.
pub(super) fn rows(
    current: &CurrentGame,
    puzzles_added: usize,
    ui: Ui<'_, Message>,
) -> Vec<SceneRow> {
    let puzzles = (puzzles_added > 0).then(|| {
        let label = say!(ui.text(), "result-puzzles-added", count = puzzles_added);
        let link = ui.screen_link(label, Command::Open(Route::OwnPuzzles(None)));
        SceneRow::from(SceneLink { icon: Some(SceneIcon::Puzzle), ..link })
    });
    let empty_squares = phrases::empty_squares(ui.text(), current.game().position());
    let notes = how_it_counts(current).map(|key| ui.say(key)).into_iter().chain(empty_squares);
    puzzles.into_iter().chain(notes.map(|text| SceneRow::Paragraph { text })).collect()
}

/// One step stands out: the next level if it is on offer, else the review of a defeat, else more.
pub(super) fn buttons(current: &CurrentGame, ui: Ui<'_, Message>) -> Vec<SceneControl> {
    let (is_win, is_offered) =
        (current.is_won_by_person(), next_level(current, ui.facts.records).is_some());
    vec![
        ui.control("review", SceneIcon::Review, Message::Review).primary_if(!is_win),
        ui.control("play-again", SceneIcon::NewGame, Message::PlayAgain)
            .primary_if(is_win && !is_offered),
        ui.control("undo", SceneIcon::Undo, Message::Undo).enabled_if(current.can_undo()),
    ]
}

/// The level whose record this game is in, and the run of wins there that this ending added to.
fn winning_run(current: &CurrentGame, records: &Records) -> Option<(Level, u32)> {
    let (level, _) = current.info().counts_for()?;
    let wins = records.convincing_run(level)?;
    (current.is_won_by_person() && !current.has_ended_before()).then_some((level, wins))
}

fn next_level(current: &CurrentGame, records: &Records) -> Option<(Level, Side)> {
    let (level, _) = winning_run(current, records)?;
    let above = Level::ALL.into_iter().skip_while(|&other| other != level).nth(1);
    above.zip(current.info().players.you())
}

/// The rating or the record that this game went into.
fn change(current: &CurrentGame, text: Catalogue, records: &Records) -> Option<Told> {
    if let Some(change) = current.rating_change() {
        return Some(rating_change(change, text));
    }
    let (level, _) = current.info().counts_for()?;
    let run = winning_run(current, records).map(|(_, wins)| wins);
    let about_run = |key| run.map(|wins| say!(text, key, wins = wins));
    let figure = FigureView {
        value: phrases::tally(text, "tally-short", records, level),
        caption: about_run("result-run").unwrap_or_else(|| say!(text, "tally-caption")),
    };
    let record = phrases::tally(text, "result-record", records, level);
    let spoken = [record].into_iter().chain(about_run("result-run-spoken"));
    Some((figure, Some(phrases::sentences(text, spoken))))
}

fn rating_change(change: RatingChange, text: Catalogue) -> Told {
    let direction = match change.points().cmp(&0) {
        Ordering::Greater => "up",
        Ordering::Equal => "same",
        Ordering::Less => "down",
    };
    let (before, after, points) =
        (change.before.points, change.after.points, change.points().abs());
    let tell = |key| {
        say!(text, key, direction = direction, before = before, after = after, points = points)
    };
    let figure =
        FigureView { value: tell("rating-change"), caption: tell("rating-change-caption") };
    (figure, Some(tell("rating-change-spoken")))
}

fn figures(review: Option<&ReviewedGame>, you: Option<Side>, text: Catalogue) -> Vec<Told> {
    let unknown = || say!(text, "figure-unknown");
    let accuracy = |side| {
        let (who, percent) = (phrases::who(side, you), review.and_then(|it| it.accuracy(side)));
        let tell = |key| percent.map(|it| say!(text, key, who = who.as_str(), percent = it));
        let caption = say!(text, "result-accuracy", who = who.as_str());
        (
            FigureView { value: tell("percent").unwrap_or_else(unknown), caption },
            tell("accuracy-spoken"),
        )
    };
    let Some(you) = you else { return vec![accuracy(Side::Black), accuracy(Side::White)] };
    let moves = |verdict, caption, sentence| {
        let count = review.map(|review| review.count(you, verdict));
        let value = count.map_or_else(unknown, |count| count.to_string());
        let caption = say!(text, caption, count = count.unwrap_or_default());
        (FigureView { value, caption }, count.map(|count| say!(text, sentence, count = count)))
    };
    vec![
        accuracy(you),
        moves(Verdict::Best, "result-best-moves", "result-best-moves-spoken"),
        moves(Verdict::Blunder, "result-blunders", "result-blunders-spoken"),
    ]
}

/// The key of a note, where the result counts otherwise than the player might think.
fn how_it_counts(current: &CurrentGame) -> Option<&'static str> {
    let info = current.info();
    match (info.players, current.rating_change()) {
        (Players::TwoPlayers, _) => None,
        (_, Some(change)) => change.after.is_provisional().then_some("result-provisional"),
        (Players::Rated { .. }, None) => Some("result-unrated"),
        _ if info.counts_for().is_none() => Some("result-played-on"),
        _ => current.has_ended_before().then_some("result-repeated"),
    }
}
