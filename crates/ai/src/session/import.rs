//! Opens game files of any format, and words what the reader says of them.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rules::{Collection, ReadError, ReadOptions, Record, Remark, Remedy};

use super::{FileError, Store, printable};

/// The games of a file, each with what is wrong with it if it cannot be read.
#[derive(Clone, Debug)]
pub struct Opened {
    /// Where it came from: `-` for standard input, and empty for the clipboard.
    pub path: PathBuf,
    pub games: Vec<Result<Record, Remark>>,
    /// What was guessed or skipped, as sentences that are safe to print.
    pub remarks: Vec<String>,
}

impl Opened {
    pub fn file(path: &Path, options: &ReadOptions) -> Result<Opened, FileError> {
        let bytes =
            if path == "-" { read_input() } else { Store::read(path, Collection::MAX_BYTES) };
        let bytes = bytes.map_err(|cause| FileError::opening(path, cause))?;
        let opened =
            Opened::bytes(&bytes, options).map_err(|cause| FileError::opening(path, cause))?;
        Ok(Opened { path: path.to_owned(), ..opened })
    }

    /// The error is a clause.
    pub fn bytes(bytes: &[u8], options: &ReadOptions) -> Result<Opened, String> {
        let collection = Collection::read(bytes, options).map_err(|cause| match cause {
            ReadError::Damaged(fault) => remark_text(&fault),
            _ => cause.to_string(),
        })?;
        let remarks = collection.remarks().iter().map(remark_text).collect();
        Ok(Opened { path: PathBuf::new(), games: collection.into_games(), remarks })
    }

    /// The index of the game with this number, from 1, or else of the first that can be read.
    pub fn choose(&self, number: Option<usize>) -> Result<usize, FileError> {
        let Some(number) = number else {
            return Ok(self.games.iter().position(Result::is_ok).unwrap_or(0));
        };
        let index = number.wrapping_sub(1);
        match self.games.get(index) {
            Some(Ok(_)) => Ok(index),
            Some(Err(fault)) => Err(FileError::opening(&self.path, remark_text(fault))),
            None => Err(FileError::opening(
                &self.path,
                format!("it has no game {number}; the last is {}", self.games.len()),
            )),
        }
    }

    /// That game, and the remarks with a word on the other games.
    pub fn take(mut self, number: Option<usize>) -> Result<(Record, Vec<String>), FileError> {
        let (index, count) = (self.choose(number)?, self.games.len());
        if number.is_none() && count > 1 {
            self.remarks.extend(
                self.games[..index]
                    .iter()
                    .filter_map(|game| game.as_ref().err())
                    .take(3)
                    .map(remark_text),
            );
            self.remarks
                .push(format!("this is game {} of {count}; --number chooses another", index + 1));
        }
        let record =
            self.games.swap_remove(index).map_err(|fault| FileError::opening(&self.path, fault))?;
        Ok((record, self.remarks))
    }
}

/// The remark as a clause, with the flag that settles it.
pub fn remark_text(remark: &Remark) -> String {
    let flag = match remark.remedy() {
        Some(Remedy::Rules) => " (--game says which game it is)",
        Some(Remedy::Size) => " (--size gives the size)",
        Some(Remedy::ColumnsFromZero) => " (--zero-based counts from 0)",
        Some(Remedy::Encoding) => " (--encoding names the code page)",
        _ => "",
    };
    printable(&format!("{remark}{flag}"))
}

fn read_input() -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    io::stdin().lock().take(Collection::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
