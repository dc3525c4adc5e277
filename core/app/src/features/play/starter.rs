//! Starts a game for whichever screen wants one, asking first if that would abandon another.

use rand::{SeedableRng, rngs::StdRng};
use reversi_rules::{Game, Side};
use serde::{Deserialize, Serialize};

use super::{
    referee,
    stored::{Cost, CurrentGame, Start},
};
use crate::{
    contract::{
        Actor, Context, Facts, Need, NewGame, News, Priority, Question, Search, Searcher, Service,
    },
    model::Players,
    scene::ControlEmphasis,
};

#[derive(Default)]
pub(crate) struct Starter {
    /// The game that waits for its even start, with the id of that request.
    undealt: Option<(u64, Order)>,
}

/// A game to start.
pub(crate) struct Order {
    players: Players,
    /// None for an even start that is yet to be dealt.
    start: Option<Start>,
    /// What the player was told that leaving a rated game would cost.
    cost: Cost,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    #[serde(skip)]
    Start(Order),
    #[serde(skip)]
    Dealt(Game),
}

impl Actor for Starter {
    type Stored = Option<CurrentGame>;
    type Message = Message;

    fn hear(&mut self, news: &News, cx: &mut Context<'_, Self>) {
        let current = cx.stored().as_ref();
        let (players, start) = match news {
            News::GameWanted(NewGame { players, inheritance }) => {
                (*players, Some(inheritance.clone().map_or(Start::Usual, Start::Inherited)))
            }
            News::EvenGameWanted(players) => (*players, None),
            News::RatedGameWanted => {
                let person = current.and_then(|it| it.info().players.you()).unwrap_or(Side::Black);
                let was_even = current.is_some_and(CurrentGame::had_even_start);
                (Players::matched(cx.rating(), person), (!was_even).then_some(Start::Usual))
            }
            _ => return,
        };
        let cost = current.and_then(CurrentGame::cost_of_leaving).unwrap_or(Cost::Free);
        let order = Order { players, start, cost };
        match current.filter(|current| current.is_under_way()) {
            Some(current) => cx.ask(question(current, &order, cx), Message::Start(order)),
            None => self.start(order, cx),
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Self>) {
        match message {
            Message::Start(order) => self.start(order, cx),
            Message::Dealt(game) => {
                if let Some((_, order)) = self.undealt.take() {
                    self.start(Order { start: Some(Start::Dealt(game)), ..order }, cx);
                }
            }
        }
    }

    fn needs(&self, _: &Option<CurrentGame>, _: Facts<'_>) -> Vec<Need<Message>> {
        let deal = |&(id, _): &(u64, Order)| Need::search(("deal", id), Priority::Reply, Deal);
        self.undealt.iter().map(deal).collect()
    }

    fn give_up(&mut self) {
        self.undealt = None;
    }
}

impl Service for Starter {}

impl Starter {
    fn start(&mut self, mut order: Order, cx: &mut Context<'_, Self>) {
        self.undealt = None;
        let Some(start) = order.start.take() else {
            self.undealt = Some((cx.fresh_id(), order));
            return;
        };
        let (rating, now) = (cx.rating(), cx.now());
        let mut previous = cx.edit().take();
        let previous_id = previous.as_ref().map(|previous| previous.info().id);
        let forfeit = previous.as_mut().and_then(|it| it.go_unrated(order.cost, rating));
        let rating = forfeit.as_ref().and_then(|past| past.rating).map_or(rating, |it| it.after);
        let players = match (order.players, &start) {
            (Players::Rated { person, .. }, Start::Usual | Start::Dealt(_)) => {
                Players::matched(rating, person)
            }
            (players, _) => players,
        };
        *cx.edit() = Some(CurrentGame::new(players, start, previous_id, now));
        if let Some(past) = forfeit.or_else(|| previous?.into_unfiled()) {
            cx.tell(News::GameEnded(past));
        }
        cx.return_to_root();
        cx.tell(News::GameStarted);
    }
}

fn question(current: &CurrentGame, order: &Order, cx: &Context<'_, Starter>) -> Question {
    let (title, confirm) = match order.start {
        Some(Start::Inherited(_)) => ("ask-play-on", "play-on"),
        _ => ("ask-new-game", "new-game"),
    };
    let body = match current.cost_of_leaving() {
        Some(Cost::Loss) => {
            return referee::loss_question(title, "ask-leave-loss", confirm, current, cx);
        }
        Some(Cost::Free) => "ask-leave-free",
        None if current.is_filed() => "ask-replace-body",
        None => "ask-abandon-body",
    };
    Question::new(title, body, confirm, ControlEmphasis::Primary)
}

struct Deal;

impl Search for Deal {
    type Message = Message;

    fn run(&self, searcher: Searcher<'_>, report: &mut dyn FnMut(Message)) {
        let mut rng = StdRng::seed_from_u64(searcher.seed);
        report(Message::Dealt(reversi_engine::even_start(&mut rng)));
    }
}
