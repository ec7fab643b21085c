//! The points that can take a stone, kept as a list so that the legal moves are a copy of it.

use super::point::Point;
use super::rules::Rules;

/// The empty points by rows from the bottom left, or under gravity the lowest of each column.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Vacancies {
    points: Vec<Point>,
}

impl Vacancies {
    /// Those of an empty board.
    pub(super) fn new(rules: Rules) -> Vacancies {
        let rows = if rules.has_gravity() { 1 } else { rules.height() };
        let mut points = Vec::with_capacity(rows * rules.width());
        for row in 0..rows {
            points.extend((0..rules.width()).map(|column| Point::at(column, row)));
        }
        Vacancies { points }
    }

    #[inline]
    pub(super) fn points(&self) -> &[Point] {
        &self.points
    }

    /// Notes that a stone was put on one of these points.
    #[inline]
    pub(super) fn fill(&mut self, point: Point, rules: Rules) {
        let index = self.index_for(point, rules);
        match next_in_column(point, rules) {
            Some(above) => self.points[index] = above,
            None => {
                self.points.remove(index);
            }
        }
    }

    /// Takes back a [`fill`](Vacancies::fill).
    pub(super) fn vacate(&mut self, point: Point, rules: Rules) {
        let index = self.index_for(point, rules);
        match next_in_column(point, rules) {
            Some(_) => self.points[index] = point,
            None => self.points.insert(index, point),
        }
    }

    /// Where a point is in the list, or belongs.
    #[inline]
    fn index_for(&self, point: Point, rules: Rules) -> usize {
        if !rules.has_gravity() {
            self.points.partition_point(|other| other.row_order() < point.row_order())
        } else if self.points.len() == rules.width() {
            point.column()
        } else {
            self.points.partition_point(|other| other.column() < point.column())
        }
    }
}

/// The point that a stone makes playable under gravity.
#[inline]
fn next_in_column(point: Point, rules: Rules) -> Option<Point> {
    let has_room = rules.has_gravity() && point.row() + 1 < rules.height();
    has_room.then(|| Point::at(point.column(), point.row() + 1))
}
