use reversi_engine::{Engine, Score, StopSignal};
use reversi_rules::{Game, Side, Square, SquareSet, Turn};
use reversi_text::{Catalogue, say};

use crate::{
    Habit, Hint, Line, Verdict,
    analysis::{Contrast, Effort, Ranking},
    reason::{Reason, Telling, Voice},
    verdict,
};

/// What the coach makes of one move. Scores are for the side that made it.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveReview {
    /// The move.
    pub turn: Turn,
    /// The best move: the one played, if that lost nothing.
    pub best: Square,
    /// The score of the best move.
    pub best_score: Score,
    /// The score of the move played.
    pub played_score: Score,
    /// The discs between the two.
    pub loss: u32,
    /// Whether both scores are proven.
    pub exact: bool,
    /// How good the move was.
    pub verdict: Verdict,
    /// The reply that the move allowed, when the sentence names one.
    pub reply: Option<Square>,
    line: Line,
    best_line: Line,
    comment: Comment,
}

#[derive(Clone, Debug, PartialEq)]
enum Comment {
    /// What a hint would have said for the move.
    Praise(Hint),
    /// Why the best move was better.
    Advice(Option<Reason>),
}

/// Reviews every move of `game`, and reports each once with its index until stopped.
///
/// It goes from the last move to the first, since the end is quickest and helps with the rest.
pub fn review(
    engine: &mut Engine,
    game: &Game,
    stop: &StopSignal,
    mut on_move: impl FnMut(usize, MoveReview),
) {
    for (index, turn) in game.turns().iter().enumerate().rev() {
        let Some(review) = review_move(engine, turn, stop) else { return };
        on_move(index, review);
    }
}

/// Reviews one move; none if stopped. Scores are exact from 18 empty squares.
pub fn review_move(engine: &mut Engine, turn: &Turn, stop: &StopSignal) -> Option<MoveReview> {
    let board = turn.before.board();
    let ranking = Ranking::new(engine, board, Effort::FULL.limit(board), stop)?;
    let played = ranking.find(turn.square)?;
    let loss = verdict::loss(ranking.best.score, played.score);
    let verdict = if ranking.is_forced() {
        Verdict::Forced
    } else {
        Verdict::of(ranking.best.score, played.score)
    };
    let (best, reply, comment) = if loss == 0 {
        let praise =
            Hint::new(engine, turn.before, &ranking, played, ranking.runner_up(played), stop)?;
        (played, None, Comment::Praise(praise))
    } else {
        let Contrast { reply, reason } = ranking.contrast(engine, ranking.best, played, stop)?;
        let reply = reply.filter(|_| verdict.is_error());
        (ranking.best, reason.map_or(reply, |reason| reason.reply), Comment::Advice(reason))
    };
    Some(MoveReview {
        turn: *turn,
        best: best.square,
        best_score: best.score,
        played_score: played.score,
        loss,
        exact: best.score.is_exact() && played.score.is_exact(),
        verdict,
        reply,
        line: Line::search(engine, turn.before, turn.square, stop)?,
        best_line: Line::search(engine, turn.before, best.square, stop)?,
        comment,
    })
}

impl MoveReview {
    /// A fixed name for the sort of reason; none where only the scores tell the moves apart.
    pub fn reason_kind(&self) -> Option<&'static str> {
        match &self.comment {
            Comment::Praise(hint) => hint.reason_kind(),
            Comment::Advice(reason) => reason.map(|reason| reason.kind.name()),
        }
    }

    /// The move played, and best play after it.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The same for the best move.
    pub fn best_line(&self) -> &Line {
        &self.best_line
    }

    /// The habit that the reason belongs to.
    pub fn habit(&self) -> Option<Habit> {
        match &self.comment {
            Comment::Praise(hint) => hint.habit(),
            Comment::Advice(reason) => reason.map(|reason| reason.kind.habit()),
        }
    }

    /// The verdict and its cause in a few words, without the better move.
    pub fn headline(&self, text: Catalogue) -> String {
        let (verdict, worse) = (self.verdict.label(text), self.turn.square.to_string());
        say!(text, "coach-headline", verdict = verdict, worse = worse)
    }

    /// What went wrong, without the better move.
    pub fn fault(&self, text: Catalogue, you: Option<Side>) -> String {
        let voice = Voice { mover: self.turn.side(), is_reader: you == Some(self.turn.side()) };
        say!(text, "coach-fault", who = voice.who(), worse = self.turn.square.to_string())
    }

    /// That the game turned here, and why.
    pub fn as_turning_point(
        &self,
        text: Catalogue,
        move_number: usize,
        _you: Option<Side>,
    ) -> String {
        say!(text, "coach-turn", number = move_number, worse = self.turn.square.to_string())
    }

    /// The squares that the sentence talks about, apart from the played and the best move.
    pub fn marks(&self) -> SquareSet {
        match &self.comment {
            Comment::Praise(hint) => hint.marks(),
            Comment::Advice(Some(reason)) if self.verdict == Verdict::Good => {
                reason.marks(Telling::Why) & !SquareSet::from(self.turn.square)
            }
            Comment::Advice(Some(reason)) => reason.marks(Telling::Review),
            Comment::Advice(None) => self.reply.into_iter().collect(),
        }
    }

    /// What the move did and what was better. It says "you" if `you` made the move.
    pub fn sentence(&self, text: Catalogue, you: Option<Side>) -> String {
        let mover = self.turn.side();
        let voice = Voice { mover, is_reader: you == Some(mover) };
        let (key, why) = match &self.comment {
            _ if self.verdict == Verdict::Forced => ("coach-review-forced", String::new()),
            Comment::Praise(hint) => ("coach-review-best", hint.sentence_in(text, voice)),
            Comment::Advice(Some(reason)) if self.verdict == Verdict::Good => {
                ("coach-review-good", reason.sentence(text, Telling::Why, voice))
            }
            Comment::Advice(Some(reason)) => {
                return self.with_result(text, reason.sentence(text, Telling::Review, voice));
            }
            Comment::Advice(None) if self.verdict == Verdict::Good => {
                ("coach-review-close", String::new())
            }
            Comment::Advice(None) if self.reply.is_some() => ("coach-review-reply", String::new()),
            Comment::Advice(None) => ("coach-review-score", String::new()),
        };
        let sentence = say!(
            text,
            key,
            why = why,
            who = voice.who(),
            opponent = voice.opponent(),
            better = self.best.to_string(),
            worse = self.turn.square.to_string(),
            reply = self.reply.map(String::from).unwrap_or_default(),
            discs = self.loss,
            certainty = if self.exact { "exact" } else { "estimate" },
        );
        self.with_result(text, sentence)
    }

    fn with_result(&self, text: Catalogue, comment: String) -> String {
        match verdict::changed_result(self.best_score, self.played_score) {
            Some([from, to]) => say!(text, &format!("coach-{from}-to-{to}"), comment = comment),
            None => comment,
        }
    }
}
