//! Who was ahead, move by move, and the strip of moves with their verdicts.

use reversi_coach::MoveReview;
use reversi_engine::Score;
use reversi_rules::Side;
use reversi_text::{Catalogue, say};

use super::{Message, Review};
use crate::{
    contract::Ui,
    parts::{board::certainty, phrases},
    scene::{
        SceneGraph, SceneGraphPoint, SceneGraphTick, SceneIcon, SceneTimeline, SceneTimelineMove,
    },
};

/// The lead in discs at half the graph's height. Small leads decide games, so they get the room.
const HALF_HEIGHT_LEAD: f64 = 12.0;
/// The lead that the scale marks for each side.
const MARKED_LEAD: i32 = 20;

impl Review {
    /// None for a position without moves.
    pub(super) fn timeline(&self, ui: Ui<'_, Message>) -> Option<SceneTimeline> {
        let end = self.reviews.len();
        let go_to = |key, icon, moves| {
            ui.control(key, icon, Message::GoTo(moves)).enabled_if(moves != self.cursor)
        };
        (end > 0).then(|| SceneTimeline {
            graph: self.graph(ui),
            moves_label: ui.say("review-moves"),
            moves: (0..end).map(|index| self.strip_move(ui, index)).collect(),
            first: go_to("first-move", SceneIcon::First, 0),
            last: go_to("summary", SceneIcon::Last, end),
        })
    }

    fn strip_move(&self, ui: Ui<'_, Message>, index: usize) -> SceneTimelineMove {
        let (text, turn, review) = (ui.text(), &self.game.turns()[index], &self.reviews[index]);
        let sign = review.as_ref().map(|review| review.verdict.to_string()).unwrap_or_default();
        let square = turn.square.to_string();
        SceneTimelineMove {
            label: say!(text, "strip-move", number = index + 1, square = square, verdict = sign),
            spoken: phrases::listed_move(text, index, turn, self.you_at(index)),
            verdict: review.as_ref().map(|review| verdict(text, review)),
            is_error: review.as_ref().is_some_and(|review| review.verdict.is_error()),
            action: ui.action(Message::GoTo(index)),
        }
    }

    fn graph(&self, ui: Ui<'_, Message>) -> SceneGraph {
        let (text, top) = (ui.text(), self.you().unwrap_or(Side::Black));
        let sign = if top == Side::Black { 1.0 } else { -1.0 };
        let point = |moves| {
            let (lead, is_key_moment) = (self.black_lead_after(moves), self.is_moment(moves));
            SceneGraphPoint {
                height: lead.map(|lead| height(sign * f64::from(lead.discs()))),
                is_exact: lead.is_some_and(Score::is_exact),
                is_key_moment,
                action: ui.action(Message::GoTo(moves)),
            }
        };
        let points: Vec<SceneGraphPoint> = (0..=self.reviews.len()).map(point).collect();
        let heights = || points.iter().skip(1).filter_map(|point| point.height);
        let who = |side| phrases::who(side, self.you());
        let [top_label, bottom_label] =
            [top, !top].map(|it| say!(text, "graph-ahead", who = who(it)));
        let spoken = say!(
            text,
            "graph-spoken",
            top = top_label.as_str(),
            above = heights().filter(|&height| height > 0.0).count(),
            bottom = bottom_label.as_str(),
            below = heights().filter(|&height| height < 0.0).count()
        );
        let tick = |(who, lead): (String, i32)| SceneGraphTick {
            height: height(lead.into()),
            label: say!(text, "graph-tick", who = who, discs = lead.abs()),
        };
        let leads = [(who(top), MARKED_LEAD), ("nobody".to_owned(), 0), (who(!top), -MARKED_LEAD)];
        let (scale, cursor) = (leads.map(tick).into(), self.cursor as i32);
        SceneGraph { points, cursor, scale, top_label, bottom_label, spoken }
    }
}

fn height(discs: f64) -> f64 {
    (discs / (discs.abs() + HALF_HEIGHT_LEAD) * (1.0 + HALF_HEIGHT_LEAD / 64.0)).clamp(-1.0, 1.0)
}

fn verdict(text: Catalogue, review: &MoveReview) -> String {
    let verdict = review.verdict.label(text);
    if review.loss == 0 {
        return verdict;
    }
    let certainty = certainty(review.exact);
    say!(text, "review-loss", verdict = verdict, discs = review.loss, certainty = certainty)
}
