use std::path::Path;

use crate::session::printable;

/// A sentence about a file, safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FileError(pub(super) String);

impl FileError {
    pub fn new(verb: &str, path: &Path, cause: impl ToString) -> FileError {
        FileError(printable(&format!("Cannot {verb} {}: {}.", path.display(), cause.to_string())))
    }

    /// Adds that the file was not touched.
    #[must_use]
    pub fn kept(self) -> FileError {
        FileError(self.0 + " The file is kept as it is.")
    }
}
