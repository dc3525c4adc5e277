//! `reversi play` on a real pseudo-terminal, which it must give back however it ends.
#![cfg(unix)]

// No input makes the command panic, so the panic tests take the screen themselves.
#[path = "../src/play/screen.rs"]
mod screen;

use std::{
    env,
    io::{Read, Write},
    os::unix::process::ExitStatusExt,
    path::Path,
    process::{self, Child, ExitStatus},
    thread,
};

use pty_process::{
    Size,
    blocking::{Command, Pty},
};
use ratatui::widgets::Paragraph;
use rustix::{
    process::{Pid, Signal, kill_process},
    termios::{LocalModes, tcgetattr},
};
use screen::Screen;
use tempfile::TempDir;

const REVERSI: &str = env!("CARGO_BIN_EXE_reversi");

const HIDE_CURSOR: &str = "\x1b[?25l";
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";
/// What takes and what gives back the alternate screen, the mouse and the cursor.
const SWITCHES: [(&str, &str); 3] = [
    ("\x1b[?1049h", LEAVE_ALTERNATE_SCREEN),
    ("\x1b[?1000h", "\x1b[?1000l"),
    (HIDE_CURSOR, "\x1b[?25h"),
];

/// A program with a terminal of its own.
struct Window {
    pty: Pty,
    child: Child,
    modes_before: LocalModes,
    output: Vec<u8>,
}

impl Window {
    /// Returns once the program has drawn its first frame.
    fn open(command: Command) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(40, 100)).unwrap();
        let modes_before = tcgetattr(&pty).unwrap().local_modes;
        let child = command.spawn(pts).unwrap();
        let mut window = Self { pty, child, modes_before, output: Vec::new() };
        window.read_frame();
        window
    }

    fn play(folder: &Path) -> Self {
        // The folder also takes the core dump that SIGQUIT may leave.
        Self::open(Command::new(REVERSI).args(["play", "--data-dir", "."]).current_dir(folder))
    }

    fn read_frame(&mut self) {
        let start = self.output.len();
        while !self.output[start..].ends_with(HIDE_CURSOR.as_bytes()) {
            let mut byte = [0];
            let read = self.pty.read_exact(&mut byte);
            assert!(read.is_ok(), "no frame in {:?}", String::from_utf8_lossy(&self.output));
            self.output.extend(byte);
        }
    }

    fn is_raw(&self) -> bool {
        !tcgetattr(&self.pty).unwrap().local_modes.contains(LocalModes::ICANON)
    }

    fn press(&mut self, keys: &str) {
        self.pty.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for the program to end, checks that the terminal is as it was, and returns what was
    /// printed on the ordinary screen.
    fn expect_restored(mut self) -> (ExitStatus, String) {
        // Linux reports the end of a terminal's output as an error.
        let _ = self.pty.read_to_end(&mut self.output);
        let status = self.child.wait().unwrap();
        assert_eq!(tcgetattr(&self.pty).unwrap().local_modes, self.modes_before, "{status}");
        let output = String::from_utf8_lossy(&self.output);
        for (take, give_back) in SWITCHES {
            assert!(output.contains(take), "{take:?} was never sent");
            assert!(output.rfind(give_back) > output.rfind(take), "no {give_back:?}: {status}");
        }
        (status, output.rsplit(LEAVE_ALTERNATE_SCREEN).next().unwrap().to_owned())
    }
}

#[test]
fn q_and_control_c_give_the_terminal_back() {
    for key in ["q", "\x03"] {
        let folder = TempDir::new().unwrap();
        let mut window = Window::play(folder.path());
        assert!(window.is_raw());
        window.press(key);
        assert!(window.expect_restored().0.success());
    }
}

#[test]
fn a_signal_gives_the_terminal_back_and_is_still_the_cause_of_death() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT, Signal::QUIT] {
        let folder = TempDir::new().unwrap();
        let window = Window::play(folder.path());
        assert!(window.is_raw());
        kill_process(Pid::from_child(&window.child), signal).unwrap();
        assert_eq!(window.expect_restored().0.signal(), Some(signal.as_raw()));
    }
}

#[test]
fn closing_the_window_ends_the_game_without_a_panic() {
    let folder = TempDir::new().unwrap();
    let Window { pty, mut child, .. } = Window::play(folder.path());
    drop(pty);
    let status = child.wait().unwrap();
    // The hang-up and a failed read or write race to tell the game.
    assert!(status.signal() == Some(Signal::HUP.as_raw()) || status.code() == Some(1), "{status}");
}

/// Runs the calling test again on a terminal. There it runs `program`, with the screen taken.
fn window_running(program: fn(Screen)) -> Window {
    const IS_INSIDE: &str = "REVERSI_TEST_IS_ON_TERMINAL";
    if env::var_os(IS_INSIDE).is_some() {
        program(Screen::take().unwrap());
        process::exit(0);
    }
    let test = thread::current().name().unwrap().to_owned();
    let command = Command::new(env::current_exe().unwrap()).args(["--exact", "--nocapture", &test]);
    Window::open(command.env(IS_INSIDE, "1"))
}

fn draw_and_await_key(screen: &mut Screen) {
    screen.draw(|frame| frame.render_widget(Paragraph::new("board"), frame.area())).unwrap();
    std::io::stdin().read_exact(&mut [0]).unwrap();
}

#[test]
fn a_panic_gives_the_terminal_back_and_its_message_can_be_read() {
    let mut window = window_running(|mut screen| {
        draw_and_await_key(&mut screen);
        screen.draw(|_| panic!("a fault in drawing")).unwrap();
    });
    assert!(window.is_raw());
    window.press("\n");
    let (status, printed) = window.expect_restored();
    assert!(!status.success());
    assert!(printed.contains("a fault in drawing"), "{printed}");
}

#[test]
fn a_panic_that_the_game_survives_keeps_the_screen_and_is_told_afterwards() {
    let mut window = window_running(|mut screen| {
        thread::spawn(|| panic!("a fault in a job")).join().unwrap_err();
        draw_and_await_key(&mut screen);
    });
    assert!(window.is_raw());
    window.press("\n");
    let (status, printed) = window.expect_restored();
    assert!(status.success());
    assert!(printed.contains("a fault in a job"), "{printed}");
}
