//! Self-play games with a score on every move, and the labels that they give.

use anyhow::Context;
use rand::{Rng, seq::IteratorRandom};
use reversi_engine::{Engine, Limit, StopSignal};
use reversi_rules::{Board, Position, Side, Square};

/// A search meets many positions that good play never reaches, so games must stray too.
const STRAY_CHANCE: f64 = 0.1;
/// Straying makes games lopsided, yet close ones matter most. So in this share of them a side
/// strays seldom, unless it has a lead to give away.
const CLOSE_GAMES: f64 = 0.7;
const CLOSE_STRAY_CHANCE: f64 = 0.03;
const STRAY_CHANCE_FOR_A_DISC_OF_LEAD: f64 = 0.012;
const MAX_RANDOM_OPENING: usize = 12;
const STORED_DISC: f32 = 64.0;
const UNSCORED: i16 = i16::MIN;

/// How the games of a round are played.
#[derive(Clone, Copy)]
pub struct Players {
    pub depth: u32,
    /// From so many empty squares on, every position is solved.
    pub solve_from: usize,
    /// A game is played one ply deep, and gives no labels, for up to so many moves.
    pub latest_start: usize,
}

/// One move of a game, with what the search said before it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Ply {
    square: Square,
    /// Whether the move is other than the search's best.
    strayed: bool,
    exact: bool,
    score: Option<f32>,
}

/// A position and the final lead to learn for its mover.
#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub label: f32,
    pub exact: bool,
}

/// Plays one game and appends it to `file`, three bytes a move.
pub fn play(engine: &mut Engine, players: Players, rng: &mut impl Rng, file: &mut Vec<u8>) {
    let random_opening = rng.random_range(1..=MAX_RANDOM_OPENING);
    let start = rng.random_range(0..=players.latest_start);
    let is_close = rng.random_bool(CLOSE_GAMES);
    let (mut position, stop) = (Position::START, StopSignal::default());
    for played in 0.. {
        let limit = match position.board().empties().len() {
            _ if played < start => Limit::Depth(1),
            empties if empties <= players.solve_from => Limit::Exact,
            _ => Limit::Depth(players.depth),
        };
        let Some(best) = engine.best_move(position.board(), limit, &stop) else { return };
        let lead = best.score.discs();
        let chance = match is_close {
            true => CLOSE_STRAY_CHANCE + STRAY_CHANCE_FOR_A_DISC_OF_LEAD * f64::from(lead.max(0.0)),
            false => STRAY_CHANCE,
        };
        let strays = played < random_opening || rng.random_bool(chance);
        let stray = strays.then(|| position.legal_moves().iter().choose(rng)).flatten();
        let square = stray.unwrap_or(best.square);
        let (strayed, exact) = (square != best.square, best.score.is_exact());
        let score = (played >= start).then_some(lead);
        file.extend(Ply { square, strayed, exact, score }.to_bytes());
        position = position.play(square).expect("both choices are among the legal moves");
    }
}

/// Labels every scored position of the games in `file`.
pub fn samples(file: &[u8], lambda: f32) -> anyhow::Result<Vec<Sample>> {
    anyhow::ensure!(!file.is_empty(), "it has no games");
    let (plies, rest) = file.as_chunks();
    let (mut samples, mut game, mut position) = (Vec::new(), Vec::new(), Position::START);
    for &bytes in plies {
        let ply = Ply::from_bytes(bytes);
        game.push((position, ply));
        position = position.play(ply.square).ok().context("a game has an illegal move")?;
        if position.is_over() {
            label(&game, lambda, &mut samples);
            game.clear();
            position = Position::START;
        }
    }
    anyhow::ensure!(game.is_empty() && rest.is_empty(), "the last game is cut short");
    Ok(samples)
}

/// Works backwards, so that the solved end of the game reaches the labels before it.
fn label(game: &[(Position, Ply)], lambda: f32, samples: &mut Vec<Sample>) {
    let mut next: Option<(Side, f32)> = None;
    for &(position, ply) in game.iter().rev() {
        let Some(score) = ply.score else { return };
        let label = match next {
            Some((side, later)) if !ply.strayed && !ply.exact => {
                let later = if side == position.side() { later } else { -later };
                lambda * later + (1.0 - lambda) * score
            }
            _ => score,
        };
        samples.push(Sample { board: position.board(), label, exact: ply.exact });
        next = Some((position.side(), label));
    }
}

impl Ply {
    fn to_bytes(self) -> [u8; 3] {
        let score = self.score.map_or(UNSCORED, |score| (score * STORED_DISC) as i16);
        let [low, high] = score.to_le_bytes();
        [
            self.square.index() as u8 | u8::from(self.strayed) << 6 | u8::from(self.exact) << 7,
            low,
            high,
        ]
    }

    fn from_bytes([head, low, high]: [u8; 3]) -> Self {
        let score = i16::from_le_bytes([low, high]);
        Self {
            square: Square::from_index(usize::from(head % 64)).expect("it is below 64"),
            strayed: head & 1 << 6 != 0,
            exact: head & 1 << 7 != 0,
            score: (score != UNSCORED).then(|| f32::from(score) / STORED_DISC),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_blends_in_the_next_one_unless_the_move_strayed() {
        let mut position = Position::START;
        let game = [
            ("f5", false, None),
            ("d6", true, Some(1.0)),
            ("c3", false, Some(2.0)),
            ("d3", false, Some(6.0)),
        ]
        .map(|(name, strayed, score)| {
            let ply = Ply { square: name.parse().unwrap(), strayed, exact: false, score };
            let before = position;
            position = position.play(ply.square).unwrap();
            (before, Ply::from_bytes(ply.to_bytes()))
        });
        let mut samples = Vec::new();
        label(&game, 0.75, &mut samples);
        assert_eq!(
            samples.iter().rev().map(|sample| sample.label).collect::<Vec<_>>(),
            [1.0, -4.0, 6.0]
        );
    }
}
