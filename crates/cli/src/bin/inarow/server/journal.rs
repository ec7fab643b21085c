//! A game's file: a heading, and then a line for each change. `docs/formats.md` describes it.
//!
//! A line counts once its line end is on disk, so a kill in the middle of a write damages nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use ai::desk::online::{Entry, Fault, Referee, Terms};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::say;

pub const ENDING: &str = "jsonl";
/// Of a file that is being created.
pub const NEW_ENDING: &str = "new";
const FORMAT: &str = "inarow-server-game";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Heading {
    format: String,
    version: u64,
    terms: Terms,
}

/// The file is open only during a write, since each connection needs a descriptor too.
#[derive(Clone)]
pub struct Journal {
    path: PathBuf,
    /// Of the lines that count.
    bytes: u64,
    pub entries: usize,
}

impl Journal {
    /// The file appears with its first entry, or not at all.
    pub fn create(path: PathBuf, terms: Terms, first: &Entry) -> io::Result<Journal> {
        let heading = Heading { format: FORMAT.to_owned(), version: VERSION, terms };
        let text = line_of(&heading) + &line_of(first);
        let new = path.with_extension(NEW_ENDING);
        let written = File::create(&new).and_then(|mut file| {
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
            fs::rename(&new, &path)
        });
        written.inspect_err(|_| drop(fs::remove_file(&new)))?;
        // The name must last too. Windows cannot open a folder, and needs no such step.
        if let Some(Ok(folder)) = path.parent().map(File::open) {
            folder.sync_all()?;
        }
        Ok(Journal { path, bytes: text.len() as u64, entries: 1 })
    }

    /// Plays the game again from its file. `None` if there is none.
    pub fn open(path: &Path) -> Result<Option<(Journal, Referee)>, Fault> {
        let bytes = match fs::read(path) {
            Ok(bytes) => bytes,
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(cause) => return Err(Fault::Unreadable(cause.into())),
        };
        let damaged = |line: usize| Fault::Unreadable(say::damaged_line(line));
        let mut lines =
            bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
        let first = lines.next().ok_or_else(|| damaged(1))?;
        let heading: Value = serde_json::from_slice(first).map_err(|_| damaged(1))?;
        if heading["version"].as_u64() > Some(VERSION) {
            return Err(Fault::Unreadable(say::needs_newer_server()));
        }
        let heading = Heading::deserialize(heading).ok();
        let heading = heading.filter(|heading| heading.format == FORMAT && heading.terms.first < 2);

        let mut referee = Referee::new(heading.ok_or_else(|| damaged(1))?.terms);
        let mut journal = Journal { path: path.to_owned(), bytes: first.len() as u64, entries: 0 };
        for (number, line) in (2..).zip(lines) {
            let entry: Option<Entry> = serde_json::from_slice(line).ok();
            entry
                .and_then(|entry| referee.apply(&entry, Duration::ZERO))
                .ok_or_else(|| damaged(number))?;
            journal.bytes += line.len() as u64;
            journal.entries += 1;
        }
        Ok(Some((journal, referee)))
    }

    /// Returns the journal as it is once the entry is on disk. After an error it is as before.
    pub fn with(self, entry: &Entry) -> io::Result<Journal> {
        let line = line_of(entry);
        let mut file = File::options().append(true).open(&self.path)?;
        if file.metadata()?.len() > self.bytes {
            self.cut_off_rest()?;
        }
        let written = file.write_all(line.as_bytes()).and_then(|()| file.sync_data());
        // If that fails too, the next write tries it first.
        written.inspect_err(|_| drop(self.cut_off_rest()))?;
        Ok(Journal { bytes: self.bytes + line.len() as u64, entries: self.entries + 1, ..self })
    }

    /// Windows cannot shorten a file that is open for appending.
    fn cut_off_rest(&self) -> io::Result<()> {
        File::options().write(true).open(&self.path)?.set_len(self.bytes)
    }
}

fn line_of(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data") + "\n"
}
