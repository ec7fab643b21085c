//! The points that can take a stone, kept as a list so that the legal moves are a copy of it.

use super::point::{MAX_SIDE, Point};
use super::rules::Rules;

/// The list, in the order of the legal moves.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Vacancies {
    /// Every empty point, by rows from the bottom left.
    Flat(Vec<Point>),
    Gravity(Landings),
}

impl Vacancies {
    /// Those of an empty board.
    #[inline]
    pub(super) fn new(rules: Rules) -> Vacancies {
        if rules.has_gravity() {
            return Vacancies::Gravity(Landings::new(rules));
        }
        let mut points = Vec::with_capacity(rules.area());
        for row in 0..rules.height() {
            points.extend((0..rules.width()).map(|column| Point::at(column, row)));
        }
        Vacancies::Flat(points)
    }

    #[inline]
    pub(super) fn points(&self) -> &[Point] {
        match self {
            Vacancies::Flat(points) => points,
            Vacancies::Gravity(landings) => &landings.points[..landings.count],
        }
    }

    #[inline]
    pub(super) fn to_vec(&self) -> Vec<Point> {
        match self {
            Vacancies::Flat(points) => points.clone(),
            Vacancies::Gravity(landings) => {
                // A copy of a fixed size is a few instructions, where any other is a call.
                let mut points = landings.points.to_vec();
                points.truncate(landings.count);
                points
            }
        }
    }

    /// Notes that a stone was put on one of these points.
    #[inline]
    pub(super) fn fill(&mut self, point: Point) {
        match self {
            Vacancies::Flat(points) => {
                points.remove(index_by_rows(points, point));
            }
            Vacancies::Gravity(landings) => landings.fill(point),
        }
    }

    /// Takes back a [`fill`](Vacancies::fill).
    pub(super) fn vacate(&mut self, point: Point) {
        match self {
            Vacancies::Flat(points) => points.insert(index_by_rows(points, point), point),
            Vacancies::Gravity(landings) => landings.vacate(point),
        }
    }
}

/// Where a point is, or belongs, in a list that goes by rows from the bottom left.
#[inline]
pub(super) fn index_by_rows(points: &[Point], point: Point) -> usize {
    points.partition_point(|other| other.row_order() < point.row_order())
}

/// The lowest empty point of each column that is not full, from the left.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Landings {
    /// The first `count` are in use. The rest are `UNUSED`, so that equal lists compare as equal.
    points: [Point; MAX_SIDE],
    count: usize,
    top_row: usize,
}

/// It lies in the last column, so the whole array is in the order of columns.
const UNUSED: Point = Point::at(MAX_SIDE - 1, 0);

impl Landings {
    #[inline]
    fn new(rules: Rules) -> Landings {
        let mut points = [UNUSED; MAX_SIDE];
        for (column, point) in points[..rules.width()].iter_mut().enumerate() {
            *point = Point::at(column, 0);
        }
        Landings { points, count: rules.width(), top_row: rules.height() - 1 }
    }

    #[inline]
    fn fill(&mut self, point: Point) {
        let index = self.index_for(point.column());
        if point.row() < self.top_row {
            self.points[index] = Point::at(point.column(), point.row() + 1);
        } else {
            self.points.copy_within(index + 1..self.count, index);
            self.count -= 1;
            self.points[self.count] = UNUSED;
        }
    }

    fn vacate(&mut self, point: Point) {
        let index = self.index_for(point.column());
        if point.row() == self.top_row {
            self.points.copy_within(index..self.count, index + 1);
            self.count += 1;
        }
        self.points[index] = point;
    }

    /// Where a column is in the list, or belongs: one place earlier for each full one on its left.
    #[inline]
    fn index_for(&self, column: usize) -> usize {
        let mut index = column;
        while index > 0 && self.points[index - 1].column() >= column {
            index -= 1;
        }
        index
    }
}
