use ratatui::{Terminal, backend::TestBackend, crossterm::event::KeyCode};
use reversi_app::{DeviceInfo, ReversiCore, RunOptions, ShellKind, UserAction};
use tempfile::TempDir;

use super::draw::{self, Cursor, Target};

/// Waits until the core is idle, and draws it in a window of 80 by 24.
fn drawn(core: &ReversiCore) -> (String, Vec<Target>) {
    pollster::block_on(core.flush());
    let mut view = core.view();
    while view.is_busy {
        view = pollster::block_on(core.next_view(view.revision)).unwrap();
    }
    let (mut terminal, mut targets) =
        (Terminal::new(TestBackend::new(80, 24)).unwrap(), Vec::new());
    terminal.draw(|frame| targets = draw::app(frame, &view, Cursor::default())).unwrap();
    (terminal.backend().to_string(), targets)
}

fn press(core: &ReversiCore, key: char) -> String {
    let (screen, targets) = drawn(core);
    let target = targets.into_iter().find(|target| target.key == Some(KeyCode::Char(key)));
    core.send(target.unwrap_or_else(|| panic!("no {key} on\n{screen}")).action);
    drawn(core).0
}

#[test]
fn a_review_is_read_and_its_lines_are_played_by_keys() {
    let folder = TempDir::new().unwrap();
    let data_dir = folder.path().display().to_string();
    let device = DeviceInfo {
        data_dir,
        locale: "en".into(),
        utc_offset_seconds: 0,
        shell: ShellKind::Terminal,
    };
    let core = ReversiCore::with_options(device, RunOptions { seed: Some(1), skip_pauses: true });
    core.send(UserAction::ImportText { text: "e6f4e3f6g5d6e7f5c5".into() });
    let shows = |screen: String, part| assert!(screen.contains(part), "no {part} on\n{screen}");

    shows(drawn(&core).0, "Black’s accuracy");
    press(&core, ',');
    shows(press(&core, ','), "1.White f5; 2.Black c5");
    shows(press(&core, ']'), "White plays f5");
    shows(press(&core, '2'), "Move 8");
    shows(press(&core, 't'), "Find a better move");
    core.shutdown();
}
