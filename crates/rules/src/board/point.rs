use std::fmt;
use std::str::FromStr;

/// The alphabet has no letter for a further column.
pub(super) const MAX_SIDE: usize = 26;

/// A place on a board of up to 26x26, written like `h8`.
///
/// Columns count from 0 at the left and rows from 0 at the bottom, so `a1` is (0, 0).
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point in this column and row, or `None` if no board is that large.
    pub const fn new(column: usize, row: usize) -> Option<Point> {
        if column < MAX_SIDE && row < MAX_SIDE {
            Some(Point { column: column as u8, row: row as u8 })
        } else {
            None
        }
    }

    /// The point in a column and a row that are known to be on a board.
    #[inline]
    pub(super) const fn at(column: usize, row: usize) -> Point {
        debug_assert!(column < MAX_SIDE && row < MAX_SIDE);
        Point { column: column as u8, row: row as u8 }
    }

    /// A number that sorts points by rows from the bottom left, whereas `Ord` sorts by columns.
    #[inline]
    pub(super) const fn row_order(self) -> u16 {
        u16::from_le_bytes([self.column, self.row])
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The letter of the column. No letter is skipped.
    pub const fn letter(self) -> char {
        (b'a' + self.column) as char
    }

    /// The point `steps` away along `direction`, or `None` if no board has it.
    #[inline]
    pub fn step(self, direction: Direction, steps: isize) -> Option<Point> {
        let (right, up) = direction.offset();
        Point::new(
            self.column().checked_add_signed(steps.checked_mul(right)?)?,
            self.row().checked_add_signed(steps.checked_mul(up)?)?,
        )
    }

    /// The number of king's steps to `other`.
    pub fn distance(self, other: Point) -> usize {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("{}{}", self.letter(), self.row + 1))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// The text is not a point from `a1` to `z26`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a point is a letter and a row number, from a1 to z26")]
#[non_exhaustive]
pub struct ParsePointError;

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Point, ParsePointError> {
        let [letter, first_digit, ..] = *text.as_bytes() else {
            return Err(ParsePointError);
        };
        if !letter.is_ascii_alphabetic() || !first_digit.is_ascii_digit() {
            return Err(ParsePointError);
        }
        let column = usize::from(letter.to_ascii_lowercase() - b'a');
        let row = text[1..].parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        row.and_then(|row| Point::new(column, row)).ok_or(ParsePointError)
    }
}

/// One of the four ways that a line can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Direction {
    /// Left to right.
    Horizontal,
    /// Bottom to top.
    Vertical,
    /// Bottom left to top right.
    Rising,
    /// Top left to bottom right.
    Falling,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Direction; 4] =
        [Direction::Horizontal, Direction::Vertical, Direction::Rising, Direction::Falling];

    /// The columns to the right and the rows up of one step.
    #[inline]
    pub(super) const fn offset(self) -> (isize, isize) {
        match self {
            Direction::Horizontal => (1, 0),
            Direction::Vertical => (0, 1),
            Direction::Rising => (1, 1),
            Direction::Falling => (1, -1),
        }
    }
}
