//! Runs each lane's jobs on a thread of its own.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rules::{Action, Board};

use super::gomocup::{Fault, Process, Terms};
use crate::desk::{Effort, Job, Lane, Report, Task, Thinker};
use crate::text::Text;
use crate::{Config, Engine, Limits, Stop};

/// How far past its time another engine may go before it counts as hung.
const GUEST_TOLERANCE: Duration = Duration::from_secs(5);
const GUEST_MEMORY: usize = 350 << 20;

/// A lane's thread and engine are made with its first job.
#[derive(Debug)]
pub(super) struct Threads {
    threads: usize,
    guest: Option<PathBuf>,
    lanes: RefCell<HashMap<Lane, LaneThread>>,
}

#[derive(Debug)]
struct LaneThread {
    orders: Sender<Order>,
    running: Option<Running>,
    thread: JoinHandle<()>,
}

struct Order {
    job: Job,
    stop: Stop,
    reports: Sender<Report>,
}

/// Each job has a channel of its own, which goes when the job is cancelled.
/// So the answer to an earlier position cannot arrive.
#[derive(Debug)]
struct Running {
    stop: Stop,
    reports: Receiver<Report>,
    /// A report that `wait` has received and `take` has not.
    held: Option<Report>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.request();
    }
}

impl Threads {
    pub fn new(threads: usize, guest: Option<PathBuf>) -> Threads {
        Threads { threads, guest, lanes: RefCell::default() }
    }

    fn spawn(&self) -> LaneThread {
        let (orders, queue) = mpsc::channel::<Order>();
        let threads = self.threads;
        let mut guest = Guest { path: self.guest.clone(), threads, process: None };
        let thread = thread::spawn(move || {
            let mut engine = Engine::new(Config::default().with_threads(threads));
            let mut resources = (None, None);
            for order in queue {
                let Effort { threads: own_threads, megabytes, .. } = order.job.effort;
                if std::mem::replace(&mut resources, (own_threads, megabytes)) != resources {
                    engine = Engine::new(config(own_threads.unwrap_or(threads), megabytes));
                }
                order.carry_out(&mut engine, &mut guest);
            }
        });
        LaneThread { orders, running: None, thread }
    }
}

fn config(threads: usize, megabytes: Option<usize>) -> Config {
    let config = Config::default().with_threads(threads);
    match megabytes {
        Some(megabytes) => config.with_memory(megabytes.saturating_mul(1 << 20)),
        None => config,
    }
}

impl Thinker for Threads {
    fn usual_threads(&self) -> usize {
        self.threads
    }

    fn start(&self, lane: Lane, job: Job) {
        let mut lanes = self.lanes.borrow_mut();
        let lane = lanes.entry(lane).or_insert_with(|| self.spawn());
        let stop = Stop::default();
        let (sender, reports) = mpsc::channel();
        lane.running = Some(Running { stop: stop.clone(), reports, held: None });
        let order = Order { job, stop, reports: sender };
        lane.orders.send(order).expect("the engine's thread runs as long as its lane");
    }

    fn cancel(&self, lane: Lane) {
        if let Some(lane) = self.lanes.borrow_mut().get_mut(&lane) {
            lane.running = None;
        }
    }

    fn take(&self, lane: Lane) -> Option<Report> {
        let mut lanes = self.lanes.borrow_mut();
        let running = lanes.get_mut(&lane)?.running.as_mut()?;
        if running.held.is_some() {
            return running.held.take();
        }
        match running.reports.try_recv() {
            Ok(report) => Some(report),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => panic!("the engine's thread has failed"),
        }
    }

    fn wait(&self, lane: Lane, timeout: Duration) {
        let mut lanes = self.lanes.borrow_mut();
        if let Some(running) = lanes.get_mut(&lane).and_then(|lane| lane.running.as_mut())
            && running.held.is_none()
        {
            running.held = running.reports.recv_timeout(timeout).ok();
        }
    }
}

/// A guest's process must end before ours does.
impl Drop for Threads {
    fn drop(&mut self) {
        if self.guest.is_some()
            && let Some(LaneThread { orders, running, thread }) =
                self.lanes.get_mut().remove(&Lane::Play)
        {
            drop(running);
            drop(orders);
            // If it panicked, that has been reported.
            let _ = thread.join();
        }
    }
}

impl Order {
    fn carry_out(self, engine: &mut Engine, guest: &mut Guest) {
        if self.stop.is_requested() {
            return;
        }
        let limits = self.job.effort.limits().with_stop(self.stop);
        // Nobody listens to a job that was cancelled.
        let mut send = |report: Report| drop(self.reports.send(report));
        if self.job.task != Task::GuestMove {
            return self.job.run(engine, &limits, &mut send);
        }
        send(match guest.ask(self.job.game.board(), &limits) {
            Ok(action) => Report::Move(Some(action)),
            Err(fault) => Report::GuestFailed(Text::from(&fault)),
        });
    }
}

/// The user's own engine, which is started when it is first asked.
struct Guest {
    path: Option<PathBuf>,
    threads: usize,
    process: Option<Process>,
}

impl Guest {
    /// After a fault or a stop the process is ended, so that no late answer can be taken for the next.
    fn ask(&mut self, board: &Board, limits: &Limits) -> Result<Action, Fault> {
        let terms = Terms {
            time: limits.time_for(board).unwrap_or_default(),
            tolerance: GUEST_TOLERANCE,
            clock: None,
            nodes: None,
            threads: self.threads,
            memory: GUEST_MEMORY,
        };
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::spawn(self.path.as_deref().ok_or(Fault::Exited)?, terms)?,
        };
        process.terms = terms;
        let point = process.ask(board, &limits.stop)?.point;
        self.process = Some(process);
        Ok(Action::Place(point))
    }
}
