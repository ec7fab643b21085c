//! The temporary files that writes go through, and clearing away those that a killed program left.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A temporary file is named `.tmp`, some random letters, and `.tmp`.
const AFFIX: &str = ".tmp";

pub(super) fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(AFFIX).suffix(AFFIX).make_in(folder, create_locked)
}

/// It is locked while it is written, so that a sweep leaves it alone.
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Where there are no locks, no sweep can take one either.
    let _ = file.lock();
    // A sweep that came before the lock has removed the file, and another name has to be tried.
    if path.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

/// Removes temporary files that nobody is writing. Whatever fails is tried again at the next start.
pub(super) fn sweep(home: &Path) {
    let folders = [home.to_owned(), home.join("games"), home.join("trees")];
    for path in folders.into_iter().flat_map(files_in).filter(|path| is_temporary(path)) {
        if let Ok(file) = File::open(&path)
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(&path);
        }
    }
}

fn files_in(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()))
        .map(|entry| entry.path())
}

fn is_temporary(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    name.strip_prefix(AFFIX).is_some_and(|rest| rest.ends_with(AFFIX))
}
