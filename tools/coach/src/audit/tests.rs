use std::{collections::BTreeSet, sync::LazyLock};

use super::*;
use crate::games::Players;

/// The coach can tell a kind only if this has words for it.
const MESSAGES: &str = include_str!("../../../../core/text/locales/en/causes.ftl");

/// Self-play seldom ends early. Here f5 allows c5, which would take every disc.
const A_WIPE_OUT_MISSED: &str = "e6f4e3f6g5d6e7f5g4";

/// Far more than any weights should need, so that reaching it means that a kind is never told.
const MOST_GAMES: usize = 200;

struct Sample {
    claims: Vec<Claim>,
    untold: BTreeSet<&'static str>,
}

/// Which reasons come up depends on the engine's weights, so this plays on until all have.
static SAMPLE: LazyLock<Sample> = LazyLock::new(|| {
    let untold = kinds().collect();
    let (mut sample, mut engine) = (Sample { claims: Vec::new(), untold }, Engine::new(1));
    let wipe_out = Game::from_transcript(Position::START, A_WIPE_OUT_MISSED).unwrap();
    wipe_out.turns().iter().for_each(|turn| sample.add(&mut engine, turn));
    for game in Players::Beginners.games(1).take(MOST_GAMES) {
        // The middle is slow to search, and has no kind that the rest lacks.
        let turns = game.turns().iter().enumerate().filter(|(index, _)| !(20..48).contains(index));
        for (_, Turn { before, .. }) in turns.step_by(3) {
            for square in before.legal_moves().iter() {
                sample.add(&mut engine, &Game::new(*before).play(square).unwrap());
            }
        }
        if sample.untold.is_empty() {
            break;
        }
    }
    sample
});

impl Sample {
    /// Adds the review of an error, and the same cause as a hint would put it.
    fn add(&mut self, engine: &mut Engine, turn: &Turn) {
        let stop = StopSignal::default();
        let review = review_move(engine, turn, &stop).unwrap();
        let Some(claim) = Audit::default().add_review(&review) else { return };
        let puzzle = serde_json::json!({
            "position": claim.position, "answer": review.best, "rival": turn.square,
            "theme": "best-move", "grade": "beginner",
        });
        let puzzle = serde_json::from_value(puzzle).unwrap();
        let praise = reversi_coach::judge(engine, &puzzle, review.best, &stop).unwrap();
        let sentence = praise.reason(Catalogue::default());
        self.untold.remove(claim.kind);
        self.claims.extend([Claim { sentence, is_praise: true, ..claim.clone() }, claim]);
    }
}

fn kinds() -> impl Iterator<Item = &'static str> {
    MESSAGES.lines().filter_map(|line| Some(line.strip_prefix("reason-")?.split_once("-why =")?.0))
}

/// A few claims of each kind, since the plain board is slow.
fn some_of_each_kind() -> impl Iterator<Item = &'static Claim> {
    kinds().flat_map(|kind| SAMPLE.claims.iter().filter(move |claim| claim.kind == kind).take(12))
}

#[test]
fn every_kind_is_told_in_a_hint_and_in_a_review() {
    assert_eq!(SAMPLE.untold, BTreeSet::new(), "never told");
    let told: BTreeSet<_> = SAMPLE.claims.iter().map(|claim| claim.kind).collect();
    assert_eq!(told, kinds().collect());
}

#[test]
fn every_reason_passes_the_plain_check() {
    for claim in some_of_each_kind().chain(SAMPLE.claims.iter().take(500)) {
        assert!(claim.holds(), "{claim:?}");
    }
}

#[test]
fn the_check_refuses_a_reason_told_of_the_wrong_move() {
    for claim in some_of_each_kind() {
        let Claim { better, worse, .. } = claim.clone();
        let [first, second] = [&better, &worse].map(|line| &line.transcript[..2]);
        let sentence =
            claim.sentence.replace(first, "@").replace(second, first).replace('@', second);
        let misnamed = Claim { sentence: sentence.clone(), ..claim.clone() };
        assert!(!misnamed.holds(), "{misnamed:?}");
        let swapped = Claim { better: worse, worse: better, sentence, ..claim.clone() };
        assert!(!swapped.holds(), "{swapped:?}");
        assert!(claim.holds_as_well_for(&claim.better.transcript), "{claim:?}");
        assert!(!claim.holds_as_well_for(&claim.worse.transcript), "{claim:?}");
    }
}

#[test]
fn the_check_refuses_any_count_or_step_that_is_out_by_one() {
    let mut tried = 0;
    for claim in some_of_each_kind() {
        let words: Vec<_> = claim.sentence.split_inclusive([' ', ',', '.', ':']).collect();
        for (index, word) in words.iter().enumerate() {
            let digits = word.trim_end_matches([' ', ',', '.', ':']);
            let Ok(count) = digits.parse::<usize>() else { continue };
            let wrong = word.replace(digits, &(count + 1).to_string());
            let sentence = [words[..index].concat(), wrong, words[index + 1..].concat()].concat();
            let miscounted = Claim { sentence, ..claim.clone() };
            assert!(!miscounted.holds(), "{miscounted:?}");
            tried += 1;
        }
    }
    assert!(tried > 0);
}

/// The margins allow for so few games. A coach that argued either side would have equal shares.
#[test]
fn most_errors_have_a_cause_and_few_have_one_the_other_way() {
    let (mut audit, mut engine) = (Audit::default(), Engine::new(1));
    let (mut told_of, stop) = (Vec::new(), StopSignal::default());
    for game in Players::CasualHard.games(1).take(10) {
        reversi_coach::review(&mut engine, &game, &stop, |_, review| {
            told_of.extend(audit.add_review(&review).map(|claim| (review, claim)));
        });
    }
    let [told, swapped] = [Column::Errors, Column::Swapped].map(|c| audit.tally.share(c as usize));
    assert!(told >= 75.0 && swapped <= 8.0, "{}", audit.tally);

    // Endings alone, whose third moves are quick to search.
    let is_late = |review: &MoveReview| review.turn.before.board().empties().len() <= 16;
    for (review, claim) in told_of.iter().filter(|(it, _)| it.loss >= LARGE_ERROR && is_late(it)) {
        audit.add_third_moves(&mut engine, review, claim, &stop).unwrap();
    }
    let [as_bad, true_of_any] =
        [Column::ThirdAsBad, Column::ThirdMerelyTrue].map(|c| audit.tally.share(c as usize));
    assert!(as_bad <= 10.0 && true_of_any > as_bad, "{}", audit.tally);
}
