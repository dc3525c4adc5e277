//! The terminal shell's loop: keys and clicks become actions, and views are drawn.

use std::{
    io::{self, IsTerminal},
    sync::{Arc, mpsc},
    thread,
};

use anyhow::ensure;
use ratatui::{
    DefaultTerminal,
    crossterm::{
        event::{
            self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyEventKind,
            KeyModifiers, MouseButton, MouseEventKind,
        },
        execute,
    },
    layout::Position,
};
use reversi_app::{AppView, DeviceInfo, ReversiCore, RunOptions, ScreenContent, UserAction};

use super::draw::{self, Cursor, Target};

enum Wake {
    Input(io::Result<Event>),
    ViewChanged,
}

pub fn run(device: DeviceInfo, seed: Option<u64>) -> anyhow::Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the game needs a terminal; programs can use `reversi play --json`"
    );
    let mut terminal = ratatui::try_init()?;
    let core = Arc::new(ReversiCore::with_options(device, RunOptions { seed, skip_pauses: false }));
    let played =
        execute!(io::stdout(), EnableMouseCapture).and_then(|()| play(&mut terminal, &core));
    let released = execute!(io::stdout(), DisableMouseCapture);
    ratatui::restore();
    core.shutdown();
    Ok(played.and(released)?)
}

fn play(terminal: &mut DefaultTerminal, core: &Arc<ReversiCore>) -> io::Result<()> {
    let wakes = watch(core);
    let mut cursor = Cursor::default();
    loop {
        let view = core.view();
        if let Some(cue) = view.cues.last() {
            core.send(UserAction::Acknowledge { cue_id: cue.id });
        }
        let mut targets = Vec::new();
        terminal.draw(|frame| targets = draw::app(frame, &view, cursor))?;

        let Ok(Wake::Input(event)) = wakes.recv() else { continue };
        let chosen = match event? {
            Event::Key(key) if is_quit(key) => return Ok(()),
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                move_cursor(&mut cursor, key.code, &view, &targets);
                let code = if key.code == KeyCode::Char(' ') { KeyCode::Enter } else { key.code };
                targets.into_iter().find(|target| target.key == Some(code))
            }
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => targets
                .into_iter()
                .find(|target| target.area.contains(Position::new(mouse.column, mouse.row))),
            _ => None,
        };
        chosen.into_iter().for_each(|target| core.send(target.action));
    }
}

/// One channel for input and for new views, so that the loop sleeps until either comes.
fn watch(core: &Arc<ReversiCore>) -> mpsc::Receiver<Wake> {
    let (inputs, wakes) = mpsc::channel();
    let (views, core) = (inputs.clone(), Arc::clone(core));
    thread::spawn(move || while inputs.send(Wake::Input(event::read())).is_ok() {});
    thread::spawn(move || {
        let mut revision = 0;
        while let Some(view) = pollster::block_on(core.next_view(revision)) {
            revision = view.revision;
            let _ = views.send(Wake::ViewChanged);
        }
    });
    wakes
}

fn is_quit(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('q')
        || (key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL)
}

fn move_cursor(cursor: &mut Cursor, code: KeyCode, view: &AppView, targets: &[Target]) {
    let (columns, rows) = match code {
        KeyCode::Left => (-1, 0),
        KeyCode::Right => (1, 0),
        KeyCode::Up => (0, -1),
        KeyCode::Down => (0, 1),
        _ => return,
    };
    match view.screens.last().map(|screen| &screen.content) {
        Some(ScreenContent::Board { .. }) => {
            cursor.square = cursor.square.offset(columns, rows).unwrap_or(cursor.square);
        }
        _ => {
            let count = targets.iter().filter(|target| target.is_listed).count().max(1);
            cursor.item = (cursor.item as i32 + columns + rows).rem_euclid(count as i32) as usize;
        }
    }
}
