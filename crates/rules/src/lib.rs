#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod board;
mod clock;
mod game;
mod notation;
mod outcome;
mod point;
mod preset;
mod record;
mod rules;
mod setup;
mod stone;

pub use crate::board::{Board, MoveError};
pub use crate::clock::Clock;
pub use crate::game::{Action, Game};
pub use crate::notation::{MoveListError, ParseMoveError};
pub use crate::outcome::{Outcome, Victory};
pub use crate::point::{Direction, ParsePointError, Point};
pub use crate::preset::{ParsePresetError, Preset};
pub use crate::record::{EditError, NodeId, ReadError, Record};
pub use crate::rules::{Pieces, Rules, RulesError, Variant};
pub use crate::setup::{Setup, SetupError};
pub use crate::stone::Stone;
