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
    rows: Box<[Row]>,
}

/// One row of the board, with a bit for each column.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Row {
    /// The marks that come from each direction.
    marks: [Marks; 4],
    /// The points that have two in all.
    suspects: u64,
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
        Suspects { rows: vec![Row::default(); height].into() }
    }

    /// Follows the grid, in which a stone has just been put on a point or taken off it.
    pub(in crate::board) fn update(&mut self, grid: &Grid, changed: Point, stone: Stone) {
        for (index, line) in grid.lines(changed, Stone::Black).iter().enumerate() {
            let before = marks_on(&line.toggled(stone));
            let after = marks_on(line);
            for point in line.points(before.once ^ after.once) {
                self.rows[point.row()].change(|marks| marks[index].once ^= 1 << point.column());
            }
            for point in line.points(before.twice ^ after.twice) {
                self.rows[point.row()].change(|marks| marks[index].twice ^= 1 << point.column());
            }
        }
    }

    #[inline]
    pub(in crate::board) fn contains(&self, point: Point) -> bool {
        self.rows[point.row()].suspects >> point.column() & 1 == 1
    }

    /// Calls `visit` for each suspect, by rows from the bottom left. All are empty points.
    pub(in crate::board) fn for_each(&self, mut visit: impl FnMut(Point)) {
        for (number, row) in self.rows.iter().enumerate() {
            for column in set_bits(row.suspects) {
                visit(Point::at(column, number));
            }
        }
    }
}

impl Row {
    fn change(&mut self, change: impl FnOnce(&mut [Marks; 4])) {
        change(&mut self.marks);
        let mut total = Marks::default();
        for marks in &self.marks {
            total.add(marks.once);
            total.twice |= marks.twice;
        }
        self.suspects = total.twice;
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
