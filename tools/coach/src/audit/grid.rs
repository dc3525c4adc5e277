//! A slow, plain Reversi board that shares no code with the rules or the coach.

use std::collections::HashSet;

/// Column and row, from 0.
pub type Cell = (i32, i32);

const DIRECTIONS: [Cell; 8] =
    [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];
pub const CORNERS: [Cell; 4] = [(0, 0), (7, 0), (0, 7), (7, 7)];
const EMPTY: u8 = b'-';

/// `X`, `O` or `-` for each cell, row by row.
#[derive(Clone, Copy)]
pub struct Grid(pub [u8; 64]);

pub fn cell(name: &str) -> Option<Cell> {
    match *name.as_bytes() {
        [column @ b'a'..=b'h', row @ b'1'..=b'8'] => {
            Some((i32::from(column - b'a'), i32::from(row - b'1')))
        }
        _ => None,
    }
}

pub fn other(colour: u8) -> u8 {
    if colour == b'X' { b'O' } else { b'X' }
}

pub fn touches(a: Cell, b: Cell) -> bool {
    (a.0 - b.0).abs().max((a.1 - b.1).abs()) == 1
}

pub fn on_edge(at: Cell) -> bool {
    at.0 % 7 == 0 || at.1 % 7 == 0
}

fn cells() -> impl Iterator<Item = Cell> {
    (0..64).map(|index| (index % 8, index / 8))
}

/// The cells from next to `from` up to the rim.
fn ray(from: Cell, step: Cell) -> impl Iterator<Item = Cell> {
    (1..8)
        .map(move |n| (from.0 + n * step.0, from.1 + n * step.1))
        .take_while(|at| (0..8).contains(&at.0) && (0..8).contains(&at.1))
}

impl Grid {
    pub fn at(&self, at: Cell) -> u8 {
        self.0[(at.1 * 8 + at.0) as usize]
    }

    pub fn is_empty(&self, at: Cell) -> bool {
        self.at(at) == EMPTY
    }

    pub fn discs(&self, colour: u8) -> Vec<Cell> {
        cells().filter(|&at| self.at(at) == colour).collect()
    }

    pub fn empties(&self) -> usize {
        self.discs(EMPTY).len()
    }

    fn flips(&self, colour: u8, from: Cell) -> Vec<Cell> {
        let mut flips = Vec::new();
        for step in DIRECTIONS.into_iter().filter(|_| self.is_empty(from)) {
            let run = ray(from, step).take_while(|&at| self.at(at) == other(colour)).count();
            if ray(from, step).nth(run).is_some_and(|end| self.at(end) == colour) {
                flips.extend(ray(from, step).take(run));
            }
        }
        flips
    }

    pub fn moves(&self, colour: u8) -> Vec<Cell> {
        cells().filter(|&at| !self.flips(colour, at).is_empty()).collect()
    }

    pub fn play(&self, colour: u8, to: Cell) -> Option<Self> {
        let flips = self.flips(colour, to);
        let mut next = *self;
        for at in flips.iter().chain([&to]) {
            next.put(*at, colour);
        }
        (!flips.is_empty()).then_some(next)
    }

    /// The grid after each legal move.
    fn futures(&self, colour: u8) -> Vec<Self> {
        cells().filter_map(|at| self.play(colour, at)).collect()
    }

    pub fn empty_corner_beside(&self, at: Cell) -> Option<Cell> {
        CORNERS.into_iter().find(|&corner| self.is_empty(corner) && touches(corner, at))
    }

    pub fn touches_empty(&self, at: Cell) -> bool {
        cells().any(|near| touches(at, near) && self.is_empty(near))
    }

    pub fn region(&self, from: Cell) -> Vec<Cell> {
        let mut region = vec![from];
        while let Some(next) = cells().find(|&at| {
            self.is_empty(at) && !region.contains(&at) && region.iter().any(|&r| touches(r, at))
        }) {
            region.push(next);
        }
        region
    }

    /// The discs on the edges that are still there however each edge is filled.
    fn safe_on_edges(&self, colour: u8) -> Vec<Cell> {
        let mut safe: Vec<_> = self.discs(colour).into_iter().filter(|&at| on_edge(at)).collect();
        for (from, step) in
            [((0, 0), (1, 0)), ((0, 0), (0, 1)), ((7, 7), (-1, 0)), ((7, 7), (0, -1))]
        {
            let edge: Vec<_> = [from].into_iter().chain(ray(from, step)).collect();
            let mut start = Self([EMPTY; 64]);
            edge.iter().for_each(|&at| start.put(at, self.at(at)));
            let (mut open, mut seen) = (vec![start], HashSet::new());
            while let Some(grid) = open.pop() {
                safe.retain(|at| !edge.contains(at) || grid.at(*at) == colour);
                for &at in edge.iter().filter(|&&at| grid.is_empty(at)) {
                    for mover in [b'X', b'O'] {
                        let mut next = grid.play(mover, at).unwrap_or(grid);
                        next.put(at, mover);
                        open.extend(seen.insert(next.0).then_some(next));
                    }
                }
            }
        }
        safe
    }

    fn put(&mut self, at: Cell, colour: u8) {
        self.0[(at.1 * 8 + at.0) as usize] = colour;
    }

    /// The discs with no line that they could be flipped along.
    pub fn safe_discs(&self, colour: u8) -> Vec<Cell> {
        let mut safe = self.safe_on_edges(colour);
        while let Some(next) = self.discs(colour).into_iter().find(|&disc| {
            let walled = |step| ray(disc, step).all(|at| safe.contains(&at));
            let filled = |step| ray(disc, step).all(|at| !self.is_empty(at));
            let shielded = |step| ray(disc, step).next().is_some_and(|at| safe.contains(&at));
            !safe.contains(&disc)
                && DIRECTIONS[..4].iter().zip(&DIRECTIONS[4..]).all(|(&out, &back)| {
                    [out, back].into_iter().any(|step| walled(step) || shielded(step))
                        || filled(out) && filled(back)
                })
        }) {
            safe.push(next);
        }
        safe
    }

    /// The final lead of `colour`, to move, by full minimax. Empty cells go to the winner.
    pub fn solve(&self, colour: u8) -> i32 {
        let best = self.futures(colour).iter().map(|next| -next.solve(other(colour))).max();
        best.unwrap_or_else(|| {
            if !self.moves(other(colour)).is_empty() {
                return -self.solve(other(colour));
            }
            let lead = self.discs(colour).len() as i32 - self.discs(other(colour)).len() as i32;
            lead + lead.signum() * self.empties() as i32
        })
    }
}
