//! Reviews each finished game in the background, and keeps every review of the player's games.

use reversi_coach::{MoveReview, review_move};
use reversi_rules::{Game, Turn};
use serde::{Deserialize, Serialize};

use crate::{
    contract::{
        Actor, Context, Facts, Need, News, Priority, Search, Searcher, Service, own_mistakes,
    },
    model::{Digest, GameId, GameInfo, History, ReviewedGame},
};

#[derive(Default)]
pub(crate) struct Reviewer {
    /// The game last worked on. What is done stays done when a reply stops the search.
    desk: Option<Desk>,
    /// Whether the player declined to try a failed search again. The next result ends that.
    has_given_up: bool,
}

struct Desk {
    id: GameId,
    game: Game,
    reviews: Vec<Option<MoveReview>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    #[serde(skip)]
    Reviewed { info: GameInfo, game: Game, index: usize, review: MoveReview },
}

impl Actor for Reviewer {
    type Stored = History;
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context<'_, Self>) {
        let Message::Reviewed { info, game, index, review } = message;
        self.desk.take_if(|desk| !desk.holds(&info, &game));
        let blank =
            || Desk { id: info.id, game: game.clone(), reviews: vec![None; game.turns().len()] };
        let desk = self.desk.get_or_insert_with(blank);
        desk.reviews[index] = Some(review);
        let Some(reviews) = desk.reviews.iter().cloned().collect::<Option<Vec<_>>>() else {
            return;
        };

        let is_old = cx.stored().waiting().any(|it| it.is_old && it.info.id == info.id);
        // Between two players, the mistakes may well be the other one's.
        if !is_old && info.players.you().is_some() {
            cx.tell(News::MistakesFound(info.id, own_mistakes(&info, reviews.clone())));
        }
        cx.edit().set_review(digested(info, &game, &reviews));
        cx.store_review(info.id, game, reviews);
    }

    fn hear(&mut self, news: &News, cx: &mut Context<'_, Self>) {
        match news {
            News::GameEnded(_) => {
                self.has_given_up = false;
                cx.retry();
            }
            News::ReviewWanted(game) => {
                if let Some(desk) = self.desk.as_ref().filter(|desk| desk.game == *game) {
                    cx.tell(News::ReviewedSoFar(game.clone(), desk.reviews.clone()));
                }
            }
            News::GameReviewed(info, game, reviews) => {
                let is_waiting =
                    cx.stored().waiting().any(|it| it.info.id == info.id && it.game == *game);
                if is_waiting {
                    cx.edit().set_review(digested(*info, game, reviews));
                }
                // If a result still lacks its figures, one move's search then completes them.
                let found = reviews.iter().cloned().map(Some).collect();
                self.desk = Some(Desk { id: info.id, game: game.clone(), reviews: found });
                cx.store_review(info.id, game.clone(), reviews.clone());
            }
            _ => {}
        }
    }

    fn needs(&self, history: &History, facts: Facts<'_>) -> Vec<Need<Message>> {
        if !history.is_read() || self.has_given_up || facts.overview.is_in_rated_game() {
            return Vec::new();
        }
        let on_show = facts.overview.game().filter(|(info, game)| {
            let has_ended = game.position().is_over() && !game.turns().is_empty();
            has_ended && history.review_of(info, game).is_none()
        });
        let (name, priority, next) = match on_show {
            Some(_) => ("result", Priority::Background, on_show),
            None => {
                ("backlog", Priority::Idle, history.waiting().map(|it| (&it.info, &it.game)).next())
            }
        };
        let search = |(info, game): (&GameInfo, &Game)| {
            Need::search((name, info.id.0), priority, self.job(info, game))
        };
        next.map(search).into_iter().collect()
    }

    fn give_up(&mut self) {
        self.has_given_up = true;
    }
}

impl Service for Reviewer {}

impl Reviewer {
    fn job(&self, info: &GameInfo, game: &Game) -> ReviewGame {
        let desk = self.desk.as_ref().filter(|desk| desk.holds(info, game));
        let is_missing = |index: usize| desk.is_none_or(|desk| desk.reviews[index].is_none());
        let mut turns = game.turns().iter().copied().enumerate();
        let mut missing: Vec<_> = turns.clone().filter(|&(index, _)| is_missing(index)).collect();
        if missing.is_empty() {
            // Only a report can finish the work, and the last move is the quickest.
            missing.extend(turns.next_back());
        }
        ReviewGame { info: *info, game: game.clone(), missing }
    }
}

impl Desk {
    fn holds(&self, info: &GameInfo, game: &Game) -> bool {
        self.id == info.id && self.game == *game
    }
}

fn digested(info: GameInfo, game: &Game, reviews: &[MoveReview]) -> ReviewedGame {
    ReviewedGame { info, game: game.clone(), digest: Digest::of(reviews, info.players.you()) }
}

pub(crate) struct ReviewGame {
    info: GameInfo,
    game: Game,
    /// The moves that have no review yet, with their indices.
    missing: Vec<(usize, Turn)>,
}

impl ReviewGame {
    /// The end comes first, since it is quickest.
    pub fn reports(
        &self,
        mut review: impl FnMut(&Turn) -> Option<MoveReview>,
    ) -> impl Iterator<Item = Message> {
        self.missing.iter().rev().map_while(move |&(index, turn)| {
            let (info, game) = (self.info, self.game.clone());
            Some(Message::Reviewed { info, game, index, review: review(&turn)? })
        })
    }
}

impl Search for ReviewGame {
    type Message = Message;

    fn run(&self, Searcher { engine, stop, .. }: Searcher<'_>, report: &mut dyn FnMut(Message)) {
        self.reports(|turn| review_move(engine, turn, stop)).for_each(report);
    }
}
