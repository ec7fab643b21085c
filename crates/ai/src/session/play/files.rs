//! Saving and opening games.

use std::path::{Path, PathBuf};

use rules::{ReadOptions, Record, Stone};

use super::Session;
use crate::session::autosave::{self, is_large};
use crate::session::tags::Seating;
use crate::session::{FileError, First, Mode, Opened, Options, PlayArgs, Tally, Target};

impl Session {
    /// Opens a game in a file of any format, and returns what the reader says of it. A saved game
    /// that is open elsewhere, or any other file, goes on in a new file. On failure the current game stays.
    pub fn open(&mut self, path: &Path) -> Result<Vec<String>, FileError> {
        if self.autosave.path() == Some(path) {
            return Ok(Vec::new());
        }
        // A fault here was about the game that is being left.
        let _ = self.autosave.flush();
        let (record, remarks) = Opened::file(path, &ReadOptions::default())?.take(None)?;
        let (seating, clock) = self.seating_for(&record);
        self.go_on_from(path, seating, record, clock);
        Ok(remarks)
    }

    /// The same for the file of `--load`, with the other flags in place of what it stores.
    pub fn load(&mut self, path: &Path, args: &PlayArgs) -> Result<Vec<String>, String> {
        let opened = Opened::file(path, &args.file.read_options(&args.game)?);
        let (record, remarks) = opened
            .and_then(|opened| opened.take(args.file.number))
            .map_err(|fault| fault.to_string())?;
        let (mut seating, clock) = self.seating_for(&record);
        seating.options = args.apply_to(seating.options)?;
        match seating.options.first {
            First::One if args.first.is_some() => seating.black_seat = 0,
            First::Two if args.first.is_some() => seating.black_seat = 1,
            _ => {}
        }
        self.go_on_from(path, seating, record, clock.filter(|_| args.clock.is_none()));
        Ok(remarks)
    }

    /// Starts a new game from the current position of a record, with the person to move.
    pub fn open_position(&mut self, record: &Record) {
        let mut record = Record::from(&record.game());
        if let Some(next) = { record.children(record.current()).next() } {
            record.remove(next).expect("a child is no root");
        }
        self.replace_game(self.newcomers(&record), record, None);
        self.is_paused = self.options().mode == Mode::Watch;
        self.save();
    }

    /// The game with its variations and comments.
    pub fn record(&mut self) -> Record {
        self.update_record();
        autosave::snapshot(self.record.clone())
    }

    fn seating_for(&self, record: &Record) -> (Seating, Option<rules::Clock>) {
        if Seating::is_stored_in(record) {
            Seating::read(record)
        } else {
            (self.newcomers(record), None)
        }
    }

    /// The present players at another game, with the first seat to act.
    fn newcomers(&self, record: &Record) -> Seating {
        let (options, game) = (Options { rules: record.rules(), ..self.options() }, record.game());
        let black_seat = game.actor().index() ^ usize::from(game.is_swapped());
        Seating { options, black_seat, earlier: Tally::default() }
    }

    fn go_on_from(
        &mut self,
        path: &Path,
        seating: Seating,
        record: Record,
        clock: Option<rules::Clock>,
    ) {
        let is_own = Seating::is_stored_in(&record);
        let record =
            if is_large(&record) && !is_own { Record::from(&record.game()) } else { record };
        self.replace_game(seating, record, clock);
        self.autosave.continue_in(path, &self.record, is_own);
        // Another program's file holds more than this one game may.
        self.named_files.extend(is_own.then(|| path.to_owned()));
    }

    /// Saves now, and returns the game's own file.
    pub fn save_now(&mut self) -> Result<PathBuf, FileError> {
        self.save();
        self.autosave.flush()?;
        Ok(self.autosave.path().map(Path::to_owned).unwrap_or_default())
    }

    /// Saves a copy in the format that its name says, and returns what that leaves out.
    /// Unless `may_replace`, it replaces only a file that this session saved or loaded.
    pub fn save_as(&mut self, path: &Path, may_replace: bool) -> Result<Option<String>, FileError> {
        let may_replace = may_replace || self.named_files.iter().any(|known| known == path);
        let record = self.record();
        let exported =
            Target::of(path).unwrap_or(Target::Json).export(&[&record], 0, Some(record.current()));
        self.store().write_copy(path, &exported.bytes, may_replace)?;
        self.named_files.push(path.to_owned());
        Ok(exported.dropped)
    }

    /// Waits until the last change is on disk. A fault comes with the next poll.
    pub fn finish_saving(&mut self) {
        let _ = self.autosave.flush();
    }

    /// The game's own file, once it has one.
    pub fn file(&self) -> Option<&Path> {
        self.autosave.path()
    }

    pub(super) fn save(&mut self) {
        self.update_record();
        self.autosave.save(self.record.clone());
    }

    /// Before a game is left: only its clock can have changed since the last save.
    pub(super) fn save_clock(&mut self) {
        if self.running_clock().is_some() && self.file().is_some() {
            self.save();
        }
    }

    fn update_record(&mut self) {
        self.record.follow(&self.game).expect("the game came from the record");
        self.seating.write(self.timer.as_ref().map(|timer| timer.clock), &mut self.record);
        // Names that this session gave follow their players through Swap2. A file's own stay.
        let names = Stone::BOTH.map(|stone| self.player_name(stone));
        for (stone, name) in Stone::BOTH.into_iter().zip(&names) {
            let old = self.record.player(stone);
            if old.is_empty() || names.iter().any(|name| name == old) {
                self.record.set_player(stone, name);
            }
        }
    }
}
