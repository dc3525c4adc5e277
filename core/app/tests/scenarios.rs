//! The scenarios that Kotlin and Swift run too.

mod driver;

use std::{fs, panic, path::Path};

use driver::Driver;

#[test]
fn every_shared_scenario_passes() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/scenarios");
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    let failed = paths.iter().filter(|path| {
        panic::catch_unwind(|| {
            let saves = tempfile::tempdir().unwrap();
            let name = path.file_name().unwrap().to_string_lossy();
            Driver::open(saves.path()).run(&name, &fs::read_to_string(path).unwrap());
        })
        .is_err()
    });
    assert_eq!(failed.collect::<Vec<_>>(), Vec::<&Path>::new());
}

#[test]
#[should_panic = "`discs 9 9` failed"]
fn a_step_that_is_not_true_fails() {
    let saves = tempfile::tempdir().unwrap();
    Driver::open(saves.path()).run("wrong", "press Easy\ndiscs 9 9");
}
