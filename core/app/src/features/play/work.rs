use rand::{SeedableRng, rngs::StdRng};
use reversi_coach as coach;
use reversi_rules::Position;

use super::Message;
use crate::{
    contract::{Search, Searcher},
    model::Opponent,
};

pub(crate) enum Job {
    Reply(Position, Opponent),
    Hint(Position),
    ScoreDots(Position),
}

impl Search for Job {
    type Message = Message;

    fn run(&self, Searcher { engine, stop, seed }: Searcher<'_>, report: &mut dyn FnMut(Message)) {
        let found = match *self {
            Self::Reply(position, opponent) => {
                let (board, rng) = (position.board(), &mut StdRng::seed_from_u64(seed));
                let square = match opponent {
                    Opponent::Level(level) => engine.choose_move(level, board, rng, stop),
                    Opponent::Rated(strength) => {
                        engine.choose_rated_move(strength, board, rng, stop)
                    }
                };
                square.map(Message::ReplyFound)
            }
            Self::Hint(position) => coach::hint(engine, position, stop).map(Message::HintFound),
            Self::ScoreDots(position) => {
                coach::score_dots(engine, position, stop).map(Message::DotsScored)
            }
        };
        found.into_iter().for_each(report);
    }
}
