//! Every diagram is legal, and everything that a lesson says about it is true.

mod diagrams;
mod levels;

use reversi_coach::{LessonStep, lessons};
use reversi_engine::{Engine, Limit, StopSignal};
use reversi_rules::{Board, Side, Square, SquareSet};
use reversi_text::Catalogue;

/// A step, seen from Black's side.
struct Diagram {
    board: Board,
    marks: SquareSet,
    answers: SquareSet,
}

fn diagram(lesson: &str, index: usize) -> Diagram {
    let step = &lessons().iter().find(|known| known.id == lesson).unwrap().steps[index];
    Diagram { board: step.position().board(), marks: step.marks(), answers: step.answers() }
}

impl Diagram {
    fn answer(&self) -> Square {
        self.answers.first().unwrap()
    }

    fn flips(&self) -> SquareSet {
        self.board.flips(self.answer())
    }

    /// What White faces after the answer.
    fn after(&self) -> Board {
        self.board.play(self.answer()).unwrap()
    }

    /// What White faces after each wrong move.
    fn after_wrong_moves(&self) -> impl Iterator<Item = Board> {
        self.board.successors().filter(|(square, _)| !self.answers.contains(*square)).map(|m| m.1)
    }

    /// Asserts that the answers are exactly the moves that do what the prompt asks.
    #[track_caller]
    fn asks_for(self, task: impl Fn(Square, SquareSet, Board) -> bool) -> Self {
        let board = self.board;
        let right = board.successors().filter(|&(at, after)| task(at, board.flips(at), after));
        assert_eq!(right.map(|(square, _)| square).collect::<SquareSet>(), self.answers);
        self
    }

    #[track_caller]
    fn asks_for_a_corner(self) -> Self {
        self.asks_for(|square, _, _| SquareSet::CORNERS.contains(square))
    }
}

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

fn squares(names: &str) -> SquareSet {
    names.split(' ').map(at).collect()
}

fn beside_empty_corners(board: Board) -> SquareSet {
    (SquareSet::CORNERS & board.empties()).neighbours()
}

fn open_corners(board: Board) -> SquareSet {
    board.legal_moves() & SquareSet::CORNERS
}

fn steps() -> impl Iterator<Item = &'static LessonStep> {
    lessons().iter().flat_map(|lesson| lesson.steps)
}

#[test]
fn the_lesson_ids_that_saves_hold_stay_as_they_are() {
    assert_eq!(
        lessons().iter().map(|lesson| lesson.id).collect::<Vec<_>>().join(" "),
        "rules corners x-squares mobility frontier edges parity beat-easy beat-medium beat-casual \
         beat-hard mistakes"
    );
}

#[test]
fn every_diagram_replays_to_black_to_move_with_legal_answers_and_a_wrong_move() {
    for step in steps() {
        let moves = step.position().legal_moves();
        assert_eq!(step.position().to_move(), Some(Side::Black), "{step:?}");
        assert_eq!(step.answers() & moves, step.answers(), "{step:?}");
        assert_ne!(step.answers(), moves, "{step:?}");
    }
}

#[test]
fn most_steps_of_every_lesson_are_played() {
    for lesson in lessons() {
        let played = lesson.steps.iter().filter(|step| !step.answers().is_empty()).count();
        assert!(2 * played > lesson.steps.len(), "{}", lesson.id);
    }
}

#[test]
fn every_text_exists_and_fits_under_the_board() {
    let text = Catalogue::default();
    let fits = |words: String| assert!((1..=180).contains(&words.chars().count()), "{words}");
    for lesson in lessons() {
        fits(lesson.title(text));
        fits(lesson.summary(text));
    }
    for step in steps() {
        fits(step.prompt(text));
        if !step.answers().is_empty() {
            fits(step.praise(text));
            fits(step.retry(text));
        }
    }
}

#[test]
fn no_lesson_teaches_a_move_that_the_engine_calls_a_mistake() {
    let mut engine = Engine::new(1);
    for step in steps() {
        let board = step.position().board();
        let moves = engine.score_moves(board, Limit::Depth(8), &StopSignal::default()).unwrap();
        for answer in moves.iter().filter(|scored| step.answers().contains(scored.square)) {
            assert!(moves[0].score.discs() - answer.score.discs() < 6.0, "{step:?}: {moves:?}");
        }
    }
}
