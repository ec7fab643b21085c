//! Writes a game to its own file after each change. The writing is a chore of the storage,
//! so a slow disk holds nobody up.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rules::{Collection, Record, Rules};

use super::error::FileError;
use super::fingerprint::Fingerprint;
use super::large_study::{Lineage, Source, tree_path};
use super::store::{Claim, Store};
use super::tags;

#[derive(Debug)]
pub(in crate::desk) struct Autosave {
    store: Store,
    claim: Option<Arc<Claim>>,
    outbox: Outbox,
    /// How many writes have been asked for, and their results not yet taken.
    pending: usize,
    latest: Result<(), FileError>,
    /// A fault that has not yet been passed on.
    new_fault: Option<FileError>,
}

/// What the autosave shares with its chores.
#[derive(Clone, Debug, Default)]
struct Outbox(Arc<Mutex<Queues>>);

#[derive(Debug, Default)]
struct Queues {
    waiting: VecDeque<Request>,
    results: Vec<Result<(), FileError>>,
}

#[derive(Debug)]
struct Request {
    claim: Arc<Claim>,
    contents: Contents,
}

/// What a game's file is to hold.
#[derive(Debug)]
enum Contents {
    Game(Box<Record>),
    /// The file of a large study, and the tree that it needs a copy of.
    Edits {
        json: String,
        source: Arc<Source>,
    },
}

impl Autosave {
    pub fn new(store: &Store) -> Autosave {
        Autosave {
            store: store.clone(),
            claim: None,
            outbox: Outbox::default(),
            pending: 0,
            latest: Ok(()),
            new_fault: None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.claim.as_ref().map(|claim| claim.path.as_path())
    }

    /// From now on, saves go to a new file.
    pub fn start_afresh(&mut self) {
        self.claim = None;
    }

    /// From now on, saves go to the file that `record` came from, if that is an autosave
    /// which is not open elsewhere and has not changed since it was read.
    pub fn continue_in(&mut self, path: &Path, as_read: Fingerprint, record: &Record) {
        self.claim = None;
        if !tags::is_autosave(record) || path.extension().is_none_or(|ending| ending != "json") {
            return;
        }
        let Ok(Some(claim)) = self.store.claim(path) else { return };
        let Ok(bytes) = self.store.read(path, Collection::MAX_BYTES) else { return };
        // A file's other games would not be written again.
        let is_one_game = bytes.trim_ascii_end().ends_with(b"}");
        if is_one_game && Fingerprint::of(&bytes) == as_read {
            self.claim = Some(Arc::new(claim));
        }
    }

    pub fn save(&mut self, mut record: Record) {
        tags::mark_as_autosave(&mut record);
        self.request(record.rules(), Contents::Game(Box::new(record)));
    }

    /// Saves a large tree as the edits that made it.
    pub fn save_edits(&mut self, record: &Record, lineage: &Lineage) {
        let json = lineage.to_json(record);
        self.request(record.rules(), Contents::Edits { json, source: Arc::clone(&lineage.source) });
    }

    pub fn is_writing(&self) -> bool {
        self.pending > 0
    }

    /// Waits until everything is written, and says whether the last write worked.
    pub fn flush(&mut self) -> Result<(), FileError> {
        if self.is_writing() {
            self.store.storage.finish_chores();
            self.take_results();
        }
        self.latest.clone()
    }

    /// A fault that the user has not yet heard of. One that lasts is reported once.
    pub fn new_fault(&mut self) -> Option<FileError> {
        self.take_results();
        self.store.news(self.new_fault.take()?)
    }

    fn request(&mut self, rules: Rules, contents: Contents) {
        let claim = match self.claim_file(rules) {
            Ok(claim) => claim,
            Err(fault) => return self.note(Err(fault)),
        };
        if self.outbox.post(Request { claim, contents }) {
            self.pending += 1;
            let outbox = self.outbox.clone();
            let store = self.store.clone();
            self.store.storage.defer(Box::new(move || outbox.write_next(&store)));
        }
    }

    fn claim_file(&mut self, rules: Rules) -> Result<Arc<Claim>, FileError> {
        let claim = match self.claim.take() {
            Some(claim) => claim,
            None => Arc::new(self.store.claim_new(rules)?),
        };
        self.claim = Some(Arc::clone(&claim));
        Ok(claim)
    }

    fn take_results(&mut self) {
        let results = std::mem::take(&mut self.outbox.queues().results);
        for result in results {
            self.pending -= 1;
            self.note(result);
        }
    }

    fn note(&mut self, result: Result<(), FileError>) {
        if result.is_ok() {
            self.store.note_saved();
        }
        self.new_fault = result.clone().err();
        self.latest = result;
    }
}

impl Outbox {
    fn queues(&self) -> MutexGuard<'_, Queues> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns whether the request needs a chore. It does not if it replaces one that still waits.
    fn post(&self, request: Request) -> bool {
        let waiting = &mut self.queues().waiting;
        let outdated = waiting.pop_back_if(|last| Arc::ptr_eq(&last.claim, &request.claim));
        waiting.push_back(request);
        outdated.is_none()
    }

    fn write_next(&self, store: &Store) {
        let Some(request) = self.queues().waiting.pop_front() else { return };
        let result = request.contents.write_to(store, &request.claim.path);
        // Whoever sees the result may claim the file again.
        drop(request);
        self.queues().results.push(result);
    }
}

impl Contents {
    fn write_to(&self, store: &Store, path: &Path) -> Result<(), FileError> {
        match self {
            Contents::Game(record) => {
                store.write(path, record.to_json(), true)?;
                // A copy of a tree that stays behind only takes room.
                let _ = store.storage.remove(&tree_path(path));
                Ok(())
            }
            // The copy takes long. While the original can stand in for it, the edits go first.
            Contents::Edits { json, source } if source.has_original_besides(store, path) => {
                store.write(path, json, true)?;
                copy_tree(store, source, path)
            }
            Contents::Edits { json, source } => {
                copy_tree(store, source, path)?;
                store.write(path, json, true)
            }
        }
    }
}

/// Puts the tree beside its study, unless it is there already.
fn copy_tree(store: &Store, source: &Source, study: &Path) -> Result<(), FileError> {
    let tree = tree_path(study);
    let size = source.bytes.len() as u64;
    if store.storage.facts(&tree).is_ok_and(|copy| copy.bytes == size) {
        return Ok(());
    }
    store.write(&tree, &source.bytes, true)
}
