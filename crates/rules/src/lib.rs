#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod board;
mod clock;
mod file;
mod game;
mod moves;
mod notation;
mod opening;
mod outcome;
mod point;
mod preset;
mod record;
mod renju;
mod rules;
mod setup;
mod stone;
mod tokens;

pub use crate::board::{Board, MoveError};
pub use crate::clock::Clock;
pub use crate::file::{
    Collection, Export, Format, Lines, Loss, Pairs, ReadError, ReadOptions, Remark, Remedy,
};
pub use crate::game::{Action, Game, Stage};
pub use crate::moves::Move;
pub use crate::notation::{MoveListError, ParseMoveError};
pub use crate::opening::{Opening, ParseOpeningError};
pub use crate::outcome::{Outcome, Victory};
pub use crate::point::{Direction, ParsePointError, Point};
pub use crate::preset::{ParsePresetError, Preset};
pub use crate::record::{Branch, EditError, NodeId, Record};
pub use crate::renju::{Foul, FoulKind};
pub use crate::rules::{Pieces, Rules, RulesError, Variant};
pub use crate::setup::{Setup, SetupError};
pub use crate::stone::Stone;
