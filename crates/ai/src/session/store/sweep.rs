//! Clears away what a killed program left half done.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::Store;

/// A temporary file is named `.tmp`, some random letters, and `.tmp`.
pub(super) const TEMPORARY: &str = ".tmp";

/// Makes a temporary file. It is locked while it is written, so that a sweep leaves it alone.
pub(super) fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Where there are no locks, no sweep can take one either.
    let _ = file.lock();
    // A sweep that came before the lock has removed the file, and another name has to be tried.
    if path.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

impl Store {
    /// Removes temporary files that nobody is writing.
    /// Whatever fails here is tried again at the next start.
    pub(in crate::session) fn sweep(&self) {
        let temporary = ["", "games", "trees"].into_iter().flat_map(|folder| self.files_in(folder));
        for path in temporary.filter(|path| is_temporary(path)) {
            if let Ok(file) = File::open(&path)
                && file.try_lock().is_ok()
            {
                let _ = fs::remove_file(&path);
            }
        }
    }

    fn files_in(&self, folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
        let entries = self.path(folder).ok().and_then(|folder| fs::read_dir(folder).ok());
        let entries = entries.into_iter().flatten().flatten();
        entries
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()))
            .map(|entry| entry.path())
    }
}

fn is_temporary(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    name.strip_prefix(TEMPORARY).is_some_and(|rest| rest.ends_with(TEMPORARY))
}
