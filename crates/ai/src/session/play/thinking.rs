//! Decides what the engine works on, and takes in its answers.

use std::time::Duration;

use rules::{Game, Opening, Stage};

use super::{Event, Session};
use crate::session::worker::{Report, Task, analysis_limits};
use crate::session::{Hinting, Mode, Options, seconds_now};
use crate::{Grade, Level, Limits, MoveReview};

const HINT_TIME: Duration = Duration::from_millis(600);
const COACH_TIME: Duration = Duration::from_millis(250);
/// After this long the player may have gone, and the machine should rest.
const PONDER_TIME: Duration = Duration::from_secs(60);

impl Session {
    /// Blocks until the engine has something for the next poll, or for `timeout` at most.
    pub fn wait(&mut self, timeout: Duration) {
        self.assign_work();
        self.worker.wait(timeout);
    }

    pub(super) fn due_task(&self) -> Option<Task> {
        if self.is_unchecked || self.offer.is_some() {
            self.game
                .board()
                .moves()
                .last()
                .filter(|_| self.is_unchecked)
                .map(|&played| Task::Judge(played))
        } else if self.game.outcome().is_none() && !self.is_humans_turn() && !self.is_paused {
            Some(self.move_task())
        } else if self.wants_hint {
            Some(Task::Hint)
        } else {
            let is_open = self.shown().outcome().is_none() && !self.is_analysis_complete;
            (self.wants_analysis && is_open).then_some(Task::Analyse).or_else(|| self.ponder_task())
        }
    }

    /// Only level 8 keeps a table from move to move.
    fn ponder_task(&self) -> Option<Task> {
        let Options { mode, level, .. } = self.options();
        let is_of_use = mode == Mode::Computer && level == Level::MAX && self.guest_in(1).is_none();
        let is_open = self.game.outcome().is_none() && !self.is_paused && !self.has_pondered;
        (self.wants_ponder && is_of_use && is_open).then_some(Task::Ponder)
    }

    /// Few engines know an opening rule or can pass, so ours does that for a guest.
    fn move_task(&self) -> Task {
        let (board, opening) = (self.game.board(), self.options().rules.opening());
        let is_restricted =
            matches!(opening, Opening::Pro | Opening::LongPro) && board.moves().len() < 3;
        match self.guest_in(self.seat_of(self.game.actor())) {
            None => Task::Move(self.options().level),
            Some(_)
                if is_restricted
                    || self.game.stage() != Stage::Play
                    || board.legal_moves().is_empty() =>
            {
                Task::Move(Level::MAX)
            }
            Some(_) => Task::GuestMove,
        }
    }

    pub(super) fn assign_work(&mut self) {
        match self.due_task().filter(|_| self.reply.is_none()) {
            due if due == self.worker.task() => {}
            None => self.worker.cancel(),
            Some(task) => {
                let viewed = self.viewed.clone().filter(|_| task == Task::Analyse);
                let mut game = viewed.map_or_else(|| self.game.clone(), Game::from);
                if let Task::Judge(_) = task {
                    game.undo();
                }
                self.worker.start(task, &game, self.limits_for(task), self.seed);
            }
        }
    }

    pub(super) fn collect_reports(&mut self) {
        while let Some(report) = self.worker.take() {
            match report {
                Report::Move(action) => self.reply = action,
                Report::GuestFailed(fault) => {
                    self.is_paused = true;
                    self.save();
                    let name = self.guest_in(1).unwrap_or_default();
                    self.events.push(Event::GuestFailed(format!(
                        "The engine {name} failed: {fault}. The game is kept."
                    )));
                }
                Report::Judged(graded) => self.take_judgement(graded),
                Report::Reviewing(_) | Report::Reviewed(_) => {}
                Report::Hint(hint) => {
                    (self.hint, self.wants_hint) = (hint.map(Hinting::new), false);
                    self.events.push(Event::HintReady);
                }
                Report::Pondered => self.has_pondered = true,
                Report::Progress(analysis) => self.analysis = Some(analysis),
                Report::Analysed(analysis) => {
                    (self.analysis, self.is_analysis_complete) = (Some(analysis), true);
                }
            }
        }
        let is_due = self.now.saturating_duration_since(self.turn_began) >= self.pace();
        if let Some(action) = self.reply.take_if(|_| is_due) {
            self.act(action).expect("the engine's move is legal");
        }
    }

    /// The coach speaks only of a move that is proved to lose, in a position that was not.
    fn take_judgement(&mut self, graded: Option<MoveReview>) {
        self.is_unchecked = false;
        let Some(graded) = graded
            .filter(|graded| graded.grade() >= Grade::MissedWin && graded.refutation().is_some())
        else {
            return;
        };
        let mut before = self.game.board().clone();
        before.undo();
        if self.options().mode == Mode::Computer {
            self.update_progress(|progress| progress.add_mistake(&before, &graded, seconds_now()));
        }
        self.offer = Some(graded);
        self.events.push(Event::Offer);
    }

    pub(super) fn forget_analysis(&mut self) {
        (self.analysis, self.is_analysis_complete) = (None, false);
        if self.worker.task() == Some(Task::Analyse) {
            self.worker.cancel();
        }
    }

    fn pace(&self) -> Duration {
        let pace = self.context.pace * if self.options().mode == Mode::Watch { 2 } else { 1 };
        // Politeness must not cost the computer the game.
        pace.min(self.time_left(self.game.actor()).map_or(pace, |left| left / 100))
    }

    fn limits_for(&self, task: Task) -> Limits {
        let (limits, options) = (Limits::default(), self.options());
        match task {
            Task::Hint => limits.with_time(options.move_time.unwrap_or(HINT_TIME).min(HINT_TIME)),
            Task::Ponder => limits.with_time(PONDER_TIME),
            Task::Judge(_) => limits.with_time(COACH_TIME),
            Task::Analyse | Task::Review => analysis_limits(options.rules),
            Task::Move(_) | Task::GuestMove => {
                let limits = options.move_time.into_iter().fold(limits, Limits::with_time);
                self.timer.iter().fold(limits, |limits, timer| {
                    let left = timer.clock.remaining(self.game.actor());
                    limits.with_clock(left, timer.clock.increment())
                })
            }
        }
    }
}
