//! The part of the board to which an opening rule confines a stone.

use super::error::MoveError;
use super::point::Point;

/// Where the next stone may go, if the point is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Area {
    /// The whole board.
    Anywhere,
    /// A square in the middle of the board. With a side of 1, that is the centre alone.
    Inside {
        /// The middle point of the square.
        centre: Point,
        /// Its width in points, which is odd.
        side: usize,
    },
    /// All but a square in the middle of the board.
    Outside {
        /// The middle point of the square.
        centre: Point,
        /// Its width in points, which is odd.
        side: usize,
    },
}

impl Area {
    /// Whether a point of the board lies in this area.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        match self {
            Area::Anywhere => true,
            Area::Inside { centre, side } => point.distance(centre) <= side / 2,
            Area::Outside { centre, side } => point.distance(centre) > side / 2,
        }
    }

    /// The error for a stone that misses this area. It says where the stone has to go.
    pub fn refusal(self) -> Option<MoveError> {
        match self {
            Area::Anywhere => None,
            Area::Inside { centre, side: 1 } => Some(MoveError::NotCentre(centre)),
            Area::Inside { side, .. } => Some(MoveError::NotCentral(side)),
            Area::Outside { side, .. } => Some(MoveError::TooCentral(side)),
        }
    }

    #[inline]
    pub(crate) fn check(self, point: Point) -> Result<(), MoveError> {
        if self.contains(point) { Ok(()) } else { self.refusal().map_or(Ok(()), Err) }
    }
}
