use std::{collections::BTreeSet, sync::LazyLock};

use reversi_rules::{Game, Position};

use super::*;
use crate::games::self_play;

/// The coach can tell a kind only if this has words for it.
const MESSAGES: &str = include_str!("../../../../core/text/locales/en.ftl");

/// Self-play seldom offers a win on the spot. Here c5 is one.
const BEFORE_A_WIPE_OUT: &str = "e6f4e3f6g5d6e7f5";

/// Far more than any weights should need, so that reaching it means that a kind is never told.
const MOST_GAMES: usize = 400;

/// A kind, and whether a hint tells it rather than a review. Each has a sentence of its own.
type Telling = (&'static str, bool);

struct Sample {
    claims: Vec<Claim>,
    untold: BTreeSet<Telling>,
}

/// Which reasons come up depends on the engine's weights, so this plays on until all have.
static SAMPLE: LazyLock<Sample> = LazyLock::new(|| {
    let untold = kinds().flat_map(|kind| [(kind, true), (kind, false)]).collect();
    let mut sample = Sample { claims: Vec::new(), untold };
    let mut engine = Engine::new(1);
    let wipe_out = Game::from_transcript(Position::START, BEFORE_A_WIPE_OUT).unwrap();
    sample.add_every_move(&mut engine, wipe_out.position());
    for (number, game) in self_play(2).take(MOST_GAMES).enumerate() {
        for (index, turn) in game.turns().iter().enumerate() {
            // The middle is slow to search, and has no kind that the rest lacks.
            if number == 0 || index >= 48 || (index < 24 && number % 4 == 0) {
                sample.add_every_move(&mut engine, turn.before);
            }
        }
        if sample.untold.is_empty() {
            break;
        }
    }
    sample
});

impl Sample {
    fn add_every_move(&mut self, engine: &mut Engine, position: Position) {
        for square in position.legal_moves().iter() {
            let mut game = Game::new(position);
            game.play(square).unwrap();
            for (occasion, claim) in claims(engine, &game.turns()[0]).unwrap() {
                if claim.kind != NO_REASON {
                    self.untold.remove(&(claim.kind, occasion == Occasion::Hint));
                    self.claims.push(claim);
                }
            }
        }
    }
}

fn kinds() -> impl Iterator<Item = &'static str> {
    MESSAGES.lines().filter_map(|line| Some(line.strip_prefix("reason-")?.split_once("-why =")?.0))
}

#[test]
fn every_kind_is_told_in_a_hint_and_in_a_review() {
    assert_eq!(SAMPLE.untold, BTreeSet::new(), "never told (kind, in a hint)");
    let told: BTreeSet<_> = SAMPLE.claims.iter().map(|claim| claim.kind).collect();
    assert_eq!(told, kinds().collect());
}

#[test]
fn every_reason_passes_the_plain_check() {
    for claim in &SAMPLE.claims {
        assert!(claim.holds(), "{claim:?}");
    }
}

#[test]
fn the_check_refuses_a_reason_told_of_the_wrong_move() {
    let mut refused = BTreeSet::new();
    for claim in &SAMPLE.claims {
        let Claim { better, worse, .. } = claim.clone();
        let sentence = claim.sentence.replace(&better, "@").replace(&worse, &better);
        let sentence = sentence.replace('@', &worse);
        let swapped = Claim { better: worse, worse: better, sentence, ..claim.clone() };
        if swapped.holds() {
            // Each of two moves can leave the other's square, or some reply, to the opponent.
            assert!(matches!(claim.kind, "takes-key-square" | "guards-corner"), "{swapped:?}");
        } else {
            refused.insert(claim.kind);
        }
    }
    assert_eq!(refused, kinds().collect());
}

#[test]
fn the_check_refuses_any_count_that_is_out_by_one() {
    let mut tried = 0;
    for claim in &SAMPLE.claims {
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

#[test]
fn the_corner_in_a_trap_may_be_the_better_move() {
    let claim = |corner| Claim {
        position: "-OOOOOOOOXXXXXXXXOXOXOXOXXOOOXOOXOXOOXOOXXOXOOOO--XOOOO--XXXXXX- X".to_owned(),
        kind: "avoids-corner-trap",
        better: "a1".to_owned(),
        worse: "h8".to_owned(),
        sentence: format!(
            "a1 avoids a trap: after h8, White plays a7 and gets the corner {corner}."
        ),
    };
    assert!(claim("a1").holds());
    assert!(!claim("h1").holds());
}
