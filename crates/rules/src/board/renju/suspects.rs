//! A sieve that spares nearly every point the judge. It decides nothing: it may hold points that
//! are no fouls, but it holds every foul.
//!
//! A point gets a mark for each three or four that a black stone there might make, and two for
//! what might be an overline. A suspect is a point with two marks.

use crate::board::grid::Grid;
use crate::board::line::{Line, set_bits};
use crate::board::point::Point;
use crate::board::stone::Stone;

/// The marks of a board. A move changes them only on the four lines through it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::board) struct Suspects {
    /// For each row, the marks that come from each direction, with a bit for each column.
    rows: Box<[[Marks; 4]]>,
}

/// The points with at least one mark, and those with at least two, as a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Marks {
    once: u64,
    twice: u64,
}

impl Marks {
    fn add(&mut self, points: u64) {
        self.twice |= self.once & points;
        self.once |= points;
    }
}

impl Suspects {
    /// Those of an empty board, which has none.
    pub(in crate::board) fn new(height: usize) -> Suspects {
        Suspects { rows: vec![[Marks::default(); 4]; height].into() }
    }

    /// Takes the marks of the lines through a point out before it changes, or puts them in after.
    pub(in crate::board) fn toggle(&mut self, grid: &Grid, changed: Point) {
        for (index, line) in grid.lines(changed, Stone::Black).iter().enumerate() {
            let marks = marks_on(line);
            for point in line.points(marks.once) {
                self.rows[point.row()][index].once ^= 1 << point.column();
            }
            for point in line.points(marks.twice) {
                self.rows[point.row()][index].twice ^= 1 << point.column();
            }
        }
    }

    pub(in crate::board) fn contains(&self, point: Point) -> bool {
        self.in_row(point.row()) >> point.column() & 1 == 1
    }

    /// The suspects, by rows from the bottom left. All are empty points.
    pub(in crate::board) fn points(&self) -> impl Iterator<Item = Point> {
        let in_row = |row| set_bits(self.in_row(row)).map(move |column| Point::at(column, row));
        (0..self.rows.len()).flat_map(in_row)
    }

    fn in_row(&self, row: usize) -> u64 {
        let mut total = Marks::default();
        for marks in &self.rows[row] {
            total.add(marks.once);
            total.twice |= marks.twice;
        }
        total.twice
    }
}

/// The marks that one line gives its empty points. Each window of neighbouring points is looked
/// at through the bit of its first point, so all windows are looked at together.
#[inline]
fn marks_on(line: &Line) -> Marks {
    // A straight four fills a window of four between two empty points.
    let is_open = (line.empty << 1) & (line.empty >> 4);
    let threes = windows(line, 4, 2) & is_open;
    let fours = windows(line, 5, 3);
    let overlines = windows(line, 5, 4);

    // A line holds one three at most, but it may hold two fours.
    let mut marks = Marks::default();
    for offset in 0..5 {
        marks.add(fours << offset);
        marks.twice |= overlines << offset;
    }
    for offset in 0..4 {
        marks.once |= threes << offset;
    }
    Marks { once: marks.once & line.empty, twice: marks.twice & line.empty }
}

/// The windows of this length that have at least so many black stones and are otherwise empty.
#[inline]
fn windows(line: &Line, length: usize, stones: usize) -> u64 {
    let mut is_clear = u64::MAX;
    let mut has_at_least = [u64::MAX, 0, 0, 0, 0];
    for offset in 0..length {
        is_clear &= (line.own | line.empty) >> offset;
        for count in (1..has_at_least.len()).rev() {
            has_at_least[count] |= has_at_least[count - 1] & (line.own >> offset);
        }
    }
    is_clear & has_at_least[stones]
}
