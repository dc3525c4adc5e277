//! Random actions, with searches, timers, disk replies and restarts in random order.
//!
//! `MONKEY_ACTIONS` and `MONKEY_SEED` set the length and the seed.

use std::collections::BTreeSet;

use rand::{
    Rng, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, IteratorRandom},
};
use reversi_coach::built_in_puzzles;
use reversi_engine::Level;
use reversi_rules::{Game, Position, Side, Square, Turn};

use super::{
    fake_disk::FakeDisk,
    test_app::{EASY, TestApp, WIPE_OUT},
};
use crate::{
    AppView, ControlView, DiscColor, PageRow, ScreenContent, UserAction,
    flow::{Event, Screen, Ticket},
    job::{Finding, Job},
    saved::{CurrentGame, Document, GameId},
};

const LIFETIME: u64 = 10_000;

struct Monkey {
    app: TestApp,
    rng: StdRng,
    view: AppView,
    is_in_foreground: bool,
    /// Drawn earlier, and by now perhaps stale.
    old_actions: Vec<UserAction>,
    old_jobs: Vec<(Ticket, Job)>,
    old_timers: Vec<Ticket>,
    /// The move that the search for the present position found.
    reply: Option<Square>,
    counted: BTreeSet<GameId>,
    computer_moves: usize,
    /// Real findings that stand in for the coach's slow searches: a hint, a review, a judgement.
    samples: Vec<Finding>,
}

/// What the top screen or the dialog offers: the dots, and everything else.
fn offers(view: &AppView) -> (Vec<UserAction>, Vec<UserAction>) {
    let press = |control: &ControlView| control.action.clone();
    let mut others: Vec<UserAction> =
        view.notice.iter().map(|notice| press(&notice.dismiss)).collect();
    if let Some(dialog) = &view.dialog {
        others.extend(dialog.confirm.iter().chain([&dialog.dismiss]).map(press));
        return (Vec::new(), others);
    }
    let top = view.screens.last().unwrap();
    others.extend(top.toolbar.iter().map(press));
    others.push(UserAction::CloseScreen { screen_id: top.id });
    let (dots, rows) = match &top.content {
        ScreenContent::Board { screen } => {
            others.extend(screen.controls.iter().map(press));
            let dots = screen
                .board
                .squares
                .iter()
                .filter_map(|square| Some(square.legal.as_ref()?.action.clone()));
            (dots.collect(), &screen.rows[..screen.rows.len().min(5)])
        }
        ScreenContent::Page { rows, .. } => (Vec::new(), &rows[..]),
    };
    for row in rows {
        match row {
            PageRow::Switch { action, .. } => others.push(action.clone()),
            PageRow::Link { link } => others.push(link.action.clone()),
            PageRow::Choice { options, .. } => {
                others.extend(options.iter().map(|it| it.action.clone()))
            }
            PageRow::Graph { graph } => {
                others.push(graph.points[graph.points.len() / 2].action.clone())
            }
            PageRow::Meter { control, .. } => others.extend(control.iter().map(press)),
            PageRow::Buttons { controls } => others.extend(controls.iter().map(press)),
            _ => {}
        }
    }
    (dots, others)
}

fn remember<T>(memory: &mut Vec<T>, item: T) {
    memory.truncate(15);
    memory.insert(0, item);
}

impl Monkey {
    fn new(seed: u64) -> Self {
        let mut sampler = TestApp::playing(EASY);
        sampler.play_out();
        let turn = sampler.game().turns()[54];
        let puzzle = built_in_puzzles()[0].clone();
        let jobs = [
            Job::Hint(turn.before),
            Job::ReviewTried(turn),
            Job::Judge(puzzle.clone(), puzzle.answer),
        ];
        let mut app = TestApp::open(&FakeDisk::default(), seed);
        app.has_slow_disk = true;
        Self {
            view: app.view(),
            app,
            rng: StdRng::seed_from_u64(seed),
            is_in_foreground: true,
            old_actions: Vec::new(),
            old_jobs: Vec::new(),
            old_timers: Vec::new(),
            reply: None,
            counted: BTreeSet::new(),
            computer_moves: 0,
            samples: jobs.into_iter().flat_map(|job| sampler.findings(job)).collect(),
        }
    }

    /// `focus` is the chance of a plain move, which lets some stretches reach the end of a game.
    fn act(&mut self, focus: f64) {
        let (dots, others) = offers(&self.view);
        let before = self.app.app.document.clone();
        let is_waiting = self.view.is_busy && self.view.screens.len() == 1;
        let roll = match () {
            () if !dots.is_empty() && self.rng.random_bool(focus) => 0,
            () if is_waiting && self.rng.random_bool(focus) => self.rng.random_range(40..70),
            () => self.rng.random_range(0..100),
        };
        match roll {
            0..40 => {
                let offered = if roll < 10 { dots } else { others };
                if let Some(action) = offered.choose(&mut self.rng) {
                    remember(&mut self.old_actions, action.clone());
                    self.app.send(action.clone());
                }
            }
            40..55 => self.deliver_current_job(),
            55..70 => {
                if let Some(index) = (0..self.app.timers.len()).choose(&mut self.rng) {
                    let (ticket, _) = self.app.timers.remove(index);
                    self.app.step(Event::TimerRang(ticket));
                }
            }
            70..78 => self.app.serve_request(),
            78..82 => self
                .old_actions
                .choose(&mut self.rng)
                .into_iter()
                .for_each(|old| self.app.send(old.clone())),
            82..88 => self.deliver_stale(),
            88..94 => {
                self.is_in_foreground = roll > 88;
                self.app.send(if self.is_in_foreground {
                    UserAction::EnterForeground
                } else {
                    UserAction::EnterBackground
                });
            }
            94 => self.restart(),
            95 => {
                let text =
                    [WIPE_OUT, "f5d6\nd3c3", "f5f5", ""].choose(&mut self.rng).unwrap().to_string();
                self.app.send(UserAction::ImportText { text });
            }
            96 => self.app.send(UserAction::CloseScreen {
                screen_id: self.view.screens[self.view.screens.len().min(2) - 1].id,
            }),
            _ => drop(self.app.cues()),
        }
        self.old_timers.extend(self.app.timers.iter().map(|&(ticket, _)| ticket));
        self.old_timers.drain(..self.old_timers.len().saturating_sub(32));
        self.app.job.clone().into_iter().for_each(|job| remember(&mut self.old_jobs, job));
        self.view = self.app.view();
        self.check_game(&before);
        self.check_view();
        self.check_work();
    }

    fn findings(&mut self, job: Job) -> Vec<Finding> {
        let [Finding::Hint(hint), Finding::TriedReviewed(review), judgement] = &self.samples[..]
        else {
            unreachable!()
        };
        let review_of = |turn: Turn| {
            let mut review = review.clone();
            (review.turn, review.best) = (turn, turn.before.legal_moves().first().unwrap());
            review
        };
        match job {
            Job::Reply { position, seed, .. } => {
                self.app.findings(Job::Reply { position, level: Level::Easy, seed })
            }
            Job::Hint(_) => vec![Finding::Hint(hint.clone())],
            Job::ScoreDots(_) => vec![Finding::DotScores(Vec::new())],
            Job::Review { game, missing } => missing
                .into_iter()
                .map(|index| Finding::Reviewed(index, review_of(game.turns()[index])))
                .collect(),
            Job::ReviewTried(turn) => vec![Finding::TriedReviewed(review_of(turn))],
            Job::FindPuzzle(_) => {
                vec![Finding::Puzzle(built_in_puzzles().choose(&mut self.rng).cloned())]
            }
            Job::Judge(..) => vec![judgement.clone()],
            Job::Import(_) => self.app.findings(job),
        }
    }

    fn deliver_current_job(&mut self) {
        let Some((ticket, job)) = self.app.job.clone() else { return };
        if self.rng.random_ratio(1, 200) {
            return self.app.end_job(ticket, Some("injected".into()));
        }
        let mut findings = self.findings(job);
        let is_partial = findings.len() > 1 && self.rng.random_bool(0.5);
        findings.truncate(if is_partial { findings.len() / 2 } else { findings.len() });
        for finding in findings {
            if let Finding::Reply(square) = finding {
                self.reply = Some(square);
            }
            self.app.step(Event::Found(ticket, finding));
        }
        if !is_partial {
            self.app.end_job(ticket, None);
        }
    }

    fn deliver_stale(&mut self) {
        let running = self.app.job.as_ref().map(|&(ticket, _)| ticket);
        let stale = self.old_jobs.iter().filter(|(ticket, _)| Some(*ticket) != running);
        if let Some((ticket, job)) = stale.choose(&mut self.rng).cloned() {
            self.findings(job)
                .into_iter()
                .for_each(|finding| self.app.step(Event::Found(ticket, finding)));
            self.app.end_job(ticket, None);
        }
        let cancelled = self
            .old_timers
            .iter()
            .filter(|old| self.app.timers.iter().all(|(live, _)| live != *old));
        cancelled
            .choose(&mut self.rng)
            .copied()
            .into_iter()
            .for_each(|old| self.app.step(Event::TimerRang(old)));
        assert_eq!(self.app.view(), self.view, "a stale result changed the view");
    }

    fn restart(&mut self) {
        self.app.flush();
        let (document, now_ms) = (self.app.app.document.clone(), self.app.now_ms);
        let disk = self.app.disk.duplicate();
        disk.platter().cut_power(&mut self.rng);
        self.app = TestApp::open(&disk, self.rng.random());
        assert_eq!(self.app.app.document, document);
        (self.app.has_slow_disk, self.app.now_ms, self.is_in_foreground) = (true, now_ms, true);
        (self.old_actions, self.old_jobs, self.old_timers, self.reply) = Default::default();
    }

    fn check_game(&mut self, before: &Document) {
        let Some(now) = &self.app.app.document.game else { return };
        let earlier = before.game.as_ref().filter(|earlier| earlier.id == now.id);
        if earlier.map(CurrentGame::game) != Some(now.game()) {
            let reply = self.reply.take();
            let moved_from =
                earlier.filter(|earlier| earlier.game().turns().len() < now.game().turns().len());
            if moved_from.is_some_and(|earlier| earlier.computer_to_move().is_some()) {
                assert_eq!(
                    now.game().turns().last().map(|turn| turn.square),
                    reply,
                    "a stale move landed"
                );
                self.computer_moves += 1;
            }
        }
        let is_new_result = now.counts_for().is_some()
            && now.game().position().is_over()
            && self.counted.insert(now.id);
        let records = &self.app.app.document.records;
        let was_reset = records.is_empty() && !is_new_result;
        assert!(
            was_reset || (*records != before.records) == is_new_result,
            "each result counts once"
        );
    }

    fn check_view(&self) {
        let (Some(current), ScreenContent::Board { screen }) =
            (&self.app.app.document.game, &self.view.screens[0].content)
        else {
            return assert!(self.app.app.document.game.is_none());
        };
        let replayed =
            Game::from_transcript(current.game().start(), &current.game().transcript()).unwrap();
        let position: Position = replayed.position();
        for (shown, square) in screen.board.squares.iter().zip(Square::all()) {
            let disc = shown
                .disc
                .map(|disc| if disc == DiscColor::Black { Side::Black } else { Side::White });
            assert_eq!(disc, position.disc_at(square));
            assert_eq!(
                shown.is_last_move,
                replayed.turns().last().is_some_and(|turn| turn.square == square)
            );
            let is_playable = current.players.is_person(position.side())
                && position.legal_moves().contains(square);
            assert_eq!(shown.legal.is_some(), is_playable);
        }
        assert_eq!(screen.chips[0].count as usize, position.count(Side::Black));
        assert_eq!(screen.chips[1].count as usize, position.count(Side::White));
    }

    fn check_work(&self) {
        let is_working = self.app.job.is_some() || !self.app.timers.is_empty();
        assert!(self.is_in_foreground || !is_working, "work in the background");
        assert!(
            is_working || !self.app.requests.is_empty() || !self.view.is_busy,
            "busy with nothing"
        );
        if let (Screen::Play, ScreenContent::Board { screen }) =
            (&self.app.app.top().screen, &self.view.screens[0].content)
        {
            let is_promised = self.is_in_foreground && screen.status.ends_with('…');
            assert!(!is_promised || self.view.is_busy, "stuck on {:?}", screen.status);
        }
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    let setting =
        |name, default| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let (actions, seed) = (setting("MONKEY_ACTIONS", LIFETIME), setting("MONKEY_SEED", 1));
    let (mut computer_moves, mut results) = (0, 0);
    // Each monkey gets a new folder, since the fake disk is slow to copy once it is full of games.
    for lifetime in 0..actions.div_ceil(LIFETIME) {
        let mut monkey = Monkey::new(seed + lifetime);
        (0..LIFETIME).for_each(|action| monkey.act([0.0, 0.5, 0.98][(action / 500 % 3) as usize]));
        computer_moves += monkey.computer_moves;
        results += monkey.counted.len();
    }
    println!("{actions} actions, {computer_moves} computer moves, {results} results");
    assert!(computer_moves > 50 && results > 0, "the monkey hardly played");
}
