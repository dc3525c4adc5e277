//! Takes over the terminal, and gives it back as it was found.

use std::{
    backtrace::{Backtrace, BacktraceStatus},
    io::{self, Write},
    mem::ManuallyDrop,
    panic,
    sync::mpsc,
};

use ratatui::{
    DefaultTerminal, Frame, Terminal,
    backend::CrosstermBackend,
    crossterm::{
        cursor::Show,
        event::{DisableMouseCapture, EnableMouseCapture},
        execute,
        terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
    },
};

/// The terminal in raw mode, on its alternate screen and reporting the mouse, until dropped.
///
/// `ratatui::init` will not do: it leaves raw mode at any panic, even one that the core catches
/// and plays on after, and it leaves the mouse captured.
pub struct Screen {
    /// Never dropped, since its own drop panics once the terminal has hung up.
    terminal: ManuallyDrop<DefaultTerminal>,
    panics: mpsc::Receiver<String>,
}

impl Screen {
    pub fn take() -> io::Result<Self> {
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let screen = Self { terminal, panics: hold_back_panics() };
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }
}

impl Drop for Screen {
    /// These fail only when the terminal has gone, and then there is nobody to tell.
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
        for report in self.panics.try_iter() {
            let _ = writeln!(io::stderr(), "reversi: {report}");
        }
    }
}

/// Collects panic messages while the receiver lives. The alternate screen would swallow them.
fn hold_back_panics() -> mpsc::Receiver<String> {
    let (reports, held) = mpsc::channel();
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let backtrace = Backtrace::capture();
        let report = match backtrace.status() {
            BacktraceStatus::Captured => format!("{panic}\n{backtrace}"),
            _ => panic.to_string(),
        };
        if reports.send(report).is_err() {
            print(panic);
        }
    }));
    held
}
