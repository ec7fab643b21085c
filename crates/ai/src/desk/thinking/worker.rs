//! One lane of the thinker, and the task that runs in it.

use std::rc::Rc;
use std::time::Duration;

use crate::desk::ports::job::{Job, Report, Task};
use crate::desk::ports::thinker::{Lane, Thinker};

#[derive(Debug)]
pub(in crate::desk) struct Worker {
    thinker: Rc<dyn Thinker>,
    lane: Lane,
    task: Option<Task>,
}

impl Worker {
    pub fn new(thinker: &Rc<dyn Thinker>, lane: Lane) -> Worker {
        Worker { thinker: Rc::clone(thinker), lane, task: None }
    }

    pub fn task(&self) -> Option<Task> {
        self.task
    }

    /// Replaces any job that is running.
    pub fn start(&mut self, job: Job) {
        self.task = Some(job.task);
        self.thinker.start(self.lane, job);
    }

    pub fn cancel(&mut self) {
        if self.task.take().is_some() {
            self.thinker.cancel(self.lane);
        }
    }

    /// Cancels the job only if it has this task.
    pub fn cancel_task(&mut self, task: Task) {
        if self.task == Some(task) {
            self.cancel();
        }
    }

    /// The running job's next report, without waiting.
    pub fn take(&mut self) -> Option<Report> {
        self.task?;
        let report = self.thinker.take(self.lane)?;
        if report.is_final() {
            self.cancel();
        }
        Some(report)
    }

    /// Returns as soon as there is a report to take, or after `timeout`.
    pub fn wait(&self, timeout: Duration) {
        if self.task.is_some() {
            self.thinker.wait(self.lane, timeout);
        }
    }
}
