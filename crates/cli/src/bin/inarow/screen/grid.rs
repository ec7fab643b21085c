//! Where a board's points lie on the screen. A board too large for it scrolls.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use rules::{Pieces, Point, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rules: Rules,
    /// The whole drawing, with its labels.
    pub area: Rect,
    /// Characters from one point to the next, across and down.
    pub step: (u16, u16),
    /// Whether pieces stand in boxes, rather than on the crossings of lines.
    pub is_boxed: bool,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Grid {
    /// The largest drawing that fits `room`; failing that, the part around `focus`,
    /// moved as little as possible from `before`.
    pub fn fit(rules: Rules, room: Rect, focus: Point, before: Option<&Grid>) -> Grid {
        let steps: &[(u16, u16)] = match rules.pieces() {
            Pieces::Marks => &[(8, 4), (4, 2)],
            Pieces::Discs => &[(6, 2), (4, 2)],
            _ => &[(4, 2)],
        };
        let grid = |step: (u16, u16), columns: Range<usize>, rows: Range<usize>| {
            let is_boxed = step.1 > 1 && rules.pieces() != Pieces::Stones;
            let width = gutter(rules) + step.0 * columns.len() as u16 + 1;
            let between = step.1 * (rows.len() as u16 - 1);
            let height = between + if is_boxed { step.1 + 1 } else { 1 } + 2;
            Grid { rules, area: Rect { width, height, ..room }, step, is_boxed, columns, rows }
        };
        let mut whole = steps.iter().map(|&step| grid(step, 0..rules.width(), 0..rules.height()));
        whole.find(|grid| room.union(grid.area) == room).unwrap_or_else(|| {
            let before = before.filter(|before| before.rules == rules);
            let across = usize::from(room.width.saturating_sub(gutter(rules) + 1) / 3);
            let down = usize::from(room.height.saturating_sub(2));
            grid(
                (3, 1),
                scroll(rules.width(), across, focus.column(), before.map(|grid| &grid.columns)),
                scroll(rules.height(), down, focus.row(), before.map(|grid| &grid.rows)),
            )
        })
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.rules.points().filter(|point| {
            self.columns.contains(&point.column()) && self.rows.contains(&point.row())
        })
    }

    /// Where a visible point's piece is drawn.
    pub fn centre(&self, point: Point) -> Position {
        let (across, down) = (point.column() - self.columns.start, self.rows.end - 1 - point.row());
        let top_margin = 1 + if self.is_boxed { self.step.1 / 2 } else { 0 };
        Position {
            x: self.area.x + gutter(self.rules) + self.step.0 / 2 + self.step.0 * across as u16,
            y: self.area.y + top_margin + self.step.1 * down as u16,
        }
    }

    /// The point nearest to a click. Under gravity, a column's label counts too.
    pub fn point_at(&self, click: Position) -> Option<Point> {
        let offset = |point: Point| {
            let centre = self.centre(point);
            (centre.x.abs_diff(click.x), centre.y.abs_diff(click.y))
        };
        let nearest = self.points().min_by_key(|&point| offset(point))?;
        let (across, down) = offset(nearest);
        let is_level =
            down <= self.step.1 / 2 || (self.rules.has_gravity() && self.area.contains(click));
        (across <= self.step.0 / 2 && is_level).then_some(nearest)
    }
}

/// The room on the left for row numbers, which gravity does without.
fn gutter(rules: Rules) -> u16 {
    if rules.has_gravity() { 0 } else { 3 }
}

fn scroll(length: usize, room: usize, focus: usize, before: Option<&Range<usize>>) -> Range<usize> {
    let shown = room.clamp(1, length);
    let start = before
        .filter(|before| before.len() == shown)
        .map_or(focus.saturating_sub(shown / 2), |r| r.start);
    let start = start.clamp((focus + 1).saturating_sub(shown), focus).min(length - shown);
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
