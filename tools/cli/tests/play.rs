//! `reversi play --json`, as a real process.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

struct Player {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Player {
    fn start(folder: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
        command.args(["play", "--json", "--seed", "1", "--data-dir"]).arg(folder);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn tell(&mut self, line: impl AsRef<[u8]>) {
        self.child.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
    }

    fn answer(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line.parse().ok()
    }

    fn ask(&mut self, line: impl AsRef<[u8]>) -> Value {
        self.tell(line);
        self.answer().unwrap()
    }

    /// `pace` is how long a start takes on this machine, so that kills land before, during and
    /// after the save. Gives the answer that was due, if it came first.
    fn kill_within(&mut self, pace: Duration, rng: &mut StdRng) -> Option<Value> {
        thread::sleep(pace.mul_f64(rng.random_range(0.0..1.5f64).powi(2)));
        self.child.kill().unwrap();
        self.answer()
    }

    fn ask_all(&mut self, lines: &str) -> Value {
        lines.split(',').fold(Value::Null, |_, line| self.ask(line))
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn results(state: &Value) -> u64 {
    let tallies = state["records"].as_object().unwrap().values();
    tallies
        .flat_map(|tally| tally.as_object().unwrap().values())
        .map(|count| count.as_u64().unwrap())
        .sum()
}

fn rating(state: &Value) -> u64 {
    state["rating"].as_u64().unwrap()
}

fn moves(state: &Value) -> &str {
    state["moves"].as_str().unwrap()
}

#[test]
fn a_line_has_every_documented_field() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::start(folder.path());
    let empty = player.ask("state");
    assert_eq!(
        (&empty["legal"], &empty["to_move"], &empty["level"]),
        (&json!([]), &Value::Null, &Value::Null)
    );

    let mut state = player.ask_all("new two-players,F5, d6\r");
    assert_eq!(state["records"].take()["easy"], json!({"wins": 0, "losses": 0, "ties": 0}));
    let expected = json!({
        "moves": "f5d6", "black": 3, "white": 3, "to_move": "black", "over": false,
        "legal": ["c3", "c4", "c5", "c6", "c7"], "level": null, "passes": [],
        "rating": 1100, "opponent_rating": null,
        "records": null, "notice": null, "error": null,
    });
    assert_eq!(state, expected);

    let hint = player.ask("hint")["hint"].clone();
    assert!(expected["legal"].as_array().unwrap().contains(&hint["move"]));
    assert!(hint["reason"].is_string() && hint.get("reason_kind").is_some());
    let line = hint["line"].as_str().unwrap();
    assert!(line.starts_with(hint["move"].as_str().unwrap()) && line.len() == 24, "{line}");
}

#[test]
fn the_computer_has_replied_by_the_time_of_the_answer() {
    let folder = tempfile::tempdir().unwrap();
    let state = Player::start(folder.path()).ask("new hard white");
    assert_eq!(
        (moves(&state).len(), &state["to_move"], &state["level"]),
        (2, &json!("white"), &json!("hard"))
    );
}

#[test]
fn a_pass_is_reported_by_the_input_that_caused_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::start(folder.path());
    let state = player.ask_all("new two-players,d3,c3,b3,b2,f5,a3,a1,c1");
    assert_eq!(state["passes"], json!(["Black has no move, so White plays again"]));
    assert_eq!(player.ask("state")["passes"], json!([]));
    assert_eq!(player.ask("a1")["passes"], json!([]));
}

#[test]
fn a_refused_line_names_its_cause_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::start(folder.path());
    assert_eq!(player.ask("d3")["error"], "There is no game yet.");
    let before = player.ask("new easy");
    let long = "d3 ".repeat(100_000);
    let cases: [(&[u8], &str); 12] = [
        (b"d4", "occupied"),
        (b"a1", "flips nothing"),
        (b"z9", "not understood"),
        (b"", "not understood"),
        (b"\xff\xfe", "not understood"),
        (b"undo", "no move to undo"),
        (b"redo", "no move to redo"),
        (b"unrated", "No rated game"),
        (b"new rated 400", "not understood"),
        (b"new impossible", "level"),
        (b"new easy green", "not understood"),
        (long.as_bytes(), "too long"),
    ];
    for (line, cause) in cases {
        let mut state = player.ask(line);
        let error = state["error"].take();
        assert!(error.as_str().unwrap().contains(cause), "{error}");
        assert_eq!(state, before);
    }
}

#[test]
fn a_second_process_on_the_folder_plays_without_saving() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Player::start(folder.path());
    first.ask_all("new two-players,f5");
    let mut second = Player::start(folder.path());
    let state = second.ask("f6");
    assert_eq!(moves(&state), "f5f6");
    assert!(state["notice"].as_str().unwrap().contains("not being saved"));
    assert_eq!(first.ask("d6")["notice"], Value::Null);
    drop((first, second));
    assert_eq!(moves(&Player::start(folder.path()).ask("state")), "f5d6");
}

#[test]
fn saving_resumes_once_the_folder_can_be_made() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("saves");
    fs::write(&folder, "a file is in the way").unwrap();
    let mut player = Player::start(&folder);
    assert!(
        player.ask_all("new two-players,f5")["notice"]
            .as_str()
            .unwrap()
            .contains("not being saved")
    );
    fs::remove_file(&folder).unwrap();
    assert_eq!(player.ask("state")["notice"], Value::Null);
    drop(player);
    assert_eq!(moves(&Player::start(&folder).ask("state")), "f5");
}

#[test]
fn a_rated_game_refuses_help_until_it_goes_on_unrated() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::start(folder.path());
    for (length, cost, rating_falls) in [(9, "still free", false), (11, "a loss", true)] {
        let mut before = player.ask("new rated white");
        assert_eq!((&before["level"], &before["to_move"]), (&Value::Null, &json!("white")));
        assert_eq!(before["opponent_rating"], before["rating"]);
        while moves(&before).len() < 2 * length {
            before = player.ask(before["legal"][0].as_str().unwrap());
        }
        for help in ["hint", "undo"] {
            let mut state = player.ask(help);
            assert!(state["error"].take().as_str().unwrap().contains(cost));
            assert_eq!(state, before);
        }
        let state = player.ask("unrated");
        assert_eq!((&state["opponent_rating"], moves(&state)), (&Value::Null, moves(&before)));
        assert_eq!(rating(&state) < rating(&before), rating_falls);
        assert!(player.ask("hint")["hint"].is_object());
    }
}

/// The ratings before and after each rated result in the folder, oldest first.
fn rating_changes(folder: &Path) -> Vec<[u64; 2]> {
    let mut files: Vec<_> =
        fs::read_dir(folder.join("games")).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| path.extension().unwrap() == "json");
    let read = |path| fs::read_to_string(path).unwrap().parse::<Value>().unwrap();
    let mut changes: Vec<_> = files.iter().map(|it| read(it)["content"]["rating"].take()).collect();
    changes.retain(Value::is_object);
    changes.sort_by_key(|change| change["after"]["games"].as_u64());
    let points = |rating: &Value| rating["points"].as_u64().unwrap();
    changes.iter().map(|change| [points(&change["before"]), points(&change["after"])]).collect()
}

#[test]
fn each_result_moves_the_rating_once_however_the_process_is_killed() {
    const RESULTS: usize = 9;
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), StdRng::seed_from_u64(1));
    let mut player = Player::start(folder.path());
    let mut ratings = vec![rating(&player.ask("state"))];
    let mut unanswered = 0;
    for ending in [None, Some("unrated"), Some("new rated")].into_iter().cycle().take(RESULTS) {
        let mut state = player.ask("new rated");
        let unkilled_moves = if ending.is_some() { 10 } else { 54 };
        while moves(&state).len() < 2 * unkilled_moves && state["over"] == false {
            state = player.ask(state["legal"][0].as_str().unwrap());
        }
        // Every request from here on is killed, until one has brought the result.
        let is_at_stake = |state: &Value| {
            state["over"] == false && state["opponent_rating"].is_u64() && !moves(state).is_empty()
        };
        let mut pace = Duration::ZERO;
        while is_at_stake(&state) {
            assert_eq!(Some(&rating(&state)), ratings.last(), "no result, so no change");
            player.tell(ending.or(state["legal"][0].as_str()).unwrap());
            let answer = player.kill_within(pace, &mut rng);
            let started = Instant::now();
            player = Player::start(folder.path());
            state = player.ask("state");
            pace = started.elapsed();
            match answer {
                Some(answer) => assert_eq!(rating(&state), rating(&answer)),
                None => unanswered += 1,
            }
        }
        ratings.push(rating(&state));
    }
    let steps: Vec<_> = ratings.windows(2).map(|pair| [pair[0], pair[1]]).collect();
    assert_eq!(rating_changes(folder.path()), steps);
    assert!(unanswered > 0 && steps.iter().any(|[before, after]| before != after), "{steps:?}");
}

#[test]
fn a_thousand_kills_lose_no_acknowledged_move() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), StdRng::seed_from_u64(1));
    let mut acknowledged = Player::start(folder.path()).ask("new easy");
    let mut unanswered = 0;
    for _ in 0..1000 {
        let started = Instant::now();
        let mut player = Player::start(folder.path());
        let state = player.ask("state");
        assert_eq!(state["notice"], Value::Null);
        let is_next_game = acknowledged["over"] == true && moves(&state).is_empty();
        assert!(is_next_game || moves(&state).starts_with(moves(&acknowledged)), "{state}");
        let has_just_ended = state["over"] == true && acknowledged["over"] == false;
        assert_eq!(results(&state), results(&acknowledged) + u64::from(has_just_ended));

        let square = state["legal"].as_array().unwrap().choose(&mut rng).and_then(Value::as_str);
        player.tell(square.unwrap_or("new easy"));
        acknowledged = player.kill_within(started.elapsed(), &mut rng).unwrap_or_else(|| {
            unanswered += 1;
            state
        });
    }
    let last = Player::start(folder.path()).ask("state");
    let games = fs::read_dir(folder.path().join("games")).unwrap();
    let games = games.filter(|entry| entry.as_ref().unwrap().path().extension().unwrap() == "json");
    assert_eq!(games.count() as u64, results(&last));
    println!("{unanswered} kills came before the answer; {} games were finished", results(&last));
    assert!(unanswered > 0 && results(&last) > 0);
}
