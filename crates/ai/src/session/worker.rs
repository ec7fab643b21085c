//! Runs the engine on a thread of its own, one job at a time.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rules::{Action, Game, Move, Rules};

use super::gomocup::{Fault, Process, Terms};
use crate::{Analysis, Config, Engine, Hint, Level, Limits, MoveReview, Review, Stop};

/// Live analysis rests after this long, so that it can be left on.
const ANALYSIS_TIME: Duration = Duration::from_secs(10);
const ANALYSIS_LINES: usize = 3;
/// How far past its time another engine may go before it counts as hung.
const GUEST_TOLERANCE: Duration = Duration::from_secs(5);
const GUEST_MEMORY: usize = 350 << 20;

pub(super) fn analysis_limits(rules: Rules) -> Limits {
    let lines = if rules.has_gravity() { rules.width() } else { ANALYSIS_LINES };
    Limits::default().with_time(ANALYSIS_TIME).with_lines(lines)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Move(Level),
    /// A move by the Gomocup engine that the user brought.
    GuestMove,
    Hint,
    Analyse,
    /// Fills the engine's table while a person thinks.
    Ponder,
    /// Grades this move in the game's position.
    Judge(Move),
    Review,
}

#[derive(Debug)]
pub(super) enum Report {
    Move(Option<Action>),
    GuestFailed(Fault),
    Hint(Option<Hint>),
    Judged(Option<MoveReview>),
    Reviewing(Review),
    Reviewed(Review),
    Progress(Analysis),
    Analysed(Analysis),
    Pondered,
}

struct Job {
    task: Task,
    game: Game,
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
    /// Only with a guest, whose process must end before ours does.
    thread: Option<JoinHandle<()>>,
}

impl Drop for Worker {
    fn drop(&mut self) {
        (self.running, self.jobs) = (None, mpsc::channel().0);
        // If it panicked, that has been reported.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// What the thread plays with.
struct Players {
    engine: Engine,
    threads: usize,
    guest_path: Option<PathBuf>,
    guest: Option<Process>,
}

impl Worker {
    pub(super) fn new(threads: usize, guest: Option<&Path>) -> Worker {
        let ((jobs, queue), guest_path) = (mpsc::channel::<Job>(), guest.map(Path::to_owned));
        let thread = thread::spawn(move || {
            let engine = Engine::new(Config::default().with_threads(threads));
            let mut players = Players { engine, threads, guest_path, guest: None };
            queue.into_iter().for_each(|job| job.run(&mut players));
        });
        Worker { jobs, running: None, thread: guest.map(|_| thread) }
    }

    pub(super) fn task(&self) -> Option<Task> {
        self.running.as_ref().map(|running| running.task)
    }

    /// Replaces any job that is running.
    pub(super) fn start(&mut self, task: Task, game: &Game, limits: Limits, seed: u64) {
        let (stop, (sender, reports)) = (Stop::default(), mpsc::channel());
        let limits = limits.with_stop(stop.clone());
        self.running = Some(Running { task, stop, reports, held: None });
        let job = Job { task, game: game.clone(), limits, seed, reports: sender };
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
        if !matches!(report, Report::Progress(_) | Report::Reviewing(_)) {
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
    fn run(self, players: &mut Players) {
        let Job { task, game, limits, seed, reports } = self;
        if limits.stop.is_requested() {
            return;
        }
        // Nobody listens to a job that was cancelled.
        let send = |report: Report| drop(reports.send(report));
        let (engine, board) = (&mut players.engine, game.board());
        engine.set_seed(seed);
        send(match task {
            Task::Move(level) => Report::Move(engine.act(&game, level, &limits)),
            Task::GuestMove => players
                .ask_guest(&game, &limits)
                .map_or_else(Report::GuestFailed, |action| Report::Move(Some(action))),
            Task::Hint => Report::Hint(engine.hint(board, &limits)),
            Task::Judge(played) => Report::Judged(engine.judge(board, played, &limits)),
            Task::Review => Report::Reviewed(
                engine
                    .review_with(board, &limits, |so_far| send(Report::Reviewing(so_far.clone()))),
            ),
            Task::Ponder => {
                engine.analyze(board, &limits);
                Report::Pondered
            }
            Task::Analyse => Report::Analysed(engine.analyze_with(board, &limits, |so_far| {
                send(Report::Progress(so_far.clone()));
            })),
        });
    }
}

impl Players {
    /// After a fault or a stop the process is ended, so that no late answer can be taken for the next.
    fn ask_guest(&mut self, game: &Game, limits: &Limits) -> Result<Action, Fault> {
        let time = limits.time_for(game.board()).unwrap_or_default();
        let terms =
            Terms { time, tolerance: GUEST_TOLERANCE, threads: self.threads, memory: GUEST_MEMORY };
        let spawn = || Process::spawn(self.guest_path.as_deref().ok_or(Fault::Exited)?, terms);
        let mut guest = self.guest.take().map_or_else(spawn, Ok)?;
        guest.terms = terms;
        let point = guest.ask(game.board(), &limits.stop)?.point;
        self.guest = Some(guest);
        Ok(Action::Place(point))
    }
}
