//! What a person sees of a front end at one moment, on the screen and on the disk.

use std::collections::BTreeMap;
use std::path::PathBuf;

pub type Files = BTreeMap<PathBuf, String>;

pub struct Sight {
    /// The rows from the top, with a sign for each point.
    pub board: Vec<String>,
    pub words: String,
    /// The contents of `games/`, sorted. The names have the time in them.
    pub games: Vec<String>,
    /// What lies in the working folder.
    pub named_files: Files,
}

impl Sight {
    pub const FIRST: char = 'x';
    pub const SECOND: char = 'o';
    pub const EMPTY: char = '.';
}
