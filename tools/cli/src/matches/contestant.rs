//! A GTP engine in a child process.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow, bail};
use reversi_rules::{Game, Side, Turn};

const MAX_ANSWER_BYTES: u64 = 1 << 20;
const TIME_TO_QUIT: Duration = Duration::from_secs(1);

/// What followed `=`, or what followed `?`.
type Answer = Result<String, String>;

pub struct Contestant {
    name: String,
    process: Child,
    commands: ChildStdin,
    answers: Receiver<Answer>,
    timeout: Duration,
    moves: u32,
    thinking: Duration,
}

impl Contestant {
    /// `command` is split into words as a shell would, but nothing in it is expanded.
    pub fn start(command: &str, timeout: Duration) -> anyhow::Result<Self> {
        let words =
            shlex::split(command).with_context(|| format!("`{command}` has an open quote"))?;
        let (program, arguments) = words.split_first().context("an engine's command is empty")?;
        let process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = process.with_context(|| format!("cannot start `{program}`"))?;
        let (commands, output) =
            process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let (sender, answers) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while read_answer(&mut output).is_some_and(|answer| sender.send(answer).is_ok()) {}
        });
        let name = format!("`{command}`");
        let mut contestant =
            Self { name, process, commands, answers, timeout, moves: 0, thinking: Duration::ZERO };
        contestant.name = contestant.require("name")?;
        contestant.require("boardsize 8")?;
        Ok(contestant)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn mean_move_time(&self) -> Duration {
        self.thinking / self.moves.max(1)
    }

    pub fn begin(&mut self, opening: &Game) -> anyhow::Result<()> {
        self.require("clear_board")?;
        opening.turns().iter().try_for_each(|turn| self.tell(turn))
    }

    pub fn take_turn(&mut self, game: &mut Game) -> anyhow::Result<Turn> {
        let started = Instant::now();
        let answer = self.require(&format!("genmove {}", game.position().side()))?;
        self.thinking += started.elapsed();
        self.moves += 1;
        let turn = answer.parse().ok().and_then(|square| game.play(square).ok());
        turn.with_context(|| {
            format!("{} played {answer:?}, which is illegal after {}", self.name, game.transcript())
        })
    }

    pub fn tell(&mut self, turn: &Turn) -> anyhow::Result<()> {
        self.require(&format!("play {} {}", turn.side(), turn.square)).map(drop)
    }

    /// Some engines need a pass, and others have made it already and refuse it.
    pub fn tell_pass(&mut self, side: Side) -> anyhow::Result<()> {
        self.ask(&format!("play {side} pass")).map(drop)
    }

    fn require(&mut self, command: &str) -> anyhow::Result<String> {
        self.ask(command)?.map_err(|cause| anyhow!("{} refused `{command}`: {cause}", self.name))
    }

    fn ask(&mut self, command: &str) -> anyhow::Result<Answer> {
        // A failed write means that the engine is gone, which the wait reports.
        let _ = self.commands.write_all(format!("{command}\n").as_bytes());
        match self.answers.recv_timeout(self.timeout) {
            Ok(answer) => Ok(answer),
            Err(RecvTimeoutError::Timeout) => {
                bail!("{} did not answer `{command}` in {:?}", self.name, self.timeout)
            }
            Err(RecvTimeoutError::Disconnected) => {
                bail!("{} gave no GTP answer to `{command}`", self.name)
            }
        }
    }
}

impl Drop for Contestant {
    fn drop(&mut self) {
        self.timeout = TIME_TO_QUIT;
        let _ = self.ask("quit");
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The first line of the next answer. Banners and an answer's further lines are skipped.
fn read_answer(output: &mut BufReader<ChildStdout>) -> Option<Answer> {
    let lines = output.take(MAX_ANSWER_BYTES).split(b'\n').map_while(Result::ok);
    let mut lines = lines.map(|line| String::from_utf8_lossy(&line).trim().to_owned());
    let first = lines.find(|line| line.starts_with(['=', '?']))?;
    lines.find(String::is_empty)?;
    let text = first[1..].trim().to_owned();
    Some(if first.starts_with('=') { Ok(text) } else { Err(text) })
}
