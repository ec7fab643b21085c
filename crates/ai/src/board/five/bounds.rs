//! The smallest rectangle around some cells.

use std::ops::RangeInclusive;

use rules::Rules;

use crate::board::position::Cell;

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// The column and the row.
    least: [u8; 2],
    most: [u8; 2],
}

impl Bounds {
    pub(super) const EMPTY: Bounds = Bounds { least: [u8::MAX; 2], most: [0; 2] };

    #[inline]
    pub(super) fn with(self, cell: Cell) -> Bounds {
        let place = [cell.column() as u8, cell.row() as u8];
        Bounds {
            least: [0, 1].map(|axis| self.least[axis].min(place[axis])),
            most: [0, 1].map(|axis| self.most[axis].max(place[axis])),
        }
    }

    /// Its columns and rows with a margin, as far as the board goes.
    #[inline(always)]
    pub(super) fn widened(self, margin: usize, rules: Rules) -> [RangeInclusive<usize>; 2] {
        let range = |axis: usize, length: usize| {
            usize::from(self.least[axis]).saturating_sub(margin)
                ..=(usize::from(self.most[axis]) + margin).min(length - 1)
        };
        [range(0, rules.width()), range(1, rules.height())]
    }
}
