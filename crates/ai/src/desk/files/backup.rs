//! All that is stored, as one file. It carries games, settings and progress between a browser
//! and a desktop. `docs/formats.md` describes it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use rules::Collection;
use serde::{Deserialize, Serialize};

use super::document::{Document, parse};
use super::error::FileError;
use super::large_study::tree_path;
use super::profiles::Profiles;
use super::progress::Progress;
use super::store::Store;
use crate::desk::say;
use crate::runtime::sort_by_key;
use crate::text::Text;

/// The window's own file, which the desk only carries.
const SETTINGS: &str = "settings.json";
/// The name of the format stands within so many bytes.
const HEAD_BYTES: usize = 64;
const LONGEST_NAME: usize = 200;

#[derive(Default, Serialize, Deserialize)]
struct Backup {
    games: Vec<Game>,
    people: Vec<Person>,
    settings: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Game {
    /// Without its folder and its ending.
    name: String,
    /// In milliseconds since 1970.
    modified: u64,
    /// In Base64, since a damaged file need not be text.
    file: String,
    /// Of a large study, in Base64.
    tree: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Person {
    name: String,
    /// The text of the file.
    progress: String,
}

/// A game of a backup, once it is checked.
struct Unpacked<'a> {
    game: &'a Game,
    file: Vec<u8>,
    tree: Option<Vec<u8>>,
}

impl Game {
    /// An earlier import may have added a number to either name.
    fn is_copy_of(&self, other: &Game) -> bool {
        let is_namesake = self.name.starts_with(&other.name) || other.name.starts_with(&self.name);
        is_namesake && self.file == other.file && self.tree == other.tree
    }
}

impl Document for Backup {
    const FILE: &str = "inarow-backup.json";
    const FORMAT: &str = "inarow-backup";
    const VERSION: u64 = 1;
    const MAX_BYTES: usize = 1 << 30;
}

/// What an import has added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub games: usize,
    /// Games that were here already.
    pub known: usize,
    pub profiles: usize,
}

impl Imported {
    pub fn text(self) -> Text {
        say::imported(self.games, self.known, self.profiles)
    }
}

impl Store {
    /// The name that is offered for it.
    pub const BACKUP_NAME: &str = Backup::FILE;

    pub fn holds_backup(&self, path: &Path) -> bool {
        let is_file = self.storage.facts(path).is_ok_and(|facts| facts.is_file);
        let names_format = |head: Vec<u8>| String::from_utf8_lossy(&head).contains(Backup::FORMAT);
        is_file && self.storage.read(path, HEAD_BYTES).is_ok_and(names_format)
    }

    pub fn export_all(&self, path: &Path, may_replace: bool) -> Result<(), FileError> {
        let mut backup = Backup { games: self.pack_games()?, ..Backup::default() };
        for profile in Profiles::load(self)?.all() {
            let progress = Progress::load(&self.as_profile(profile.number))?.to_json();
            backup.people.push(Person { name: profile.name().to_string(), progress });
        }
        let settings = self.read_if_there(&self.path(SETTINGS)?)?;
        backup.settings = settings.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        self.write_copy(path, backup.to_json().as_bytes(), may_replace)
    }

    /// No game is replaced, and progress is joined by the names of the profiles. All of the
    /// file is checked before anything is written, and after a failure it can be imported again.
    pub fn import_all(&self, path: &Path) -> Result<Imported, FileError> {
        let unreadable = |cause: Text| FileError::opening(path, cause);
        let bytes = self.read(path, Backup::MAX_BYTES).map_err(unreadable)?;
        let backup: Backup = parse(&bytes).map_err(unreadable)?;
        let games: Vec<Unpacked<'_>> =
            backup.games.iter().map(unpack).collect::<Result<_, Text>>().map_err(unreadable)?;
        let read_person = |person: &Person| parse::<Progress>(person.progress.as_bytes());
        let progress: Vec<Progress> = backup
            .people
            .iter()
            .map(read_person)
            .collect::<Result<_, Text>>()
            .map_err(unreadable)?;

        let mut imported = Imported { profiles: progress.len(), ..Imported::default() };
        for (person, progress) in backup.people.iter().zip(progress) {
            let mut number = Ok(0);
            Profiles::update(self, |profiles| number = profiles.adopt(&person.name))?;
            Progress::update(&self.as_profile(number.map_err(unreadable)?), |own| {
                own.merge(progress)
            })?;
        }
        let here = self.pack_games()?;
        for unpacked in &games {
            if here.iter().any(|game| game.is_copy_of(unpacked.game)) {
                imported.known += 1;
            } else {
                self.add_game(unpacked)?;
                imported.games += 1;
            }
        }
        if let Some(settings) = &backup.settings {
            self.write(&self.path(SETTINGS)?, settings, true)?;
        }
        Ok(imported)
    }

    fn pack_games(&self) -> Result<Vec<Game>, FileError> {
        let mut paths = self.storage.list(&self.path("games")?);
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
        sort_by_key(&mut paths, PathBuf::clone);
        paths.iter().map(|path| self.pack(path)).collect()
    }

    fn pack(&self, path: &Path) -> Result<Game, FileError> {
        let facts = self.storage.facts(path).map_err(|cause| FileError::opening(path, cause))?;
        let encoded =
            |path: &Path| Ok(self.read_if_there(path)?.map(|bytes| BASE64_STANDARD.encode(bytes)));
        Ok(Game {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            modified: facts.modified.as_millis() as u64,
            file: encoded(path)?.unwrap_or_default(),
            tree: encoded(&tree_path(path))?,
        })
    }

    fn read_if_there(&self, path: &Path) -> Result<Option<Vec<u8>>, FileError> {
        let read = || self.read(path, Collection::MAX_BYTES);
        self.exists(path).then(read).transpose().map_err(|cause| FileError::opening(path, cause))
    }

    /// Where another game has its name, it gets a number.
    fn add_game(&self, Unpacked { game, file, tree }: &Unpacked<'_>) -> Result<(), FileError> {
        let folder = self.path("games")?;
        let mut path = folder.join(format!("{}.json", game.name));
        let mut copy = 1;
        while self.exists(&path) {
            copy += 1;
            path = folder.join(format!("{}-{copy}.json", game.name));
        }
        if let Some(tree) = tree {
            self.write(&tree_path(&path), tree, true)?;
        }
        self.write(&path, file, false)?;
        let dated = self.storage.set_modified(&path, Duration::from_millis(game.modified));
        dated.map_err(|cause| FileError::saving(&path, cause))
    }
}

/// The error is a clause. A name that could lead out of the folder is refused.
fn unpack(game: &Game) -> Result<Unpacked<'_>, Text> {
    let name = &game.name;
    let damaged = || say::bad_backup_entry(&name[..name.floor_char_boundary(LONGEST_NAME)]);
    let leads_away = |letter: char| matches!(letter, '/' | '\\' | ':') || letter.is_control();
    if name.is_empty() || name.len() > LONGEST_NAME || name.contains(leads_away) {
        return Err(damaged());
    }
    let decoded = |text: &String| BASE64_STANDARD.decode(text).map_err(|_| damaged());
    Ok(Unpacked {
        game,
        file: decoded(&game.file)?,
        tree: game.tree.as_ref().map(decoded).transpose()?,
    })
}
