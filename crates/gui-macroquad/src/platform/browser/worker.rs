//! What a Web Worker runs, in its own instance of this program.

use std::cell::RefCell;
use std::sync::Arc;

use ai::desk::{Job, Report};
use ai::{Config, Engine};

use super::clock::PageClock;
use super::page;

/// Several workers must fit into a phone.
const MEMORY: usize = 16 << 20;

thread_local! {
    static ENGINE: RefCell<Engine> =
        RefCell::new(Engine::new(Config::default().with_memory(MEMORY).with_time_source(Arc::new(PageClock))));
}

/// Does one job. `web/site/worker.js` calls it.
#[allow(unsafe_code, reason = "no other function has this name")]
#[unsafe(no_mangle)]
extern "C" fn inarow_think() {
    let job = page::call("job", "", &[]).unwrap_or_default();
    let job: Job = serde_json::from_slice(&job).expect("the page runs this same program");
    let mut send = |report: Report| {
        let name = if report.is_final() { "last-report" } else { "report" };
        page::call(name, "", &serde_json::to_vec(&report).expect("a report is plain data"));
    };
    ENGINE.with_borrow_mut(|engine| job.run(engine, &job.effort.limits(), &mut send));
}
