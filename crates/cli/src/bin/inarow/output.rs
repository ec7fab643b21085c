//! Results on standard output or in a file, and notes on standard error.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use ai::session::{Store, printable};

use crate::failure::Failure;

/// Where a command's result goes: a file that is written whole, or standard output.
pub struct Output(Option<PathBuf>, bool);

impl Output {
    /// Refuses an existing file at once, before any work is done.
    pub fn new(path: Option<&PathBuf>, may_replace: bool) -> Result<Output, Failure> {
        match path.filter(|path| *path != "-") {
            Some(path) if path.exists() && !may_replace => {
                Err(format!("{} exists; --force replaces it", printable(&path.to_string_lossy()))
                    .into())
            }
            path => Ok(Output(path.cloned(), may_replace)),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        match (&self.0, std::str::from_utf8(bytes)) {
            (Some(path), _) => Ok(Store::write(path, bytes, self.1)?),
            (None, _) if !io::stdout().is_terminal() => Ok(io::stdout().write_all(bytes)?),
            (None, Ok(text)) => Ok(text
                .lines()
                .try_for_each(|line| writeln!(io::stdout(), "{}", printable(line)))?),
            (None, Err(_)) => {
                Err("a picture cannot be shown here; name a file with -o".to_owned().into())
            }
        }
    }
}

/// What a reader guessed or a writer dropped. If stderr is closed, the work still goes on.
pub fn print_notes(notes: &[String]) {
    for note in notes {
        let _ = writeln!(io::stderr(), "note: {note}");
    }
}
