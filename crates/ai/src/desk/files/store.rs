//! The folder of saved games and settings, and the rules for reading and writing any file.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rules::Rules;

use super::error::FileError;
use crate::desk::ports::clock::WallClock;
use crate::desk::ports::storage::{Lock, Storage};
use crate::desk::say;
use crate::text::{Text, files};

#[derive(Clone, Debug)]
pub struct Store {
    pub(in crate::desk) storage: Arc<dyn Storage>,
    pub(in crate::desk) clock: Arc<dyn WallClock>,
    /// The faults that the user has heard of.
    told: Arc<Mutex<Vec<FileError>>>,
    /// The number of the profile that this program uses, or 0 until that is known.
    /// Another program may choose another meanwhile.
    pub(super) profile: Arc<AtomicU32>,
}

/// The sole right to write one game's file.
#[derive(Debug)]
pub(super) struct Claim {
    pub path: PathBuf,
    _lock: Lock,
}

impl Store {
    pub fn new(storage: Arc<dyn Storage>, clock: Arc<dyn WallClock>) -> Store {
        Store { storage, clock, told: Arc::default(), profile: Arc::default() }
    }

    /// The place of a file or folder in the store.
    pub fn path(&self, name: &str) -> Result<PathBuf, FileError> {
        Ok(self.storage.home().ok_or_else(FileError::homeless)?.join(name))
    }

    /// The fault, unless the user has heard of it. Several parts of a program use the same disk.
    pub fn news(&self, fault: FileError) -> Option<FileError> {
        let mut told = self.told();
        if told.iter().any(|old| fault.repeats(old)) {
            return None;
        }
        told.push(fault.clone());
        Some(fault)
    }

    /// Once a save has worked, the next that fails is news again.
    pub(super) fn note_saved(&self) {
        self.told().retain(|old| !old.is_obstacle());
    }

    fn told(&self) -> MutexGuard<'_, Vec<FileError>> {
        self.told.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.storage.facts(path).is_ok()
    }

    pub fn is_same_file(&self, one: &Path, other: &Path) -> bool {
        let one = self.storage.canonical(one);
        one.is_some() && one == self.storage.canonical(other)
    }

    /// Reads a whole file, refusing at once what is not one or is larger than `limit`.
    /// The error is a clause.
    pub fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, Text> {
        let facts = self.storage.facts(path)?;
        if !facts.is_file {
            return Err(say::not_a_file());
        }
        if facts.bytes > limit as u64 {
            return Err(say::larger_than(limit >> 20));
        }
        // One byte more, so that a reader still refuses a file that has grown meanwhile.
        Ok(self.storage.read(path, limit + 1)?)
    }

    /// Writes a file whole or not at all, and makes its folder. A device or a folder is never replaced.
    pub fn write(
        &self,
        path: &Path,
        contents: impl AsRef<[u8]>,
        may_replace: bool,
    ) -> Result<(), FileError> {
        if self.storage.facts(path).is_ok_and(|old| !old.is_file) {
            return Err(FileError::saving(path, say::not_a_file()));
        }
        let written = self.storage.write(path, contents.as_ref(), may_replace);
        written.map_err(|cause| FileError::saving(path, cause))
    }

    /// Writes under a name that the user chose, unless that is a game which is open.
    pub(in crate::desk) fn write_copy(
        &self,
        path: &Path,
        contents: &[u8],
        may_replace: bool,
    ) -> Result<(), FileError> {
        if !may_replace && self.exists(path) {
            return Err(FileError::replacing(path, None));
        }
        let claim = self.claim(path)?;
        if claim.is_none() && self.holds(path) {
            return Err(FileError::refusing(path, files::name_is_open()));
        }
        self.write(path, contents, may_replace)
    }

    /// Claims a file name that no game has had.
    pub(super) fn claim_new(&self, rules: Rules) -> Result<Claim, FileError> {
        let now = self.clock.local_time(self.clock.unix_seconds());
        let stem = format!("{}-{}", now.stamp(), rules.preset());
        let folder = self.path("games")?;
        let mut path = folder.join(format!("{stem}.json"));
        let mut copy = 1;
        loop {
            if let Some(claim) = self.claim(&path)?
                && !self.exists(&path)
            {
                return Ok(claim);
            }
            copy += 1;
            path = folder.join(format!("{stem}-{copy}.json"));
        }
    }

    /// Claims a game in the store; `None` if it is open elsewhere or is not in the store.
    pub(super) fn claim(&self, path: &Path) -> Result<Option<Claim>, FileError> {
        if !self.holds(path) {
            return Ok(None);
        }
        let name = self.path("locks")?.join(path.file_name().unwrap_or_default());
        let lock = self.storage.try_lock(&name.with_extension("lock"));
        let lock = lock.map_err(|cause| FileError::saving(path, cause))?;
        Ok(lock.map(|lock| Claim { path: path.to_owned(), _lock: lock }))
    }

    fn holds(&self, path: &Path) -> bool {
        self.path("games").is_ok_and(|folder| path.parent() == Some(&folder))
    }
}
