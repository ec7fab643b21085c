#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod analysis;
mod arch;
mod budget;
mod busy;
mod coach;
mod config;
mod engine;
mod exact;
mod fast_board;
mod five;
mod gravity;
#[cfg(feature = "internal")]
#[doc(hidden)]
pub mod lab;
mod level;
mod limits;
mod mnk;
mod plan;
mod position;
mod score;
mod search;
#[cfg(feature = "internal")]
#[doc(hidden)]
pub mod session;
mod time;
mod zobrist;

pub use crate::analysis::{Analysis, Line};
pub use crate::coach::{Goal, Grade, Hint, MoveReview, Puzzle, Reason, Review, Theme};
pub use crate::config::Config;
pub use crate::engine::Engine;
pub use crate::exact::{SolveError, Solver};
pub use crate::level::{Level, ParseLevelError};
pub use crate::limits::{Limits, Stop};
pub use crate::score::{Score, Verdict};
pub use crate::time::TimeSource;
