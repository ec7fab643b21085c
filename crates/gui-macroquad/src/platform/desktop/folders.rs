//! The file system, as the dialogs see it.

use std::path::{Path, PathBuf};

use crate::app::Folders;

pub struct SystemFolders;

impl Folders for SystemFolders {
    fn resolve(&self, typed: &str) -> PathBuf {
        ai::host::typed_path(typed)
    }

    fn find_folder(&self, path: &Path) -> Option<PathBuf> {
        path.is_dir().then(|| path.canonicalize().unwrap_or_else(|_| path.to_owned()))
    }

    fn names(&self, folder: &Path) -> Box<dyn Iterator<Item = String>> {
        let Ok(entries) = std::fs::read_dir(folder) else {
            return Box::new(std::iter::empty());
        };
        Box::new(entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_decoded_and_a_path_is_not() {
        for (typed, path) in [
            ("file:///tmp/my%20g%C3%A4me.sgf\r\n", "/tmp/my gäme.sgf"),
            ("file://localhost/tmp/game.sgf", "/tmp/game.sgf"),
            ("'/tmp/100%20.sgf'", "/tmp/100%20.sgf"),
            ("round:/1.sgf", "round:/1.sgf"),
        ] {
            assert_eq!(SystemFolders.resolve(typed), Path::new(path));
        }
    }
}
