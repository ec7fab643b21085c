//! Yixin-Board's `.sav`: the height, the width and the number of moves, then `row column` from 0 at the top left.

use super::draft::Draft;
use super::error::{Cause, Place};
use super::scan::{FilledLine, filled_lines};
use super::size::Size;
use super::{ReadError, Reading, Remark};
use crate::notation::quote;
use crate::{Action, Point, Rules};

/// A side below this could be a column of Connect Four, with a move to a line.
const LEAST_SURE_SIDE: usize = 10;

struct Header {
    size: Size,
    moves: usize,
}

fn header<'a>(lines: &mut impl Iterator<Item = FilledLine<'a>>) -> Option<Header> {
    let mut number = || lines.next()?.text.parse::<usize>().ok();
    let height = number()?;
    let width = number()?;
    let moves = number()?;
    let sides = 5..=Rules::MAX_SIDE;
    let is_board = sides.contains(&width) && sides.contains(&height);
    is_board.then_some(Header { size: Size { width, height }, moves })
}

fn pair(line: &str) -> Option<(usize, usize)> {
    let (row, column) = line.split_once(char::is_whitespace)?;
    row.parse().ok().zip(column.trim().parse().ok())
}

pub(super) fn start(text: &str) -> Option<usize> {
    let mut lines = filled_lines(text, 1);
    let Size { width, height } = header(&mut lines)?.size;
    let is_sure = match lines.next() {
        Some(line) => pair(line.text).is_some(),
        None => width.min(height) >= LEAST_SURE_SIDE && width == height,
    };
    is_sure.then_some(0)
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let mut lines = filled_lines(text, 1);
    let Header { size, moves } = header(&mut lines).ok_or(ReadError::OtherFormat)?;
    reading.add_draft(read_moves(lines, size, moves), size)
}

fn read_moves<'a>(
    lines: impl Iterator<Item = FilledLine<'a>>,
    Size { width, height }: Size,
    count: usize,
) -> Result<Draft, Remark> {
    let mut draft = Draft::new(Place::line(1));
    // One move more than the board holds is enough for the replay to find the fault.
    for FilledLine { place, text: line } in lines.take(width * height + 1) {
        let point = pair(line).and_then(|(row, column)| Point::new(column, row));
        let no_move = || place.remark(Cause::NotRowAndColumn { text: quote(line) });
        draft.extend(Action::Place(point.ok_or_else(no_move)?), place);
    }
    if draft.len() != count {
        let cause = Cause::MovesMiscounted { stated: count, found: draft.len() };
        return Err(Place::line(3).remark(cause));
    }
    draft.flip(height)?;
    Ok(draft)
}
