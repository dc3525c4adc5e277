//! Solving one puzzle after another.

mod ending;
mod view;

use ending::{Ending, Stage};
use reversi_coach::{Defence, Habit, Judgement, Puzzle, Task};
use reversi_rules::{Position, Square, Turn};
use serde::{Deserialize, Serialize};
use time::Date;

use super::{choice, set::PuzzleSet, source::Source, standing::Standing, stored::PuzzleProgress};
use crate::{
    contract::{Actor, Context, Facts, Need, Priority, Search, Searcher},
    parts::{
        board::Tap,
        cues,
        exercise::Exercise,
        lines::{Lines, Place, Told},
        phrases,
    },
};

pub(crate) struct Solving {
    source: Source,
    /// The puzzles of this sitting, ending with the present one.
    seen: Vec<Position>,
    puzzle: Puzzle,
    /// The move to find now.
    task: Task,
    exercise: Exercise,
    /// None until the first right move of an ending that is played out.
    ending: Option<Ending>,
    /// That move, which the coach explains once the game is over.
    first_move: Option<Square>,
    /// What the coach says to the move tried, once that is ready.
    judgement: Option<Judgement>,
    /// How far the player has stepped through the judgement's line.
    place: Option<Place>,
    has_missed: bool,
    /// Once it is, other moves can be tried for free.
    is_finished: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Tap(Tap),
    TryAgain,
    ShowAnswer,
    SeeWhy,
    Step(Place),
    Next {
        position_id: u64,
    },
    #[serde(skip)]
    Judged(Box<Judgement>),
    #[serde(skip)]
    Defended(Defence),
    #[serde(skip)]
    ReplyDue,
    #[serde(skip)]
    Settled,
}

impl Actor for Solving {
    type Stored = PuzzleProgress;
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context<'_, Self>) {
        match message {
            Message::Tap(_) if self.exercise.attempt().is_some() => {}
            Message::Tap(tap) => self.answer(tap, cx),
            Message::TryAgain => self.try_again(cx),
            Message::ShowAnswer if self.exercise.is_right() => {}
            Message::ShowAnswer => {
                self.miss(cx);
                self.exercise.reveal(cx.fresh_id());
                (self.judgement, self.place) = (None, None);
                cx.announce_screen();
            }
            Message::SeeWhy => self.return_to_first_move(cx),
            Message::Step(place) => {
                if let Some(lines) = self.lines().and_then(|lines| lines.at(place)) {
                    lines.cue(cx);
                    self.place = Some(place);
                    self.exercise.redraw(cx.fresh_id());
                }
            }
            Message::Next { position_id } if !self.exercise.may_leave(position_id) => {}
            Message::Next { .. } => self.go_on(cx),
            Message::Judged(judgement) => {
                self.judgement = Some(*judgement);
                cx.announce_screen();
            }
            Message::Defended(defence) => {
                if let Some(ending) = &mut self.ending {
                    ending.meet(defence);
                }
                self.hand_over(cx);
            }
            Message::ReplyDue => {
                if let Some(reply) = self.ending.as_mut().and_then(Ending::reply) {
                    self.exercise.redraw(cx.fresh_id());
                    self.cue(&reply, cx);
                }
                self.hand_over(cx);
            }
            Message::Settled => self.exercise.settle(),
        }
    }

    fn needs(&self, _: &PuzzleProgress, _: Facts<'_>) -> Vec<Need<Message>> {
        let id = self.exercise.position_id();
        let judgement = self.judged_move().filter(|_| self.judgement.is_none()).map(|turn| {
            Need::search(("judgement", id), Priority::Screen, Job::Judge(self.task, turn.square))
        });
        let defence = self.ending.as_ref().and_then(|ending| ending.need(self.task, id));
        [judgement, defence, self.exercise.arrival(Message::Settled)]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl Solving {
    pub fn daily(today: Date, position_id: u64) -> Self {
        Self::new(Source::Daily(today), choice::daily(today).clone(), position_id)
    }

    /// The player's own positions that are due, of one habit or of any; none if there are none.
    pub fn own(
        habit: Option<Habit>,
        progress: &PuzzleProgress,
        today: Date,
        position_id: u64,
    ) -> Option<Self> {
        let first = progress.own_due(habit, today).next()?;
        Some(Self::new(Source::Own(habit), first.clone(), position_id))
    }

    pub(super) fn new(source: Source, puzzle: Puzzle, position_id: u64) -> Self {
        let task = puzzle.task();
        Self {
            source,
            seen: vec![puzzle.position],
            puzzle,
            task,
            exercise: Exercise::new(task.position(), task.answers(), position_id),
            ending: None,
            first_move: None,
            judgement: None,
            place: None,
            has_missed: false,
            is_finished: false,
        }
    }

    /// The move tried, unless it is a right one that an ending goes on from.
    fn judged_move(&self) -> Option<Turn> {
        self.exercise.attempt().filter(|_| self.ending.is_none() || !self.exercise.is_right())
    }

    /// The line of the move tried. Only the answer comes with another, so that it stays secret.
    fn lines(&self) -> Option<Lines<'_>> {
        let judgement = self.judgement.as_ref()?;
        let line = judgement.line();
        Some(Lines {
            first: if self.exercise.is_right() { Told::Better(line) } else { Told::Worse(line) },
            other: judgement.rival_line().map(Told::Worse),
            is_move_made: true,
            you: Some(self.puzzle.position.side()),
            place: self.place,
        })
    }

    fn is_played_to_the_end(&self) -> bool {
        matches!(self.ending, Some(Ending { stage: Stage::Over, .. }))
    }

    fn answer(&mut self, tap: Tap, cx: &mut Context<'_, Self>) {
        let Some(turn) = self.exercise.try_move(tap, cx.fresh_id()) else { return };
        self.cue(&turn, cx);
        if !self.exercise.is_right() {
            cues::outcome(cx, false);
            self.miss(cx);
        } else if self.puzzle.is_played_out() {
            self.first_move.get_or_insert(turn.square);
            self.ending = Some(Ending::after(turn));
        } else {
            self.finish(cx);
        }
    }

    fn cue(&self, turn: &Turn, cx: &mut Context<'_, Self>) {
        let you = Some(self.puzzle.position.side());
        cues::turn(cx, turn, you);
        if let Some(passer) = turn.passer() {
            cx.announce(phrases::pass(cx.text(), passer, you));
        }
    }

    fn hand_over(&mut self, cx: &mut Context<'_, Self>) {
        if let Some(next) = self.ending.as_mut().and_then(Ending::hand_over) {
            // The board already shows this position, so it keeps its id.
            self.ask(next, self.exercise.position_id());
        } else if self.is_played_to_the_end() {
            self.finish(cx);
            cx.announce_screen();
        }
    }

    fn ask(&mut self, task: Task, position_id: u64) {
        self.exercise.move_to(task.position(), task.answers(), position_id);
        (self.task, self.judgement, self.place) = (task, None, None);
    }

    /// Takes back a wrong move alone. After a right one, the whole puzzle starts again.
    fn try_again(&mut self, cx: &mut Context<'_, Self>) {
        if self.exercise.is_right() {
            (self.task, self.ending, self.first_move) = (self.puzzle.task(), None, None);
        }
        self.ask(self.task, cx.fresh_id());
        cx.announce_screen();
    }

    fn return_to_first_move(&mut self, cx: &mut Context<'_, Self>) {
        let Some(square) = self.first_move.filter(|_| self.is_played_to_the_end()) else { return };
        let id = cx.fresh_id();
        self.ending = None;
        self.ask(self.puzzle.task(), id);
        self.exercise.try_move(Tap::new(id, square), id);
    }

    fn miss(&mut self, cx: &mut Context<'_, Self>) {
        if !self.has_missed && !self.is_finished && self.is_kept(cx.stored()) {
            let standing = Standing::handling(cx);
            cx.edit().miss(&self.puzzle, standing);
        }
        self.has_missed = true;
    }

    /// The mark, the level and the count of days all change in one write.
    fn finish(&mut self, cx: &mut Context<'_, Self>) {
        cues::outcome(cx, true);
        if std::mem::replace(&mut self.is_finished, true) {
            return;
        }
        let (standing, utc_offset) = (Standing::handling(cx), cx.now().utc_offset);
        if self.exercise.is_solved() && self.is_kept(cx.stored()) {
            cx.edit().solve(&self.puzzle, standing, self.has_missed);
        }
        // Today's puzzle counts however the player came to it.
        let date = if let Source::Daily(date) = self.source { date } else { standing.today };
        if *choice::daily(date) == self.puzzle {
            cx.edit().daily.add(date, utc_offset);
        }
    }

    /// One of the player's own may have made room for a newer one since it was opened.
    fn is_kept(&self, progress: &PuzzleProgress) -> bool {
        progress.is_own(&self.puzzle) || self.place_in_grade(progress).is_some()
    }

    /// Its number and its grade's size, if it came with the app.
    fn place_in_grade(&self, progress: &PuzzleProgress) -> Option<(usize, usize)> {
        let grade = PuzzleSet::Graded(self.puzzle.grade()).puzzles(progress);
        let index = grade.iter().position(|other| other.position == self.puzzle.position)?;
        Some((index + 1, grade.len()))
    }

    fn go_on(&mut self, cx: &mut Context<'_, Self>) {
        let id = cx.fresh_id();
        let Some((source, puzzle)) =
            self.source.next(&self.seen, cx.stored(), Standing::handling(cx))
        else {
            return cx.close();
        };
        let next = Self::new(source, puzzle.clone(), id);
        let seen = [&self.seen[..], &next.seen].concat();
        *self = Self { seen, exercise: next.exercise.arriving(), ..next };
        cx.announce_screen();
    }
}

pub(crate) enum Job {
    Judge(Task, Square),
    Defend(Task, Square),
}

impl Search for Job {
    type Message = Message;

    fn run(&self, Searcher { engine, stop, .. }: Searcher<'_>, report: &mut dyn FnMut(Message)) {
        let found = match *self {
            Self::Judge(task, square) => {
                task.judge(engine, square, stop).map(Box::new).map(Message::Judged)
            }
            Self::Defend(task, square) => task.defend(engine, square, stop).map(Message::Defended),
        };
        found.into_iter().for_each(report);
    }
}
