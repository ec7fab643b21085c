//! Results on standard output or in a file, and notes on standard error.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use ai::desk::{Existing, Store, Target};
use ai::host;
use ai::text::{Text, printable};
use rules::ReadOptions;

use crate::failure::Failure;
use crate::language::render;
use crate::say;

/// Where a command's result goes: a file that is written whole, or standard output.
pub struct Output {
    store: Store,
    path: Option<PathBuf>,
    may_replace: bool,
}

impl Output {
    /// Refuses an existing file at once, before any work is done.
    pub fn new(path: Option<&Path>, may_replace: bool) -> Result<Output, Failure> {
        let path = path.filter(|&path| path != "-");
        if let Some(path) = path {
            Target::check_ending(path)?;
            if path.exists() && !may_replace {
                return Err(say::output_exists(&path.to_string_lossy()).into());
            }
        }
        Ok(Output { store: host::store(), path: path.map(Path::to_owned), may_replace })
    }

    /// Refuses to write over the file that was read, if that would drop any of it.
    pub fn check_source(
        &self,
        source: &Path,
        options: &ReadOptions,
        bytes: &[u8],
    ) -> Result<(), Failure> {
        let Some(path) = &self.path else { return Ok(()) };
        if !self.store.is_same_file(path, source) {
            return Ok(());
        }
        let Some(existing) = Existing::at(&self.store, path, options)? else { return Ok(()) };
        let losses = existing.losses_to(bytes);
        if losses.is_empty() {
            return Ok(());
        }
        Err(say::output_is_source(&path.to_string_lossy(), losses.text()).into())
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        if let Some(path) = &self.path {
            return Ok(self.store.write(path, bytes, self.may_replace)?);
        }
        let mut out = io::stdout();
        if !out.is_terminal() {
            return Ok(out.write_all(bytes)?);
        }
        let text = std::str::from_utf8(bytes).map_err(|_| say::picture_needs_file())?;
        for line in text.lines() {
            writeln!(out, "{}", printable(line))?;
        }
        Ok(())
    }
}

/// What a reader guessed or a writer dropped. If stderr is closed, the work still goes on.
pub fn print_notes(notes: impl IntoIterator<Item = Text>) {
    for note in notes {
        let _ = writeln!(io::stderr(), "{}", render(&say::note(note)));
    }
}
