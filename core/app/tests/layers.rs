//! The modules of `src` form layers, so there can be no import circle, and features stay apart.

use std::{fs, path::Path};

/// Lowest first. A module may name only those before it.
const LAYERS: [&str; 13] = [
    "device", "scene", "plain", "model", "contract", "parts", "features", "storage", "kernel",
    "registry", "runtime", "script", "fuzzing",
];

type ModulePath = Vec<String>;

/// Words, `::` and single signs, without comments.
fn tokens(source: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
        let mut rest = line.trim_start();
        while let Some(first) = rest.chars().next() {
            let length = match first {
                _ if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
                _ if rest.starts_with("::") => 2,
                _ => first.len_utf8(),
            };
            tokens.push(&rest[..length]);
            rest = rest[length..].trim_start();
        }
    }
    tokens
}

/// Reads one path or `use` tree that starts in `module`, and adds each path that it names.
fn read_tree(tokens: &mut &[&str], mut module: ModulePath, found: &mut Vec<ModulePath>) {
    while let Some(&token) = tokens.split_off_first() {
        match token {
            "{" => {
                while tokens.first().is_some_and(|&next| next != "}") {
                    read_tree(tokens, module.clone(), found);
                    let alias =
                        tokens.iter().take_while(|&&next| next != "," && next != "}").count();
                    *tokens = tokens[alias..].strip_prefix(&[","]).unwrap_or(&tokens[alias..]);
                }
                tokens.split_off_first();
                return;
            }
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            name => module.push(name.to_owned()),
        }
        let Some(rest) = tokens.strip_prefix(&["::"]) else { break };
        *tokens = rest;
    }
    found.push(module);
}

/// The paths that `source` names and `module` may not.
fn forbidden(module: &[&str], source: &str) -> Vec<String> {
    // An inline module of tests comes last in its file, and may name anything.
    let tokens = tokens(source.split("#[cfg(test)]\nmod tests {").next().unwrap());
    let (mut rest, mut named) = (&tokens[..], Vec::new());
    while let Some(start) = rest.windows(2).position(|it| matches!(it, ["crate" | "super", "::"])) {
        rest = &rest[start..];
        read_tree(&mut rest, module.iter().map(|&name| name.to_owned()).collect(), &mut named);
    }

    let rank = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    let own_rank = rank(module[0]).unwrap_or_else(|| panic!("add {} to LAYERS", module[0]));
    let is_allowed = |path: &ModulePath| match (module, &path[..]) {
        (["features", own, ..], [layer, inner @ ..]) if layer == "features" => {
            inner.first().is_some_and(|feature| feature == own)
        }
        (["kernel", ..], [layer, ..]) if layer == "features" => false,
        (_, [layer, ..]) => rank(layer).is_some_and(|rank| rank <= own_rank),
        (_, []) => false,
    };
    named.into_iter().filter(|path| !is_allowed(path)).map(|path| path.join("::")).collect()
}

/// Returns how many files it checked.
fn check_folder(folder: &Path, parents: &[&str], faults: &mut Vec<String>) -> usize {
    let mut checked = 0;
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let module = match path.file_stem().unwrap().to_str().unwrap() {
            "lib" | "testing" | "tests" => continue,
            "mod" => parents.to_vec(),
            name => [parents, &[name]].concat(),
        };
        if path.is_dir() {
            checked += check_folder(&path, &module, faults);
        } else {
            let named = forbidden(&module, &fs::read_to_string(&path).unwrap());
            faults.extend(named.iter().map(|name| format!("{} names {name}", module.join("::"))));
            checked += 1;
        }
    }
    checked
}

#[test]
fn no_module_names_a_later_layer_and_no_feature_names_another() {
    let mut faults = Vec::new();
    let checked =
        check_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut faults);
    assert!(checked > LAYERS.len());
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_forbidden_name_is_found_however_it_is_written() {
    let play = ["features", "play", "view"];
    let cases = [
        ("use crate::{model::{Page as P, Help}, kernel::App};", "kernel::App"),
        ("use crate::{features::{play::Job, review::Job}};", "features::review::Job"),
        ("use super::super::review::Review;", "features::review::Review"),
        ("use super::super::*;", "features::*"),
        ("fn f() { crate::storage::Store::open(1) }", "storage::Store::open"),
        ("use crate::ReversiCore;", "ReversiCore"),
    ];
    for (source, name) in cases {
        assert_eq!(forbidden(&play, source), [name]);
    }
    assert_eq!(forbidden(&["kernel"], "use crate::features::play;"), ["features::play"]);
    assert_eq!(forbidden(&play, "use super::Play; use crate::{parts::board, scene::*};"), [""; 0]);
}
