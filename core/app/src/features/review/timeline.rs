//! Who was ahead, move by move, and the strip of moves with their verdicts.

use reversi_coach::MoveReview;
use reversi_text::{Catalogue, say};

use super::{Message, Review};
use crate::{
    contract::Ui,
    parts::{
        board::certainty,
        charts::{Lead, lead_graph},
        phrases,
    },
    scene::{SceneGraph, SceneIcon, SceneTimeline, SceneTimelineMove},
};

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
        let leads = (0..=self.reviews.len()).map(|moves| Lead {
            for_black: self.black_lead_after(moves),
            is_key_moment: self.is_moment(moves),
            action: ui.action(Message::GoTo(moves)),
        });
        lead_graph(ui.text(), leads, self.you(), self.cursor)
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
