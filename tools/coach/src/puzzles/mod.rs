//! Picks puzzles out of self-play games until every theme and grade has its share.

mod guessing;

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use reversi_coach::{
    Grade::{self, Advanced, Beginner, Intermediate},
    Habit, Puzzle, Theme, find_puzzle, judge,
};
use reversi_engine::{Engine, Limit, StopSignal};
use reversi_rules::{Board, Position, Symmetry};

use crate::games::Players;

const SHARES: &[(Grade, Theme, usize)] = &[
    (Beginner, Theme::Corner, 60),
    (Beginner, Theme::GuardCorner, 70),
    (Beginner, Theme::XSquare, 40),
    (Beginner, Theme::Mobility, 50),
    (Beginner, Theme::EndgameWin, 140),
    (Intermediate, Theme::WinCorner, 60),
    (Intermediate, Theme::GuardCorner, 55),
    (Intermediate, Theme::Mobility, 75),
    (Intermediate, Theme::EndgameWin, 145),
    (Intermediate, Theme::EndgameTie, 25),
    (Advanced, Theme::WinCorner, 10),
    (Advanced, Theme::GuardCorner, 5),
    (Advanced, Theme::XSquare, 90),
    (Advanced, Theme::Mobility, 35),
    (Advanced, Theme::EndgameWin, 175),
    (Advanced, Theme::EndgameTie, 45),
];
const MOST_GAMES: usize = 500_000;
/// With fewer, one guess in four is right.
const FEWEST_MOVES: usize = 5;
const MOST_ENDING_EMPTIES: usize = 10;
/// A quick look that most positions fail.
const SCREENING_DEPTH: u32 = 3;

#[derive(clap::Args)]
pub struct Options {
    /// The set, one JSON object a line. Those of its puzzles that still qualify are kept
    set: PathBuf,
    /// The file to which the others are added
    #[arg(long, required_unless_present = "measure")]
    retired: Option<PathBuf>,
    /// Change nothing, and print how much of the set is solved by guessing and by each level
    #[arg(long, conflicts_with = "retired")]
    measure: bool,
    /// The same set, seed and engine give the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The depth of the search that confirms a midgame puzzle
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u32).range(5..=20))]
    depth: u32,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let earlier = read(&options.set)?;
    let Some(retired_path) = &options.retired else {
        guessing::report(&earlier);
        return Ok(());
    };
    let mut retired = read(retired_path)?;
    let mut shelves = Shelves::new(options.depth);
    shelves.seen.extend(retired.iter().map(|puzzle| Symmetry::canonical(puzzle.position.board())));
    for puzzle in earlier {
        if !shelves.offer(puzzle.position) {
            shelves.seen.insert(Symmetry::canonical(puzzle.position.board()));
            retired.push(puzzle);
        }
    }

    let mut rng = StdRng::seed_from_u64(options.seed);
    let mut games = Players::Mixed.games(options.seed).take(MOST_GAMES);
    while let Some(game) = games.next().filter(|_| shelves.missing() > 0) {
        let mut positions: Vec<_> = game.turns().iter().map(|turn| turn.before).collect();
        positions.shuffle(&mut rng);
        // One puzzle a game, so that no two look alike.
        positions.into_iter().any(|position| shelves.offer(position));
    }
    ensure!(shelves.missing() == 0, "{MOST_GAMES} games left {} to find", shelves.missing());
    write(retired_path, &retired)?;
    write(&options.set, &shelves.in_order())
}

/// A missing file holds no puzzles.
fn read(path: &Path) -> anyhow::Result<Vec<Puzzle>> {
    if !path.exists() {
        return Ok(Vec::new());
    }
    let name = path.display();
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let parse = |(line, number): (&str, usize)| {
        serde_json::from_str(line).with_context(|| format!("{name}, line {number}"))
    };
    text.lines().zip(1..).map(parse).collect()
}

fn write(path: &Path, puzzles: &[Puzzle]) -> anyhow::Result<()> {
    let lines = puzzles.iter().map(|puzzle| Ok(serde_json::to_string(puzzle)? + "\n"));
    fs::write(path, lines.collect::<anyhow::Result<String>>()?)
        .with_context(|| format!("cannot write {}", path.display()))
}

/// The puzzles so far, on one shelf for each of [`SHARES`].
struct Shelves {
    engine: Engine,
    depth: u32,
    puzzles: Vec<Vec<Puzzle>>,
    seen: HashSet<Board>,
}

impl Shelves {
    fn new(depth: u32) -> Self {
        let puzzles = vec![Vec::new(); SHARES.len()];
        Self { engine: Engine::new(1), depth, puzzles, seen: HashSet::new() }
    }

    fn missing(&self) -> usize {
        SHARES.iter().zip(&self.puzzles).map(|(share, shelf)| share.2 - shelf.len()).sum()
    }

    /// Whether the position is a new puzzle that a shelf had room for.
    fn offer(&mut self, position: Position) -> bool {
        let Some((shelf, puzzle)) = self.examine(position) else { return false };
        let is_new = self.seen.insert(Symmetry::canonical(position.board()));
        if is_new {
            let (grade, theme) = (puzzle.grade(), puzzle.theme());
            self.puzzles[shelf].push(puzzle);
            eprintln!("{grade:?} {theme:?}, and {} to find", self.missing());
        }
        is_new
    }

    fn examine(&mut self, position: Position) -> Option<(usize, Puzzle)> {
        // The last shelves take thousands of games to fill, so the other phase is not searched.
        let is_late = position.board().empties().len() <= MOST_ENDING_EMPTIES;
        self.with_room().find(|&shelf| is_ending(SHARES[shelf].1) == is_late)?;
        let guess = screen(&mut self.engine, position)?;
        self.with_room_for(&guess)?;
        let puzzle = confirm(&mut self.engine, &guess, self.depth)?;
        Some((self.with_room_for(&puzzle)?, puzzle))
    }

    fn with_room_for(&self, puzzle: &Puzzle) -> Option<usize> {
        let kind = (puzzle.grade(), puzzle.theme());
        self.with_room().find(|&shelf| (SHARES[shelf].0, SHARES[shelf].1) == kind)
    }

    fn with_room(&self) -> impl Iterator<Item = usize> {
        (0..SHARES.len()).filter(|&shelf| self.puzzles[shelf].len() < SHARES[shelf].2)
    }

    /// Grade by grade, with each theme spread evenly and its easiest puzzles first.
    fn in_order(mut self) -> Vec<Puzzle> {
        let mut placed = Vec::new();
        for mut shelf in self.puzzles {
            shelf.sort_by_cached_key(|puzzle| guessing::difficulty(&mut self.engine, puzzle));
            let count = shelf.len();
            placed.extend((0..count).map(|index| 1000 * index / count).zip(shelf));
        }
        placed.sort_by_key(|(place, puzzle)| (puzzle.grade(), *place));
        placed.into_iter().map(|(_, puzzle)| puzzle).collect()
    }
}

fn is_ending(theme: Theme) -> bool {
    matches!(theme, Theme::EndgameWin | Theme::EndgameTie)
}

fn screen(engine: &mut Engine, position: Position) -> Option<Puzzle> {
    let board = position.board();
    let limit = match board.empties().len() {
        _ if board.legal_moves().len() < FEWEST_MOVES => return None,
        ..=MOST_ENDING_EMPTIES => Limit::Exact,
        20..=46 => Limit::Depth(SCREENING_DEPTH),
        _ => return None,
    };
    find_puzzle(engine, position, limit, &StopSignal::default())
        .filter(|puzzle| guessing::biggest_flips(board) != puzzle.answer.into())
}

/// The puzzle as deeper searches see it, if they all agree and the coach can explain it.
fn confirm(engine: &mut Engine, guess: &Puzzle, depth: u32) -> Option<Puzzle> {
    let stop = StopSignal::default();
    if is_ending(guess.theme()) {
        return Some(guess.clone());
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
    let puzzle = at_depth(engine, depth)?;
    is_explained(engine, &puzzle).then_some(puzzle)
}

/// Whether the words for the right answer give a reason that fits the prompt and the grade.
fn is_explained(engine: &mut Engine, puzzle: &Puzzle) -> bool {
    let judgement = judge(engine, puzzle, puzzle.answer, &StopSignal::default());
    judgement.and_then(|judgement| judgement.habit()).is_some_and(|habit| match puzzle.theme() {
        Theme::Mobility => {
            // The player has to count the replies.
            let replies = puzzle.position.board().play(puzzle.answer).map(Board::legal_moves);
            let countable = if puzzle.grade() == Beginner { 4 } else { 6 };
            matches!(habit, Habit::Mobility | Habit::Frontier)
                && replies.is_some_and(|replies| replies.len() <= countable)
        }
        Theme::XSquare if puzzle.grade() == Advanced => true,
        _ => matches!(habit, Habit::Corners | Habit::XSquares),
    })
}
