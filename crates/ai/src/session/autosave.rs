//! Writes a game to its own file after each change, off the thread that draws.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{fs, thread};

use rules::{Collection, NodeId, Record, Rules};

use super::fingerprint::Fingerprint;
use super::large_study::{Lineage, Source, tree_path};
use super::store::{Claim, FileError, Store};

/// Marks a file that may be continued in place. A copy saved under a name lacks
/// it, and so stays as it was saved.
pub(super) const TAG: &str = "autosave";

/// A size of tree.
pub(super) struct Extent {
    nodes: usize,
    note_bytes: usize,
}

impl Extent {
    /// More than this takes too long to write after each change.
    const SMALL: Extent = Extent { nodes: 20_000, note_bytes: 2 << 20 };
    /// This much can be written once without a wait that anyone would mind.
    pub(super) const QUICK_TO_WRITE: Extent = Extent { nodes: 500_000, note_bytes: 32 << 20 };

    pub(super) fn is_exceeded_by(&self, record: &Record) -> bool {
        // A value takes a line of its own, however short it is.
        const VALUE_BYTES: usize = 16;
        let mut note_bytes = 0;
        let nodes = std::iter::once(NodeId::ROOT).chain(record.walk().map(|(node, _)| node));
        nodes.enumerate().any(|(count, node)| {
            note_bytes += record.comment(node).len();
            note_bytes +=
                record.properties(node).map(|(_, value)| value.len() + VALUE_BYTES).sum::<usize>();
            count > self.nodes || note_bytes > self.note_bytes
        })
    }
}

pub(super) fn is_large(record: &Record) -> bool {
    Extent::SMALL.is_exceeded_by(record)
}

/// A copy that later play leaves alone.
pub(super) fn snapshot(mut record: Record) -> Record {
    record.set_tag(TAG, None);
    record
}

/// What a game's file is to hold.
#[derive(Debug)]
enum Contents {
    Game(Box<Record>),
    /// The file of a large study, and the tree that it needs a copy of.
    Edits(String, Arc<Source>),
}

type Request = (Arc<Claim>, Contents);
/// How a request went; `None` if a later one took its place.
type Written = Option<Result<(), FileError>>;

#[derive(Debug)]
pub(super) struct Autosave {
    pub(super) store: Store,
    claim: Option<Arc<Claim>>,
    requests: Sender<Request>,
    results: Receiver<Written>,
    pending: usize,
    latest: Result<(), FileError>,
    /// A fault that has not yet been passed on.
    new_fault: Option<FileError>,
}

impl Autosave {
    pub(super) fn new(store: Store) -> Autosave {
        store.sweep();
        let (requests, queue) = mpsc::channel::<Request>();
        let (done, results) = mpsc::channel();
        thread::spawn(move || write_in_turn(&queue, &done));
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
    pub(super) fn continue_in(
        &mut self,
        path: &Path,
        as_read: Fingerprint,
        record: &Record,
        is_right_kind: bool,
    ) {
        let is_own = is_right_kind && record.tag(TAG).is_some();
        let claim = is_own.then(|| self.store.claim(path).ok().flatten()).flatten();
        // The file's other games would not be written again.
        let is_one_game = |bytes: &[u8]| bytes.trim_ascii_end().ends_with(b"}");
        let is_unchanged = |_: &Claim| {
            let bytes = Store::read(path, Collection::MAX_BYTES);
            let is_json = path.extension().is_some_and(|ending| ending == "json");
            is_json
                && bytes
                    .is_ok_and(|bytes| Fingerprint::of(&bytes) == as_read && is_one_game(&bytes))
        };
        self.claim = claim.filter(is_unchanged).map(Arc::new);
    }

    pub(super) fn save(&mut self, mut record: Record) {
        record.set_tag(TAG, Some("yes"));
        self.request(record.rules(), Contents::Game(Box::new(record)));
    }

    /// Saves a large tree as the edits that made it.
    pub(super) fn save_edits(&mut self, record: &Record, lineage: &Lineage) {
        self.request(
            record.rules(),
            Contents::Edits(lineage.to_json(record), lineage.source.clone()),
        );
    }

    fn request(&mut self, rules: Rules, contents: Contents) {
        let claim =
            self.claim.clone().map_or_else(|| self.store.claim_new(rules).map(Arc::new), Ok);
        match claim {
            Ok(claim) => {
                self.claim = Some(claim.clone());
                self.pending += usize::from(self.requests.send((claim, contents)).is_ok());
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
            result.into_iter().for_each(|result| self.note(result));
        }
        self.latest.clone()
    }

    /// A fault that the user has not yet heard of. One that lasts is reported once.
    pub(super) fn new_fault(&mut self) -> Option<FileError> {
        while let Ok(result) = self.results.try_recv() {
            self.pending -= 1;
            result.into_iter().for_each(|result| self.note(result));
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

/// Writes until the queue is dropped. Of the requests for one file that have piled up, only the last counts.
fn write_in_turn(queue: &Receiver<Request>, done: &Sender<Written>) {
    let mut next: Option<Request> = queue.recv().ok();
    while let Some((claim, contents)) = next {
        let later = queue.try_recv().ok();
        let is_outdated = later.as_ref().is_some_and(|(other, _)| Arc::ptr_eq(other, &claim));
        let result = (!is_outdated).then(|| contents.write_to(&claim.path));
        drop(claim);
        if done.send(result).is_err() {
            return;
        }
        next = later.or_else(|| queue.recv().ok());
    }
}

impl Contents {
    fn write_to(&self, path: &Path) -> Result<(), FileError> {
        let tree = tree_path(path);
        let (edits, source) = match self {
            Contents::Edits(edits, source) => (edits, source),
            Contents::Game(record) => {
                Store::write(path, record.to_json(), true)?;
                // A copy that stays behind only takes room.
                let _ = fs::remove_file(tree);
                return Ok(());
            }
        };
        let has_copy =
            fs::metadata(&tree).is_ok_and(|copy| copy.len() == source.bytes.len() as u64);
        let copy_tree = || if has_copy { Ok(()) } else { Store::write(&tree, &source.bytes, true) };
        // The copy takes long. While the original can stand in for it, the edits go first.
        if source.has_original_besides(path) {
            Store::write(path, edits, true)?;
            copy_tree()
        } else {
            copy_tree()?;
            Store::write(path, edits, true)
        }
    }
}
