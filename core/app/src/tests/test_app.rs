//! The flow with its effects held still, so that a test chooses when each one completes.

use std::{collections::VecDeque, time::Duration};

use reversi_engine::{Engine, Level, StopSignal};
use reversi_rules::{Game, Side, Square};

use super::fake_disk::FakeDisk;
use crate::{
    AppView, BoardScreenView, CueKind, DeviceInfo, Players, RunOptions, ScreenContent, ShellKind,
    UserAction,
    flow::{App, Command, Effect, Event, Ticket},
    job::{Finding, Job},
    saved::PastGame,
    storage::{Reply, Request, Store},
};

pub const EASY: Players = Players::Computer { level: Level::Easy, person: Side::Black };
pub const HARD: Players = Players::Computer { level: Level::Hard, person: Side::Black };
pub const WIPE_OUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

pub struct TestApp {
    pub app: App,
    pub disk: FakeDisk,
    pub job: Option<(Ticket, Job)>,
    pub timers: Vec<(Ticket, Duration)>,
    pub requests: VecDeque<Request>,
    /// Whether storage waits for [`Self::serve_request`].
    pub has_slow_disk: bool,
    pub now_ms: u64,
    store: Store<FakeDisk>,
    engine: Engine,
}

impl TestApp {
    pub fn playing(players: Players) -> Self {
        let mut app = Self::open(&FakeDisk::default(), 1);
        app.press(Command::Start(players));
        app
    }

    pub fn open(disk: &FakeDisk, seed: u64) -> Self {
        let (store, loaded) = Store::open(disk.share());
        let device = DeviceInfo {
            data_dir: String::new(),
            locale: "en".into(),
            utc_offset_seconds: 3600,
            shell: ShellKind::Android,
        };
        let (app, effects) =
            App::start(device, &RunOptions { seed: Some(seed), skip_pauses: false }, loaded);
        let mut opened = Self {
            app,
            disk: disk.share(),
            job: None,
            timers: Vec::new(),
            requests: VecDeque::new(),
            has_slow_disk: false,
            // 23:30 UTC on 31 December 2025, which is already the new year on this device.
            now_ms: 1_767_223_800_000,
            store,
            engine: Engine::new(1),
        };
        opened.take(effects);
        opened
    }

    /// Ends the process and hands back its disk.
    pub fn quit(self) -> FakeDisk {
        self.disk
    }

    pub fn step(&mut self, event: Event) {
        self.now_ms += 1;
        let effects = self.app.step(event, self.now_ms);
        self.take(effects);
    }

    pub fn send(&mut self, action: UserAction) {
        self.step(Event::Action(action));
    }

    /// Presses on the dialog if there is one, or else on the top screen.
    pub fn press(&mut self, command: Command) {
        let owner_id = self.app.dialog.as_ref().map_or(self.app.top().id, |dialog| dialog.id);
        self.send(command.on(owner_id));
    }

    pub fn back(&mut self) {
        self.send(UserAction::CloseScreen { screen_id: self.app.top().id });
    }

    pub fn tap(&mut self, squares: &str) {
        squares.split(' ').for_each(|name| self.send(self.dot(name)));
    }

    pub fn dot(&self, name: &str) -> UserAction {
        let square: Square = name.parse().unwrap();
        self.screen().board.squares[square.index()].legal.clone().expect("a dot").action
    }

    /// Plays the first legal move for a person, or lets the computer move.
    pub fn advance(&mut self) {
        if self.app.document.game.as_ref().unwrap().person_to_move() {
            let square = self.game().position().legal_moves().first().unwrap();
            self.press(Command::Tap { position_id: self.app.play.position_id, square });
        } else {
            self.finish_job();
            self.ring_timers();
        }
    }

    pub fn play_out(&mut self) {
        while !self.game().position().is_over() {
            self.advance();
        }
    }

    pub fn findings(&mut self, job: Job) -> Vec<Finding> {
        let mut findings = Vec::new();
        job.run(&mut self.engine, &StopSignal::default(), |finding| findings.push(finding));
        findings
    }

    pub fn finish_job(&mut self) {
        let (ticket, job) = self.job.clone().expect("a job");
        self.complete(ticket, job);
    }

    pub fn complete(&mut self, ticket: Ticket, job: Job) {
        for finding in self.findings(job) {
            self.step(Event::Found(ticket, finding));
        }
        self.end_job(ticket, None);
    }

    pub fn end_job(&mut self, ticket: Ticket, panic: Option<String>) {
        self.job.take_if(|(running, _)| *running == ticket);
        self.step(Event::JobEnded(ticket, panic));
    }

    pub fn ring_timers(&mut self) {
        for (ticket, _) in std::mem::take(&mut self.timers) {
            self.step(Event::TimerRang(ticket));
        }
    }

    pub fn serve_request(&mut self) {
        let reply = self.requests.pop_front().and_then(|request| self.store.handle(request));
        reply.into_iter().for_each(|reply| self.step(Event::Storage(reply)));
    }

    pub fn flush(&mut self) {
        while !self.requests.is_empty() {
            self.serve_request();
        }
        self.store.retry().into_iter().for_each(|reply| self.step(Event::Storage(reply)));
    }

    pub fn view(&self) -> AppView {
        self.app.view(0)
    }

    pub fn screen(&self) -> BoardScreenView {
        match self.view().screens.pop().unwrap().content {
            ScreenContent::Board { screen } => screen,
            ScreenContent::Page { .. } => panic!("a page is on top"),
        }
    }

    pub fn banner(&self) -> String {
        self.screen().banner.map(|banner| banner.body).unwrap_or_default()
    }

    pub fn notice(&self) -> String {
        self.view().notice.map(|notice| notice.text).unwrap_or_default()
    }

    /// The cues since this was last called.
    pub fn cues(&mut self) -> Vec<CueKind> {
        let cues = self.view().cues;
        self.send(UserAction::Acknowledge { cue_id: cues.last().map_or(0, |cue| cue.id) });
        cues.into_iter().map(|cue| cue.kind).collect()
    }

    pub fn game(&self) -> &Game {
        self.app.document.game.as_ref().unwrap().game()
    }

    pub fn results_counted(&self) -> u32 {
        let tallies = Level::ALL.map(|level| self.app.document.records.at(level));
        tallies.iter().map(|tally| tally.wins + tally.losses + tally.ties).sum()
    }

    /// The first page of past games, as the list would show it.
    pub fn past_games(&mut self) -> Vec<PastGame> {
        let unarchived = self.app.document.unarchived.clone();
        match self.store.handle(Request::List { ticket: 0, page_number: 0, unarchived }) {
            Some(Reply::Listed { list: Some(list), .. }) => list.games,
            other => panic!("no list: {other:?}"),
        }
    }

    fn take(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::StartJob(ticket, job) => {
                    assert!(self.job.replace((ticket, job)).is_none(), "two jobs at once");
                }
                Effect::StopJob => self.job = None,
                Effect::ReleaseEngine => assert!(self.job.is_none()),
                Effect::StartTimer(ticket, wait) => self.timers.push((ticket, wait)),
                Effect::CancelTimer(ticket) => self.timers.retain(|&(other, _)| other != ticket),
                Effect::Storage(request) => self.requests.push_back(request),
            }
        }
        while !self.has_slow_disk && !self.requests.is_empty() {
            self.serve_request();
        }
    }
}
