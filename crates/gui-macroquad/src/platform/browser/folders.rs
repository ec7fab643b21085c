//! A browser shows no folders, so a file has only a name.

use std::path::{Path, PathBuf};

use crate::app::Folders;

pub struct NoFolders;

impl Folders for NoFolders {
    fn resolve(&self, typed: &str) -> PathBuf {
        Path::new(typed.trim()).file_name().unwrap_or("game".as_ref()).into()
    }

    fn find_folder(&self, _path: &Path) -> Option<PathBuf> {
        None
    }

    fn names(&self, _folder: &Path) -> Box<dyn Iterator<Item = String>> {
        Box::new(std::iter::empty())
    }
}
