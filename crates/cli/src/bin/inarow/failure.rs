use std::io;

use ai::session::FileError;

/// Why the program ends early.
pub enum Failure {
    /// The user asked for something impossible.
    Usage(String),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Io(error)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Usage(message)
    }
}

impl From<FileError> for Failure {
    fn from(fault: FileError) -> Failure {
        Failure::Usage(fault.to_string())
    }
}
