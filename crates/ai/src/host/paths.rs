//! The files that typed names stand for.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use url::Url;

use crate::desk::{FileError, Store};

/// `INAROW_HOME`, or else a folder in the platform's data folder.
pub(super) fn usual_home() -> Option<PathBuf> {
    match std::env::var_os("INAROW_HOME").filter(|home| !home.is_empty()) {
        Some(chosen) => Some(chosen.into()),
        None => {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("inarow"))
        }
    }
}

/// A path as people type or paste it: perhaps in quotes, as a `file://` address, or from `~/`.
pub fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches(['"', '\'']);
    let address = Url::parse(typed).ok().filter(|address| address.scheme() == "file");
    if let Some(path) = address.and_then(|address| address.to_file_path().ok()) {
        return path;
    }
    match typed.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => PathBuf::from(typed),
    }
}

/// The file to save under a typed name. A bare name is a game in the store;
/// anything with a folder or an ending is a path.
pub fn locate(store: &Store, name: &str) -> Result<PathBuf, FileError> {
    let path = typed_path(name);
    if path.components().count() > 1 || path.extension().is_some() {
        return Ok(path);
    }
    Ok(store.path("games")?.join(format!("{}.json", path.display())))
}

/// The file to open for a typed name. One in the working folder need not have an ending,
/// nor need a saved game's name lack one.
pub fn find_file(store: &Store, name: &str) -> Result<PathBuf, FileError> {
    let located = locate(store, name)?;
    let places = [located.clone(), Path::new(".").join(name), store.path("games")?.join(name)];
    Ok(places.into_iter().find(|path| store.exists(path)).unwrap_or(located))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn reads_a_path_as_a_file_manager_copies_it() {
        assert_eq!(typed_path(" '/tmp/a b.sgf' "), Path::new("/tmp/a b.sgf"));
        assert_eq!(typed_path("file:///tmp/a%20b.sgf"), Path::new("/tmp/a b.sgf"));
        assert_eq!(typed_path("file://localhost/tmp/%E6%A3%8B.sgf"), Path::new("/tmp/棋.sgf"));
        assert_eq!(typed_path("round:1.sgf"), Path::new("round:1.sgf"));
    }
}
