use std::io;

use ai::session::FileError;
use ai::text::Text;

/// Why the program ends early.
pub enum Failure {
    /// The user asked for something impossible.
    Usage(Text),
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

/// What is wrong with the flags is plain English, as `--help` is.
impl From<String> for Failure {
    fn from(cause: String) -> Failure {
        Failure::Usage(Text::verbatim(cause))
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Failure {
        Failure::usage(&error)
    }
}
