//! Runs the engine on a thread of its own, one job at a time.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use rules::{Board, Point};

use crate::{Analysis, Config, Engine, Level, Limits, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Move(Level),
    Hint,
    Analyse,
}

#[derive(Debug)]
pub(super) enum Report {
    Move(Option<Point>),
    Hint(Analysis),
    Progress(Analysis),
    Analysed(Analysis),
}

struct Job {
    task: Task,
    board: Board,
    limits: Limits,
    seed: u64,
    reports: Sender<Report>,
}

/// Each job has a channel of its own, which goes when the job is cancelled.
/// So the answer to an earlier position cannot arrive.
#[derive(Debug)]
struct Running {
    task: Task,
    stop: Stop,
    reports: Receiver<Report>,
    /// A report that `wait` has taken and `take` has not.
    held: Option<Report>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.request();
    }
}

#[derive(Debug)]
pub(super) struct Worker {
    jobs: Sender<Job>,
    running: Option<Running>,
}

impl Worker {
    pub(super) fn new(threads: usize) -> Worker {
        let (jobs, queue) = mpsc::channel::<Job>();
        thread::spawn(move || {
            let mut engine = Engine::new(Config::default().with_threads(threads));
            queue.into_iter().for_each(|job| job.run(&mut engine));
        });
        Worker { jobs, running: None }
    }

    pub(super) fn task(&self) -> Option<Task> {
        self.running.as_ref().map(|running| running.task)
    }

    /// Replaces any job that is running.
    pub(super) fn start(&mut self, task: Task, board: &Board, limits: Limits, seed: u64) {
        let (stop, (sender, reports)) = (Stop::default(), mpsc::channel());
        let limits = limits.with_stop(stop.clone());
        self.running = Some(Running { task, stop, reports, held: None });
        let job = Job { task, board: board.clone(), limits, seed, reports: sender };
        self.jobs.send(job).expect("the engine's thread runs as long as its worker");
    }

    pub(super) fn cancel(&mut self) {
        self.running = None;
    }

    /// The running job's next report, without waiting.
    pub(super) fn take(&mut self) -> Option<Report> {
        let running = self.running.as_mut()?;
        let report = match running.held.take().map_or_else(|| running.reports.try_recv(), Ok) {
            Ok(report) => report,
            Err(mpsc::TryRecvError::Empty) => return None,
            Err(mpsc::TryRecvError::Disconnected) => panic!("the engine's thread has failed"),
        };
        if !matches!(report, Report::Progress(_)) {
            self.cancel();
        }
        Some(report)
    }

    /// Returns as soon as there is a report to take, or after `timeout`.
    pub(super) fn wait(&mut self, timeout: Duration) {
        if let Some(running) = self.running.as_mut().filter(|running| running.held.is_none()) {
            running.held = running.reports.recv_timeout(timeout).ok();
        }
    }
}

impl Job {
    fn run(self, engine: &mut Engine) {
        let Job { task, board, limits, seed, reports } = self;
        if limits.stop.is_requested() {
            return;
        }
        // Nobody listens to a job that was cancelled.
        let send = |report: Report| drop(reports.send(report));
        engine.set_seed(seed);
        send(match task {
            Task::Move(level) => Report::Move(engine.choose(&board, level, &limits)),
            Task::Hint => Report::Hint(engine.analyze(&board, &limits)),
            Task::Analyse => {
                Report::Analysed(engine.analyze_with(&board, &limits, &mut |so_far| {
                    send(Report::Progress(so_far.clone()));
                }))
            }
        });
    }
}
