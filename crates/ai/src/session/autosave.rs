//! Writes a game to its own file after each change, off the thread that draws.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use rules::Record;

use super::store::{Claim, FileError, Store};

/// Marks a file that may be continued in place. A copy saved under a name lacks
/// it, and so stays as it was saved.
const TAG: &str = "autosave";

#[derive(Debug)]
pub(super) struct Autosave {
    store: Store,
    claim: Option<Arc<Claim>>,
    requests: Sender<(Arc<Claim>, Record)>,
    results: Receiver<Result<(), FileError>>,
    pending: usize,
    /// The latest write's fault, and whether the user has been told of a fault.
    fault: Option<FileError>,
    is_reported: bool,
}

impl Autosave {
    pub(super) fn new(store: Store) -> Autosave {
        let (requests, queue) = mpsc::channel::<(Arc<Claim>, Record)>();
        let (done, results) = mpsc::channel();
        thread::spawn(move || {
            queue.into_iter().try_for_each(|(claim, record)| {
                let result = Store::write(&claim.path, &record.to_json(), true);
                drop(claim);
                done.send(result)
            })
        });
        Autosave {
            store,
            claim: None,
            requests,
            results,
            pending: 0,
            fault: None,
            is_reported: false,
        }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.claim.as_ref().map(|claim| claim.path.as_path())
    }

    /// From now on, saves go to this file if `record` came from an autosave, else to a new one.
    pub(super) fn switch_to(&mut self, opened: Option<(Claim, &Record)>) {
        let own = opened.filter(|(_, record)| record.tag(TAG).is_some());
        self.claim = own.map(|(claim, _)| Arc::new(claim));
    }

    pub(super) fn save(&mut self, mut record: Record) {
        record.set_tag(TAG, Some("yes"));
        let claim =
            self.claim.clone().map_or_else(|| self.store.claim_new(&record).map(Arc::new), Ok);
        match claim {
            Ok(claim) => {
                self.claim = Some(claim.clone());
                self.pending += usize::from(self.requests.send((claim, record)).is_ok());
            }
            Err(fault) => self.fault = Some(fault),
        }
    }

    /// The text of a copy that later play leaves alone.
    pub(super) fn snapshot(mut record: Record) -> String {
        record.set_tag(TAG, None);
        record.to_json()
    }

    pub(super) fn is_writing(&self) -> bool {
        self.pending > 0
    }

    /// Waits until everything is on disk, and says whether the last write worked.
    pub(super) fn flush(&mut self) -> Result<(), FileError> {
        while self.pending > 0
            && let Ok(result) = self.results.recv()
        {
            self.note(result);
        }
        self.fault.clone().map_or(Ok(()), Err)
    }

    /// A fault that the user has not yet heard of. One that lasts is reported once.
    pub(super) fn new_fault(&mut self) -> Option<FileError> {
        while let Ok(result) = self.results.try_recv() {
            self.note(result);
        }
        let was_reported = std::mem::replace(&mut self.is_reported, self.fault.is_some());
        self.fault.clone().filter(|_| !was_reported)
    }

    fn note(&mut self, result: Result<(), FileError>) {
        self.pending -= 1;
        self.fault = result.err();
    }
}
