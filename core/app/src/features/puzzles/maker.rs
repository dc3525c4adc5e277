//! Turns the mistakes that a review found into puzzles, whatever the player does meanwhile.

use std::collections::VecDeque;

use reversi_coach::{MoveReview, puzzle_from_any_mistake};
use serde::{Deserialize, Serialize};

use super::stored::{MOST_OWN_PUZZLES, OwnPuzzle, PuzzleProgress};
use crate::{
    contract::{Actor, Context, Facts, Need, News, Priority, Search, Searcher, Service},
    model::{GameId, HabitName},
};

#[derive(Default)]
pub(crate) struct PuzzleMaker {
    waiting: VecDeque<Batch>,
}

/// The mistakes of one game, the worst first.
struct Batch {
    id: u64,
    game: GameId,
    mistakes: Vec<MoveReview>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    #[serde(skip)]
    Made(Vec<OwnPuzzle>),
}

impl Actor for PuzzleMaker {
    type Stored = PuzzleProgress;
    type Message = Message;

    fn hear(&mut self, news: &News, cx: &mut Context<'_, Self>) {
        let (game, mistakes) = match news {
            News::MistakesFound(game, mistakes) => (game, mistakes),
            // A full list may have dropped them, solved or not, and they must not come back.
            News::MistakesRecalled(game, mistakes) if cx.stored().own.len() < MOST_OWN_PUZZLES => {
                (game, mistakes)
            }
            _ => return,
        };
        let is_new = |mistake: &&MoveReview| {
            cx.stored().own.iter().all(|own| own.puzzle.position != mistake.turn.before)
        };
        let mistakes: Vec<_> = mistakes.iter().filter(is_new).cloned().collect();
        if !mistakes.is_empty() {
            self.waiting.push_back(Batch { id: cx.fresh_id(), game: *game, mistakes });
            // A failure that the player never answered must not block every later game.
            cx.retry();
        }
    }

    fn needs(&self, _: &PuzzleProgress, _: Facts<'_>) -> Vec<Need<Message>> {
        let search = |batch: &Batch| {
            let job = FindPuzzle(batch.mistakes.clone());
            Need::search(("puzzle", batch.id), Priority::Background, job)
        };
        self.waiting.front().map(search).into_iter().collect()
    }

    fn update(&mut self, Message::Made(puzzles): Message, cx: &mut Context<'_, Self>) {
        let Some(Batch { game, .. }) = self.waiting.pop_front() else { return };
        // Each goes to the front, so the worst ends up first.
        let count = puzzles.into_iter().rev().map(|own| usize::from(cx.edit().add_own(own))).sum();
        if count > 0 {
            cx.tell(News::PuzzlesAdded { game, count });
        }
    }

    fn give_up(&mut self) {
        self.waiting.pop_front();
    }
}

impl Service for PuzzleMaker {}

pub(crate) struct FindPuzzle(pub(super) Vec<MoveReview>);

impl Search for FindPuzzle {
    type Message = Message;

    fn run(&self, Searcher { engine, stop, .. }: Searcher<'_>, report: &mut dyn FnMut(Message)) {
        let own = |mistake: &MoveReview| {
            let puzzle = puzzle_from_any_mistake(engine, mistake, stop)?;
            Some(OwnPuzzle { puzzle, habit: mistake.habit().map(HabitName) })
        };
        let puzzles = self.0.iter().filter_map(own).collect();
        if !stop.is_stopped() {
            report(Message::Made(puzzles));
        }
    }
}
