//! Saving and opening games.

use std::path::{Path, PathBuf};

use rules::{Board, Game, Record, Stone};

use super::Session;
use crate::session::autosave::Autosave;
use crate::session::store::read_game;
use crate::session::tags::Seating;
use crate::session::{FileError, Mode, Options, Store, Tally};

impl Session {
    /// Opens a saved game. One that is open elsewhere, or was saved under a
    /// name, goes on in a new file. On failure the current game stays.
    pub fn open(&mut self, path: &Path) -> Result<(), FileError> {
        if self.autosave.path() == Some(path) {
            return Ok(());
        }
        // A fault here was about the game that is being left.
        let _ = self.autosave.flush();
        let claim = self.store().claim(path).ok().flatten();
        let record = read_game(path)?;
        let (seating, clock) = Seating::read(&record);
        self.replace_game(seating, record, clock);
        self.autosave.switch_to(claim.map(|claim| (claim, &self.record)));
        self.named_files.push(path.to_owned());
        Ok(())
    }

    /// Starts a new game from a position, with the person to move.
    pub fn open_position(&mut self, board: Board) {
        let options = Options { rules: board.rules(), ..self.options() };
        let seating =
            Seating { options, black_seat: board.turn().index(), earlier: Tally::default() };
        self.replace_game(seating, Record::from(&Game::from(board)), None);
        self.is_paused = options.mode == Mode::Watch;
        self.save();
    }

    /// Saves now, and returns the game's own file.
    pub fn save_now(&mut self) -> Result<PathBuf, FileError> {
        self.save();
        self.autosave.flush()?;
        Ok(self.autosave.path().map(Path::to_owned).unwrap_or_default())
    }

    /// Saves a copy. Unless `may_replace`, it replaces only a file that this session saved or loaded.
    pub fn save_as(&mut self, path: &Path, may_replace: bool) -> Result<(), FileError> {
        let may_replace = may_replace || self.named_files.iter().any(|known| known == path);
        if !may_replace && path.exists() {
            return Err(FileError::new(
                "save",
                path,
                "it exists; choose another name, or use save!",
            ));
        }
        let claim = self.store().claim(path)?;
        if claim.is_none() && self.store().holds(path) {
            return Err(FileError::new("save", path, "that game is open; choose another name"));
        }
        self.update_record();
        Store::write(path, &Autosave::snapshot(self.record.clone()), may_replace)?;
        self.named_files.push(path.to_owned());
        Ok(())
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
        for stone in Stone::BOTH {
            if self.record.player(stone).is_empty() {
                self.record.set_player(stone, &self.player_name(stone));
            }
        }
    }
}
