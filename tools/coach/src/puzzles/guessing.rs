//! How often a puzzle is solved by a mover that does not understand it.

use rand::{SeedableRng, rngs::StdRng};
use reversi_coach::{Grade, Puzzle, Theme};
use reversi_engine::{Engine, Level, Limit, StopSignal};
use reversi_rules::{Board, Position, SquareSet};

/// A level is asked so often, to see the moves between which it chooses at random.
const TIE_BREAKS: usize = 8;

#[derive(Clone, Copy, Debug)]
enum Mover {
    Random,
    MostFlips,
    FewestFlips,
    Level(Level),
    Depth(u32),
}

/// Those whose failures order the set.
const PANEL: [Mover; 4] =
    [Mover::Level(Level::Casual), Mover::Level(Level::Hard), Mover::Depth(1), Mover::Depth(3)];

pub fn biggest_flips(board: Board) -> SquareSet {
    flipping(board, Iterator::max)
}

fn flipping(board: Board, pick: fn(std::vec::IntoIter<usize>) -> Option<usize>) -> SquareSet {
    let (moves, flips) = (board.legal_moves().iter(), |square| board.flips(square).len());
    let wanted = pick(moves.clone().map(flips).collect::<Vec<_>>().into_iter());
    moves.filter(|&square| Some(flips(square)) == wanted).collect()
}

impl Mover {
    /// The moves that it is equally likely to play.
    fn choices(self, engine: &mut Engine, board: Board) -> SquareSet {
        let (stop, mut rng) = (StopSignal::default(), StdRng::seed_from_u64(1));
        match self {
            Self::Random => board.legal_moves(),
            Self::MostFlips => biggest_flips(board),
            Self::FewestFlips => flipping(board, Iterator::min),
            Self::Level(level) => (0..TIE_BREAKS)
                .filter_map(|_| engine.choose_move(level, board, &mut rng, &stop))
                .collect(),
            Self::Depth(depth) => {
                let best = engine.afresh(|it| it.best_move(board, Limit::Depth(depth), &stop));
                best.iter().map(|best| best.square).collect()
            }
        }
    }

    fn first_move_chance(self, engine: &mut Engine, puzzle: &Puzzle) -> f64 {
        let choices = self.choices(engine, puzzle.position.board());
        f64::from(choices.contains(puzzle.answer)) / choices.len() as f64
    }

    /// An ending must be played out.
    fn chance(self, engine: &mut Engine, puzzle: &Puzzle) -> f64 {
        let first = self.first_move_chance(engine, puzzle);
        match puzzle.position.play(puzzle.answer) {
            Ok(after) if first > 0.0 && puzzle.is_played_out() => {
                first * self.play_on(engine, puzzle, after)
            }
            _ => first,
        }
    }

    fn play_on(self, engine: &mut Engine, puzzle: &Puzzle, position: Position) -> f64 {
        let (solver, board) = (puzzle.position.side(), position.board());
        let choices = match position.to_move() {
            None if puzzle.theme() == Theme::EndgameTie => {
                return f64::from(position.leader() != Some(!solver));
            }
            None => return f64::from(position.leader() == Some(solver)),
            Some(side) if side == solver => self.choices(engine, board),
            Some(_) => {
                let best = engine.best_move(board, Limit::Exact, &StopSignal::default());
                best.iter().map(|best| best.square).collect()
            }
        };
        let next = choices.iter().filter_map(|square| position.play(square).ok());
        next.map(|next| self.play_on(engine, puzzle, next)).sum::<f64>() / choices.len() as f64
    }
}

/// Orders puzzles of one theme: a point for each of the panel that fails, and one for each time
/// that the chance of a guess halves.
pub fn difficulty(engine: &mut Engine, puzzle: &Puzzle) -> u32 {
    let failures: f64 = PANEL.iter().map(|mover| 1.0 - mover.chance(engine, puzzle)).sum();
    (100.0 * (failures - Mover::Random.chance(engine, puzzle).log2())) as u32
}

pub fn report(puzzles: &[Puzzle]) {
    let mut engine = Engine::new(1);
    let fewest = puzzles.iter().map(|puzzle| puzzle.position.legal_moves().len()).min();
    println!("{} puzzles, with {} legal moves or more", puzzles.len(), fewest.unwrap_or(0));
    println!("mover\tfirst move\tsolved\tbeginner\tintermediate\tadvanced");
    let guessers = [Mover::Random, Mover::MostFlips, Mover::FewestFlips];
    // The last has no part in the order, so it is a check on it.
    for mover in guessers.into_iter().chain(PANEL).chain([Mover::Depth(2)]) {
        let first = percentage(puzzles.iter().map(|it| mover.first_move_chance(&mut engine, it)));
        let solved: Vec<_> =
            puzzles.iter().map(|it| (it.grade(), mover.chance(&mut engine, it))).collect();
        let by_grade = Grade::ALL
            .map(|grade| percentage(solved.iter().filter(|it| it.0 == grade).map(|it| it.1)));
        let all = percentage(solved.iter().map(|it| it.1));
        println!("{mover:?}\t{first}\t{all}\t{}", by_grade.join("\t"));
    }
}

fn percentage(chances: impl Iterator<Item = f64>) -> String {
    let (sum, count) = chances.fold((0.0, 0.0_f64), |(sum, count), it| (sum + it, count + 1.0));
    format!("{:.1}%", 100.0 * sum / count.max(1.0))
}
