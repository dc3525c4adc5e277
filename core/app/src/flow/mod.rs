//! The pure heart of the app: a state and an event go in, and effects come out.

mod command;
mod event;
mod feedback;
mod import;
mod lesson;
mod navigation;
mod past_games;
mod play;
mod puzzle;
mod question;
mod review;
mod schedule;

pub(crate) use command::{Command, Destination, Preference};
pub(crate) use event::{Effect, Event, Ticket};
pub(crate) use feedback::{Feedback, Notice};
pub(crate) use lesson::{Answer, LessonState};
pub(crate) use navigation::{OpenScreen, Screen};
pub(crate) use past_games::Listing;
pub(crate) use play::{HintState, PlayState};
pub(crate) use puzzle::{PuzzleSet, PuzzleState};
pub(crate) use question::{Dialog, Question};
use rand::{SeedableRng, rngs::StdRng};
use reversi_text::Catalogue;
pub(crate) use review::{Origin, ReviewState};

use self::{command::Press, import::PendingImport, schedule::Schedule};
use crate::{
    DeviceInfo, RunOptions, UserAction,
    job::Finding,
    saved::Document,
    storage::{Loaded, Reply, Request},
};

/// The whole state of the app.
pub(crate) struct App {
    pub device: DeviceInfo,
    pub text: Catalogue,
    pub document: Document,
    /// Root first, and never empty.
    pub screens: Vec<OpenScreen>,
    pub play: PlayState,
    pub dialog: Option<Dialog>,
    pub feedback: Feedback,
    pending_import: Option<PendingImport>,
    schedule: Schedule,
    is_in_foreground: bool,
    skip_pauses: bool,
    rng: StdRng,
    last_id: u64,
    now_ms: u64,
    effects: Vec<Effect>,
}

impl App {
    /// The app as it opens, with the effects that resume it.
    pub fn start(device: DeviceInfo, options: &RunOptions, loaded: Loaded) -> (Self, Vec<Effect>) {
        let mut app = Self {
            text: Catalogue::for_locale(&device.locale),
            device,
            document: loaded.document,
            screens: Vec::new(),
            play: PlayState::default(),
            dialog: None,
            feedback: Feedback::default(),
            pending_import: None,
            schedule: Schedule::default(),
            is_in_foreground: true,
            skip_pauses: options.skip_pauses,
            rng: options.seed.map_or_else(StdRng::from_os_rng, StdRng::seed_from_u64),
            last_id: 0,
            now_ms: 0,
            effects: Vec::new(),
        };
        app.return_to_root();
        app.report_load(loaded.damage, loaded.save_error);
        if loaded.needs_saving {
            app.save();
        }
        let effects = app.finish_step();
        (app, effects)
    }

    /// `now_ms` is the time since 1970.
    pub fn step(&mut self, event: Event, now_ms: u64) -> Vec<Effect> {
        self.now_ms = now_ms;
        match event {
            Event::Action(action) => self.act(action),
            Event::Found(ticket, finding) if self.schedule.is_running(ticket) => {
                self.accept(finding)
            }
            Event::Found(..) => {}
            Event::JobEnded(ticket, panic) => self.job_ended(ticket, panic),
            Event::TimerRang(ticket) => self.timer_rang(ticket),
            Event::Storage(reply) => self.storage_replied(reply),
        }
        self.finish_step()
    }

    /// After a panic in a step or a view: keeps what is stored, closes the rest and says so.
    pub fn recover(&mut self, panic: String) -> Vec<Effect> {
        self.pending_import = None;
        self.play = PlayState::at(self.fresh_id());
        self.return_to_root();
        self.ask(Question::Fault(panic));
        self.finish_step()
    }

    fn finish_step(&mut self) -> Vec<Effect> {
        self.land_reply();
        self.reschedule();
        std::mem::take(&mut self.effects)
    }

    fn act(&mut self, action: UserAction) {
        match action {
            UserAction::Press { command } => {
                if let Ok(Press(owner_id, command)) = serde_json::from_str(&command) {
                    self.press(owner_id, command);
                }
            }
            UserAction::CloseScreen { screen_id } => self.close(screen_id),
            UserAction::Acknowledge { cue_id } => self.feedback.acknowledge(cue_id),
            UserAction::ImportText { text } => self.import(text.into_bytes()),
            UserAction::ImportFile { bytes } => self.import(bytes),
            UserAction::ImportUnreadable => self.ask(Question::ImportUnreadable),
            UserAction::EnterBackground => {
                self.is_in_foreground = false;
                self.reschedule();
                self.effects.push(Effect::ReleaseEngine);
            }
            UserAction::EnterForeground => {
                self.is_in_foreground = true;
                // The player may have left to make room.
                if self.feedback.save_error.is_some() {
                    self.save();
                }
            }
        }
    }

    fn press(&mut self, owner_id: u64, command: Command) {
        self.feedback.dismiss(owner_id);
        if let Some(dialog) = self.dialog.take_if(|dialog| dialog.id == owner_id) {
            if command == Command::Confirm {
                self.confirm(dialog.question);
            }
        } else if self.dialog.is_none() && self.top().id == owner_id {
            self.command(command);
        }
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Open(destination) => self.open(destination),
            Command::TurnPage(number) => self.turn_page(number),
            Command::Start(players) => self.request_game(players, None),
            Command::Copy | Command::Share => self.export(command == Command::Share),
            Command::Paste => self.feedback.cue(crate::CueKind::PasteText),
            Command::PickFile => self.feedback.cue(crate::CueKind::PickFile),
            Command::ResetRecords => self.ask(Question::ResetRecords),
            Command::SetTheme(theme) => {
                self.document.settings.theme = theme;
                self.save();
            }
            Command::Set(preference, is_on) => self.set_preference(preference, is_on),
            _ => match self.top_mut() {
                Screen::Setup { side } => {
                    if let Command::ChooseSide(chosen) = command {
                        *side = chosen;
                    }
                }
                Screen::Play => self.play_command(command),
                Screen::Review(_) => self.review_command(command),
                Screen::Puzzle(_) => self.puzzle_command(command),
                Screen::Lesson(_) => self.lesson_command(command),
                _ => {}
            },
        }
    }

    fn set_preference(&mut self, preference: Preference, is_on: bool) {
        let settings = &mut self.document.settings;
        match preference {
            Preference::Sound => settings.sound = is_on,
            Preference::Haptics => settings.haptics = is_on,
            Preference::Coordinates => settings.coordinates = is_on,
            Preference::DotScores => settings.dot_scores = is_on,
        }
        self.save();
    }

    fn accept(&mut self, finding: Finding) {
        match finding {
            Finding::Reply(square) => self.play.reply = Some(square),
            Finding::Hint(hint) => self.show_hint(hint),
            Finding::DotScores(scores) => self.play.dot_scores = Some(scores),
            Finding::Reviewed(index, review) => self.move_reviewed(index, review),
            Finding::TriedReviewed(review) => self.tried_move_reviewed(review),
            Finding::Puzzle(puzzle) => self.keep_puzzle(puzzle),
            Finding::Judgement(judgement) => self.answer_judged(judgement),
            Finding::Imported(records) => self.imported(records),
        }
    }

    fn storage_replied(&mut self, reply: Reply) {
        match reply {
            Reply::Saved(archived) => {
                // No save follows: a stale entry on disk only asks for the same archiving again.
                self.document.unarchived.retain(|game| !archived.contains(&game.id));
                self.report_saving(None);
            }
            Reply::NotSaved(error) => self.report_saving(Some(error)),
            Reply::Listed { ticket, list } => self.games_listed(ticket, list),
            Reply::NotDeleted => self.notify(Notice::NotDeleted),
        }
    }

    fn save(&mut self) {
        self.effects.push(Effect::Storage(Request::Save(Box::new(self.document.clone()))));
    }

    /// Screens, positions, dialogs, notices and tickets all draw their ids from here.
    fn fresh_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}
