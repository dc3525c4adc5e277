//! Starts and stops searches and timers.
//!
//! No handler does that itself. After each step the state says what it needs, and whatever else
//! is running is stopped, so nothing can be left behind or forgotten.

use std::time::Duration;

use rand::Rng;

use super::{App, Effect, HintState, Question, Screen, Ticket};
use crate::job::Job;

/// Lets the player's flips be seen before the computer replies.
const REPLY_PAUSE: Duration = Duration::from_millis(600);
/// Lets the player start reading why the computer moves twice.
const REPLY_PAUSE_AFTER_PASS: Duration = Duration::from_millis(1600);
const PASS_BANNER: Duration = Duration::from_secs(4);
const BRIEF_NOTICE: Duration = Duration::from_secs(3);

/// A job that the state needs, with the id of the position, screen or import that it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Need {
    Reply(u64),
    Hint(u64),
    DotScores(u64),
    Review(u64),
    ReviewTried(u64),
    /// With the number of mistakes left to try.
    FindPuzzle(u64, usize),
    Judge(u64),
    Import(u64),
}

/// A timer, with the id of the position, banner or notice that it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Timer {
    ReplyPause(u64),
    PassBanner(u64),
    Notice(u64),
}

#[derive(Default)]
pub(super) struct Schedule {
    job: Option<(Need, Ticket)>,
    /// Not started again until the player asks, or a fault would repeat for ever.
    failed: Option<Need>,
    timers: Vec<(Timer, Ticket)>,
}

impl Schedule {
    pub fn is_running(&self, ticket: Ticket) -> bool {
        self.job.is_some_and(|(_, running)| running == ticket)
    }

    pub fn forget_failure(&mut self) {
        self.failed = None;
    }
}

impl App {
    /// Whether work is under way that will change the view without the player's help.
    pub fn is_busy(&self) -> bool {
        let is_pausing =
            self.schedule.timers.iter().any(|(timer, _)| matches!(timer, Timer::ReplyPause(_)));
        let is_listing =
            matches!(&self.top().screen, Screen::PastGames(listing) if listing.is_loading());
        self.schedule.job.is_some() || is_pausing || is_listing
    }

    /// Whether the work that the top screen needs has failed.
    pub fn is_stalled(&self) -> bool {
        self.schedule.failed.is_some() && self.schedule.failed == self.need()
    }

    pub(super) fn reschedule(&mut self) {
        let need = self.need().filter(|_| self.is_in_foreground && !self.is_stalled());
        if need != self.schedule.job.map(|(running, _)| running) {
            if self.schedule.job.take().is_some() {
                self.effects.push(Effect::StopJob);
            }
            if let Some((need, job)) = need.and_then(|need| Some((need, self.job_for(need)?))) {
                let ticket = Ticket(self.fresh_id());
                self.schedule.job = Some((need, ticket));
                self.effects.push(Effect::StartJob(ticket, job));
            }
        }

        let wanted = self.wanted_timers();
        let is_unwanted =
            |(timer, _): &mut (Timer, Ticket)| wanted.iter().all(|(other, _)| other != timer);
        let cancelled = self.schedule.timers.extract_if(.., is_unwanted);
        self.effects.extend(cancelled.map(|(_, ticket)| Effect::CancelTimer(ticket)));
        for (timer, duration) in wanted {
            if self.schedule.timers.iter().all(|&(running, _)| running != timer) {
                let ticket = Ticket(self.fresh_id());
                self.schedule.timers.push((timer, ticket));
                self.effects.push(Effect::StartTimer(ticket, duration));
            }
        }
    }

    /// A job that delivered is no longer needed, and its ticket is stale by the time it ends.
    /// So one that ends with a live ticket has failed.
    pub(super) fn job_ended(&mut self, ticket: Ticket, panic: Option<String>) {
        if let Some((need, _)) = self.schedule.job.take_if(|(_, running)| *running == ticket) {
            self.schedule.failed = Some(need);
            self.pending_import = None;
            self.ask(Question::Fault(panic.unwrap_or_else(|| format!("{need:?} gave no result"))));
        }
    }

    pub(super) fn timer_rang(&mut self, ticket: Ticket) {
        let timers = &mut self.schedule.timers;
        let Some(index) = timers.iter().position(|&(_, running)| running == ticket) else { return };
        match timers.remove(index).0 {
            Timer::ReplyPause(_) => self.play.has_paused = true,
            Timer::PassBanner(_) => self.play.pass_banner = None,
            Timer::Notice(id) => self.feedback.dismiss(id),
        }
    }

    /// Only the top screen gets work done, so the game waits while a page covers it.
    fn need(&self) -> Option<Need> {
        if let Some(import) = &self.pending_import {
            return Some(Need::Import(import.id));
        }
        let top = self.top();
        match &top.screen {
            Screen::Play => {
                let (current, play) = (self.document.game.as_ref()?, &self.play);
                let wants_scores = self.document.settings.dot_scores && play.dot_scores.is_none();
                if current.computer_to_move().is_some() {
                    play.reply.is_none().then_some(Need::Reply(play.position_id))
                } else if matches!(play.hint, HintState::Wanted) {
                    Some(Need::Hint(play.position_id))
                } else {
                    (wants_scores && current.person_to_move())
                        .then_some(Need::DotScores(play.position_id))
                }
            }
            Screen::Review(review) if review.unreviewed_try().is_some() => {
                Some(Need::ReviewTried(review.position_id))
            }
            Screen::Review(review) if !review.is_complete() => {
                review.is_analysing.then_some(Need::Review(top.id))
            }
            Screen::Review(review) => {
                let left = review.puzzle_sources.len();
                (left > 0).then_some(Need::FindPuzzle(top.id, left))
            }
            Screen::Puzzle(state) => {
                state.unjudged_answer().map(|_| Need::Judge(state.position_id))
            }
            _ => None,
        }
    }

    fn job_for(&mut self, need: Need) -> Option<Job> {
        let seed = if matches!(need, Need::Reply(_)) { self.rng.random() } else { 0 };
        let current = self.document.game.as_ref();
        let position = current.map(|current| current.game().position());
        Some(match (need, &self.top().screen) {
            (Need::Import(_), _) => Job::Import(self.pending_import.as_ref()?.bytes.clone()),
            (Need::Reply(_), _) => {
                Job::Reply { position: position?, level: current?.players.level()?, seed }
            }
            (Need::Hint(_), _) => Job::Hint(position?),
            (Need::DotScores(_), _) => Job::ScoreDots(position?),
            (Need::Review(_), Screen::Review(review)) => {
                Job::Review { game: review.game.clone(), missing: review.missing() }
            }
            (Need::ReviewTried(_), Screen::Review(review)) => {
                Job::ReviewTried(review.unreviewed_try()?)
            }
            (Need::FindPuzzle(..), Screen::Review(review)) => {
                Job::FindPuzzle(review.puzzle_sources.last()?.clone())
            }
            (Need::Judge(_), Screen::Puzzle(state)) => {
                Job::Judge(state.puzzle.clone(), state.unjudged_answer()?)
            }
            _ => return None,
        })
    }

    fn wanted_timers(&self) -> Vec<(Timer, Duration)> {
        let mut timers = Vec::new();
        if self.skip_pauses || !self.is_in_foreground {
            return timers;
        }
        if let Some(&(id, _)) =
            self.feedback.notices.last().filter(|(_, notice)| !notice.is_warning())
        {
            timers.push((Timer::Notice(id), BRIEF_NOTICE));
        }
        if let (Screen::Play, Some(current)) = (&self.top().screen, &self.document.game) {
            if let Some((id, _)) = self.play.pass_banner {
                timers.push((Timer::PassBanner(id), PASS_BANNER));
            }
            if current.computer_to_move().is_some() && !self.play.has_paused {
                let after_pass =
                    current.game().turns().last().is_some_and(|turn| turn.passer().is_some());
                let pause = if after_pass { REPLY_PAUSE_AFTER_PASS } else { REPLY_PAUSE };
                timers.push((Timer::ReplyPause(self.play.position_id), pause));
            }
        }
        timers
    }
}
