//! Deciding whether a position is a puzzle, and of which theme and grade.

use reversi_engine::{Engine, Limit, Score, ScoredMove, StopSignal};
use reversi_rules::{Board, Position, Square, SquareSet};

use super::{Grade, Puzzle, Theme};
use crate::{
    MoveReview, Verdict,
    analysis::{Effort, Ranking},
    facts::{must_open_a_corner, open_corners, x_squares},
    verdict,
};

/// The discs by which the answer must beat every other move, unless it is proven to be the only
/// one that wins or ties.
const CLEAR_GAP: f32 = 6.0;

/// The puzzle in `position`, if a search to `limit` finds one move clearly best.
pub fn find_puzzle(
    engine: &mut Engine,
    position: Position,
    limit: Limit,
    stop: &StopSignal,
) -> Option<Puzzle> {
    let board = position.board();
    let ranking = Ranking::new(engine, board, limit, stop)?;
    let &[best, second, ..] = ranking.moves() else { return None };
    let theme = match (best.score, second.score) {
        (Score::Exact(a), Score::Exact(b)) if a.discs() > 0 && b.discs() <= 0 => Theme::EndgameWin,
        (Score::Exact(a), Score::Exact(b)) if a.discs() == 0 && b.discs() < 0 => Theme::EndgameTie,
        (a, b) if a.discs() - b.discs() < CLEAR_GAP => return None,
        _ if best.score.is_exact() => Theme::BestMove,
        _ => midgame_theme(board, best.square, second.square),
    };
    let at_a_glance = engine.best_move(board, Limit::Depth(1), stop)?.square == best.square;
    let grade = grade(board, best, theme, at_a_glance);
    let (answer, rival) = (best.square, second.square);
    Some(Puzzle { position, answer, also: Vec::new(), rival, theme, grade })
}

/// The position of a mistake or blunder as a puzzle, if one move was clearly best there.
pub fn puzzle_from_mistake(
    engine: &mut Engine,
    review: &MoveReview,
    stop: &StopSignal,
) -> Option<Puzzle> {
    if !matches!(review.verdict, Verdict::Mistake | Verdict::Blunder) {
        return None;
    }
    // A deeper search than the review's must agree with it.
    let effort = Effort { depth: Effort::FULL.depth + 2, ..Effort::FULL };
    let position = review.turn.before;
    let puzzle = find_puzzle(engine, position, effort.limit(position.board()), stop)?;
    (puzzle.answer == review.best).then_some(Puzzle { rival: review.turn.square, ..puzzle })
}

/// The position of a mistake or blunder as a puzzle, in which every move that is no error is right.
/// If the mistake threw away a proven win or tie, every move that keeps it is.
pub fn puzzle_from_any_mistake(
    engine: &mut Engine,
    review: &MoveReview,
    stop: &StopSignal,
) -> Option<Puzzle> {
    if !matches!(review.verdict, Verdict::Mistake | Verdict::Blunder) {
        return None;
    }
    let (position, rival) = (review.turn.before, review.turn.square);
    let ranking = Ranking::full(engine, position.board(), stop)?;
    let best = ranking.best;
    let theme = match verdict::changed_result(best.score, review.played_score) {
        Some(_) if best.score.discs() > 0.0 => Theme::EndgameWin,
        Some(_) => Theme::EndgameTie,
        None => Theme::BestMove,
    };
    let is_right = |other: &&ScoredMove| match theme {
        Theme::BestMove => !Verdict::of(best.score, other.score).is_error(),
        _ => verdict::changed_result(best.score, other.score).is_none(),
    };
    // A puzzle that accepted its own mistake could not be read back.
    if ranking.moves().iter().filter(is_right).any(|right| right.square == rival) {
        return None;
    }
    let also = ranking.moves()[1..].iter().filter(is_right).map(|other| other.square).collect();
    let grade = grade(position.board(), best, theme, true);
    Some(Puzzle { position, answer: best.square, also, rival, theme, grade })
}

fn midgame_theme(board: Board, answer: Square, second: Square) -> Theme {
    let only_answer = |fact: &dyn Fn(Board) -> bool| {
        board.successors().all(|(square, after)| fact(after) == (square == answer))
    };
    let replies = |after: Board| after.legal_moves().len();
    let after = board.play(answer).unwrap_or(board);
    if SquareSet::CORNERS.contains(answer) {
        Theme::Corner
    } else if open_corners(board).is_empty()
        && open_corners(after).is_empty()
        && only_answer(&must_open_a_corner)
    {
        Theme::WinCorner
    } else if !open_corners(board.passed()).is_empty() && open_corners(after).is_empty() {
        Theme::GuardCorner
    } else if x_squares(board).contains(answer) != x_squares(board).contains(second) {
        Theme::XSquare
    } else if only_answer(&|other| replies(other) <= replies(after)) {
        Theme::Mobility
    } else {
        Theme::BestMove
    }
}

/// `at_a_glance` is whether the evaluation finds the answer with no search.
fn grade(board: Board, answer: ScoredMove, theme: Theme, at_a_glance: bool) -> Grade {
    let has_few_choices = board.legal_moves().len() <= 7;
    match theme {
        _ if answer.score.is_exact() => match board.empties().len() {
            ..=6 => Grade::Beginner,
            7..=8 => Grade::Intermediate,
            _ => Grade::Advanced,
        },
        _ if !at_a_glance || x_squares(board).contains(answer.square) => Grade::Advanced,
        Theme::Corner => Grade::Beginner,
        Theme::GuardCorner | Theme::XSquare | Theme::Mobility if has_few_choices => Grade::Beginner,
        _ => Grade::Intermediate,
    }
}
