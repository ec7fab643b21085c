//! Positions drawn in letters: rows of `.`, `X` and `O`, perhaps with the names of rows and columns.

use super::draft::Draft;
use super::error::{Cause, Place};
use super::size::Size;
use super::text::resembled_move;
use super::{ReadError, Reading, Remark, Remedy};
use crate::notation::quote;
use crate::tokens::plain;
use crate::{Point, Rules, Stone};

/// No board that is worth drawing has fewer rows or columns.
const LEAST_SIDE: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Empty,
    Cross,
    Ring,
    /// A filled circle is black, and the hollow one beside it white, whatever the counts.
    Filled,
}

/// One line of a diagram.
struct Row {
    place: Place,
    /// The number beside it.
    name: Option<usize>,
    cells: Vec<Cell>,
}

impl Row {
    fn of(line: &str, place: Place) -> Option<Row> {
        let is_number = |letter: char| letter.is_ascii_digit();
        let line = line.trim_matches(|letter: char| letter.is_whitespace() || letter == '|');
        let drawn = line.trim_matches(is_number);
        let name = line.split(|letter: char| !is_number(letter)).find_map(|word| word.parse().ok());
        let mut cells: Vec<Cell> = Vec::new();
        for letter in drawn.chars().map(plain) {
            cells.push(match letter {
                // A foul in Renju is marked on an empty point.
                '.' | '·' | '+' | '-' | '_' | '!' | '┼' => Cell::Empty,
                'X' | 'x' | '×' => Cell::Cross,
                'O' | 'o' | '○' | '◯' => Cell::Ring,
                '●' => Cell::Filled,
                '(' | ')' | '[' | ']' | '|' => continue,
                _ if letter.is_whitespace() => continue,
                _ => return None,
            });
            if cells.len() > Rules::MAX_SIDE {
                return None;
            }
        }
        let is_border =
            name.is_none() && drawn.contains("---") && !drawn.contains(char::is_alphabetic);
        (cells.len() >= LEAST_SIDE && !is_border).then_some(Row { place, name, cells })
    }

    /// Whether it has a stone or a name, as a line of dots in other text has not.
    fn is_marked(&self) -> bool {
        self.name.is_some() || self.cells.iter().any(|&cell| cell != Cell::Empty)
    }
}

/// A diagram has at least three rows that follow each other, and a stone or a name.
pub(super) fn start(text: &str) -> Option<usize> {
    let mut offset = 0;
    let mut first = 0;
    let mut rows = 0;
    let mut is_marked = false;
    for line in text.split_inclusive('\n') {
        match Row::of(line, Place::line(0)) {
            Some(row) => {
                if rows == 0 {
                    first = offset;
                }
                rows += 1;
                is_marked |= row.is_marked();
            }
            None if line.contains(char::is_alphanumeric) => {
                rows = 0;
                is_marked = false;
            }
            None => {}
        }
        if rows >= LEAST_SIDE && is_marked {
            return Some(first);
        }
        offset += line.len();
    }
    None
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let mut rows: Vec<Row> = Vec::new();
    let mut is_after_blank = false;
    let mut is_single_spaced = false;
    for (number, line) in (1..).zip(text.lines()) {
        let place = Place::line(number);
        if let Some(row) = Row::of(line, place) {
            if is_after_blank && is_single_spaced {
                add_diagram(&mut rows, reading)?;
            }
            is_single_spaced |= !rows.is_empty() && !is_after_blank;
            is_after_blank = false;
            if rows.len() <= Rules::MAX_SIDE {
                rows.push(row);
            }
        } else if line.trim().is_empty() {
            is_after_blank = true;
        } else if is_broken_row(line) {
            let cause = Cause::BrokenRow { text: quote(line.trim()) };
            return Err(ReadError::Damaged(place.remark(cause)));
        } else if line.contains(char::is_alphanumeric) {
            add_diagram(&mut rows, reading)?;
            match resembled_move(line) {
                Some(found) => {
                    reading.omit(place.remark(Cause::MoveBesideDiagram { text: quote(found) }))
                }
                None => reading.omit_quietly(place.remark(Cause::TextBesideDiagram)),
            }
        }
    }
    add_diagram(&mut rows, reading)
}

/// Whether a line that is no row is a few points, or mostly empty ones, all the same.
fn is_broken_row(line: &str) -> bool {
    let marks = line.chars().filter(|letter| !letter.is_whitespace() && !letter.is_ascii_digit());
    let dots = marks.clone().filter(|letter| matches!(letter, '.' | '·')).count();
    let is_short = dots > 0
        && marks.clone().all(|letter| ".XxOo".contains(letter))
        && line.contains(['X', 'O', 'x', 'o']);
    is_short || (dots >= LEAST_SIDE && 2 * dots > marks.count())
}

fn add_diagram(rows: &mut Vec<Row>, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let rows = std::mem::take(rows);
    if rows.len() < LEAST_SIDE && !rows.iter().any(Row::is_marked) {
        return Ok(());
    }
    let size = Size { width: rows[0].cells.len(), height: rows.len() };
    let draft = position(&rows, size, reading);
    reading.add_draft(draft, size)
}

fn position(rows: &[Row], size: Size, reading: &mut Reading<'_>) -> Result<Draft, Remark> {
    let Size { width, height } = size;
    let place = rows[0].place;
    if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
        let cause = Cause::UnevenRow { found: row.cells.len(), first: width };
        return Err(row.place.remark(cause));
    }
    if height < LEAST_SIDE {
        return Err(place.remark(Cause::TooFewRows));
    }
    check_names(rows, reading)?;
    let count = |wanted: Cell| {
        rows.iter().flat_map(|row| &row.cells).filter(|&&cell| cell == wanted).count()
    };
    let crosses = count(Cell::Cross) + count(Cell::Filled);
    let rings = count(Cell::Ring);
    let is_ring_black = match reading.options.black_mark {
        Some(mark) => mark == 'o',
        None if count(Cell::Filled) > 0 || crosses + rings == 0 || crosses == rings + 1 => false,
        None => {
            let is_ring_black = rings == crosses + 1;
            let mark = if is_ring_black { "O" } else { "X" };
            let cause = Cause::BlackMarkGuessed { crosses, rings, mark: mark.to_owned() };
            reading.note_game(place.remark(cause).settled_by(Remedy::BlackMark));
            is_ring_black
        }
    };

    let mut draft = Draft::new(place);
    let cross = if is_ring_black { Stone::White } else { Stone::Black };
    for (row, drawn) in rows.iter().rev().enumerate() {
        for (column, &cell) in
            drawn.cells.iter().enumerate().filter(|&(_, &cell)| cell != Cell::Empty)
        {
            let too_high = || place.remark(Cause::TooManyRows { most: Rules::MAX_SIDE });
            let stone = if cell == Cell::Ring { cross.opponent() } else { cross };
            draft.set_stone(Point::new(column, row).ok_or_else(too_high)?, Some(stone));
        }
    }
    let is_black_ahead = if is_ring_black { rings > crosses } else { crosses > rings };
    draft.set_turn(if is_black_ahead { Stone::White } else { Stone::Black });
    draft.likely = match (width, height) {
        (3, 3) => Rules::TICTACTOE,
        (7, 6) if draft.start(Rules::CONNECT4, size).is_ok() => Rules::CONNECT4,
        _ => Rules::GOMOKU,
    };
    Ok(draft)
}

/// The numbers beside the rows show whether one is missing, and which way they count.
fn check_names(rows: &[Row], reading: &mut Reading<'_>) -> Result<(), Remark> {
    let named = |two: &[Row]| two[0].name.zip(two[1].name);
    if let Some(two) =
        rows.windows(2).find(|two| named(two).is_some_and(|(one, next)| one.abs_diff(next) != 1))
    {
        return Err(two[1].place.remark(Cause::MissingRow));
    }
    let top = &rows[0];
    let bottom = &rows[rows.len() - 1];
    if top.name.zip(bottom.name).is_some_and(|(top, bottom)| top < bottom)
        || bottom.name.is_some_and(|name| name != 1)
    {
        reading.note_game(bottom.place.remark(Cause::RowsRenamed));
    }
    Ok(())
}
