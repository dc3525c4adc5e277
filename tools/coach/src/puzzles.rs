//! Picks puzzles out of self-play games until every theme and grade has its share.

use std::{collections::HashSet, fs, path::PathBuf};

use anyhow::{Context, bail};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use reversi_coach::{
    Grade::{self, Advanced, Beginner, Intermediate},
    Puzzle, Theme, find_puzzle, judge,
};
use reversi_engine::{Engine, Limit, StopSignal};
use reversi_rules::{Board, Position, Symmetry};

use crate::games::Players;

const SHARES: &[(Grade, Theme, usize)] = &[
    (Beginner, Theme::Corner, 20),
    (Beginner, Theme::GuardCorner, 20),
    (Beginner, Theme::XSquare, 15),
    (Beginner, Theme::Mobility, 20),
    (Beginner, Theme::EndgameWin, 45),
    (Intermediate, Theme::WinCorner, 25),
    (Intermediate, Theme::GuardCorner, 15),
    (Intermediate, Theme::Mobility, 25),
    (Intermediate, Theme::EndgameWin, 45),
    (Intermediate, Theme::EndgameTie, 10),
    (Advanced, Theme::WinCorner, 15),
    (Advanced, Theme::GuardCorner, 10),
    (Advanced, Theme::XSquare, 20),
    (Advanced, Theme::Mobility, 15),
    (Advanced, Theme::EndgameWin, 50),
    (Advanced, Theme::EndgameTie, 10),
];
const MOST_GAMES: usize = 200_000;
/// A quick look that most positions fail.
const SCREENING_DEPTH: u32 = 3;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the puzzles, one JSON object a line
    output: PathBuf,
    /// The same seed and engine give the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The depth of the search that confirms a midgame puzzle
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u32).range(5..=20))]
    depth: u32,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut engine = Engine::new(1);
    let mut rng = StdRng::seed_from_u64(options.seed);
    let mut shelves = vec![Vec::new(); SHARES.len()];
    let mut seen = HashSet::new();
    let wanted: usize = SHARES.iter().map(|share| share.2).sum();
    for (played, game) in Players::Mixed.games(options.seed).take(MOST_GAMES).enumerate() {
        let mut positions: Vec<_> = game.turns().iter().map(|turn| turn.before).collect();
        positions.shuffle(&mut rng);
        // One puzzle a game, so that no two look alike.
        let found = positions.into_iter().find_map(|position| {
            let guess = screen(&mut engine, position)?;
            open_shelf(&shelves, &guess)?;
            let puzzle = confirm(&mut engine, &guess, options.depth)?;
            let shelf = open_shelf(&shelves, &puzzle)?;
            seen.insert(Symmetry::canonical(position.board())).then_some((shelf, puzzle))
        });
        let Some((shelf, puzzle)) = found else { continue };
        let (grade, theme, _) = SHARES[shelf];
        eprintln!("{} of {wanted}, game {played}: {grade:?} {theme:?}", seen.len());
        shelves[shelf].push(puzzle);
        if seen.len() == wanted {
            let lines =
                in_order(shelves).into_iter().map(|p| Ok(serde_json::to_string(&p)? + "\n"));
            return fs::write(&options.output, lines.collect::<anyhow::Result<String>>()?)
                .with_context(|| format!("cannot write {}", options.output.display()));
        }
    }
    bail!("{MOST_GAMES} games gave only {} of {wanted} puzzles", seen.len())
}

fn open_shelf(shelves: &[Vec<Puzzle>], puzzle: &Puzzle) -> Option<usize> {
    SHARES.iter().zip(shelves).position(|(&(grade, theme, share), shelf)| {
        (grade, theme) == (puzzle.grade(), puzzle.theme()) && shelf.len() < share
    })
}

fn screen(engine: &mut Engine, position: Position) -> Option<Puzzle> {
    let limit = match position.board().empties().len() {
        _ if position.legal_moves().len() < 3 => return None,
        ..=10 => Limit::Exact,
        20..=46 => Limit::Depth(SCREENING_DEPTH),
        _ => return None,
    };
    find_puzzle(engine, position, limit, &StopSignal::default())
}

/// The puzzle as deeper searches see it, if they all agree and the coach can explain it.
fn confirm(engine: &mut Engine, guess: &Puzzle, depth: u32) -> Option<Puzzle> {
    let stop = StopSignal::default();
    if matches!(guess.theme(), Theme::EndgameWin | Theme::EndgameTie) {
        return is_explained(engine, guess).then(|| guess.clone());
    }
    // A game that is lost anyway, or won whatever is played, makes a dull puzzle.
    let board = guess.position.board();
    let lead = engine.score_move(board, guess.answer, Limit::Depth(depth / 2), &stop)?.discs();
    if !(-6.0..=32.0).contains(&lead) {
        return None;
    }
    let at_depth = |engine: &mut Engine, depth| {
        find_puzzle(engine, guess.position, Limit::Depth(depth), &stop)
            .filter(|puzzle| (puzzle.answer, puzzle.theme()) == (guess.answer, guess.theme()))
    };
    at_depth(engine, depth / 2).filter(|puzzle| is_explained(engine, puzzle))?;
    at_depth(engine, depth).filter(|puzzle| is_explained(engine, puzzle))
}

/// Whether the words for the right answer give a reason that fits the prompt and the grade.
fn is_explained(engine: &mut Engine, puzzle: &Puzzle) -> bool {
    let judgement = judge(engine, puzzle, puzzle.answer, &StopSignal::default());
    judgement.and_then(|judgement| judgement.reason_kind()).is_some_and(|kind| {
        match puzzle.theme() {
            Theme::Corner => kind == "takes-corner",
            Theme::WinCorner => kind == "wins-corner",
            Theme::GuardCorner => kind == "guards-corner",
            Theme::XSquare if puzzle.grade() == Beginner => {
                matches!(kind, "avoids-x-square" | "guards-corner" | "avoids-corner-trap")
            }
            Theme::Mobility => {
                // The player has to count the replies.
                let replies = puzzle.position.board().play(puzzle.answer).map(Board::legal_moves);
                let countable = if puzzle.grade() == Beginner { 4 } else { 6 };
                matches!(kind, "limits-moves" | "no-safe-reply" | "forces-pass")
                    && replies.is_some_and(|replies| replies.len() <= countable)
            }
            _ if puzzle.grade() == Advanced && kind == "takes-corner" => false,
            _ => kind != "denies-reply",
        }
    })
}

/// Grade by grade, with each theme spread evenly and its puzzles with fewest choices first.
fn in_order(shelves: Vec<Vec<Puzzle>>) -> Vec<Puzzle> {
    let mut placed = Vec::new();
    for mut shelf in shelves {
        shelf.sort_by_key(|puzzle| {
            (puzzle.position.board().empties().len().min(11), puzzle.position.legal_moves().len())
        });
        let count = shelf.len();
        placed.extend(shelf.into_iter().enumerate().map(|(i, puzzle)| (1000 * i / count, puzzle)));
    }
    placed.sort_by_key(|(place, puzzle)| (puzzle.grade(), *place));
    placed.into_iter().map(|(_, puzzle)| puzzle).collect()
}
