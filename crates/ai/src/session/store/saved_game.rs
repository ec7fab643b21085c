use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rules::{Collection, ReadError, Record, Rules};

use super::{FileError, Store};
use crate::session::tags::{self, Seating};
use crate::session::{Mode, large_study, printable, wording};
use crate::text::Text;

/// A file in the games folder.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub path: PathBuf,
    /// Of a large study, only the line that was on the board.
    pub record: Result<Record, FileError>,
    pub(super) modified: SystemTime,
}

pub(super) fn read_game(path: &Path) -> Result<Record, FileError> {
    let bytes = Store::read(path, Collection::MAX_BYTES)
        .map_err(|cause| FileError::opening(path, cause))?;
    if large_study::is_large_study(&bytes) {
        return large_study::preview(&bytes)
            .map_err(|cause| FileError::opening(path, Text::verbatim(cause)).kept());
    }
    Record::from_json(&bytes).map_err(|cause: ReadError| FileError::opening(path, &cause).kept())
}

impl SavedGame {
    pub fn is_unfinished(&self) -> bool {
        let game = self.record.as_ref().map(Record::game);
        !self.is_study()
            && game.is_ok_and(|game| game.outcome().is_none() && !game.played().is_empty())
    }

    /// Whether it was saved from the study board, and opens there.
    pub fn is_study(&self) -> bool {
        self.record.as_ref().is_ok_and(tags::is_study)
    }

    /// The file's name without its ending.
    pub fn name(&self) -> String {
        printable(&self.path.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// When it was last played, in local time.
    pub fn date(&self) -> String {
        let time = jiff::ZonedDateTime::try_from(self.modified);
        time.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
    }

    /// `Gomoku against level 3`.
    pub fn title(&self) -> String {
        self.title_with(|rules| rules.to_string())
    }

    /// The title, with the game named in another way.
    pub fn title_with(&self, name: impl Fn(Rules) -> String) -> String {
        let Ok(record) = &self.record else {
            return self.name();
        };
        let options = Seating::read(record).0.options;
        match options.mode {
            _ if self.is_study() => format!("A study of {}", name(options.rules)),
            Mode::Computer => format!("{} against level {}", name(options.rules), options.level),
            Mode::Friend => format!("{} for two players", name(options.rules)),
            Mode::Watch => format!("{} between computers", name(options.rules)),
        }
    }

    /// `12 moves, Black to move`.
    pub fn state(&self) -> String {
        let Ok(game) = self.record.as_ref().map(Record::game) else {
            return "cannot be opened".to_owned();
        };
        let (board, count) = (game.board(), game.board().moves().len());
        let to_move = || format!("{} to move", board.rules().name_of(board.turn()));
        let standing =
            game.outcome().map_or_else(to_move, |end| wording::result(board.rules(), end));
        format!("{count} move{}, {standing}", if count == 1 { "" } else { "s" })
    }
}
