//! The puzzle lists and the puzzle screen.

use reversi_coach::built_in_puzzles;
use reversi_rules::SquareSet;
use reversi_text::say;

use super::{
    Presenter,
    board::{Picture, focus},
    parts::{banner, meter},
};
use crate::{
    BannerKind, BannerView, BoardScreenView, ControlIcon, LinkView, PageRow, ScreenView,
    SquareMark,
    flow::{Command, Destination, PuzzleSet, PuzzleState},
    paging::Page,
    phrases,
};

impl Presenter<'_> {
    pub(super) fn puzzle_sets(self) -> ScreenView {
        let (text, progress) = (self.text, &self.app.document.progress);
        let solved_in = |set: PuzzleSet| {
            set.puzzles(progress).into_iter().map(|puzzle| progress.has_solved(puzzle))
        };
        let graded: Vec<(PuzzleSet, Vec<bool>)> =
            PuzzleSet::graded().map(|set| (set, solved_in(set).collect())).collect();
        let count = |solved: &[bool]| solved.iter().filter(|&&is_solved| is_solved).count();
        let set_link = |set, solved: &[bool]| LinkView {
            value: Some(say!(text, "so-many-of", done = count(solved), total = solved.len())),
            ..self.link(self.set_name(set), Command::Open(Destination::PuzzleList(set)))
        };

        let (done, total): (usize, usize) =
            (graded.iter().map(|(_, solved)| count(solved)).sum(), built_in_puzzles().len());
        let mut rows = vec![meter(
            say!(text, "puzzles-solved", done = done, total = total),
            done,
            total,
            None,
        )];
        let next = graded.iter().find_map(|(set, solved)| {
            Some(Destination::Puzzle(*set, solved.iter().position(|&is_solved| !is_solved)?))
        });
        if let Some(next) = next {
            let control = self.control("next-puzzle", ControlIcon::Play, Command::Open(next));
            rows.push(PageRow::Buttons { controls: vec![control.primary_if(true)] });
        }
        rows.push(self.heading("puzzles-graded"));
        rows.extend(graded.iter().map(|(set, solved)| set_link(*set, solved).into()));
        rows.push(self.heading("puzzles-own-heading"));
        let own: Vec<bool> = solved_in(PuzzleSet::Own).collect();
        rows.push(if own.is_empty() {
            self.paragraph("puzzles-own-none")
        } else {
            set_link(PuzzleSet::Own, &own).into()
        });
        self.page(say!(text, "puzzles"), rows)
    }

    pub(super) fn puzzle_list(self, set: PuzzleSet, page_number: usize) -> ScreenView {
        let (text, progress) = (self.text, &self.app.document.progress);
        let puzzles = set.puzzles(progress);
        let page = Page::new(page_number, puzzles.len());
        let row = |index: usize| {
            let label = say!(text, "puzzle-number", number = index + 1);
            PageRow::from(LinkView {
                detail: Some(puzzles[index].prompt(text)),
                value: progress.has_solved(puzzles[index]).then(|| say!(text, "solved")),
                ..self.link(label, Command::Open(Destination::Puzzle(set, index)))
            })
        };
        self.paged(self.set_name(set), page.range().map(row).collect(), page)
    }

    pub(super) fn puzzle(self, state: &PuzzleState) -> ScreenView {
        let (text, puzzle) = (self.text, &state.puzzle);
        let answered = state.answer.as_ref().map(|&(turn, _)| turn);
        let picture = Picture {
            position: answered.map_or(puzzle.position, |turn| turn.after),
            position_id: state.position_id,
            last_turn: answered,
            has_dots: answered.is_none(),
            marks: marks(state),
            ..Picture::default()
        };
        let (is_solved, side) = (state.is_solved(), puzzle.position.side());
        let is_wrong = answered.is_some() && !is_solved;
        let total = state.set.puzzles(&self.app.document.progress).len();
        let screen = BoardScreenView {
            chips: self.exercise_chips(picture.position, side),
            board: self.board(&picture),
            status: match answered {
                Some(turn) => say!(text, "you-played", square = turn.square.to_string()),
                None => say!(text, "puzzle-status", side = phrases::side(text, side)),
            },
            detail: say!(
                text,
                "puzzle-place",
                set = self.set_name(state.set),
                number = state.index + 1,
                total = total
            ),
            banner: Some(self.puzzle_banner(state)),
            rows: Vec::new(),
            controls: vec![
                self.control("try-again", ControlIcon::Retry, Command::TryAgain)
                    .enabled_if(answered.is_some())
                    .primary_if(is_wrong),
                self.control("show-answer", ControlIcon::Hint, Command::Hint)
                    .enabled_if(!is_solved),
                self.control("next-puzzle", ControlIcon::Next, Command::NextPuzzle)
                    .primary_if(is_solved),
            ],
        };
        self.board_screen(say!(text, "puzzle-number", number = state.index + 1), Vec::new(), screen)
    }

    fn puzzle_banner(self, state: &PuzzleState) -> BannerView {
        let text = self.text;
        let Some((_, judgement)) = &state.answer else {
            let body = if state.is_revealed {
                say!(text, "answer-is", square = state.puzzle.answer.to_string())
            } else {
                state.puzzle.prompt(text)
            };
            return banner(BannerKind::Coach, None, body);
        };
        let wait = if self.is_stalled() { "coach-stalled" } else { "review-looking" };
        let body =
            judgement.as_ref().map_or_else(|| say!(text, wait), |found| found.sentence(text));
        self.answer_banner(state.is_solved(), body)
    }

    pub(super) fn answer_banner(self, is_right: bool, body: String) -> BannerView {
        let (kind, key) = if is_right {
            (BannerKind::Success, "answer-right")
        } else {
            (BannerKind::Setback, "answer-wrong")
        };
        banner(kind, Some(say!(self.text, key)), body)
    }

    fn set_name(self, set: PuzzleSet) -> String {
        set.grade().map_or_else(|| say!(self.text, "puzzles-own"), |grade| grade.label(self.text))
    }
}

fn marks(state: &PuzzleState) -> Vec<(SquareMark, SquareSet)> {
    let Some((turn, judgement)) = &state.answer else {
        return state
            .is_revealed
            .then(|| (SquareMark::Best, state.puzzle.answer.into()))
            .into_iter()
            .collect();
    };
    let own_mark = if state.is_solved() { SquareMark::Best } else { SquareMark::Mistake };
    let mut marks = vec![(own_mark, turn.square.into())];
    if let Some(judgement) = judgement {
        marks.push((SquareMark::Reply, judgement.refutation.into_iter().collect()));
        marks.push(focus(judgement.marks()));
    }
    marks
}
