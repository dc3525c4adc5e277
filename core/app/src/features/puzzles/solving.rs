//! Solving one puzzle after another.

use reversi_coach::{Judgement, Puzzle, judge};
use reversi_rules::{Square, SquareSet};
use reversi_text::say;
use serde::{Deserialize, Serialize};

use super::{set::PuzzleSet, stored::PuzzleProgress};
use crate::{
    contract::{Actor, Context, Facts, Need, Priority, Screen, Search, Searcher, Ui},
    parts::{
        board::{self, Picture, Tap, focus},
        controls::banner,
        cues,
        exercise::Exercise,
        lines::{Lines, Place, Told, lesson_link},
        phrases,
    },
    scene::{
        SceneBanner, SceneBannerKind, SceneBoardScreen, SceneControl, SceneIcon, SceneMark,
        SceneScreen,
    },
};

pub(super) struct Solving {
    set: PuzzleSet,
    puzzle: Puzzle,
    exercise: Exercise,
    /// What the coach says to the move tried, once that is ready.
    judgement: Option<Judgement>,
    /// How far the player has stepped through the judgement's line.
    place: Option<Place>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    Tap(Tap),
    TryAgain,
    ShowAnswer,
    Step(Place),
    Next {
        position_id: u64,
    },
    #[serde(skip)]
    Judged(Box<Judgement>),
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
            Message::TryAgain => self.clear_board(Exercise::start_over, cx),
            Message::ShowAnswer => self.clear_board(Exercise::reveal, cx),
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
            Message::Settled => self.exercise.settle(),
        }
    }

    fn needs(&self, _: &PuzzleProgress, _: Facts<'_>) -> Vec<Need<Message>> {
        let unjudged = self.exercise.attempt().filter(|_| self.judgement.is_none());
        let search = unjudged.map(|turn| {
            let job = Judge(self.puzzle.clone(), turn.square);
            Need::search(("judgement", self.exercise.position_id()), Priority::Screen, job)
        });
        search.into_iter().chain(self.exercise.arrival(Message::Settled)).collect()
    }
}

impl Solving {
    pub fn new(set: PuzzleSet, puzzle: Puzzle, position_id: u64) -> Self {
        let exercise = Exercise::new(puzzle.position, puzzle.answer.into(), position_id);
        Self { set, puzzle, exercise, judgement: None, place: None }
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

    /// Its place in the set. One that has just made room for a newer one counts as the last.
    fn index(&self, progress: &PuzzleProgress) -> usize {
        match self.set.find(self.puzzle.position, progress) {
            Some((index, _)) => index,
            None => self.set.puzzles(progress).len().saturating_sub(1),
        }
    }

    fn answer(&mut self, tap: Tap, cx: &mut Context<'_, Self>) {
        let Some(turn) = self.exercise.try_move(tap, cx.fresh_id()) else { return };
        cues::turn(cx, &turn, Some(turn.side()));
        cues::outcome(cx, self.exercise.is_right());
        if self.exercise.is_solved() && !cx.stored().has_solved(&self.puzzle) {
            cx.edit().solved.insert(self.puzzle.id());
        }
    }

    fn clear_board(&mut self, how: fn(&mut Exercise, u64), cx: &mut Context<'_, Self>) {
        how(&mut self.exercise, cx.fresh_id());
        (self.judgement, self.place) = (None, None);
        cx.announce_screen();
    }

    fn go_on(&mut self, cx: &mut Context<'_, Self>) {
        let puzzles = self.set.puzzles(cx.stored());
        let Some(&puzzle) = puzzles.get(self.index(cx.stored()) + 1) else { return cx.close() };
        let next = Self::new(self.set, puzzle.clone(), cx.fresh_id());
        *self = Self { exercise: next.exercise.arriving(), ..next };
        cx.announce_screen();
    }
}

pub(crate) struct Judge(Puzzle, Square);

impl Search for Judge {
    type Message = Message;

    fn run(&self, Searcher { engine, stop, .. }: Searcher<'_>, report: &mut dyn FnMut(Message)) {
        judge(engine, &self.0, self.1, stop)
            .map(Box::new)
            .map(Message::Judged)
            .into_iter()
            .for_each(report);
    }
}

impl Screen for Solving {
    fn view(&self, progress: &PuzzleProgress, ui: Ui<'_, Message>) -> SceneScreen {
        let (text, attempt) = (ui.text(), self.exercise.attempt());
        let mut picture = Picture {
            position: attempt.map_or(self.puzzle.position, |turn| turn.after),
            position_id: self.exercise.position_id(),
            last_turn: attempt,
            has_dots: attempt.is_none(),
            marks: self.marks(),
            ..Picture::default()
        };
        let lines = self.lines();
        if let Some(lines) = &lines {
            picture = lines.draw_on(picture);
        }
        let habit = self.judgement.as_ref().and_then(Judgement::habit);
        let link = habit.map(|habit| lesson_link(ui, habit));
        let side = phrases::side(text, self.puzzle.position.side());
        let (number, total) = (self.index(progress) + 1, self.set.puzzles(progress).len());
        let set = self.set.name(text);
        let mut screen = SceneBoardScreen {
            chips: self.exercise.chips(text, picture.position),
            board: board::playable(ui, &picture, Message::Tap),
            status: match attempt {
                Some(turn) => say!(text, "you-played", square = turn.square.to_string()),
                None => say!(text, "puzzle-status", side = side),
            },
            detail: say!(text, "puzzle-place", set = set, number = number, total = total),
            banner: Some(SceneBanner { link, ..self.banner(ui) }),
            rows: Vec::new(),
            controls: self.controls(ui),
            timeline: None,
        };
        if let Some(lines) = lines {
            lines.add_to(&mut screen, ui, Message::Step);
        }
        ui.board_screen(say!(text, "puzzle-number", number = number), Vec::new(), screen)
    }
}

impl Solving {
    fn marks(&self) -> Vec<(SceneMark, SquareSet)> {
        let Some(turn) = self.exercise.attempt() else {
            let answer = (SceneMark::Best, self.puzzle.answer.into());
            return self.exercise.is_revealed().then_some(answer).into_iter().collect();
        };
        let own_mark = if self.exercise.is_right() { SceneMark::Best } else { SceneMark::Mistake };
        let mut marks = vec![(own_mark, turn.square.into())];
        if let Some(judgement) = &self.judgement {
            marks.push((SceneMark::Reply, judgement.refutation.into_iter().collect()));
            marks.push(focus(judgement.marks()));
        }
        marks
    }

    fn banner(&self, ui: Ui<'_, Message>) -> SceneBanner {
        let (text, exercise) = (ui.text(), &self.exercise);
        if exercise.attempt().is_none() {
            let body = if exercise.is_revealed() {
                say!(text, "answer-is", square = self.puzzle.answer.to_string())
            } else {
                self.puzzle.prompt(text)
            };
            return banner(SceneBannerKind::Coach, None, body);
        }
        let body = match &self.judgement {
            Some(judgement) => judgement.sentence(text),
            None if ui.is_stalled => ui.say("coach-stalled"),
            None => ui.say("review-looking"),
        };
        if exercise.is_right() && !exercise.is_solved() {
            return banner(SceneBannerKind::Success, Some(ui.say("answer-shown")), body);
        }
        exercise.verdict(text, body)
    }

    fn controls(&self, ui: Ui<'_, Message>) -> Vec<SceneControl> {
        let (has_tried, is_right) = (self.exercise.attempt().is_some(), self.exercise.is_right());
        let next = Message::Next { position_id: self.exercise.position_id() };
        vec![
            ui.control("try-again", SceneIcon::Retry, Message::TryAgain)
                .enabled_if(has_tried)
                .primary_if(has_tried && !is_right),
            ui.control("show-answer", SceneIcon::Hint, Message::ShowAnswer).enabled_if(!is_right),
            ui.control("next-puzzle", SceneIcon::Next, next).primary_if(is_right),
        ]
    }
}
