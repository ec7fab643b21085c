use std::fmt;

use super::point::Point;

/// What the side to move does. A [`Point`] converts into one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// It places a stone.
    Place(Point),
    /// It passes, where [`Rules::has_passes`](crate::Rules::has_passes).
    Pass,
}

impl Move {
    /// Where the stone goes; `None` for a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Place(point) => Some(point),
            Move::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Move {
        Move::Place(point)
    }
}

impl PartialEq<Point> for Move {
    fn eq(&self, point: &Point) -> bool {
        self.point() == Some(*point)
    }
}

/// `h8` or `pass`.
impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(point) => point.fmt(formatter),
            Move::Pass => formatter.pad("pass"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
