//! What the terminal and the window share: a game in progress, its players,
//! clocks, engine and saved file. None of it is part of the stable API.

mod args;
mod autosave;
mod edit;
mod export;
mod fingerprint;
pub mod gomocup;
mod import;
mod large_study;
mod manual;
mod marks;
mod options;
mod play;
mod progress;
mod refusal;
mod replace;
mod store;
mod study;
mod tags;
mod timer;
mod trainer;
mod wording;
mod worker;

pub use self::args::{FileArgs, GameArgs, PlayArgs, default_threads, parse_size, parse_threads};
pub use self::export::{Exported, Target};
pub use self::import::{Opened, remark_text};
pub use self::manual::parse_arguments;
pub use self::marks::{Hinting, Marks};
pub use self::options::{First, Mode, Options, Tally, TimeControl};
pub use self::play::{Context, Event, Session};
pub use self::progress::{Progress, seconds_now};
pub use self::refusal::Refusal;
pub use self::replace::{Existing, Losses};
pub use self::store::{Document, FileError, SavedGame, Store};
pub use self::study::{Change, Entry, Study, keep_mistakes, line_to_review};
pub use self::trainer::{Standing, Trainer, puzzle_game};
pub use self::wording::{
    action_name, clock_text, heading, level_name, place_name, printable, rule_summary, score_words,
    sentence, summary,
};
