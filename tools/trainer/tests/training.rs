//! The trainer as its user runs it, on tiny batches.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use reversi_engine::training::{Model, static_value};
use reversi_rules::Position;

fn run(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi-trainer"));
    command.current_dir(folder).args(["--folder", ".", "--output", "model.bin"]);
    command.args(arguments.split(' ')).output().unwrap()
}

fn train(folder: &Path, arguments: &str) -> Vec<u8> {
    let output = run(folder, arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    fs::read(folder.join("model.bin")).unwrap()
}

#[test]
fn a_resumed_run_ends_as_an_unbroken_one_and_a_damaged_file_is_named() {
    let (unbroken, resumed) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let options = "--rounds 2 --batch-games 1 --probcut-positions 0";
    let model = train(unbroken.path(), options);
    assert!(model == train(resumed.path(), &format!("{options} --threads 3")));

    let kept = resumed.path().join("network-seed-1-games-1");
    let refusal = |options: &str| String::from_utf8(run(resumed.path(), options).stderr).unwrap();
    fs::remove_file(kept.join("model-02.bin")).unwrap();
    let damage: [(_, &[u8], _); 2] =
        [("games-01-005.bin", &[], "no games"), ("games-02-003.bin", &[19, 0], "cut short")];
    for (name, bytes, cause) in damage {
        fs::write(kept.join(name), bytes).unwrap();
        let refusal = refusal(options);
        assert!(refusal.contains(name) && refusal.contains(cause), "{refusal}");
        fs::remove_file(kept.join(name)).unwrap();
    }
    assert!(model == train(resumed.path(), options));
    assert!(refusal(&format!("{options} --start model.bin")).contains("began with another model"));
    assert!(model != train(resumed.path(), &format!("{options} --seed 2")));
}

#[test]
fn one_round_learns_that_corners_are_good() {
    let folder = tempfile::tempdir().unwrap();
    let model = train(folder.path(), "--rounds 1 --batch-games 20 --probcut-positions 0");
    let model = Model::from_bytes(&model).unwrap();
    let value = |corner: &str| {
        let rows = "cXXOOXXc XOXXOO-X XXOO-XOO O-XOXXOO OOXXO-XO XOO-XOXX X-OXXOOX cXXOOXXc X";
        static_value(&model, rows.replace('c', corner).parse::<Position>().unwrap().board())
    };
    assert!(value("X") > value("O") + 0.5, "{} and {}", value("X"), value("O"));
}
