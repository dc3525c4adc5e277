//! `reversi review` and `reversi explain`, run as a user runs them.

use std::{
    fs,
    process::{Command, Output},
};

use serde_json::{Value, json};

/// Black wins with b1 alone, but takes the corner.
const ENDING: &str = "O-OOOOOOXOXXXXXXXXOXOXXOXXOOXOXOXXOXOXOOXXOXXOXO--OOOXOO-OOOOOXO X a8b1";

/// Black to move. b2 is an X-square, which opens a1.
const BEFORE_AN_X_SQUARE: &str = "c4c3d3c5";

fn review(flags: &[&str], input: &str) -> Output {
    run("review", input, flags)
}

fn run(command: &str, input: &str, arguments: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    fs::write(&file, input).unwrap();
    Command::new(env!("CARGO_BIN_EXE_reversi"))
        .arg(command)
        .arg(file)
        .args(arguments)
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
    assert!(lines[0]["reason"].as_str().unwrap().starts_with("a8 "));
    let starts = ["line", "best_line"].map(|key| &lines[0][key].as_str().unwrap()[..2]);
    assert_eq!(starts, ["a8", "b1"]);
    assert_eq!(lines[1]["line"], lines[1]["best_line"]);
}

#[test]
fn the_table_marks_estimates_and_ends_with_the_key_moments() {
    let ending = printed(review(&[], ENDING));
    assert!(ending.contains("  1. black a8   blunder       26   -20  a8 "), "{ending}");
    assert!(ending.contains("Key moments\n  1. a8 "), "{ending}");
    assert!(ending.contains("Played: 1.a8 2.b1") && ending.contains("Better: 1.b1"), "{ending}");
    let opening = printed(review(&[], "f5"));
    assert!(opening.lines().nth(1).unwrap().contains('~'), "{opening}");
}

#[test]
fn an_illegal_move_is_named_and_nothing_is_reviewed() {
    let output = review(&["--json"], "f5d6a1");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8(output.stderr).unwrap().contains("a1"));
}

fn last_row(output: Output) -> Value {
    serde_json::from_str(printed(output).lines().last().unwrap()).unwrap()
}

#[test]
fn explain_gives_the_reviews_own_case_and_none_for_the_blunder() {
    let reviewed = last_row(review(&["--json"], &format!("{BEFORE_AN_X_SQUARE}b2")));
    let best = reviewed["best"].as_str().unwrap();
    let explain = |a, b| last_row(run("explain", BEFORE_AN_X_SQUARE, &["--json", a, b]));
    let (case, swapped) = (explain(best, "b2"), explain("b2", best));
    assert_eq!(case["reason_kind"], "keeps-corner-shut");
    assert_eq!(case["habit"], "x-squares");
    for key in ["reason", "reason_kind", "habit"] {
        assert_eq!(case[key], reviewed[key]);
    }
    assert_eq!([&case["line"], &case["rival_line"]], [&reviewed["best_line"], &reviewed["line"]]);
    assert_eq!([&swapped["line"], &swapped["rival_line"]], [&case["rival_line"], &case["line"]]);
    assert_eq!([&swapped["reason_kind"], &swapped["habit"]], [&Value::Null; 2]);
}

#[test]
fn explain_names_what_it_cannot_compare() {
    let refusal = |input, moves: [&str; 2]| {
        let output = run("explain", input, &moves);
        assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(refusal("f5", ["d6", "a1"]).contains("cannot explain a1"));
    assert!(refusal("f5", ["d6", "D6"]).contains("d6 cannot be its own rival"));
    assert!(refusal("f5", ["d6", "z9"]).contains("z9"));
    assert!(refusal("e6f4e3f6g5d6e7f5c5", ["a1", "b1"]).contains("after the end of the game"));
}
