//! The review screen.

use reversi_coach::{MoveReview, Verdict};
use reversi_rules::{Side, SquareSet, Turn, opening_name};
use reversi_text::{Catalogue, say};

use super::{Message, Review, for_black, graph};
use crate::{
    contract::{Origin, Screen, Ui},
    parts::{
        board::{self, Picture, certainty, focus},
        controls::{banner, meter},
        phrases,
    },
    scene::{
        SceneBanner, SceneBannerKind, SceneBoardScreen, SceneControl, SceneIcon, SceneLink,
        SceneMark, SceneRow, SceneScreen,
    },
};

/// A move that the screen talks about.
#[derive(Clone, Copy)]
struct Discussed<'a> {
    turn: &'a Turn,
    review: Option<&'a MoveReview>,
    you: Option<Side>,
}

impl Screen for Review {
    fn view(&self, (): &(), ui: Ui<'_, Message>) -> SceneScreen {
        let text = ui.text();
        let picture = Picture {
            position: self.position(),
            position_id: self.position_id,
            last_turn: self.last_turn().copied(),
            has_dots: true,
            marks: self.discussed().map(Discussed::marks).unwrap_or_default(),
            ..Picture::default()
        };
        let screen = SceneBoardScreen {
            chips: board::chips(text, picture.position, |side| self.name(text, side)),
            board: board::playable(ui, &picture, Message::Tap),
            status: self.status(text),
            detail: self.standing(text).unwrap_or_else(|| board::move_summary(text, &picture)),
            banner: Some(self.banner(ui)),
            rows: self.rows(ui),
            controls: self.controls(ui),
        };
        let mut toolbar = vec![
            ui.control("copy", SceneIcon::Copy, Message::Copy),
            ui.control("share", SceneIcon::Share, Message::Share),
        ];
        if matches!(self.origin, Origin::Past(_)) {
            toolbar.push(ui.control("delete", SceneIcon::Delete, Message::AskToDelete));
        }
        ui.board_screen(ui.say("review"), toolbar, screen)
    }
}

impl Review {
    /// The last move tried, or else the game's next.
    fn discussed(&self) -> Option<Discussed<'_>> {
        match self.tried.last() {
            Some((turn, review)) => {
                Some(Discussed { turn, review: review.as_ref(), you: self.you() })
            }
            None => (self.cursor < self.reviews.len()).then(|| self.game_move(self.cursor)),
        }
    }

    fn game_move(&self, index: usize) -> Discussed<'_> {
        let (turn, review) = (&self.game.turns()[index], self.reviews[index].as_ref());
        Discussed { turn, review, you: self.you_at(index) }
    }

    fn name(&self, text: Catalogue, side: Side) -> String {
        match &self.origin {
            Origin::InPlay(info) => phrases::player(text, info.players, side),
            Origin::Past(filed) => phrases::player(text, filed.past.info.players, side),
            Origin::Imported { black, white } => {
                let name = if side == Side::Black { black } else { white };
                name.clone().unwrap_or_else(|| phrases::side(text, side))
            }
        }
    }

    fn status(&self, text: Catalogue) -> String {
        let key = if self.tried.is_empty() { "review-move" } else { "review-tried" };
        match (self.discussed(), self.position().to_move()) {
            (Some(discussed), _) => discussed.title(text, key, self.cursor),
            (None, Some(side)) => {
                say!(text, "status-to-move", who = phrases::who(side, self.you()))
            }
            (None, None) => phrases::result(text, self.position(), self.you()),
        }
    }

    /// Who is ahead on the board on show, once the coach knows.
    fn standing(&self, text: Catalogue) -> Option<String> {
        if self.position().is_over() {
            return phrases::empty_squares(text, self.position());
        }
        let black_lead = match self.tried.last() {
            Some((turn, review)) => for_black(review.as_ref()?.played_score, turn),
            None => self.black_lead_after(self.cursor)?,
        };
        let discs = black_lead.discs().round() as i32;
        let leader = if discs > 0 { Side::Black } else { Side::White };
        let you = self.discussed().map_or(self.you(), |discussed| discussed.you);
        let who = if discs == 0 { "nobody".to_owned() } else { phrases::who(leader, you) };
        let is_before_move = self.tried.is_empty() && self.cursor < self.reviews.len();
        let is_wipe_out = black_lead.is_exact() && discs.abs() == 64;
        let key = match (is_before_move, black_lead.is_exact()) {
            (true, _) if is_wipe_out => "standing-before-wipe-out",
            (false, _) if is_wipe_out => "standing-wipe-out",
            (true, true) => "standing-before-exact",
            (true, false) => "standing-before-estimate",
            (false, true) => "standing-exact",
            (false, false) => "standing-estimate",
        };
        Some(say!(text, key, who = who, discs = discs.abs()))
    }

    fn banner(&self, ui: Ui<'_, Message>) -> SceneBanner {
        let (text, discussed) = (ui.text(), self.discussed());
        if let Some(Discussed { review: Some(review), you, .. }) = discussed {
            let kind = match review.verdict {
                Verdict::Best => SceneBannerKind::Success,
                Verdict::Good | Verdict::Forced => SceneBannerKind::Coach,
                Verdict::Inaccuracy | Verdict::Mistake | Verdict::Blunder => {
                    SceneBannerKind::Setback
                }
            };
            return banner(kind, Some(verdict(text, review)), review.sentence(text, you));
        }
        // With no move to discuss, the board is the game's last, and has dots unless that is over.
        let is_over = self.game.position().is_over();
        let key = match discussed {
            _ if ui.is_stalled => "coach-stalled",
            Some(_) if self.is_analysing || !self.tried.is_empty() => "review-looking",
            None if self.reviews.is_empty() && is_over => "review-final-position",
            None if self.reviews.is_empty() => "review-position",
            None if self.is_complete() && !is_over => "review-unfinished",
            None if self.is_complete() && self.moments.is_empty() => "review-no-moments",
            None if self.is_complete() => "review-ready",
            None if self.is_analysing => "review-working",
            Some(_) | None => "review-stopped",
        };
        banner(SceneBannerKind::Coach, None, say!(text, key, count = self.moments.len()))
    }

    fn rows(&self, ui: Ui<'_, Message>) -> Vec<SceneRow> {
        let (text, total, mut rows) = (ui.text(), self.reviews.len(), Vec::new());
        if total == 0 {
            return rows;
        }
        if !self.is_complete() {
            let done = self.reviews.iter().flatten().count();
            let label = say!(text, "review-progress", done = done, total = total);
            let is_running = self.is_analysing && !ui.is_stalled;
            let key = if is_running { "cancel" } else { "continue" };
            rows.push(meter(
                label,
                done,
                total,
                Some(ui.button(key, Message::SetAnalysing(!is_running))),
            ));
        }
        rows.push(SceneRow::Graph { graph: graph::lead(self, ui) });

        let link = |key, index: usize, detail: &dyn Fn(&MoveReview) -> String| {
            let game_move = self.game_move(index);
            SceneRow::from(SceneLink {
                detail: game_move.review.map(detail),
                is_selected: index == self.cursor,
                ..ui.link(game_move.title(text, key, index), Message::GoTo(index))
            })
        };
        if !self.moments.is_empty() {
            let is_over = self.game.position().is_over();
            rows.push(ui.heading(if is_over { "review-moments" } else { "review-moments-so-far" }));
            rows.extend(self.moments.iter().map(|&index| {
                link("review-move", index, &|review| review.sentence(text, self.you_at(index)))
            }));
        }
        rows.push(ui.heading("review-moves"));
        if let Some(name) = opening_name(&self.game) {
            rows.push(SceneRow::Paragraph { text: say!(text, "opening", name = name) });
        }
        rows.extend(
            (0..total)
                .map(|index| link("review-list-move", index, &|review| verdict(text, review))),
        );
        rows
    }

    fn controls(&self, ui: Ui<'_, Message>) -> Vec<SceneControl> {
        let cursor = self.cursor;
        let go_to = |key, icon, moves| ui.control(key, icon, Message::GoTo(moves));
        let play_on = ui
            .control("play-on", SceneIcon::Play, Message::PlayOn)
            .enabled_if(!self.position().is_over());
        if !self.tried.is_empty() {
            return vec![
                ui.control("undo", SceneIcon::Undo, Message::Undo),
                go_to("back-to-game", SceneIcon::Review, cursor).primary_if(true),
                play_on,
            ];
        }
        let moment = self.moments.iter().find(|&&index| index > cursor).or(self.moments.first());
        vec![
            go_to("previous", SceneIcon::Previous, cursor.saturating_sub(1)).enabled_if(cursor > 0),
            go_to("next", SceneIcon::Next, cursor + 1).enabled_if(cursor < self.reviews.len()),
            go_to("key-move", SceneIcon::Hint, moment.copied().unwrap_or(cursor))
                .enabled_if(moment.is_some())
                .primary_if(true),
            play_on,
        ]
    }
}

impl Discussed<'_> {
    fn title(self, text: Catalogue, key: &str, index: usize) -> String {
        let who = phrases::who(self.turn.side(), self.you);
        say!(text, key, number = index + 1, who = who, square = self.turn.square.to_string())
    }

    fn marks(self) -> Vec<(SceneMark, SquareSet)> {
        let played = SquareSet::from(self.turn.square);
        let Some(review) = self.review else { return vec![(SceneMark::Focus, played)] };
        let played_mark =
            if review.verdict.is_error() { SceneMark::Mistake } else { SceneMark::Focus };
        let best = if review.verdict == Verdict::Best { played } else { review.best.into() };
        vec![
            (SceneMark::Best, best),
            (played_mark, played),
            (SceneMark::Reply, review.reply.into_iter().collect()),
            focus(review.marks()),
        ]
    }
}

fn verdict(text: Catalogue, review: &MoveReview) -> String {
    let verdict = review.verdict.label(text);
    if review.loss == 0 {
        return verdict;
    }
    let certainty = certainty(review.exact);
    say!(text, "review-loss", verdict = verdict, discs = review.loss, certainty = certainty)
}
