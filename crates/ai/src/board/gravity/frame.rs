//! Where a board's cells lie in a bit set: column by column from the bottom,
//! with a spare bit above each so that no line wraps round.

use rules::{Direction, Point, Rules, Variant};

use super::bits::Bits;
use crate::board::position::Cell;

pub(super) struct Frame<B> {
    pub(super) cells: B,
    pub(super) bottom: B,
    /// The cells with an even number of cells from them to the top, themselves included.
    pub(super) even_from_top: B,
    /// By bit.
    places: Vec<Place>,
    stride: u32,
    connect: usize,
    is_exact: bool,
}

#[derive(Clone, Copy)]
struct Place {
    cell: Cell,
    /// How useful a disc there is.
    usefulness: i32,
}

impl<B: Bits> Frame<B> {
    pub(super) fn new(rules: Rules) -> Frame<B> {
        let mut frame = Frame {
            cells: B::NONE,
            bottom: B::NONE,
            even_from_top: B::NONE,
            places: vec![
                Place { cell: Cell::NONE, usefulness: 0 };
                rules.width() * (rules.height() + 1)
            ],
            stride: rules.height() as u32 + 1,
            connect: rules.connect(),
            is_exact: rules.variant() == Variant::Exact,
        };
        for point in rules.points() {
            let index = frame.index(point.into());
            let bit_if = |holds: bool| if holds { B::single(index) } else { B::NONE };
            frame.cells = frame.cells | bit_if(true);
            frame.bottom = frame.bottom | bit_if(point.row() == 0);
            frame.even_from_top =
                frame.even_from_top | bit_if((rules.height() - point.row()).is_multiple_of(2));
            frame.places[index as usize] =
                Place { cell: point.into(), usefulness: usefulness(rules, point) };
        }
        frame
    }

    pub(super) fn holds(&self, cell: Cell) -> bool {
        self.places.get(self.index(cell) as usize).is_some_and(|place| place.cell == cell)
            && cell != Cell::NONE
    }

    pub(super) fn index(&self, cell: Cell) -> u32 {
        cell.column() as u32 * self.stride + cell.row() as u32
    }

    pub(super) fn cell(&self, index: u32) -> Cell {
        self.places[index as usize].cell
    }

    pub(super) fn usefulness(&self, index: u32) -> i32 {
        self.places[index as usize].usefulness
    }

    /// The cells, taken or not, where one more of `discs` would win.
    #[inline]
    pub(super) fn completions(&self, discs: B) -> B {
        let mut found = B::NONE;
        for step in self.steps() {
            found = found
                | if self.connect == 4 && !self.is_exact {
                    completions_of_four(discs, step)
                } else {
                    self.completions_along(discs, step)
                };
        }
        found & self.cells
    }

    /// Whether some k of `cells` lie in a row.
    pub(super) fn has_room(&self, cells: B) -> bool {
        self.steps().into_iter().any(|step| {
            let mut run_ends = cells;
            for _ in 1..self.connect {
                run_ends = run_ends << step & cells;
            }
            run_ends.any()
        })
    }

    fn steps(&self) -> [u32; 4] {
        [1, self.stride - 1, self.stride, self.stride + 1]
    }

    fn completions_along(&self, discs: B, step: u32) -> B {
        // Entry n has the cells with at least n discs next to them on that side.
        let mut behind = [!B::NONE; Rules::MAX_SIDE + 1];
        let mut ahead = behind;
        for length in 1..=self.connect {
            behind[length] = (behind[length - 1] & discs) << step;
            ahead[length] = (ahead[length - 1] & discs) >> step;
        }
        let mut found = B::NONE;
        for before in 0..self.connect {
            let after = self.connect - 1 - before;
            let too_long =
                if self.is_exact { behind[before + 1] | ahead[after + 1] } else { B::NONE };
            found = found | behind[before] & ahead[after] & !too_long;
        }
        found
    }
}

#[inline(always)]
pub(crate) fn completions_of_four<B: Bits>(discs: B, step: u32) -> B {
    let one_behind = discs << step;
    let one_ahead = discs >> step;
    let two_behind = (one_behind & discs) << step;
    let two_ahead = (one_ahead & discs) >> step;
    (two_behind & discs) << step
        | two_behind & one_ahead
        | one_behind & two_ahead
        | (two_ahead & discs) >> step
}

/// The number of possible lines through a point, leaning towards the low centre,
/// which tells points apart on boards where most have the same number.
fn usefulness(rules: Rules, point: Point) -> i32 {
    let off_centre = (2 * point.column() + 1).abs_diff(rules.width()) / 2;
    4 * lines_through(rules, point) as i32 - off_centre as i32 - point.row() as i32
}

pub(crate) fn lines_through(rules: Rules, point: Point) -> usize {
    let along = |direction: Direction| {
        let room =
            |forwards| rules.ray(point, direction, forwards).take(rules.connect() - 1).count();
        (room(true) + room(false) + 2).saturating_sub(rules.connect())
    };
    Direction::ALL.into_iter().map(along).sum()
}
