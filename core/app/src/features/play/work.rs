use rand::{SeedableRng, rngs::StdRng};
use reversi_coach as coach;
use reversi_engine::Level;
use reversi_rules::Position;

use super::Message;
use crate::contract::{Search, Searcher};

pub(crate) enum Job {
    Reply(Position, Level),
    Hint(Position),
    ScoreDots(Position),
}

impl Search for Job {
    type Message = Message;

    fn run(&self, Searcher { engine, stop, seed }: Searcher<'_>, report: &mut dyn FnMut(Message)) {
        let found = match *self {
            Self::Reply(position, level) => {
                let mut rng = StdRng::seed_from_u64(seed);
                engine.choose_move(level, position.board(), &mut rng, stop).map(Message::ReplyFound)
            }
            Self::Hint(position) => coach::hint(engine, position, stop).map(Message::HintFound),
            Self::ScoreDots(position) => {
                coach::score_dots(engine, position, stop).map(Message::DotsScored)
            }
        };
        found.into_iter().for_each(report);
    }
}
