//! The scale that the search compares positions on, for the side to move.
//!
//! Estimates lie within `MAX_ESTIMATE` of zero. Beyond it, a value says that the
//! game is proved to end at a certain ply, counted from the root.

use crate::board::position::{Cell, MAX_PLY};

pub(super) const MAX_ESTIMATE: i32 = 20_000;
pub(super) const DRAW: i32 = 0;
pub(super) const INFINITE: i32 = WIN + 1;
const WIN: i32 = 30_000;

const _: () = assert!(INFINITE + MAX_PLY as i32 <= i16::MAX as i32);

/// A position's value, and the move that reaches it.
#[derive(Clone, Copy)]
pub(super) struct BestMove {
    pub(super) cell: Cell,
    pub(super) value: i32,
}

pub(super) const fn win_at(ply: i32) -> i32 {
    WIN - ply
}

pub(super) const fn loss_at(ply: i32) -> i32 {
    ply - WIN
}

pub(super) const fn is_win(value: i32) -> bool {
    value > MAX_ESTIMATE
}

pub(super) const fn is_loss(value: i32) -> bool {
    value < -MAX_ESTIMATE
}

pub(super) const fn is_decided(value: i32) -> bool {
    value.abs() > MAX_ESTIMATE
}

/// The ply at which a decided game ends.
pub(super) const fn end_ply(value: i32) -> i32 {
    WIN - value.abs()
}

/// The same value with the end of the game `plies` later.
pub(super) const fn postponed(value: i32, plies: i32) -> i32 {
    if is_decided(value) { value - value.signum() * plies } else { value }
}
