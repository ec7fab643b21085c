//! Writes a game to its own file after each change, off the thread that draws.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use rules::Record;

use super::store::{Claim, FileError, Store};

/// Marks a file that may be continued in place. A copy saved under a name lacks
/// it, and so stays as it was saved.
pub(super) const TAG: &str = "autosave";
/// A tree with more nodes than this takes too long to write after each move.
const LARGE: usize = 20_000;

pub(super) fn is_large(record: &Record) -> bool {
    record.walk().nth(LARGE).is_some()
}

/// A copy that later play leaves alone.
pub(super) fn snapshot(mut record: Record) -> Record {
    record.set_tag(TAG, None);
    record
}

#[derive(Debug)]
pub(super) struct Autosave {
    pub(super) store: Store,
    claim: Option<Arc<Claim>>,
    requests: Sender<(Arc<Claim>, Record)>,
    results: Receiver<Result<(), FileError>>,
    pending: usize,
    latest: Result<(), FileError>,
    /// A fault that has not yet been passed on.
    new_fault: Option<FileError>,
}

impl Autosave {
    pub(super) fn new(store: Store) -> Autosave {
        let (requests, queue) = mpsc::channel::<(Arc<Claim>, Record)>();
        let (done, results) = mpsc::channel();
        thread::spawn(move || {
            queue.into_iter().try_for_each(|(claim, record)| {
                let result = Store::write(&claim.path, record.to_json(), true);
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
            latest: Ok(()),
            new_fault: None,
        }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.claim.as_ref().map(|claim| claim.path.as_path())
    }

    /// From now on, saves go to a new file.
    pub(super) fn start_afresh(&mut self) {
        self.claim = None;
    }

    /// From now on, saves go to the file that `record` came from, if that is an autosave of
    /// the right kind which is not open elsewhere and has not changed since it was read.
    pub(super) fn continue_in(&mut self, path: &Path, record: &Record, is_right_kind: bool) {
        let is_own = is_right_kind && record.tag(TAG).is_some();
        let claim = is_own.then(|| self.store.claim(path).ok().flatten()).flatten();
        let is_unchanged = |_: &Claim| {
            std::fs::read(path).is_ok_and(|bytes| Record::from_json(&bytes).as_ref() == Ok(record))
        };
        self.claim = claim.filter(is_unchanged).map(Arc::new);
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
            Err(fault) => self.note(Err(fault)),
        }
    }

    pub(super) fn is_writing(&self) -> bool {
        self.pending > 0
    }

    /// Waits until everything is on disk, and says whether the last write worked.
    pub(super) fn flush(&mut self) -> Result<(), FileError> {
        while self.pending > 0
            && let Ok(result) = self.results.recv()
        {
            self.pending -= 1;
            self.note(result);
        }
        self.latest.clone()
    }

    /// A fault that the user has not yet heard of. One that lasts is reported once.
    pub(super) fn new_fault(&mut self) -> Option<FileError> {
        while let Ok(result) = self.results.try_recv() {
            self.pending -= 1;
            self.note(result);
        }
        self.store.news(self.new_fault.take())
    }

    fn note(&mut self, result: Result<(), FileError>) {
        if result.is_ok() {
            self.store.note_saved();
        }
        self.new_fault = result.clone().err();
        self.latest = result;
    }
}
