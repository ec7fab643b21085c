//! Game files. `docs/formats.md` describes each format, and what is read leniently.

mod bdt;
mod connectx;
mod contest;
mod decode;
mod diagram;
mod draft;
mod ending;
mod error;
mod export;
mod format;
mod json;
mod limits;
mod options;
mod pos;
mod psq;
mod reading;
mod renlib;
mod replay;
mod rif;
mod sav;
mod sgf;
mod text;
mod words;

pub use self::error::{Cause, PairMeaning, ReadError, Remark, Remedy, Title};
pub use self::export::{Export, Loss};
pub use self::format::Format;
pub use self::options::{Lines, Pairs, ReadOptions};
use self::reading::Reading;
use crate::Record;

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
    omission: Option<Remark>,
}

impl Collection {
    /// The largest file that is read. Its text may not be larger in UTF-8 either.
    pub const MAX_BYTES: usize = limits::MAX_BYTES;
    /// The most games in a file.
    pub const MAX_GAMES: usize = limits::MAX_GAMES;
    /// The most moves and set-up stones in a file, over all games and variations.
    pub const MAX_NODES: usize = limits::MAX_NODES;
    /// The most comments, tags and values of other properties in a file.
    pub const MAX_NOTES: usize = limits::MAX_NOTES;
    /// The most values in one node of an SGF file.
    pub const MAX_NODE_VALUES: usize = limits::MAX_NODE_VALUES;
    /// The most nodes in a file at which stones are set up after the start of a game.
    pub const MAX_SET_UPS: usize = limits::MAX_SET_UPS;
    /// The deepest that SGF variations may nest.
    pub const MAX_NESTING: usize = limits::MAX_NESTING;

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
        } else if pos::is_pos(bytes, options) {
            pos::read(bytes, &mut reading)?;
            Format::Pos
        } else {
            let text = decode::text(bytes, &mut reading)?;
            read_text(&text, &mut reading)?
        };
        reading.finish(format)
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

    /// The first part of the file that is in none of its games, such as an illegal variation.
    /// Writing the games over the file would lose it.
    pub fn omission(&self) -> Option<&Remark> {
        self.omission.as_ref()
    }
}

/// Reads any format that is text, and says which it was.
fn read_text(text: &str, reading: &mut Reading<'_>) -> Result<Format, ReadError> {
    type Reader = fn(&str, &mut Reading<'_>) -> Result<(), ReadError>;
    let head = &text[..text.floor_char_boundary(1 << 16)];
    if is_binary(head) {
        return Err(ReadError::OtherFormat);
    }
    let json_start = json::start(head);
    let starts: [(Option<usize>, Format, Reader); 9] = [
        (json_start.filter(|_| connectx::is_replay(text)), Format::ConnectX, connectx::read),
        (json_start, Format::Json, json::read),
        (contest::start(head), Format::Contest, contest::read),
        (sgf::signature(head), Format::Sgf, sgf::read),
        (rif::start(head), Format::Rif, rif::read),
        (sav::start(head), Format::Sav, sav::read),
        (psq::start(head), Format::Psq, psq::read),
        (bdt::start(head), Format::Bdt, bdt::read),
        (diagram::start(head), Format::Diagram, diagram::read),
    ];
    // A title may stand above anything, so the earliest signature decides.
    let found = starts.into_iter().filter(|(start, ..)| start.is_some());
    let (_, format, read) =
        found.min_by_key(|&(start, ..)| start).unwrap_or((None, Format::Text, text::read));
    read(text, reading)?;
    Ok(format)
}

/// Among enough bytes of an archive or a picture, any signature turns up by chance.
fn is_binary(head: &str) -> bool {
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let controls = head.bytes().filter(is_control).count();
    controls > 2 + head.len() / 100 && sgf::signature(head) != Some(0)
}

/// Where the first line that `is_wanted` starts.
fn find_line(text: &str, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if is_wanted(line) {
            return Some(start);
        }
        start += line.len();
    }
    None
}

/// Where `word`, which is in lower case, first occurs in any case.
fn find_ignoring_case(text: &str, word: &str) -> Option<usize> {
    text.as_bytes().windows(word.len()).position(|part| part.eq_ignore_ascii_case(word.as_bytes()))
}

fn count_lines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
