//! Files in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::desk::{Chore, FileFacts, Lock, Storage};

/// Chores are done at once, and nothing is piped in.
#[derive(Debug, Default)]
pub struct MemoryStorage {
    shelf: Shelf,
}

#[derive(Clone, Debug, Default)]
struct Shelf(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    files: BTreeMap<PathBuf, File>,
    locks: BTreeSet<PathBuf>,
    /// It stands in for the time, so that no two files are equally old.
    writes: u64,
    is_full: bool,
}

#[derive(Debug)]
struct File {
    bytes: Vec<u8>,
    modified: Duration,
}

#[derive(Debug)]
struct HeldLock {
    shelf: Shelf,
    name: PathBuf,
}

impl Shelf {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for HeldLock {
    fn drop(&mut self) {
        self.shelf.contents().locks.remove(&self.name);
    }
}

impl MemoryStorage {
    pub const HOME: &str = "/inarow";

    /// While it is full, every write fails.
    pub fn set_full(&self, is_full: bool) {
        self.shelf.contents().is_full = is_full;
    }

    /// Every file with its bytes.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let contents = self.shelf.contents();
        contents.files.iter().map(|(path, file)| (path.clone(), file.bytes.clone())).collect()
    }
}

/// `./a` and `a` are one file.
fn key(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != Component::CurDir).collect()
}

impl Storage for MemoryStorage {
    fn home(&self) -> Option<&Path> {
        Some(Path::new(MemoryStorage::HOME))
    }

    fn facts(&self, path: &Path) -> io::Result<FileFacts> {
        let contents = self.shelf.contents();
        let file = contents.files.get(&key(path)).ok_or(ErrorKind::NotFound)?;
        Ok(FileFacts { is_file: true, bytes: file.bytes.len() as u64, modified: file.modified })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let contents = self.shelf.contents();
        contents.files.keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }

    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        self.facts(path).ok().map(|_| key(path))
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let contents = self.shelf.contents();
        let file = contents.files.get(&key(path)).ok_or(ErrorKind::NotFound)?;
        Ok(file.bytes[..most.min(file.bytes.len())].to_vec())
    }

    fn read_input(&self, _most: usize) -> io::Result<Vec<u8>> {
        Ok(Vec::new())
    }

    fn write(&self, path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
        let mut contents = self.shelf.contents();
        if contents.is_full {
            return Err(ErrorKind::StorageFull.into());
        }
        if !may_replace && contents.files.contains_key(&key(path)) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        contents.writes += 1;
        let modified = Duration::from_secs(contents.writes);
        contents.files.insert(key(path), File { bytes: bytes.to_vec(), modified });
        Ok(())
    }

    fn set_modified(&self, path: &Path, modified: Duration) -> io::Result<()> {
        let mut contents = self.shelf.contents();
        contents.files.get_mut(&key(path)).ok_or(ErrorKind::NotFound)?.modified = modified;
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.shelf.contents().files.remove(&key(path)).ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn try_lock(&self, name: &Path) -> io::Result<Option<Lock>> {
        if !self.shelf.contents().locks.insert(name.to_owned()) {
            return Ok(None);
        }
        Ok(Some(Box::new(HeldLock { shelf: self.shelf.clone(), name: name.to_owned() })))
    }

    /// With one thread, a lock that is held would never come free.
    fn lock(&self, name: &Path) -> io::Result<Lock> {
        Ok(self.try_lock(name)?.ok_or(ErrorKind::Deadlock)?)
    }

    fn defer(&self, chore: Chore) {
        chore();
    }

    fn finish_chores(&self) {}
}
