//! Turns the mistakes that a review found into puzzles, whatever the player does meanwhile.

use std::collections::VecDeque;

use reversi_coach::{MoveReview, Puzzle, puzzle_from_mistake};
use serde::{Deserialize, Serialize};

use super::stored::PuzzleProgress;
use crate::contract::{Actor, Context, Facts, Need, News, Priority, Search, Searcher, Service};

/// How many of a game's worst moves are tried. Most have no one clearly best answer.
const MOST_TRIED: usize = 10;

#[derive(Default)]
pub(crate) struct PuzzleMaker {
    /// The mistakes yet to be tried, each with an id.
    waiting: VecDeque<(u64, MoveReview)>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    #[serde(skip)]
    Tried(Option<Puzzle>),
}

impl Actor for PuzzleMaker {
    type Stored = PuzzleProgress;
    type Message = Message;

    fn hear(&mut self, news: &News, cx: &mut Context<'_, Self>) {
        if let News::MistakesFound(_, mistakes) = news {
            let worst = mistakes.iter().take(MOST_TRIED);
            self.waiting.extend(worst.map(|mistake| (cx.fresh_id(), mistake.clone())));
            // A failure that the player never answered must not block every later game.
            cx.retry();
        }
    }

    fn needs(&self, _: &PuzzleProgress, _: Facts<'_>) -> Vec<Need<Message>> {
        let search = |(id, mistake): &(u64, MoveReview)| {
            Need::search(("puzzle", *id), Priority::Background, FindPuzzle(mistake.clone()))
        };
        self.waiting.front().map(search).into_iter().collect()
    }

    fn update(&mut self, Message::Tried(puzzle): Message, cx: &mut Context<'_, Self>) {
        self.waiting.pop_front();
        if let Some(puzzle) = puzzle {
            cx.edit().add_own(puzzle);
        }
    }

    fn give_up(&mut self) {
        self.waiting.pop_front();
    }
}

impl Service for PuzzleMaker {}

pub(crate) struct FindPuzzle(MoveReview);

impl Search for FindPuzzle {
    type Message = Message;

    fn run(&self, Searcher { engine, stop, .. }: Searcher<'_>, report: &mut dyn FnMut(Message)) {
        report(Message::Tried(puzzle_from_mistake(engine, &self.0, stop)));
    }
}
