//! Checks a reason from what a player sees: the board, the two moves and the words.

use super::grid::{CORNERS, Cell, Grid, cell, on_edge, other};

/// Up to this many empty squares, the check also proves which move and reply are better.
const SOLVED_EMPTIES: usize = 6;

/// A reason as plain text.
#[derive(Clone, Debug)]
pub struct Claim {
    /// 64 cells, a space and the side to move.
    pub position: String,
    pub kind: &'static str,
    pub better: String,
    pub worse: String,
    pub sentence: String,
}

impl Claim {
    /// Whether the reason holds for the better move and not for the worse, with the squares and
    /// numbers that the sentence gives.
    pub fn holds(&self) -> bool {
        Case::read(self).is_some_and(|case| case.is_better() && case.holds(self.kind) == Some(true))
    }
}

struct Case {
    grid: Grid,
    me: u8,
    foe: u8,
    better: Cell,
    worse: Cell,
    /// The grid after each of the two moves.
    good: Grid,
    bad: Grid,
    /// The other squares in the sentence, in order.
    named: Vec<Cell>,
    /// The square that the sentence calls the corner, which may be the better move's.
    corner: Option<Cell>,
    /// The numbers in the sentence, the better move's first.
    numbers: Vec<usize>,
}

impl Case {
    fn read(claim: &Claim) -> Option<Self> {
        let (cells, side) = claim.position.split_once(' ')?;
        let (grid, me) = (Grid(cells.as_bytes().try_into().ok()?), side.bytes().next()?);
        let (better, worse) = (cell(&claim.better)?, cell(&claim.worse)?);
        let words: Vec<_> = claim.sentence.split(|c: char| !c.is_alphanumeric()).collect();
        let squares: Vec<_> = words.iter().copied().filter_map(cell).collect();
        let mut numbers: Vec<_> = words.iter().filter_map(|word| word.parse().ok()).collect();
        if claim.sentence.contains("was better, because") {
            numbers.reverse();
        }
        // The sentences are addressed to the mover, so only the opponent's colour may appear.
        let own_colour = if me == b'X' { "Black" } else { "White" };
        if !squares.contains(&better) || words.contains(&own_colour) {
            return None;
        }
        let named = squares.into_iter().filter(|at| ![better, worse].contains(at)).collect();
        let corner = words.windows(2).filter(|two| two[0] == "corner").find_map(|two| cell(two[1]));
        let (good, bad) = (grid.play(me, better)?, grid.play(me, worse)?);
        Some(Self { grid, me, foe: other(me), better, worse, good, bad, named, corner, numbers })
    }

    fn is_better(&self) -> bool {
        self.grid.empties() > SOLVED_EMPTIES || self.good.solve(self.foe) < self.bad.solve(self.foe)
    }

    fn holds(&self, kind: &str) -> Option<bool> {
        let checks = [Self::corner_fact, Self::mobility_fact, Self::endgame_fact];
        checks.into_iter().find_map(|check| check(self, kind))
    }

    fn corner_fact(&self, kind: &str) -> Option<bool> {
        let &Self { grid, me, foe, better, worse, good, bad, .. } = self;
        let is_x = |at: Cell| !on_edge(at) && grid.empty_corner_beside(at).is_some();
        let named = self.named.last().copied();
        Some(match kind {
            "takes-corner" => self.only_better(|at, _| CORNERS.contains(&at)),
            "guards-corner" => {
                // The corner may be the better move itself.
                let corner = named.unwrap_or(better);
                CORNERS.contains(&corner)
                    && bad.play(foe, corner).is_some()
                    && good.play(foe, corner).is_none()
            }
            "wins-corner" => self.only_better(|_, after| {
                let futures = after.futures(foe);
                !futures.is_empty() && futures.iter().all(|next| next.can_take_a_corner(me))
            }),
            "threatens-corner" => {
                CORNERS.contains(&named?)
                    && good.play(me, named?).is_some()
                    && !bad.can_take_a_corner(me)
            }
            "holds-diagonal" => {
                let corner = named.unwrap_or(worse);
                let diagonal = |&at: &Cell| (at.0 - corner.0).abs() == (at.1 - corner.1).abs();
                is_x(better)
                    && grid.empty_corner_beside(better)? == corner
                    && good.play(foe, corner).is_none()
                    && self.only_better(|_, after| !after.discs(foe).iter().any(diagonal))
            }
            "avoids-corner-trap" => {
                let corner = self.corner?;
                let reply = self.named.iter().copied().find(|&at| at != corner).unwrap_or(better);
                let is_trapped = |grid: &Grid| {
                    grid.futures(me).iter().all(|next| next.play(foe, corner).is_some())
                };
                CORNERS.contains(&corner)
                    && is_trapped(&bad.play(foe, reply)?)
                    && !good.futures(foe).iter().any(is_trapped)
            }
            "avoids-x-square" => {
                is_x(worse) && !is_x(better) && grid.empty_corner_beside(worse) == named
            }
            "avoids-x-flip" => {
                let beside =
                    |at| is_x(at) && grid.empty_corner_beside(at) == named.or(Some(better));
                grid.flips(me, worse).into_iter().any(beside)
                    && !grid.flips(me, better).into_iter().any(is_x)
            }
            "avoids-c-square" => {
                on_edge(worse)
                    && grid.empty_corner_beside(worse)? == named.unwrap_or(better)
                    && grid.empty_corner_beside(better).is_none()
            }
            "secure-edge" => {
                CORNERS.contains(&named?)
                    && good.joins(me, named?, better)
                    && !CORNERS.iter().any(|&corner| bad.joins(me, corner, worse))
            }
            "wedge" => self.only_better(|at, after| after.is_wedged(me, at)),
            "avoids-wedge" => {
                let wedges =
                    |grid: Grid, at| grid.play(foe, at).is_some_and(|g| g.is_wedged(foe, at));
                wedges(bad, self.reply()) && !good.moves(foe).into_iter().any(|at| wedges(good, at))
            }
            _ => return None,
        })
    }

    fn mobility_fact(&self, kind: &str) -> Option<bool> {
        let &Self { grid, me, foe, better, worse, good, bad, .. } = self;
        let safe_moves = |after: Grid| {
            after
                .moves(foe)
                .into_iter()
                .filter(|&at| after.empty_corner_beside(at).is_none())
                .count()
        };
        let exposed = |after: Grid, discs: Vec<Cell>| {
            discs.into_iter().filter(|&at| after.touches_empty(at)).count()
        };
        let cost = |before: Grid, at| Some(exposed(before.play(foe, at)?, before.flips(foe, at)));
        Some(match kind {
            "forces-pass" => self
                .only_better(|_, after| after.moves(foe).is_empty() && !after.moves(me).is_empty()),
            "avoids-pass" => {
                let next = bad.play(foe, self.reply())?;
                next.moves(me).is_empty()
                    && !next.moves(foe).is_empty()
                    && good.futures(foe).iter().all(|next| !next.moves(me).is_empty())
            }
            "no-safe-reply" => {
                !good.moves(foe).is_empty() && self.only_better(|_, after| safe_moves(after) == 0)
            }
            "limits-moves" => self.tells_fewer(|after| after.moves(foe).len()),
            "limits-safe-moves" => self.tells_fewer(safe_moves),
            "small-frontier" => self.tells_fewer(|after| exposed(after, after.discs(me))),
            "keeps-moves" => {
                let kept = good.futures(foe).iter().map(|next| next.moves(me).len()).min()?;
                let left = bad.play(foe, self.reply())?.moves(me).len();
                kept > left && self.numbers == [kept, left]
            }
            "interior-flips" => {
                let outside = exposed(bad, grid.flips(me, worse));
                exposed(good, grid.flips(me, better)) == 0
                    && outside > 0
                    && self.numbers.iter().all(|&number| number == outside)
            }
            "opens-fewer-moves" => self.tells_fewer(|after| {
                after.moves(foe).into_iter().filter(|&at| grid.play(foe, at).is_none()).count()
            }),
            "flips-fewer" => {
                self.tells_fewer(|after| grid.discs(foe).len() - after.discs(foe).len())
            }
            "stays-central" => {
                self.only_better(|at, _| (2..6).contains(&at.0) && (2..6).contains(&at.1))
            }
            "denies-quiet-reply" => {
                cost(bad, self.reply())? == 0
                    && good.moves(foe).into_iter().all(|at| cost(good, at) != Some(0))
            }
            "spoils-reply" => {
                let counts = [cost(good, self.reply())?, cost(bad, self.reply())?];
                counts[0] > counts[1]
                    && !self.numbers.is_empty()
                    && counts.starts_with(&self.numbers)
            }
            "takes-key-square" => self.is_best_reply(better),
            "denies-reply" => {
                self.is_best_reply(*self.named.first()?) && good.play(foe, self.reply()).is_none()
            }
            _ => return None,
        })
    }

    fn endgame_fact(&self, kind: &str) -> Option<bool> {
        let &Self { grid, me, foe, better, worse, good, bad, .. } = self;
        let gain = |colour, from: Grid, to: Grid| {
            to.safe_discs(colour).len() - from.safe_discs(colour).len()
        };
        let size = |at| grid.region(at).len();
        Some(match kind {
            "wins-at-once" => self.only_better(|_, after| {
                after.moves(me).is_empty() && after.moves(foe).is_empty() && after.solve(me) > 0
            }),
            "secures-discs" => {
                let many = gain(me, grid, good);
                self.numbers == [many] && many > gain(me, grid, bad) && stay(good, me)
            }
            "denies-discs" => {
                let next = bad.play(foe, self.reply())?;
                let many = gain(foe, bad, next);
                self.numbers == [many]
                    && good.futures(foe).into_iter().all(|next| gain(foe, good, next) < many)
                    && stay(next, foe)
            }
            "last-in-region" => {
                self.only_better(|at, _| size(at) == 1)
                    && bad.play(foe, better).is_some()
                    && grid.region(worse).into_iter().any(|at| bad.play(foe, at).is_some())
            }
            "denies-last-in-region" => {
                grid.region(worse) == [worse, *self.named.first()?]
                    && bad.play(foe, self.reply()).is_some()
                    && size(better) != 2
            }
            "odd-region" => {
                self.only_better(|at, _| size(at) % 2 == 1)
                    && [size(better), size(worse)].starts_with(&self.numbers)
                    && !self.numbers.is_empty()
            }
            "saves-spare-move" => {
                good.play(foe, worse).is_none()
                    && good.futures(foe).iter().all(|next| next.play(me, worse).is_some())
                    && bad.play(foe, better).is_some()
            }
            _ => return None,
        })
    }

    /// The answer to the worse move, which may be the square of the better one.
    fn reply(&self) -> Cell {
        self.named.first().copied().unwrap_or(self.better)
    }

    fn is_best_reply(&self, reply: Cell) -> bool {
        self.bad.play(self.foe, reply).is_some_and(|next| {
            self.grid.empties() > SOLVED_EMPTIES || -next.solve(self.me) == self.bad.solve(self.foe)
        })
    }

    fn only_better(&self, fact: impl Fn(Cell, Grid) -> bool) -> bool {
        fact(self.better, self.good) && !fact(self.worse, self.bad)
    }

    fn tells_fewer(&self, count: impl Fn(Grid) -> usize) -> bool {
        // Nought is told as a word.
        let counts = [count(self.good), count(self.bad)];
        counts[0] < counts[1] && self.numbers.iter().eq(counts.iter().filter(|&&count| count > 0))
    }
}

/// Whether the safe discs of `colour` outlast a game in which the other side flips all that it can.
fn stay(mut grid: Grid, colour: u8) -> bool {
    let safe = grid.safe_discs(colour);
    for mover in [other(colour), colour].into_iter().cycle().take(2 * grid.empties()) {
        let futures = grid.futures(mover).into_iter();
        grid = futures.min_by_key(|next| next.discs(colour).len()).unwrap_or(grid);
        if safe.iter().any(|&at| grid.at(at) != colour) {
            return false;
        }
    }
    true
}
