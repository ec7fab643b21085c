//! The JSON files beside the games, each of which names its format and version.

use std::io::ErrorKind;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::error::FileError;
use super::store::Store;
use crate::desk::say;
use crate::text::Text;

pub trait Document: Default + Serialize + DeserializeOwned {
    const FILE: &str;
    const FORMAT: &str;
    const VERSION: u64;
    const MAX_BYTES: usize;
    /// Whether the computer's other users may not read it.
    const IS_PRIVATE: bool = false;

    fn path(store: &Store) -> Result<PathBuf, FileError> {
        store.path(Self::FILE)
    }

    /// The default if there is no file yet. An older version reads as it is, since later ones only add fields.
    fn load(store: &Store) -> Result<Self, FileError> {
        let path = Self::path(store)?;
        let obstacle = store.storage.facts(&path).err().map(|cause| cause.kind());
        if matches!(obstacle, Some(ErrorKind::NotFound | ErrorKind::NotADirectory)) {
            return Ok(Self::default());
        }
        let bytes = store.read(&path, Self::MAX_BYTES);
        let bytes = bytes.map_err(|cause| FileError::opening(&path, cause))?;
        parse(&bytes).map_err(|cause| FileError::opening(&path, cause).kept())
    }

    fn to_json(&self) -> String {
        let stored = Stored { format: Self::FORMAT, version: Self::VERSION, contents: self };
        serde_json::to_string_pretty(&stored).expect("strings and numbers always serialise") + "\n"
    }

    fn save(&self, store: &Store) -> Result<(), FileError> {
        let path = Self::path(store)?;
        if !Self::IS_PRIVATE {
            return store.write(&path, self.to_json(), true);
        }
        let written = store.storage.write_private(&path, self.to_json().as_bytes());
        written.map_err(|cause| FileError::saving(&path, cause))
    }

    /// Changes the stored file under a lock, so that two programs lose nothing of each other's.
    /// A file that cannot be read is not overwritten.
    fn update(store: &Store, change: impl FnOnce(&mut Self)) -> Result<Self, FileError> {
        let path = Self::path(store)?;
        let lock = store.storage.lock(&store.path("locks")?.join(Self::FILE).with_extension(""));
        let _lock = lock.map_err(|cause| FileError::saving(&path, cause))?;
        let mut document = Self::load(store)?;
        change(&mut document);
        document.save(store)?;
        Ok(document)
    }
}

#[derive(Serialize)]
struct Stored<'a, T> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    contents: &'a T,
}

/// The error is a clause.
pub(super) fn parse<T: Document>(bytes: &[u8]) -> Result<T, Text> {
    let damaged = |cause: serde_json::Error| say::damaged(Text::verbatim(cause));
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let json: Value = serde_json::from_slice(bytes).map_err(damaged)?;
    match json["version"].as_u64().filter(|_| json["format"] == T::FORMAT) {
        Some(found) if (1..=T::VERSION).contains(&found) => {
            serde_json::from_value(json).map_err(damaged)
        }
        Some(newer) if newer > T::VERSION => Err(say::newer_version(newer.to_string())),
        Some(_) | None => Err(say::other_format(T::FORMAT)),
    }
}
