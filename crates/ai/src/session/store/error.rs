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
    /// If a save was refused only because the file exists: what would go with it, or nothing.
    at_stake: Option<Box<str>>,
}

impl FileError {
    pub(crate) fn opening(path: &Path, cause: impl Display) -> FileError {
        FileError::cannot("open", path, cause)
    }

    pub(crate) fn saving(path: &Path, cause: impl Display) -> FileError {
        FileError { obstacle: Some(cause.to_string()), ..FileError::cannot("save", path, cause) }
    }

    /// A save that is not tried, for a reason that has to do with this file alone.
    pub(crate) fn refusing(path: &Path, cause: impl Display) -> FileError {
        FileError::cannot("save", path, cause)
    }

    pub(crate) fn replacing(path: &Path, losses: Option<String>) -> FileError {
        let cause = match &losses {
            None => "it exists; choose another name, or use save!".to_owned(),
            Some(losses) => format!(
                "it exists, and replacing it would drop {losses}; choose another name, or agree with save!"
            ),
        };
        FileError {
            at_stake: Some(losses.unwrap_or_default().into()),
            ..FileError::refusing(path, cause)
        }
    }

    /// If saving again would replace the file: what else it would drop, which may be nothing.
    pub fn at_stake(&self) -> Option<&str> {
        self.at_stake.as_deref()
    }

    pub(super) fn deleting(path: &Path, cause: impl Display) -> FileError {
        FileError::cannot("delete", path, cause)
    }

    fn cannot(verb: &str, path: &Path, cause: impl Display) -> FileError {
        let sentence = printable(&format!("Cannot {verb} {}: {cause}.", path.display()));
        FileError { sentence, obstacle: None, at_stake: None }
    }

    pub(super) fn homeless() -> FileError {
        let sentence = "There is no home folder to save in; set INAROW_HOME.".to_owned();
        FileError { sentence, obstacle: None, at_stake: None }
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
