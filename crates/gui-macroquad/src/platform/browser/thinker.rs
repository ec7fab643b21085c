//! Runs each lane's jobs in a Web Worker. `web/site/thinker.js` keeps the workers.

use std::time::Duration;

use ai::desk::{Job, Lane, Report, Thinker};

use super::page;

#[derive(Debug)]
pub struct Workers;

impl Thinker for Workers {
    fn start(&self, lane: Lane, job: Job) {
        page::call(
            "think",
            &format!("{lane:?}"),
            &serde_json::to_vec(&job).expect("a job is plain data"),
        );
    }

    fn cancel(&self, lane: Lane) {
        page::tell("cancel", &format!("{lane:?}"));
    }

    fn take(&self, lane: Lane) -> Option<Report> {
        let report = page::call("report", &format!("{lane:?}"), &[])?;
        Some(serde_json::from_slice(&report).expect("the worker runs this same program"))
    }

    /// A page cannot wait. It runs a frame when a report comes.
    fn wait(&self, _lane: Lane, _timeout: Duration) {}
}
