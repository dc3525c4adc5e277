use crate::Board;

/// Counts the move paths of `depth` plies. A pass takes one ply, and a game that ends early is
/// one path.
pub fn perft(board: Board, depth: u32) -> u64 {
    let moves = board.legal_moves();
    match depth {
        0 => 1,
        1 => moves.len().max(1) as u64,
        _ if !moves.is_empty() => board.successors().map(|(_, next)| perft(next, depth - 1)).sum(),
        _ if board.is_over() => 1,
        _ => perft(board.passed(), depth - 1),
    }
}
