//! Where a board's points lie on the screen. A board too large for it scrolls.

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size};
use rules::{Pieces, Point, Rules};

/// The distances between points, from the roomiest.
const MARK_STEP: Size = Size::new(8, 4);
const DISC_STEP: Size = Size::new(6, 2);
const USUAL_STEP: Size = Size::new(4, 2);
const TIGHT_STEP: Size = Size::new(3, 1);
/// The rows for the names of the columns, one above the board and one below.
const LABEL_ROWS: u16 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rules: Rules,
    /// The whole drawing, with its labels.
    pub area: Rect,
    /// Characters from one point to the next.
    pub step: Size,
    /// Whether pieces stand in boxes, rather than on the crossings of lines.
    pub is_boxed: bool,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Grid {
    /// The largest drawing that fits `room`; failing that, the part around `focus`,
    /// moved as little as possible from `before`.
    pub fn fit(rules: Rules, room: Rect, focus: Point, before: Option<&Grid>) -> Grid {
        for step in [roomiest_step(rules), USUAL_STEP] {
            let whole = Grid::new(rules, room, step, 0..rules.width(), 0..rules.height());
            if room.union(whole.area) == room {
                return whole;
            }
        }
        let before = before.filter(|before| before.rules == rules);
        let across = usize::from(room.width.saturating_sub(gutter(rules) + 1) / TIGHT_STEP.width);
        let down = usize::from(room.height.saturating_sub(LABEL_ROWS));
        let columns =
            scroll(rules.width(), across, focus.column(), before.map(|grid| &grid.columns));
        let rows = scroll(rules.height(), down, focus.row(), before.map(|grid| &grid.rows));
        Grid::new(rules, room, TIGHT_STEP, columns, rows)
    }

    fn new(
        rules: Rules,
        room: Rect,
        step: Size,
        columns: Range<usize>,
        rows: Range<usize>,
    ) -> Grid {
        let is_boxed = step.height > 1 && rules.pieces() != Pieces::Stones;
        let width = gutter(rules) + step.width * columns.len() as u16 + 1;
        let gaps = if is_boxed { rows.len() } else { rows.len() - 1 };
        let height = step.height * gaps as u16 + 1 + LABEL_ROWS;
        Grid { rules, area: Rect { width, height, ..room }, step, is_boxed, columns, rows }
    }

    pub fn is_whole(&self) -> bool {
        self.columns.len() == self.rules.width() && self.rows.len() == self.rules.height()
    }

    pub fn shows(&self, point: Point) -> bool {
        self.columns.contains(&point.column()) && self.rows.contains(&point.row())
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.rules.points().filter(|&point| self.shows(point))
    }

    /// Where a visible point's piece is drawn.
    pub fn centre(&self, point: Point) -> Position {
        let across = (point.column() - self.columns.start) as u16;
        let down = (self.rows.end - 1 - point.row()) as u16;
        let left_margin = gutter(self.rules) + self.step.width / 2;
        let top_margin = 1 + if self.is_boxed { self.step.height / 2 } else { 0 };
        Position {
            x: self.area.x + left_margin + self.step.width * across,
            y: self.area.y + top_margin + self.step.height * down,
        }
    }

    /// The point nearest to a click. Under gravity, a column's label counts too.
    pub fn point_at(&self, click: Position) -> Option<Point> {
        let across = |point: Point| self.centre(point).x.abs_diff(click.x);
        let down = |point: Point| self.centre(point).y.abs_diff(click.y);
        let nearest = self.points().min_by_key(|&point| (across(point), down(point)))?;
        let is_in_column = across(nearest) <= self.step.width / 2;
        let is_in_row = down(nearest) <= self.step.height / 2;
        let is_any_row_enough = self.rules.has_gravity() && self.area.contains(click);
        (is_in_column && (is_in_row || is_any_row_enough)).then_some(nearest)
    }
}

fn roomiest_step(rules: Rules) -> Size {
    if rules.pieces() == Pieces::Marks {
        MARK_STEP
    } else if rules.pieces() == Pieces::Discs {
        DISC_STEP
    } else {
        USUAL_STEP
    }
}

/// The room on the left for row numbers, which gravity does without.
fn gutter(rules: Rules) -> u16 {
    if rules.has_gravity() { 0 } else { 3 }
}

/// As many of `length` lines as there is room for, with `focus` among them.
fn scroll(length: usize, room: usize, focus: usize, before: Option<&Range<usize>>) -> Range<usize> {
    let shown = room.clamp(1, length);
    let wanted = match before {
        Some(before) if before.len() == shown => before.start,
        Some(_) | None => focus.saturating_sub(shown / 2),
    };
    let earliest = (focus + 1).saturating_sub(shown);
    let start = wanted.clamp(earliest, focus).min(length - shown);
    start..start + shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_can_be_reached_and_clicked_at_every_size() {
        let largest = Rules::GOMOKU.with_size(26, 26).unwrap();
        for rules in [Rules::TICTACTOE, Rules::CONNECT4, Rules::GOMOKU, largest] {
            for (width, height) in [(8, 3), (30, 9), (80, 21), (200, 60)] {
                let room = Rect::new(1, 1, width, height);
                let mut before = None;
                for point in rules.points().step_by(5) {
                    let grid = Grid::fit(rules, room, point, before.as_ref());
                    assert_eq!(room.union(grid.area), room);
                    assert_eq!(grid.point_at(grid.centre(point)), Some(point));
                    assert_eq!(grid.point_at(Position::new(0, 0)), None);
                    before = Some(grid);
                }
            }
        }
    }
}
