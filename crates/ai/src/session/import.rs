//! Opens game files of any format, and words what the reader says of them.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rules::{Collection, Format, ReadError, ReadOptions, Record, Remark, Remedy};

use super::autosave::is_large;
use super::fingerprint::Fingerprint;
use super::large_study::{self, Lineage, Source};
use super::replace::Losses;
use super::{FileError, Store, printable};

/// The games of a file, each with what is wrong with it if it cannot be read.
#[derive(Clone, Debug)]
pub struct Opened {
    /// Where it came from: `-` for standard input, and empty for the clipboard.
    pub path: PathBuf,
    pub games: Vec<Result<Record, Remark>>,
    /// What was guessed or skipped, as sentences that are safe to print.
    pub remarks: Vec<String>,
    pub(super) options: ReadOptions,
    pub(super) fingerprint: Fingerprint,
    /// The first part of the file that is in none of the games.
    omission: Option<String>,
    /// By index: how each large game can be had again.
    pub(super) lineages: HashMap<usize, Lineage>,
}

impl Opened {
    pub fn file(path: &Path, options: &ReadOptions) -> Result<Opened, FileError> {
        let bytes =
            if path == "-" { read_input() } else { Store::read(path, Collection::MAX_BYTES) };
        let bytes = bytes.map_err(|cause| FileError::opening(path, cause))?;
        let opened = if large_study::is_large_study(&bytes) {
            Opened::large_study(path, &bytes)
        } else {
            Opened::read(bytes, Some(path).filter(|&path| path != "-"), &options_for(path, options))
        };
        let opened = opened.map_err(|cause| FileError::opening(path, cause))?;
        Ok(Opened { path: path.to_owned(), ..opened })
    }

    /// The error is a clause.
    pub fn bytes(bytes: &[u8], options: &ReadOptions) -> Result<Opened, String> {
        Opened::read(bytes.to_vec(), None, options)
    }

    fn read(bytes: Vec<u8>, path: Option<&Path>, options: &ReadOptions) -> Result<Opened, String> {
        let collection = Collection::read(&bytes, options).map_err(|cause| match cause {
            ReadError::Damaged(fault) => remark_text(&fault),
            ReadError::OtherFormat if bytes.trim_ascii().is_empty() => "it is empty".to_owned(),
            ReadError::OtherFormat => unknown_format(),
            _ => cause.to_string(),
        })?;
        let remarks = collection.remarks().iter().map(remark_text).collect();
        let omission = collection.omission().map(Remark::to_string);
        let games = collection.into_games();
        let fingerprint = Fingerprint::of(&bytes);
        let large: Vec<usize> =
            (0..games.len()).filter(|&index| games[index].as_ref().is_ok_and(is_large)).collect();
        let source = (!large.is_empty()).then(|| Arc::new(Source::new(bytes, path, options)));
        let lineage = |index: usize| {
            Some((index, Lineage { source: source.clone()?, index, edits: Vec::new() }))
        };
        Ok(Opened {
            path: PathBuf::new(),
            games,
            remarks,
            options: options.clone(),
            fingerprint,
            omission,
            lineages: large.into_iter().filter_map(lineage).collect(),
        })
    }

    fn large_study(path: &Path, bytes: &[u8]) -> Result<Opened, String> {
        let (record, lineage) = large_study::open(path, bytes)?;
        Ok(Opened {
            path: PathBuf::new(),
            games: vec![Ok(record)],
            remarks: Vec::new(),
            options: ReadOptions::default(),
            fingerprint: Fingerprint::of(bytes),
            omission: None,
            lineages: HashMap::from([(0, lineage)]),
        })
    }

    /// What the file holds beyond the games that were read.
    pub(super) fn left_out(&self) -> Losses {
        Losses::of_reading(
            self.games.iter().filter(|game| game.is_err()).count(),
            self.omission.clone(),
        )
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
        Some(Remedy::Lines) => " (--layout one-game or game-per-line settles it)",
        Some(Remedy::Pairs) => " (--pairs offsets, row-column or x-y says what they are)",
        Some(Remedy::BlackMark) => " (--black-mark x or o says which)",
        _ => "",
    };
    printable(&format!("{remark}{flag}"))
}

/// The options, and what the file's name adds to them.
pub(super) fn options_for(path: &Path, options: &ReadOptions) -> ReadOptions {
    options.clone().with_extension(&path.extension().unwrap_or_default().to_string_lossy())
}

fn unknown_format() -> String {
    let name = |format: &Format| match format {
        Format::Json => "inarow's own JSON".to_owned(),
        Format::Text => "move text such as h8i9 or 4453, with PlayOK records and links".to_owned(),
        _ => format.to_string(),
    };
    let known: Vec<String> = Format::ALL.iter().map(name).collect();
    format!("its format is unknown: {}. inarow reads {}", ReadError::OtherFormat, known.join(", "))
}

fn read_input() -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    io::stdin().lock().take(Collection::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
