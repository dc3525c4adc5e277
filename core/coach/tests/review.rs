//! Hints and reviews, on positions whose truth is proven.

use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
use reversi_coach::{
    Line, MoveNotes, MoveReview, Verdict, hint, puzzle_from_mistake, review, review_move,
    score_dots,
};
use reversi_engine::{Engine, Limit, Score, StopSignal};
use reversi_rules::{Board, DiscMargin, Game, Position, Side};
use reversi_text::Catalogue;

/// Black wins with b1 alone; the corner a8 loses by 20.
const CORNER_CAN_WAIT: &str = "d3c5c6c7b6f3f5a5c8d8a6b8a4c4b5c3b3e3f2f1d6a3c2e6f4g3f6b4a2e2g4g6g5h4\
                               e1h6h5d1d2e7d7h3h7h8e8f8g1h1h2f7g7g2g8c1b2a1";

fn game(transcript: &str) -> Game {
    Game::from_transcript(Position::START, transcript).unwrap()
}

/// Random games from `empties` empty squares to the end, each with a pass on the way.
fn endings_with_passes(empties: usize) -> impl Iterator<Item = Game> {
    let mut rng = StdRng::seed_from_u64(1);
    let endings = std::iter::repeat_with(move || {
        let mut game = Game::default();
        while let Some(square) = game.position().legal_moves().iter().choose(&mut rng) {
            game.play(square).unwrap();
            if game.position().board().empties().len() == empties {
                game = Game::new(game.position());
            }
        }
        game
    });
    endings.filter(|game| game.turns().iter().rev().skip(2).any(|turn| turn.passer().is_some()))
}

fn reviews(engine: &mut Engine, game: &Game) -> Vec<MoveReview> {
    let mut reviews = vec![None; game.turns().len()];
    review(engine, game, &StopSignal::default(), |index, review| {
        assert_eq!(review.turn, game.turns()[index]);
        assert_eq!(reviews[index].replace(review), None);
    });
    reviews.into_iter().map(Option::unwrap).collect()
}

fn review_last(transcript: &str) -> MoveReview {
    let turn = game(transcript).undo().unwrap();
    review_move(&mut Engine::new(1), &turn, &StopSignal::default()).unwrap()
}

fn minimax(board: Board) -> DiscMargin {
    let best = board.successors().map(|(_, after)| -minimax(after)).max();
    best.unwrap_or_else(|| {
        if board.is_over() { board.final_margin() } else { -minimax(board.passed()) }
    })
}

#[test]
fn late_scores_equal_a_plain_minimax_across_passes() {
    let mut engine = Engine::new(1);
    for game in endings_with_passes(8).take(20) {
        for review in reviews(&mut engine, &game) {
            let board = review.turn.before.board();
            let (best, played) =
                (minimax(board), -minimax(board.play(review.turn.square).unwrap()));
            assert_eq!(review.best_score, Score::Exact(best));
            assert_eq!(review.played_score, Score::Exact(played));
            assert_eq!(-minimax(board.play(review.best).unwrap()), best);
            assert_eq!(review.loss as i32, best.discs() - played.discs());
            assert_eq!(review.verdict == Verdict::Forced, board.legal_moves().len() == 1);
        }
    }
}

#[test]
fn scores_equal_a_fresh_solver_from_18_empties_whatever_was_searched_before() {
    let (mut used, stop) = (Engine::new(1), StopSignal::default());
    for game in endings_with_passes(20).take(3) {
        for turn in game.turns() {
            used.best_move(turn.before.board(), Limit::Nodes(20_000), &stop);
            score_dots(&mut used, turn.before, &stop);
        }
        for review in reviews(&mut used, &game) {
            let board = review.turn.before.board();
            if board.empties().len() > 18 {
                continue;
            }
            let mut fresh = Engine::new(1);
            let best = fresh.best_move(board, Limit::Exact, &stop).unwrap().score;
            let played = fresh.score_move(board, review.turn.square, Limit::Exact, &stop).unwrap();
            assert!(review.exact);
            assert_eq!(hint(&mut used, review.turn.before, &stop).unwrap().score, best);
            assert_eq!((review.best_score, review.played_score), (best, played));
        }
    }
}

#[test]
fn an_opening_move_is_an_estimate_and_every_first_move_is_best() {
    for first in ["d3", "c4", "f5", "e6"] {
        let review = review_last(first);
        assert_eq!(
            (review.exact, review.verdict, review.reason_kind()),
            (false, Verdict::Best, None)
        );
        assert_eq!(review.best, review.turn.square);
    }
}

#[test]
fn hints_dots_and_reviews_speak_with_one_voice_whatever_was_searched_before() {
    let game = game(
        "d3c3c4e3c2d6f3f2f4d2e2e1f5d1c1b4f1g4g3h3g5f6h5h4h2g2b3a3b5b6a5a4a2b2b1a6c5b7b8c6a7a8",
    );
    let (mut used, stop) = (Engine::new(2), StopSignal::default());
    for (turn, review) in game.turns().iter().zip(reviews(&mut Engine::new(1), &game)) {
        used.best_move(turn.after.board(), Limit::Depth(12), &stop);
        let hint = hint(&mut used, turn.before, &stop).unwrap();
        let dots = score_dots(&mut used, turn.before, &stop).unwrap();
        let played = dots.iter().find(|dot| dot.square == turn.square).unwrap();
        assert_eq!((hint.square, hint.score), (dots[0].square, dots[0].score));
        assert_eq!(review.played_score, played.score);
        assert!(review.loss == 0 || (review.best, review.best_score) == (hint.square, hint.score));
        assert_eq!(review_move(&mut used, turn, &stop), Some(review));
        let followed = Game::new(turn.before).play(hint.square).unwrap();
        let followed = review_move(&mut used, &followed, &stop).unwrap();
        assert_eq!((followed.loss, followed.line()), (0, hint.line()));
    }
}

#[test]
fn a_line_is_perfect_play_from_18_empties() {
    let (mut engine, stop) = (Engine::new(1), StopSignal::default());
    for game in endings_with_passes(18).take(4) {
        for turn in &game.turns()[..3] {
            let line = Line::search(&mut engine, turn.before, turn.square, &stop).unwrap();
            assert_eq!(line.turns()[0], *turn);
            assert!(line.turns().last().unwrap().after.is_over());
            for step in &line.turns()[1..] {
                let board = step.before.board();
                let best = engine.best_move(board, Limit::Exact, &stop).unwrap().score;
                assert_eq!(engine.score_move(board, step.square, Limit::Exact, &stop), Some(best));
            }
        }
    }
}

#[test]
fn a_stopped_review_reports_no_more_moves() {
    let (stop, mut reported) = (StopSignal::default(), 0);
    let game = game(CORNER_CAN_WAIT);
    review(&mut Engine::new(1), &game, &stop, |_, _| {
        reported += 1;
        if reported == 3 {
            stop.stop();
        }
    });
    assert_eq!(reported, 3);
    assert_eq!(hint(&mut Engine::new(1), game.position(), &stop), None);
}

#[test]
fn a_blunder_is_told_to_its_player_and_of_anyone_else() {
    let review = review_last(&format!("{CORNER_CAN_WAIT}a8"));
    assert_eq!((review.verdict, review.loss), (Verdict::Blunder, 26));
    assert_eq!(review.best.to_string(), "b1");
    let review = review_last("c4c3d3c5b2");
    let (text, you) = (Catalogue::default(), Some(Side::Black));
    let fault = "b2 opens the corner a1: your opponent can now take it by flipping \
                 your disc on the X-square beside it.";
    let told = |you| review.sentence(text, you);
    assert_eq!(review.fault(text, you), fault);
    assert_eq!(told(you), format!("{fault} {} keeps that corner shut.", review.best));
    assert_eq!(review.headline(text), "Blunder: b2 risks a corner");
    assert_eq!(
        review.turning_move().sentence(text, 5, you),
        "The game turned at move 5, when you put a corner at risk with b2."
    );
    assert_eq!(told(None), told(you).replace("your opponent", "White").replace("your", "Black’s"));
    assert_eq!(told(Some(Side::White)), told(None));
}

#[test]
fn a_blunder_becomes_a_puzzle_and_the_best_move_does_not() {
    let puzzle = |square| {
        let review = review_last(&format!("{CORNER_CAN_WAIT}{square}"));
        puzzle_from_mistake(&mut Engine::new(1), &review, &StopSignal::default())
    };
    let from_blunder = puzzle("a8").unwrap();
    assert_eq!(from_blunder.answer.to_string(), "b1");
    assert_eq!(from_blunder.prompt(Catalogue::default()), "Black to move. Only one move wins.");
    assert_eq!(puzzle("b1"), None);
}

#[test]
fn a_mistake_with_two_equal_remedies_is_no_puzzle() {
    let (mut engine, stop) = (Engine::new(1), StopSignal::default());
    let mut tried = 0;
    for game in endings_with_passes(10).take(30) {
        for review in reviews(&mut engine, &game).iter().filter(|review| review.loss >= 6) {
            let moves = score_dots(&mut engine, review.turn.before, &stop).unwrap();
            if moves[0].score == moves[1].score {
                assert_eq!(puzzle_from_mistake(&mut engine, review, &stop), None);
                tried += 1;
            }
        }
    }
    assert!(tried > 0);
}

#[test]
fn a_hint_says_plainly_when_there_is_no_reason_and_nothing_after_the_end() {
    let said = |transcript: &str| {
        let position = game(transcript).position();
        let hint = hint(&mut Engine::new(1), position, &StopSignal::default())?;
        assert_eq!(hint.reason_kind(), None);
        Some(hint.sentence(Catalogue::default()))
    };
    assert!(said("").unwrap().ends_with(" is as good as any other move here."));
    assert_eq!(said(&format!("{CORNER_CAN_WAIT}b1")).unwrap(), "a7 is the only legal move.");
    assert_eq!(said("e6f4e3f6g5d6e7f5c5"), None);
}

#[test]
fn a_corner_handed_over_is_named_before_the_edge_that_comes_with_it() {
    let position = "--XXXXX---XXXO-X--XOOXXX--OOXXXX---OXXXX---OOOOO---O-O-----O---- O";
    let turn = Game::new(position.parse().unwrap()).play("b1".parse().unwrap()).unwrap();
    let review = review_move(&mut Engine::new(1), &turn, &StopSignal::default()).unwrap();
    assert_eq!(review.reason_kind(), Some("saves-corner-from-c"));
    assert_eq!((&review.line().to_string()[..4], review.line().shown().len()), ("b1a1", 2));
}

#[test]
fn a_move_that_takes_a_corner_is_not_said_to_miss_it() {
    let position = "--OOOO---XXXXXX--XXOOXXOXXXOXXXO--XXXOOO-OXXOOOO--X-XXXO---O-X-- O";
    let turn = Game::new(position.parse().unwrap()).play("a1".parse().unwrap()).unwrap();
    let review = review_move(&mut Engine::new(1), &turn, &StopSignal::default()).unwrap();
    assert!(review.verdict.is_error());
    assert_eq!(review.sentence(Catalogue::default(), None).matches("a1").count(), 1);
}

#[test]
fn notes_give_back_the_same_review_of_their_own_move_only() {
    let moves = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6";
    let game = game(moves);
    let mut restored = 0;
    let stop = StopSignal::default();
    review(&mut Engine::new(1), &game, &stop, |index, review| {
        let stored = serde_json::to_string(&MoveNotes::of(&review)).unwrap();
        let notes: MoveNotes = serde_json::from_str(&stored).unwrap();
        assert_eq!(notes.review(&game.turns()[(index + 1) % game.turns().len()]), None);
        assert_eq!(notes.review(&review.turn), Some(review));
        restored += 1;
    });
    assert_eq!(restored, game.turns().len());
}
