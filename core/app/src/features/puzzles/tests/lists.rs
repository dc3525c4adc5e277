use std::collections::BTreeSet;

use reversi_coach::{Grade, Puzzle, built_in_puzzles, retired_puzzles};
use serde_json::json;

use super::{
    super::{PuzzleProgress, key::Key, set::PuzzleSet},
    at,
};

#[test]
fn a_list_is_a_grid_of_boards_that_says_only_their_numbers_and_how_they_went() {
    let all = built_in_puzzles();
    let mut app = at(&all[0]);
    app.solve_puzzle();
    app.next_puzzle();
    app.miss_puzzle();
    app.back();
    assert_eq!(app.puzzle_tiles().len(), 30);
    for (index, tile) in app.puzzle_tiles().iter().enumerate() {
        assert_eq!(tile.label, format!("Puzzle {}", index + 1));
        assert_eq!(tile.thumbnail.as_ref().unwrap().cells, all[index].position.cells());
        assert_eq!(tile.detail.as_deref(), ["Solved", "Missed"].get(index).copied());
        assert_eq!((tile.is_done, tile.icon, &tile.spoken), (index == 0, None, &None));
    }
    app.back();
    assert_eq!(app.puzzle_tiles()[0].detail.as_deref(), Some("1 of 30"));
}

#[test]
fn whatever_was_solved_in_format_1_is_listed_as_solved_even_if_it_was_retired() {
    let solved = [&built_in_puzzles()[..200], retired_puzzles()].concat();
    let ids: Vec<_> = solved.iter().map(Puzzle::id).collect();
    let progress: PuzzleProgress =
        serde_json::from_value(json!({"solved": ids, "own": []})).unwrap();
    let listed = Grade::ALL.map(|grade| PuzzleSet::Graded(grade).puzzles(&progress)).concat();
    assert_eq!(listed.iter().filter(|puzzle| progress.has_solved(puzzle)).count(), solved.len());
    assert_eq!(progress.solved_count(), solved.len());
}

#[test]
fn no_two_puzzles_share_a_key() {
    let all = [built_in_puzzles(), retired_puzzles()].concat();
    assert_eq!(all.iter().map(Key::of).collect::<BTreeSet<_>>().len(), all.len());
}
