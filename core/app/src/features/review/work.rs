use reversi_coach::review_move;
use reversi_rules::Turn;

use super::Message;
use crate::contract::{Search, Searcher};

pub(crate) enum Job {
    /// The moves of the game that have no review yet, with their indices.
    Game(Vec<(usize, Turn)>),
    Tried(Turn),
}

impl Search for Job {
    type Message = Message;

    fn run(&self, Searcher { engine, stop, .. }: Searcher<'_>, report: &mut dyn FnMut(Message)) {
        match self {
            // The end comes first, since it is quickest.
            Self::Game(missing) => {
                for (index, turn) in missing.iter().rev() {
                    let Some(review) = review_move(engine, turn, stop) else { return };
                    report(Message::Reviewed(*index, review));
                }
            }
            Self::Tried(turn) => {
                review_move(engine, turn, stop)
                    .map(Message::TriedReviewed)
                    .into_iter()
                    .for_each(report);
            }
        }
    }
}
