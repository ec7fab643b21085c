//! Game files. `docs/formats.md` describes each format, and what is read leniently.

mod decode;
mod draft;
mod json;
mod options;
mod psq;
mod remark;
mod renlib;
mod rif;
mod sgf;
mod text;
mod words;
mod write;

use std::fmt;

use self::draft::Reading;
pub use self::options::ReadOptions;
pub use self::remark::{ReadError, Remark, Remedy};
pub(crate) use self::sgf::{is_free_property, parse_result};
pub use self::write::{Export, Loss};
use crate::Record;

/// A kind of file that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// This crate's own.
    Json,
    /// The Smart Game Format.
    Sgf,
    /// Piskvork's `.psq`, or its older `.rec`.
    Psq,
    /// The XML database of the Renju International Federation.
    Rif,
    /// A RenLib tree.
    RenLib,
    /// Lists of moves: `h8i9`, offsets from the centre, Connect Four columns or solver links.
    Text,
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Format::Json => "JSON",
            Format::Sgf => "SGF",
            Format::Psq => "psq",
            Format::Rif => "RIF",
            Format::RenLib => "RenLib",
            Format::Text => "move text",
        })
    }
}

/// The games of one file.
///
/// ```
/// use rules::{Collection, Export, ReadOptions};
///
/// let file = Collection::read(b"(;GM[4]SZ[15];B[hh];W[ig])", &ReadOptions::default())?;
/// let games = file.games().iter().flatten();
/// assert_eq!(Export::pos(games).text(), "h8i9\n");
/// # Ok::<(), rules::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Collection {
    format: Format,
    games: Vec<Result<Record, Remark>>,
    remarks: Vec<Remark>,
}

impl Collection {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = 512 << 20;
    /// The most games in a file.
    pub const MAX_GAMES: usize = 1_000_000;
    /// The most moves in a file, over all games and variations.
    pub const MAX_NODES: usize = 40_000_000;
    /// The deepest that SGF variations may nest.
    pub const MAX_NESTING: usize = 10_000;

    /// Reads a file of any [`Format`], told by its content. Every line of play is replayed and checked.
    ///
    /// # Errors
    ///
    /// If the file is past a limit or of no known format, or none of its games can be read.
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Collection, ReadError> {
        if bytes.len() > Collection::MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let mut reading = Reading::new(options);
        let format = if renlib::is_renlib(bytes) {
            renlib::read(bytes, &mut reading)?;
            Format::RenLib
        } else {
            let text = decode::text(bytes, &mut reading)?;
            let format = recognise(&text);
            match format {
                Format::Json => json::read(&text, &mut reading),
                Format::Sgf => sgf::read(&text, &mut reading),
                Format::Psq => psq::read(&text, &mut reading),
                Format::Rif => rif::read(&text, &mut reading),
                Format::Text | Format::RenLib => text::read(&text, &mut reading),
            }?;
            format
        };
        let (games, remarks) = reading.finish()?;
        Ok(Collection { format, games, remarks })
    }

    /// What kind of file it was.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Each game in the order of the file, or why it cannot be read. At least one can.
    pub fn games(&self) -> &[Result<Record, Remark>] {
        &self.games
    }

    /// The same, to keep.
    pub fn into_games(self) -> Vec<Result<Record, Remark>> {
        self.games
    }

    /// What had to be guessed or skipped. Only the first hundred are kept.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}

/// A title may stand above anything, so the earliest signature decides.
fn recognise(text: &str) -> Format {
    let head = &text[..text.floor_char_boundary(1 << 16)];
    let starts = [
        (json::start(head), Format::Json),
        (sgf::start(head), Format::Sgf),
        (rif::start(head), Format::Rif),
        (psq::start(head), Format::Psq),
    ];
    let found = starts.into_iter().filter_map(|(start, format)| Some((start?, format)));
    found.min_by_key(|&(start, _)| start).map_or(Format::Text, |(_, format)| format)
}

/// Where `word`, which is in lower case, first occurs in any case.
fn find_ignoring_case(text: &str, word: &str) -> Option<usize> {
    text.as_bytes().windows(word.len()).position(|part| part.eq_ignore_ascii_case(word.as_bytes()))
}

fn count_lines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
