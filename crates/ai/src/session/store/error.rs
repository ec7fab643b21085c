use std::fmt::Display;
use std::path::Path;

use crate::session::printable;

/// A sentence about a file, safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{sentence}")]
pub struct FileError {
    sentence: String,
    /// Why a save failed. Other files' saves then fail for the same reason.
    obstacle: Option<String>,
}

impl FileError {
    pub(crate) fn opening(path: &Path, cause: impl Display) -> FileError {
        FileError::cannot("open", path, cause)
    }

    pub(crate) fn saving(path: &Path, cause: impl Display) -> FileError {
        FileError { obstacle: Some(cause.to_string()), ..FileError::cannot("save", path, cause) }
    }

    pub(super) fn deleting(path: &Path, cause: impl Display) -> FileError {
        FileError::cannot("delete", path, cause)
    }

    fn cannot(verb: &str, path: &Path, cause: impl Display) -> FileError {
        let sentence = printable(&format!("Cannot {verb} {}: {cause}.", path.display()));
        FileError { sentence, obstacle: None }
    }

    pub(super) fn homeless() -> FileError {
        let sentence = "There is no home folder to save in; set INAROW_HOME.".to_owned();
        FileError { sentence, obstacle: None }
    }

    /// Adds that the file was not touched.
    #[must_use]
    pub(super) fn kept(self) -> FileError {
        FileError { sentence: self.sentence + " The file is kept as it is.", ..self }
    }

    pub(super) fn is_obstacle(&self) -> bool {
        self.obstacle.is_some()
    }

    pub(super) fn repeats(&self, other: &FileError) -> bool {
        self == other || (self.is_obstacle() && self.obstacle == other.obstacle)
    }
}
