//! The review screen.

use reversi_coach::{MoveReview, Verdict};
use reversi_engine::Score;
use reversi_rules::{Side, SquareSet, Turn, opening_name};
use reversi_text::say;

use super::{
    Presenter,
    board::{Picture, certainty, focus},
    parts::{banner, meter},
};
use crate::{
    BannerKind, BannerView, BoardScreenView, ControlIcon, ControlView, LeadGraphView,
    LeadPointView, LinkView, PageRow, ScreenView, SquareMark,
    flow::{Command, Origin, ReviewState},
    phrases,
};

/// The lead in discs at half the graph's height. Small leads decide games, so they get the room.
const HALF_HEIGHT_LEAD: f64 = 12.0;

impl Presenter<'_> {
    pub(super) fn review(self, state: &ReviewState) -> ScreenView {
        let picture = Picture {
            position: state.position(),
            position_id: state.position_id,
            last_turn: state.last_turn().copied(),
            has_dots: true,
            marks: discussed(state).map(|(turn, review)| marks(turn, review)).unwrap_or_default(),
            ..Picture::default()
        };
        let screen = BoardScreenView {
            chips: self.chips(picture.position, |side| self.reviewed_name(&state.origin, side)),
            board: self.board(&picture),
            status: self.review_status(state),
            detail: self.standing(state).unwrap_or_else(|| self.move_summary(&picture)),
            banner: Some(self.review_banner(state)),
            rows: self.review_rows(state),
            controls: self.review_controls(state),
        };
        let mut toolbar = vec![
            self.control("copy", ControlIcon::Copy, Command::Copy),
            self.control("share", ControlIcon::Share, Command::Share),
        ];
        if matches!(state.origin, Origin::Past(..)) {
            toolbar.push(self.control("delete", ControlIcon::Delete, Command::DeleteGame));
        }
        self.board_screen(say!(self.text, "review"), toolbar, screen)
    }

    fn reviewed_name(self, origin: &Origin, side: Side) -> String {
        match origin {
            Origin::Current(players) | Origin::Past(_, players) => self.player_name(*players, side),
            Origin::Imported { black, white } => {
                let name = if side == Side::Black { black } else { white };
                name.clone().unwrap_or_else(|| phrases::side(self.text, side))
            }
        }
    }

    fn review_status(self, state: &ReviewState) -> String {
        let (text, you) = (self.text, state.you());
        match (discussed(state), state.position().to_move()) {
            (Some((turn, _)), _) if state.tried.is_empty() => {
                self.move_title("review-move", state, state.cursor, turn)
            }
            (Some((turn, _)), _) => self.move_title("review-tried", state, state.cursor, turn),
            (None, Some(side)) => say!(text, "status-to-move", who = phrases::who(side, you)),
            (None, None) => phrases::result(text, state.position(), you),
        }
    }

    fn move_title(self, key: &str, state: &ReviewState, index: usize, turn: &Turn) -> String {
        let who = phrases::who(turn.side(), state.you());
        say!(self.text, key, number = index + 1, who = who, square = turn.square.to_string())
    }

    /// Who is ahead on the board on show, once the coach knows.
    fn standing(self, state: &ReviewState) -> Option<String> {
        if state.position().is_over() {
            return None;
        }
        let black_lead = match state.tried.last() {
            Some((turn, review)) => for_black(review.as_ref()?.played_score, turn.side()),
            None => black_lead_after(state, state.cursor)?,
        };
        let discs = black_lead.discs().round() as i32;
        let leader = if discs > 0 { Side::Black } else { Side::White };
        let who = if discs == 0 { "nobody".to_owned() } else { phrases::who(leader, state.you()) };
        let is_before_move = state.tried.is_empty() && state.cursor < state.reviews.len();
        let key = match (is_before_move, black_lead.is_exact()) {
            (true, true) => "standing-before-exact",
            (true, false) => "standing-before-estimate",
            (false, true) => "standing-exact",
            (false, false) => "standing-estimate",
        };
        Some(say!(self.text, key, who = who, discs = discs.abs()))
    }

    fn review_banner(self, state: &ReviewState) -> BannerView {
        let text = self.text;
        let key = match discussed(state) {
            Some((_, Some(review))) => {
                let kind = match review.verdict {
                    Verdict::Best => BannerKind::Success,
                    verdict if verdict.is_error() => BannerKind::Setback,
                    _ => BannerKind::Coach,
                };
                return banner(
                    kind,
                    Some(self.verdict(review)),
                    review.sentence(text, state.you()),
                );
            }
            _ if self.is_stalled() && (!state.is_complete() || !state.tried.is_empty()) => {
                "coach-stalled"
            }
            Some(_) if state.is_analysing || !state.tried.is_empty() => "review-looking",
            None if state.reviews.is_empty() => "review-position",
            None if state.is_complete() && !state.game.position().is_over() => "review-unfinished",
            None if state.is_complete() && state.moments.is_empty() => "review-no-moments",
            None if state.is_complete() => "review-ready",
            None if state.is_analysing => "review-working",
            _ => "review-stopped",
        };
        banner(BannerKind::Coach, None, say!(text, key, count = state.moments.len()))
    }

    fn verdict(self, review: &MoveReview) -> String {
        let verdict = review.verdict.label(self.text);
        if review.loss == 0 {
            return verdict;
        }
        say!(
            self.text,
            "review-loss",
            verdict = verdict,
            discs = review.loss,
            certainty = certainty(review.exact)
        )
    }

    fn review_rows(self, state: &ReviewState) -> Vec<PageRow> {
        let (turns, mut rows) = (state.game.turns(), Vec::new());
        if turns.is_empty() {
            return rows;
        }
        if !state.is_complete() {
            let done = state.reviews.iter().flatten().count();
            let label = say!(self.text, "review-progress", done = done, total = turns.len());
            let is_running = state.is_analysing && !self.is_stalled();
            let control = self.button(
                if is_running { "cancel" } else { "continue" },
                Command::SetAnalysing(!is_running),
            );
            rows.push(meter(label, done, turns.len(), Some(control)));
        }
        rows.push(PageRow::Graph { graph: self.lead_graph(state) });

        let link = |key, index: usize, detail| {
            let label = self.move_title(key, state, index, &turns[index]);
            let is_selected = index == state.cursor;
            PageRow::from(LinkView {
                detail,
                is_selected,
                ..self.link(label, Command::GoTo(index))
            })
        };
        if !state.moments.is_empty() {
            let is_over = state.game.position().is_over();
            rows.push(self.heading(if is_over {
                "review-moments"
            } else {
                "review-moments-so-far"
            }));
            rows.extend(state.moments.iter().map(|&index| {
                let story = state.reviews[index]
                    .as_ref()
                    .map(|review| review.sentence(self.text, state.you()));
                link("review-move", index, story)
            }));
        }
        rows.push(self.heading("review-moves"));
        if let Some(name) = opening_name(&state.game) {
            rows.push(PageRow::Paragraph { text: say!(self.text, "opening", name = name) });
        }
        let verdicts =
            state.reviews.iter().map(|review| review.as_ref().map(|review| self.verdict(review)));
        rows.extend(
            verdicts.enumerate().map(|(index, verdict)| link("review-list-move", index, verdict)),
        );
        rows
    }

    fn lead_graph(self, state: &ReviewState) -> LeadGraphView {
        let (text, top) = (self.text, state.you().unwrap_or(Side::Black));
        let sign = if top == Side::Black { 1.0 } else { -1.0 };
        let point = |moves| {
            let lead = black_lead_after(state, moves);
            let discs = lead.map(|lead| sign * f64::from(lead.discs()));
            LeadPointView {
                height: discs
                    .map(|discs| {
                        discs / (discs.abs() + HALF_HEIGHT_LEAD) * (1.0 + HALF_HEIGHT_LEAD / 64.0)
                    })
                    .map(|height| height.clamp(-1.0, 1.0)),
                is_exact: lead.is_some_and(Score::is_exact),
                is_key_moment: state.moments.contains(&moves),
                action: Command::GoTo(moves).on(self.id),
            }
        };
        let points: Vec<LeadPointView> = (0..=state.reviews.len()).map(point).collect();
        let ahead = |sign: f64| {
            points
                .iter()
                .skip(1)
                .filter(|point| point.height.is_some_and(|height| height * sign > 0.0))
                .count()
        };
        let label = |side| say!(text, "graph-ahead", who = phrases::who(side, state.you()));
        let (top_label, bottom_label) = (label(top), label(!top));
        let spoken = say!(
            text,
            "graph-spoken",
            top = top_label.as_str(),
            above = ahead(1.0),
            bottom = bottom_label.as_str(),
            below = ahead(-1.0)
        );
        LeadGraphView { points, cursor: state.cursor as i32, top_label, bottom_label, spoken }
    }

    fn review_controls(self, state: &ReviewState) -> Vec<ControlView> {
        let cursor = state.cursor;
        let play_on = self
            .control("play-on", ControlIcon::Play, Command::PlayOn)
            .enabled_if(!state.position().is_over());
        if !state.tried.is_empty() {
            return vec![
                self.control("undo", ControlIcon::Undo, Command::Undo),
                self.control("back-to-game", ControlIcon::Review, Command::GoTo(cursor))
                    .primary_if(true),
                play_on,
            ];
        }
        let moment = state.moments.iter().find(|&&index| index > cursor).or(state.moments.first());
        vec![
            self.control(
                "previous",
                ControlIcon::Previous,
                Command::GoTo(cursor.saturating_sub(1)),
            )
            .enabled_if(cursor > 0),
            self.control("next", ControlIcon::Next, Command::GoTo(cursor + 1))
                .enabled_if(cursor < state.reviews.len()),
            self.control(
                "key-move",
                ControlIcon::Hint,
                Command::GoTo(moment.copied().unwrap_or(cursor)),
            )
            .enabled_if(moment.is_some())
            .primary_if(true),
            play_on,
        ]
    }
}

/// The move that the screen talks about: the last one tried, or else the game's next.
fn discussed(state: &ReviewState) -> Option<(&Turn, Option<&MoveReview>)> {
    match state.tried.last() {
        Some((turn, review)) => Some((turn, review.as_ref())),
        None => Some((state.game.turns().get(state.cursor)?, state.reviews[state.cursor].as_ref())),
    }
}

fn marks(turn: &Turn, review: Option<&MoveReview>) -> Vec<(SquareMark, SquareSet)> {
    let played = SquareSet::from(turn.square);
    let Some(review) = review else { return vec![(SquareMark::Focus, played)] };
    let played_mark =
        if review.verdict.is_error() { SquareMark::Mistake } else { SquareMark::Focus };
    let best = if review.verdict == Verdict::Best { played } else { review.best.into() };
    vec![
        (SquareMark::Best, best),
        (played_mark, played),
        (SquareMark::Reply, review.reply.into_iter().collect()),
        focus(review.marks()),
    ]
}

fn black_lead_after(state: &ReviewState, moves: usize) -> Option<Score> {
    match state.reviews.get(moves) {
        Some(next) => next.as_ref().map(|next| for_black(next.best_score, next.turn.side())),
        None => state
            .reviews
            .last()?
            .as_ref()
            .map(|last| for_black(last.played_score, last.turn.side())),
    }
}

fn for_black(score: Score, mover: Side) -> Score {
    if mover == Side::Black { score } else { -score }
}
