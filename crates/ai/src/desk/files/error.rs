//! Why a file was not opened, saved or deleted.

use std::path::{Path, PathBuf};

use crate::text::{Text, files as say};

/// A failure with a file. Its [`Text`] is whole sentences.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub struct FileError {
    path: PathBuf,
    failure: Failure,
    /// Whether to add that the file was not touched.
    is_kept: bool,
}

/// Each cause is a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Failure {
    Opening {
        cause: Text,
    },
    /// Other files' saves fail for the same cause.
    Saving {
        cause: Text,
    },
    Refusing {
        cause: Text,
    },
    /// The save was refused only because the file exists. The losses may be empty.
    Replacing {
        losses: Text,
    },
    Deleting {
        cause: Text,
    },
    /// A shared link cannot be read.
    Following {
        cause: Text,
    },
    Homeless,
}

impl FileError {
    fn new(path: &Path, failure: Failure) -> FileError {
        FileError { path: path.to_owned(), failure, is_kept: false }
    }

    pub(in crate::desk) fn opening(path: &Path, cause: impl Into<Text>) -> FileError {
        FileError::new(path, Failure::Opening { cause: cause.into() })
    }

    pub(in crate::desk) fn saving(path: &Path, cause: impl Into<Text>) -> FileError {
        FileError::new(path, Failure::Saving { cause: cause.into() })
    }

    /// A save that is not tried, for a reason that has to do with this file alone.
    pub(in crate::desk) fn refusing(path: &Path, cause: impl Into<Text>) -> FileError {
        FileError::new(path, Failure::Refusing { cause: cause.into() })
    }

    pub(in crate::desk) fn replacing(path: &Path, losses: Option<Text>) -> FileError {
        FileError::new(path, Failure::Replacing { losses: losses.unwrap_or_default() })
    }

    pub(in crate::desk) fn deleting(path: &Path, cause: impl Into<Text>) -> FileError {
        FileError::new(path, Failure::Deleting { cause: cause.into() })
    }

    pub(in crate::desk) fn in_link(cause: Text) -> FileError {
        FileError::new(Path::new(""), Failure::Following { cause })
    }

    pub(in crate::desk) fn homeless() -> FileError {
        FileError::new(Path::new(""), Failure::Homeless)
    }

    /// Adds that the file was not touched.
    #[must_use]
    pub(in crate::desk) fn kept(self) -> FileError {
        FileError { is_kept: true, ..self }
    }

    /// If saving again would replace the file: what else it would drop, which may be empty.
    pub fn at_stake(&self) -> Option<&Text> {
        let Failure::Replacing { losses } = &self.failure else { return None };
        Some(losses)
    }

    pub(in crate::desk) fn is_obstacle(&self) -> bool {
        matches!(self.failure, Failure::Saving { .. })
    }

    pub(in crate::desk) fn repeats(&self, other: &FileError) -> bool {
        self == other || (self.is_obstacle() && self.failure == other.failure)
    }
}

impl From<&FileError> for Text {
    fn from(error: &FileError) -> Text {
        let path = Text::verbatim(error.path.display());
        let sentence = match error.failure.clone() {
            Failure::Opening { cause } => say::cannot_open(path, cause),
            Failure::Saving { cause } | Failure::Refusing { cause } => {
                say::cannot_save(path, cause)
            }
            Failure::Replacing { losses } if losses.is_empty() => {
                say::cannot_save(path, say::exists())
            }
            Failure::Replacing { losses } => {
                say::cannot_save(path, say::exists_with_losses(losses))
            }
            Failure::Deleting { cause } => say::cannot_delete(path, cause),
            Failure::Following { cause } => say::cannot_follow(cause),
            Failure::Homeless => say::no_home(),
        };
        if error.is_kept { Text::sentences([sentence, say::kept()]) } else { sentence }
    }
}
