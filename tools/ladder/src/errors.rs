//! `errors`: how many discs players lose, when, and by what kind of move.

use std::{
    collections::HashMap,
    fmt, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use reversi_engine::{Engine, Limit, StopSignal};
use reversi_rules::{Board, Game, Position, Square, SquareSet};

use crate::{
    games::{Arena, Conditions},
    player::Player,
};

/// The judge solves from so many empty squares.
const SOLVED_FROM: usize = 18;
/// A move that loses so many discs is a mistake.
const MISTAKE: f32 = 4.0;

#[derive(clap::Args)]
pub struct Options {
    /// Players, each of which plays against itself
    #[arg(required_unless_present = "file")]
    players: Vec<Player>,
    /// Judge people too: a tab-separated file with a heading line and transcripts in its first column
    #[arg(long)]
    file: Option<PathBuf>,
    /// How far the judge looks before the ending
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=20))]
    depth: u32,
    #[command(flatten)]
    conditions: Conditions,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    if let Some(path) = &options.file {
        let games = read_games(path, options.conditions.games.into())?;
        writeln!(io::stdout(), "{}\n{}", path.display(), Tally::of(games, options.depth))?;
    }
    let mut arena = Arena::new(&options.conditions);
    for &player in &options.players {
        let games = arena.games(player, player).map(|(_, game)| game);
        writeln!(io::stdout(), "{player}\n{}", Tally::of(games, options.depth))?;
    }
    Ok(())
}

/// Up to `count` games, spread evenly over the file.
fn read_games(path: &Path, count: usize) -> anyhow::Result<Vec<Game>> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let transcripts: Vec<_> =
        text.lines().skip(1).filter_map(|row| row.split('\t').next()).collect();
    ensure!(!transcripts.is_empty(), "{} has no games", path.display());
    let chosen = transcripts.iter().step_by((transcripts.len() / count).max(1)).take(count);
    let game = |moves: &&str| {
        Game::from_transcript(Position::START, moves)
            .with_context(|| format!("in the game {moves}"))
    };
    chosen.map(game).collect()
}

#[derive(Debug, Default, PartialEq)]
struct Tally {
    games: f32,
    /// Discs lost in each ten moves.
    lost: [f32; 6],
    /// Discs lost where neither the move played nor the best has to do with a corner.
    lost_quietly: f32,
    mistakes: f32,
    /// Mistakes that flip more discs than the best move.
    greedy: f32,
    /// Mistakes that leave a corner which the best move takes.
    corners_missed: f32,
    /// Mistakes that open a corner where the best move opens none.
    corners_given: f32,
    /// Sides that had a move in the part of a game that the judge solves.
    endings: f32,
    /// Those of them that lost nothing there.
    perfect_endings: f32,
}

impl Tally {
    fn of(games: impl IntoIterator<Item = Game>, depth: u32) -> Self {
        let (mut tally, mut judge) = (Self::default(), Engine::new(1));
        for game in games {
            tally.games += 1.0;
            let mut lost_in_ending = HashMap::new();
            for (number, turn) in game.turns().iter().enumerate() {
                let board = turn.before.board();
                let better = better_move(&mut judge, board, turn.square, depth);
                if let Some((best, loss)) = better {
                    tally.lost[number / 10] += loss;
                    tally.classify(board, turn.square, best, loss);
                }
                if is_solved(board) {
                    *lost_in_ending.entry(turn.side()).or_insert(0.0) +=
                        better.map_or(0.0, |(_, loss)| loss);
                }
            }
            for lost in lost_in_ending.into_values() {
                tally.endings += 1.0;
                tally.perfect_endings += f32::from(lost == 0.0);
            }
        }
        tally
    }

    fn classify(&mut self, board: Board, played: Square, best: Square, loss: f32) {
        let corners = SquareSet::CORNERS & board.empties();
        let open = |board: Board| (board.legal_moves() & corners).len();
        let opens =
            |square| board.play(square).is_some_and(|after| open(after) > open(board.passed()));
        let is_quiet =
            |square| !(corners | corners.neighbours()).contains(square) && !opens(square);
        if is_quiet(played) && is_quiet(best) {
            self.lost_quietly += loss;
        }
        if loss >= MISTAKE {
            self.mistakes += 1.0;
            self.greedy += f32::from(board.flips(played).len() > board.flips(best).len());
            self.corners_missed += f32::from(corners.contains(best) && !corners.contains(played));
            self.corners_given += f32::from(opens(played) && !opens(best));
        }
    }
}

fn is_solved(board: Board) -> bool {
    board.empties().len() <= SOLVED_FROM
}

/// The best move and the discs that `played` loses to it, if that is another.
fn better_move(
    judge: &mut Engine,
    board: Board,
    played: Square,
    depth: u32,
) -> Option<(Square, f32)> {
    let limit = if is_solved(board) { Limit::Exact } else { Limit::Depth(depth) };
    let stop = StopSignal::default();
    let best = judge.best_move(board, limit, &stop).filter(|best| best.square != played)?;
    let loss = best.score.discs() - judge.score_move(board, played, limit, &stop)?.discs();
    Some((best.square, loss.max(0.0)))
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lost: f32 = self.lost.iter().sum();
        let each = |count: f32| count / (2.0 * self.games);
        let percent = |part: f32, whole: f32| if whole > 0.0 { 100.0 * part / whole } else { 0.0 };
        let tens = self.lost.map(|part| percent(part, lost));
        let thirds = [0, 2, 4].map(|first| tens[first] + tens[first + 1]);
        writeln!(
            f,
            "  {:.1} discs lost a side; % by thirds {thirds:.0?}, by ten moves {tens:.0?}, quietly {:.0}",
            each(lost),
            percent(self.lost_quietly, lost),
        )?;
        writeln!(
            f,
            "  {:.1} mistakes a side; {:.0}% flip more; {:.2} miss a corner, {:.2} give one",
            each(self.mistakes),
            percent(self.greedy, self.mistakes),
            each(self.corners_missed),
            each(self.corners_given),
        )?;
        write!(f, "  {:.0}% of endings are perfect", percent(self.perfect_endings, self.endings))
    }
}

#[cfg(test)]
mod tests {
    use reversi_rules::Side;

    use super::*;

    #[test]
    fn only_the_move_that_allows_a_wipe_out_is_a_large_loss() {
        let tally = |moves| Tally::of([Game::from_transcript(Position::START, moves).unwrap()], 2);
        let (before, after) = (tally("e6f4e3f6g5d6e7"), tally("e6f4e3f6g5d6e7f5c5"));
        assert!(after.lost[0] - before.lost[0] > 40.0, "{before:?} and {after:?}");
        assert_eq!(after.mistakes, before.mistakes + 1.0);
        assert_eq!(after.lost[1..], [0.0; 5]);
        assert_eq!(after.endings, 0.0);
    }

    #[test]
    fn only_the_side_that_solves_the_ending_plays_it_perfectly() {
        let (mut game, mut engine) = (Game::default(), Engine::new(1));
        while let Some(mover) = game.position().to_move() {
            let board = game.position().board();
            let limit = if is_solved(board) { Limit::Exact } else { Limit::Depth(1) };
            let square = if is_solved(board) && mover == Side::White {
                board.legal_moves().first()
            } else {
                engine.best_move(board, limit, &StopSignal::default()).map(|best| best.square)
            };
            game.play(square.unwrap()).unwrap();
        }
        let tally = Tally::of([game], 1);
        assert_eq!((tally.endings, tally.perfect_endings), (2.0, 1.0));
    }
}
