//! Decides what the engine works on, and takes in its answers.

use std::time::Duration;

use rules::Action;

use super::{Event, Session};
use crate::Limits;
use crate::session::Mode;
use crate::session::worker::{Report, Task};

const HINT_TIME: Duration = Duration::from_millis(700);
/// Live analysis rests after this long, so that it can be left on.
const ANALYSIS_TIME: Duration = Duration::from_secs(10);
const ANALYSIS_LINES: usize = 3;

impl Session {
    /// Blocks until the engine has something for the next poll, or for `timeout` at most.
    pub fn wait(&mut self, timeout: Duration) {
        self.assign_work();
        self.worker.wait(timeout);
    }

    pub(super) fn due_task(&self) -> Option<Task> {
        let is_computers_turn =
            self.game.outcome().is_none() && !self.is_human(self.game.board().turn());
        if is_computers_turn && !self.is_paused {
            Some(Task::Move(self.options().level))
        } else if self.wants_hint {
            Some(Task::Hint)
        } else {
            let is_open = self.shown().outcome().is_none() && !self.is_analysis_complete;
            (self.wants_analysis && is_open).then_some(Task::Analyse)
        }
    }

    pub(super) fn assign_work(&mut self) {
        match self.due_task().filter(|_| self.reply.is_none()) {
            due if due == self.worker.task() => {}
            None => self.worker.cancel(),
            Some(task) => {
                let board = self.viewed.as_ref().filter(|_| task == Task::Analyse);
                let limits = self.limits_for(task);
                self.worker.start(task, board.unwrap_or(self.game.board()), limits, self.seed);
            }
        }
    }

    pub(super) fn collect_reports(&mut self) {
        while let Some(report) = self.worker.take() {
            match report {
                Report::Move(point) => self.reply = point,
                Report::Hint(analysis) => {
                    (self.hint, self.wants_hint) = (analysis.lines().first().cloned(), false);
                    self.events.push(Event::HintReady);
                }
                Report::Progress(analysis) => self.analysis = Some(analysis),
                Report::Analysed(analysis) => {
                    (self.analysis, self.is_analysis_complete) = (Some(analysis), true);
                }
            }
        }
        let is_due = self.now.saturating_duration_since(self.turn_began) >= self.pace();
        if let Some(point) = self.reply.take_if(|_| is_due) {
            self.act(Action::Place(point)).expect("the engine's move is legal");
        }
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
        pace.min(self.time_left(self.game.board().turn()).map_or(pace, |left| left / 100))
    }

    fn limits_for(&self, task: Task) -> Limits {
        let (limits, options) = (Limits::default(), self.options());
        match task {
            Task::Hint => limits.with_time(options.move_time.unwrap_or(HINT_TIME).min(HINT_TIME)),
            Task::Analyse => {
                let every_column = options.rules.has_gravity().then_some(options.rules.width());
                limits.with_time(ANALYSIS_TIME).with_lines(every_column.unwrap_or(ANALYSIS_LINES))
            }
            Task::Move(_) => {
                let limits = options.move_time.into_iter().fold(limits, Limits::with_time);
                self.timer.iter().fold(limits, |limits, timer| {
                    let left = timer.clock.remaining(self.game.board().turn());
                    limits.with_clock(left, timer.clock.increment())
                })
            }
        }
    }
}
