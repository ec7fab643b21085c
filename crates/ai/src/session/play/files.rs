//! Saving and opening games.

use std::path::{Path, PathBuf};

use rules::{Collection, ReadOptions, Record, Stone};

use super::Session;
use crate::session::autosave::{self, is_large};
use crate::session::fingerprint::Fingerprint;
use crate::session::replace::{Existing, Leave};
use crate::session::tags::Seating;
use crate::session::{FileError, First, Mode, Opened, Options, PlayArgs, Store, Tally, Target};
use crate::text::Text;

/// A file that a game was loaded from or saved to by name.
#[derive(Debug)]
pub(super) struct NamedFile {
    path: PathBuf,
    fingerprint: Fingerprint,
    options: ReadOptions,
    /// Which of the file's readable games is the one on the board; `None` once that is another.
    place: Option<usize>,
    /// Another program's file is changed only when the user insists.
    is_own: bool,
}

impl NamedFile {
    fn of(opened: &Opened, number: Option<usize>) -> Result<NamedFile, FileError> {
        let index = opened.choose(number)?;
        Ok(NamedFile {
            path: opened.path.clone(),
            fingerprint: opened.fingerprint,
            options: opened.options.clone(),
            place: Some(opened.games[..index].iter().flatten().count()),
            is_own: opened.games[index].as_ref().is_ok_and(Seating::is_stored_in),
        })
    }

    pub(super) fn leave(&mut self) {
        self.place = None;
    }
}

impl Session {
    /// Opens a game in a file of any format, and returns what the reader says of it. A saved game
    /// that is open elsewhere, or any other file, goes on in a new file. On failure the current game stays.
    pub fn open(&mut self, path: &Path) -> Result<Vec<Text>, FileError> {
        if self.autosave.path() == Some(path) {
            return Ok(Vec::new());
        }
        // A fault here was about the game that is being left.
        let _ = self.autosave.flush();
        let opened = Opened::file(path, &ReadOptions::default())?;
        let file = NamedFile::of(&opened, None)?;
        let (record, remarks) = opened.take(None)?;
        let (seating, clock) = self.seating_for(&record);
        self.go_on_from(file, seating, record, clock);
        Ok(remarks)
    }

    /// The same for the file of `--load`, with the other flags in place of what it stores.
    pub fn load(&mut self, path: &Path, args: &PlayArgs) -> Result<Vec<Text>, String> {
        let (options, number) = (args.file.read_options(&args.game)?, args.file.number);
        let read = || {
            let opened = Opened::file(path, &options)?;
            Ok((NamedFile::of(&opened, number)?, opened.take(number)?))
        };
        let (file, (record, remarks)) = read().map_err(|fault: FileError| fault.to_string())?;
        let (mut seating, clock) = self.seating_for(&record);
        seating.options = args.apply_to(seating.options)?;
        match seating.options.first {
            First::One if args.first.is_some() => seating.black_seat = 0,
            First::Two if args.first.is_some() => seating.black_seat = 1,
            _ => {}
        }
        self.go_on_from(file, seating, record, clock.filter(|_| args.clock.is_none()));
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
        file: NamedFile,
        seating: Seating,
        record: Record,
        clock: Option<rules::Clock>,
    ) {
        let record =
            if is_large(&record) && !file.is_own { Record::from(&record.game()) } else { record };
        self.replace_game(seating, record, clock);
        self.autosave.continue_in(&file.path, file.fingerprint, &self.record, file.is_own);
        self.remember(file);
    }

    fn remember(&mut self, file: NamedFile) {
        self.named_files.retain(|known| !Store::is_same_file(&known.path, &file.path));
        self.named_files.push(file);
    }

    /// Saves now, and returns the game's own file.
    pub fn save_now(&mut self) -> Result<PathBuf, FileError> {
        self.save();
        self.autosave.flush()?;
        Ok(self.autosave.path().map(Path::to_owned).unwrap_or_default())
    }

    /// Saves a copy in the format that its name says, and returns what that leaves out.
    /// In the file that the game came from, it takes its own place among the others. Any other
    /// file is replaced only if `may_replace`, and after a refusal has said what else would go.
    pub fn save_as(&mut self, path: &Path, may_replace: bool) -> Result<Option<Text>, FileError> {
        let (target, record) = (Target::for_saving(path)?, self.record());
        let named = self.named_files.iter().find(|known| Store::is_same_file(&known.path, path));
        let options = named.map(|named| named.options.clone()).unwrap_or_default();
        let old = Existing::at(path, &options)?;
        let place = named.and_then(|named| named.place).filter(|_| old.is_some());
        let others = old.as_ref().filter(|_| place.is_some()).and_then(|old| old.games().ok());
        let mut games: Vec<&Record> = others.iter().flat_map(Collection::games).flatten().collect();
        let place = place.unwrap_or(0).min(games.len());
        games.splice(place..games.len().min(place + 1), [&record]);
        let exported = target.export(&games, place, Some(record.current()));

        if let Some(old) = &old {
            let leave = match named {
                _ if may_replace => Leave::ToReplace,
                Some(named) if named.is_own => Leave::ToUpdate,
                Some(_) | None => Leave::None,
            };
            self.consent.check(path, old, old.losses_to(&exported.bytes), leave)?;
        }
        self.store().write_copy(path, &exported.bytes, old.is_some())?;
        let fingerprint = Fingerprint::of(&exported.bytes);
        let options = ReadOptions::default().with_rules(record.rules());
        self.remember(NamedFile {
            path: path.to_owned(),
            fingerprint,
            options,
            place: Some(place),
            is_own: true,
        });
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
