//! The folder of a server's games.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use ai::desk::online::{Entry, Fault, Terms};
use ai::text::Text;

use super::journal::{ENDING, Journal, NEW_ENDING};
use super::limits::{LIFE_OTHERWISE, LIFE_UNDER_WAY};
use crate::say;

pub struct Shelf {
    folder: PathBuf,
    most_games: usize,
    games: AtomicUsize,
    _lock: File,
}

impl Shelf {
    /// The error is a clause.
    pub fn open(folder: &Path, most_games: usize) -> Result<Shelf, Text> {
        let name = || Text::verbatim(folder.display());
        let unusable = |cause: io::Error| say::unusable_folder(name(), cause.into());
        let lock = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("lock")));
        let lock = lock.map_err(unusable)?;
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(say::folder_in_use(name()));
        }
        for left_by_a_kill in files_in(folder, NEW_ENDING) {
            fs::remove_file(left_by_a_kill).map_err(unusable)?;
        }
        let games = AtomicUsize::new(files_in(folder, ENDING).count());
        Ok(Shelf { folder: folder.to_owned(), most_games, games, _lock: lock })
    }

    pub fn path_of(&self, id: &str) -> PathBuf {
        self.folder.join(id).with_extension(ENDING)
    }

    pub fn create(&self, id: &str, terms: Terms, first: &Entry) -> Result<Journal, Fault> {
        let created = if self.games.fetch_add(1, Ordering::Relaxed) < self.most_games {
            Journal::create(self.path_of(id), terms, first)
                .map_err(|cause| Fault::NotStored(cause.to_string()))
        } else {
            Err(Fault::TooManyGames { most: self.most_games })
        };
        if created.is_err() {
            self.games.fetch_sub(1, Ordering::Relaxed);
        }
        created
    }

    pub fn ids(&self) -> Vec<String> {
        let id = |path: PathBuf| Some(path.file_stem()?.to_str()?.to_owned());
        files_in(&self.folder, ENDING).filter_map(id).collect()
    }

    /// A file that cannot be read is left for its owner to look at.
    pub fn remove_if_expired(&self, id: &str) {
        let path = self.path_of(id);
        let modified = fs::metadata(&path).and_then(|file| file.modified());
        let age = modified.ok().and_then(|time| time.elapsed().ok()).unwrap_or_default();
        if age > LIFE_OTHERWISE
            && let Ok(Some((_, referee))) = Journal::open(&path)
            && (age > LIFE_UNDER_WAY || !referee.is_under_way())
            && fs::remove_file(&path).is_ok()
        {
            self.games.fetch_sub(1, Ordering::Relaxed);
        }
    }
}

fn files_in(folder: &Path, ending: &str) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(move |path| path.extension().is_some_and(|own| own == ending))
}
