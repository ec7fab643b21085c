//! Results on standard output or in a file, and notes on standard error.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use ai::session::{Existing, Store, Target, printable};
use rules::ReadOptions;

use crate::failure::Failure;

/// Where a command's result goes: a file that is written whole, or standard output.
pub struct Output {
    path: Option<PathBuf>,
    may_replace: bool,
}

impl Output {
    /// Refuses an existing file at once, before any work is done.
    pub fn new(path: Option<&PathBuf>, may_replace: bool) -> Result<Output, Failure> {
        path.into_iter().try_for_each(|path| Target::check_ending(path))?;
        match path.filter(|path| *path != "-") {
            Some(path) if path.exists() && !may_replace => {
                Err(format!("{} exists; --force replaces it", printable(&path.to_string_lossy()))
                    .into())
            }
            path => Ok(Output { path: path.cloned(), may_replace }),
        }
    }

    /// Refuses to write over the file that was read, if that would drop any of it.
    pub fn check_source(
        &self,
        source: &Path,
        options: &ReadOptions,
        bytes: &[u8],
    ) -> Result<(), Failure> {
        let Some(path) = self.path.as_ref().filter(|path| Store::is_same_file(path, source)) else {
            return Ok(());
        };
        let losses =
            Existing::at(path, options)?.map(|old| old.losses_to(bytes)).unwrap_or_default();
        if losses.is_empty() {
            return Ok(());
        }
        let name = printable(&path.to_string_lossy());
        Err(format!("writing over {name} would drop {}; name another file", losses.text()).into())
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        match (&self.path, std::str::from_utf8(bytes)) {
            (Some(path), _) => Ok(Store::write(path, bytes, self.may_replace)?),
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
pub fn print_notes(notes: &[impl std::fmt::Display]) {
    for note in notes {
        let _ = writeln!(io::stderr(), "note: {note}");
    }
}
