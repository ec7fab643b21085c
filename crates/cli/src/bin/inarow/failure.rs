//! Why the program ends early.

use std::io;

use ai::desk::{FileError, Refusal};
use ai::text::Text;

pub enum Failure {
    /// The user asked for something impossible.
    Usage(Text),
    /// A proof does not hold.
    Disproved(Text),
    Io(io::Error),
}

impl Failure {
    pub fn usage(cause: impl Into<Text>) -> Failure {
        Failure::Usage(cause.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Io(error)
    }
}

impl From<Text> for Failure {
    fn from(cause: Text) -> Failure {
        Failure::Usage(cause)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Failure::Usage(refusal.clause())
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Failure {
        Failure::usage(&error)
    }
}
