//! `reversi review`, run as a user runs it.

use std::{
    fs,
    process::{Command, Output},
};

use serde_json::{Value, json};

/// Black wins with b1 alone, but takes the corner.
const ENDING: &str = "O-OOOOOOXOXXXXXXXXOXOXXOXXOOXOXOXXOXOXOOXXOXXOXO--OOOXOO-OOOOOXO X a8b1";

fn review(flags: &[&str], input: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    fs::write(&file, input).unwrap();
    Command::new(env!("CARGO_BIN_EXE_reversi"))
        .arg("review")
        .args(flags)
        .arg(file)
        .output()
        .unwrap()
}

fn printed(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn json_has_one_line_for_each_disc_in_game_order() {
    let lines = printed(review(&["--json"], ENDING));
    let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let fields = |line: &Value| {
        json!(["move", "side", "best", "loss", "exact", "verdict"].map(|key| line[key].clone()))
    };
    assert_eq!(lines.len(), 2);
    assert_eq!(fields(&lines[0]), json!(["a8", "black", "b1", 26, true, "blunder"]));
    assert_eq!(fields(&lines[1]), json!(["b1", "white", "b1", 0, true, "best"]));
    assert!(lines[0]["reason"].as_str().unwrap().starts_with("Black played a8, which"));
    assert!(lines[0]["reason_kind"].is_string());
}

#[test]
fn the_table_marks_estimates_and_ends_with_the_key_moments() {
    let ending = printed(review(&[], ENDING));
    assert!(ending.contains("  1. black a8   blunder       26   -20  Black played a8"), "{ending}");
    assert!(ending.contains("Key moments\n  1. Black played a8"), "{ending}");
    let opening = printed(review(&[], "f5"));
    assert!(opening.lines().nth(1).unwrap().contains('~'), "{opening}");
}

#[test]
fn an_illegal_move_is_named_and_nothing_is_reviewed() {
    let output = review(&["--json"], "f5d6a1");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8(output.stderr).unwrap().contains("a1"));
}
