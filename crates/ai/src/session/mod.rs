//! What the terminal and the window share: a game in progress, its players,
//! clocks, engine and saved file. None of it is part of the stable API.

mod args;
mod autosave;
mod options;
mod play;
mod store;
mod tags;
mod timer;
mod wording;
mod worker;

pub use self::args::{GameArgs, PlayArgs, default_threads, parse_size, parse_threads};
pub use self::options::{First, Mode, Options, Tally, TimeControl};
pub use self::play::{Context, Event, Refusal, Session};
pub use self::store::{FileError, SavedGame, Store};
pub use self::wording::{clock_text, level_name, place_name, printable, score_words, sentence};
