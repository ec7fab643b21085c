//! The folder that holds saved games and settings.

mod document;
mod error;
mod saved_game;
mod sweep;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use rules::Rules;

pub use self::document::Document;
pub use self::error::FileError;
pub use self::saved_game::SavedGame;
use self::saved_game::read_game;
use super::large_study::tree_path;
use crate::text::files;

/// How many of the latest games are searched for one to resume.
const RESUME_DEPTH: usize = 20;

#[derive(Clone, Debug)]
pub struct Store {
    root: Option<PathBuf>,
    /// The faults that the user has heard of.
    told: Arc<Mutex<Vec<FileError>>>,
}

/// The sole right to write one game's file. It ends with the process, however that ends.
#[derive(Debug)]
pub(super) struct Claim {
    pub(super) path: PathBuf,
    lock_path: PathBuf,
    _lock: File,
}

impl Drop for Claim {
    fn drop(&mut self) {
        // A lock file that stays behind does no harm.
        let _ = fs::remove_file(&self.lock_path);
    }
}

impl Store {
    /// `INAROW_HOME`, or else the platform's data folder. Nothing is created until it is needed.
    pub fn from_environment() -> Store {
        let chosen = std::env::var_os("INAROW_HOME").filter(|home| !home.is_empty());
        let usual = || {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("inarow"))
        };
        Store { root: chosen.map(PathBuf::from).or_else(usual), told: Arc::default() }
    }

    pub fn at(root: &Path) -> Store {
        Store { root: Some(root.to_owned()), told: Arc::default() }
    }

    /// A fault that the user has yet to hear of. Several parts of a program use the same disk.
    pub fn news(&self, fault: Option<FileError>) -> Option<FileError> {
        let mut told = self.told.lock().unwrap_or_else(PoisonError::into_inner);
        let fault = fault.filter(|fault| !told.iter().any(|old| fault.repeats(old)));
        fault.inspect(|fault| told.push(fault.clone()))
    }

    /// Once a save has worked, the next that fails is news again.
    pub(super) fn note_saved(&self) {
        self.told.lock().unwrap_or_else(PoisonError::into_inner).retain(|old| !old.is_obstacle());
    }

    /// A path as people type or paste it: perhaps in quotes, as a `file://` address, or from `~/`.
    pub fn typed_path(typed: &str) -> PathBuf {
        let typed = typed.trim().trim_matches(['"', '\'']);
        let typed = typed.strip_prefix("file://").unwrap_or(typed);
        let from_home = typed.strip_prefix("~/").zip(std::env::home_dir());
        from_home.map_or(PathBuf::from(typed), |(rest, home)| home.join(rest))
    }

    /// The place of a file or folder in the store.
    pub fn path(&self, name: &str) -> Result<PathBuf, FileError> {
        Ok(self.root.as_ref().ok_or_else(FileError::homeless)?.join(name))
    }

    /// The file that a typed name stands for. A bare name is a game in the store;
    /// anything with a folder or an extension is a path.
    pub fn locate(&self, name: &str) -> Result<PathBuf, FileError> {
        match Store::typed_path(name) {
            path if path.components().count() > 1 || path.extension().is_some() => Ok(path),
            name => Ok(self.path("games")?.join(format!("{}.json", name.display()))),
        }
    }

    /// The saved games, latest first. Each is read only when it is reached.
    pub fn games(&self) -> impl ExactSizeIterator<Item = SavedGame> + use<> {
        let entries = self.path("games").ok().and_then(|folder| fs::read_dir(folder).ok());
        let mut files: Vec<(SystemTime, PathBuf)> = (entries.into_iter().flatten().flatten())
            .filter(|entry| entry.path().extension().is_some_and(|ending| ending == "json"))
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        files.sort_unstable_by(|one, other| other.cmp(one));
        files.into_iter().map(|(modified, path)| SavedGame {
            record: read_game(&path),
            path,
            modified,
        })
    }

    /// The latest unfinished game that is not open elsewhere, and the damaged files newer than it.
    pub fn resumable(&self) -> (Option<SavedGame>, Vec<FileError>) {
        let mut damaged = Vec::new();
        let found = self.games().take(RESUME_DEPTH).find(|game| {
            damaged.extend(game.record.as_ref().err().cloned());
            game.is_unfinished() && !matches!(self.claim(&game.path), Ok(None))
        });
        (found, damaged)
    }

    pub fn delete(&self, path: &Path) -> Result<(), FileError> {
        let claim = self.claim(path)?;
        let _claim = claim.ok_or_else(|| FileError::deleting(path, files::game_is_open()))?;
        fs::remove_file(path).map_err(|cause| FileError::deleting(path, cause))?;
        // Most games have no tree beside them.
        let _ = fs::remove_file(tree_path(path));
        Ok(())
    }

    /// Reads a whole file, refusing at once what is not one or is larger than `limit`.
    pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        if metadata.len() > limit as u64 {
            return Err(io::Error::other(format!("it is larger than {} MB", limit >> 20)));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Writes a file whole or not at all, and creates its folder.
    pub fn write(
        path: &Path,
        contents: impl AsRef<[u8]>,
        may_replace: bool,
    ) -> Result<(), FileError> {
        let write = || -> io::Result<()> {
            // A link is written through, and a device or folder is never replaced.
            let path = &path.canonicalize().unwrap_or(path.to_owned());
            let old = fs::metadata(path).ok();
            if old.as_ref().is_some_and(|old| !old.is_file()) {
                return Err(io::Error::other("it is not a file"));
            }
            let folder =
                path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
            fs::create_dir_all(folder)?;
            let mut file = tempfile::Builder::new()
                .prefix(sweep::TEMPORARY)
                .suffix(sweep::TEMPORARY)
                .make_in(folder, sweep::create_locked)?;
            old.into_iter()
                .try_for_each(|old| file.as_file().set_permissions(old.permissions()))?;
            file.as_file_mut().write_all(contents.as_ref())?;
            file.as_file().sync_all()?;
            if may_replace { file.persist(path) } else { file.persist_noclobber(path) }?;
            Ok(())
        };
        write().map_err(|cause| FileError::saving(path, cause))
    }

    /// Writes under a name that the user chose, unless that is a game which is open.
    pub fn write_copy(
        &self,
        path: &Path,
        contents: &[u8],
        may_replace: bool,
    ) -> Result<(), FileError> {
        if !may_replace && path.exists() {
            return Err(FileError::replacing(path, None));
        }
        let claim = self.claim(path)?;
        if claim.is_none() && self.holds(path) {
            return Err(FileError::refusing(path, files::name_is_open()));
        }
        Store::write(path, contents, may_replace)
    }

    pub fn is_same_file(one: &Path, other: &Path) -> bool {
        one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
    }

    /// Claims a file name that no game has had.
    pub(super) fn claim_new(&self, rules: Rules) -> Result<Claim, FileError> {
        let stem = format!(
            "{}-{}",
            jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S"),
            rules.preset()
        );
        let folder = self.path("games")?;
        let mut path = folder.join(format!("{stem}.json"));
        for copy in 2.. {
            if let Some(claim) = self.claim(&path)?.filter(|_| !path.exists()) {
                return Ok(claim);
            }
            path = folder.join(format!("{stem}-{copy}.json"));
        }
        unreachable!("some number is free")
    }

    pub(super) fn holds(&self, path: &Path) -> bool {
        self.path("games").is_ok_and(|folder| path.parent() == Some(&folder))
    }

    /// Claims a game in the store; `None` if it is open elsewhere or is not in the store.
    pub(super) fn claim(&self, path: &Path) -> Result<Option<Claim>, FileError> {
        if !self.holds(path) {
            return Ok(None);
        }
        let folder = self.path("locks")?;
        let lock_path = folder.join(path.file_name().unwrap_or_default()).with_extension("lock");
        let lock = fs::create_dir_all(&folder).and_then(|()| File::create(&lock_path));
        let lock = lock.map_err(|cause| FileError::saving(path, cause))?;
        // The owner removes the lock file as it leaves, and a lock on a removed file guards nothing.
        let is_taken =
            matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) || !lock_path.exists();
        Ok((!is_taken).then(|| Claim { path: path.to_owned(), lock_path, _lock: lock }))
    }
}
