use reversi_rules::Square;

/// The index step along a row, a column and the two diagonals.
pub const STEPS: [u64; 4] = [1, 8, 9, 7];

const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
const INNER_ROWS: u64 = 0x00ff_ffff_ffff_ff00;
/// The squares with a neighbour on both sides along each line. Only they can be flipped along it.
pub const INNER: [u64; 4] =
    [INNER_COLUMNS, INNER_ROWS, INNER_COLUMNS & INNER_ROWS, INNER_COLUMNS & INNER_ROWS];

/// The squares seen from one square along each of [`STEPS`]. It fills one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Rays {
    /// Towards higher indices.
    pub up: [u64; 4],
    /// Towards lower indices.
    pub down: [u64; 4],
}

pub static RAYS: [Rays; 64] = {
    let directions = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut index = 0;
    while let Some(square) = Square::from_index(index / 4) {
        let (columns, rows) = directions[index % 4];
        rays[index / 4].up[index % 4] = ray(square, columns, rows);
        rays[index / 4].down[index % 4] = ray(square, -columns, -rows);
        index += 1;
    }
    rays
};

const fn ray(from: Square, columns: i32, rows: i32) -> u64 {
    match from.offset(columns, rows) {
        Some(next) => 1 << next.index() | ray(next, columns, rows),
        None => 0,
    }
}
