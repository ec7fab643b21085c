//! A thinker that works only when it is waited for.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::desk::{Job, Lane, Report, Thinker};
use crate::{Config, Engine, Limits};

/// For each search, in place of any time.
const NODES: u64 = 20_000;

/// Jobs and reports go through JSON, as they would to a Web Worker.
#[derive(Debug, Default)]
pub struct InlineThinker {
    lanes: RefCell<HashMap<Lane, Queue>>,
}

#[derive(Debug)]
struct Queue {
    job: Option<Job>,
    reports: VecDeque<Report>,
}

impl Thinker for InlineThinker {
    fn start(&self, lane: Lane, job: Job) {
        let queue = Queue { job: Some(sent(&job)), reports: VecDeque::new() };
        self.lanes.borrow_mut().insert(lane, queue);
    }

    fn cancel(&self, lane: Lane) {
        self.lanes.borrow_mut().remove(&lane);
    }

    fn take(&self, lane: Lane) -> Option<Report> {
        self.lanes.borrow_mut().get_mut(&lane)?.reports.pop_front()
    }

    /// The other lanes work meanwhile, as their threads would.
    fn wait(&self, _lane: Lane, _timeout: Duration) {
        for queue in self.lanes.borrow_mut().values_mut() {
            let Some(job) = queue.job.take() else { continue };
            let mut limits = Limits::default().with_nodes(NODES);
            if let Some(lines) = job.effort.lines {
                limits = limits.with_lines(lines);
            }
            let mut engine = Engine::new(Config::default());
            job.run(&mut engine, &limits, &mut |report| queue.reports.push_back(sent(&report)));
        }
    }
}

fn sent<Message: Serialize + DeserializeOwned>(message: &Message) -> Message {
    let json = serde_json::to_string(message).expect("jobs and reports are plain data");
    serde_json::from_str(&json).expect("what was written can be read")
}
