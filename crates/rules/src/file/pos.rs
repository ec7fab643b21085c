//! The binary `.pos`: the number of moves, then a byte for each, on 15x15.

use std::collections::HashSet;

use super::draft::Draft;
use super::error::{Cause, Place};
use super::size::Size;
use super::{ReadError, ReadOptions, Reading};
use crate::{Action, Point};

const SIDE: usize = 15;

/// It has no signature. Without the name's ending, its length must be exactly right.
pub(super) fn is_pos(bytes: &[u8], options: &ReadOptions) -> bool {
    let Some((&count, rest)) = bytes.split_first() else { return false };
    let mut seen: HashSet<u8> = HashSet::new();
    let mut moves = rest.iter().take(count.into());
    let are_points = moves.all(|&byte| usize::from(byte) < SIDE * SIDE && seen.insert(byte));
    let is_exact = rest.len() == usize::from(count);
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let is_text = || !bytes.iter().any(is_control) && std::str::from_utf8(bytes).is_ok();
    if options.extension.as_deref() == Some("pos") {
        are_points && count > 0 && (is_exact || !is_text()) || bytes == [0]
    } else {
        are_points && count > 0 && is_exact && !is_text()
    }
}

pub(super) fn read(bytes: &[u8], reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let (&count, rest) = bytes.split_first().ok_or(ReadError::OtherFormat)?;
    let Some((moves, beyond)) = rest.split_at_checked(count.into()) else {
        let cause = Cause::MovesCutShort { found: rest.len(), stated: count.into() };
        return Err(ReadError::Damaged(Place::Byte(bytes.len() as u32).remark(cause)));
    };
    let mut draft = Draft::new(Place::Byte(0));
    for (offset, &byte) in (1..).zip(moves) {
        let column = usize::from(byte) / SIDE;
        let row_from_top = usize::from(byte) % SIDE;
        let point = Point::new(column, SIDE - 1 - row_from_top).ok_or(ReadError::OtherFormat)?;
        draft.extend(Action::Place(point), Place::Byte(offset));
    }
    if !beyond.is_empty() {
        let place = Place::Byte(1 + u32::from(count));
        reading.omit(place.remark(Cause::MovesEndEarly));
    }
    reading.add_draft(Ok(draft), Size::square(SIDE))
}
