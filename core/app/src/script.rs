//! The app driven one request at a time, for programs rather than people.
//!
//! ```
//! use reversi_app::{DeviceInfo, Players, ShellKind, script::{Request, Session}};
//!
//! let folder = tempfile::tempdir()?;
//! let data_dir = folder.path().display().to_string();
//! let device = DeviceInfo { data_dir, locale: "en".into(), utc_offset_seconds: 0, shell: ShellKind::Terminal };
//! let session = Session::open(device, None);
//! session.run(Request::New(Players::TwoPlayers));
//! let report = session.run(Request::Play("d3".parse()?));
//! assert_eq!((report.black, report.white), (4, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::BTreeMap;

use pollster::block_on;
use reversi_engine::Level;
use reversi_rules::{Side, Square};
use reversi_text::say;
use serde::Serialize;

use crate::{
    DeviceInfo, Players, ReversiCore, RunOptions, Tally, UserAction,
    flow::{App, Command, HintState, Question},
    phrases,
    saved::CurrentGame,
};

/// A running app that skips pauses and confirmations. Dropping it starts its shutdown.
pub struct Session {
    core: ReversiCore,
}

/// What a program may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Starts a game.
    New(Players),
    /// Places a disc.
    Play(Square),
    /// Takes back a person's move and the replies to it.
    Undo,
    /// Reverses an undo.
    Redo,
    /// Asks the coach for a move.
    Hint,
    /// Changes nothing.
    State,
}

/// The state once a person is to move or the game is over, and all is stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The squares played, with no pass marks.
    pub moves: String,
    /// Black's discs.
    pub black: usize,
    /// White's discs.
    pub white: usize,
    /// None before the first game and after the end of one.
    pub to_move: Option<Side>,
    /// Whether the game has ended.
    pub over: bool,
    /// The legal moves in alphabetical order.
    pub legal: Vec<Square>,
    /// None for two players.
    pub level: Option<Level>,
    /// The text of each pass banner that the request caused.
    pub passes: Vec<String>,
    /// The record at every level.
    pub records: BTreeMap<Level, Tally>,
    /// Storage trouble.
    pub notice: Option<String>,
    /// Why the request was refused.
    pub error: Option<String>,
    /// The answer to [`Request::Hint`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<HintReport>,
}

/// The coach's move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HintReport {
    /// Where to play.
    #[serde(rename = "move")]
    pub square: Square,
    /// Why, in a sentence.
    pub reason: String,
    /// A short fixed name for the reason; none where no specific one applies.
    pub reason_kind: Option<&'static str>,
}

impl Session {
    /// Opens the save. If it is the computer's turn, the computer starts to think.
    pub fn open(device: DeviceInfo, seed: Option<u64>) -> Self {
        Self { core: ReversiCore::with_options(device, RunOptions { seed, skip_pauses: true }) }
    }

    /// Carries out a request and waits for the computer's replies and the disk.
    pub fn run(&self, request: Request) -> Report {
        self.settle();
        let planned =
            self.core.inspect(move |app| Ok((action_for(app, request)?, moves_played(app))));
        let (moves_before, error) = match planned.unwrap_or(Ok((None, 0))) {
            Ok((action, moves_before)) => {
                action.into_iter().for_each(|action| self.send_and_confirm(action));
                (moves_before, None)
            }
            Err(error) => (usize::MAX, Some(error)),
        };
        let report =
            self.core.inspect(move |app| report(app, request, moves_before)).unwrap_or_default();
        Report { error: error.or(report.error), ..report }
    }

    /// Waits until the threads have ended and the folder is free.
    pub fn close(self) {
        self.core.shutdown();
    }

    fn send_and_confirm(&self, action: UserAction) {
        let answer_dialog = |command: Command| {
            let action = self.core.inspect(move |app| Some(command.on(app.dialog.as_ref()?.id)));
            action.flatten().into_iter().for_each(|action| self.core.send(action));
        };
        answer_dialog(Command::Dismiss);
        self.core.send(action);
        answer_dialog(Command::Confirm);
        self.settle();
    }

    fn settle(&self) {
        // Inspecting waits for all that was sent, so the view that follows is up to date.
        self.core.inspect(|_| ());
        let mut view = Some(self.core.view());
        while let Some(busy) = view.filter(|view| view.is_busy) {
            view = block_on(self.core.next_view(busy.revision));
        }
        block_on(self.core.flush());
    }
}

fn moves_played(app: &App) -> usize {
    app.document.game.as_ref().map_or(0, |current| current.game().turns().len())
}

/// The action that a person would take, or why there is none.
fn action_for(app: &App, request: Request) -> Result<Option<UserAction>, String> {
    let text = app.text;
    let command = match (request, &app.document.game) {
        (Request::State, _) => return Ok(None),
        (Request::New(players), _) => Command::Start(players),
        (_, None) => return Err(say!(text, "refused-no-game")),
        (Request::Undo, Some(current)) if current.can_undo() => Command::Undo,
        (Request::Undo, _) => return Err(say!(text, "refused-undo")),
        (Request::Redo, Some(current)) if current.can_redo() => Command::Redo,
        (Request::Redo, _) => return Err(say!(text, "refused-redo")),
        (_, Some(current)) if current.computer_to_move().is_some() => {
            return Err(say!(text, "status-stalled"));
        }
        (Request::Hint, Some(current)) if current.person_to_move() => Command::Hint,
        (Request::Hint, _) => return Err(say!(text, "refused-hint")),
        (Request::Play(square), Some(current)) => {
            current.game().position().play(square).map_err(|cause| {
                say!(
                    text,
                    "refused-move",
                    square = square.to_string(),
                    cause = phrases::illegal_move(cause)
                )
            })?;
            Command::Tap { position_id: app.play.position_id, square }
        }
    };
    Ok(Some(command.on(app.top().id)))
}

fn report(app: &App, request: Request, moves_before: usize) -> Report {
    let text = app.text;
    let warnings = app.feedback.notices.iter().filter(|(_, notice)| notice.is_warning());
    let warnings: Vec<String> =
        warnings.map(|&(_, notice)| phrases::notice(text, notice)).collect();
    let common = Report {
        records: Level::ALL.map(|level| (level, app.document.records.at(level))).into(),
        notice: (!warnings.is_empty()).then(|| warnings.join(" ")),
        error: app.dialog.as_ref().and_then(|dialog| match &dialog.question {
            Question::Fault(detail) => Some(say!(text, "fault-body", detail = detail.as_str())),
            _ => None,
        }),
        hint: match &app.play.hint {
            HintState::Shown(hint) if request == Request::Hint => Some(HintReport {
                square: hint.square,
                reason: hint.sentence(text),
                reason_kind: hint.reason_kind(),
            }),
            _ => None,
        },
        ..Report::default()
    };
    let Some(current) = &app.document.game else { return common };
    let position = current.game().position();
    let mut legal: Vec<Square> = position.legal_moves().iter().collect();
    legal.sort_by_key(|square| square.column());
    let is_move = matches!(request, Request::Play(_));
    Report {
        moves: current.game().transcript(),
        black: position.count(Side::Black),
        white: position.count(Side::White),
        to_move: position.to_move(),
        over: position.is_over(),
        legal,
        level: current.players.level(),
        passes: if is_move { passes_since(app, current, moves_before) } else { Vec::new() },
        ..common
    }
}

fn passes_since(app: &App, current: &CurrentGame, moves_before: usize) -> Vec<String> {
    let passers = current.game().turns().iter().skip(moves_before).filter_map(|turn| turn.passer());
    passers.map(|passer| phrases::pass(app.text, passer, current.players.you())).collect()
}
