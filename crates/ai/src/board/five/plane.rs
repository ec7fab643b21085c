//! A byte of threat bits for each cell, read sixteen at a time.

use rules::Rules;

use crate::board::position::Cell;
use crate::runtime::arch::{bytes_with_any, or_bytes};

const LANES: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Plane([u8; Cell::COUNT]);

/// The part of a plane that a board uses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    rows: usize,
    is_wide: bool,
}

impl From<Rules> for Extent {
    fn from(rules: Rules) -> Extent {
        Extent { rows: rules.height(), is_wide: rules.width() > LANES }
    }
}

impl Plane {
    pub(super) const EMPTY: Plane = Plane([0; Cell::COUNT]);

    pub(super) fn get(&self, cell: Cell) -> u8 {
        self.0[cell.index()]
    }

    pub(super) fn set(&mut self, cell: Cell, bits: u8) {
        self.0[cell.index()] = bits;
    }

    /// Every bit that some cell has.
    #[inline]
    pub(super) fn union(&self, extent: Extent) -> u8 {
        let mut lanes = [0; LANES];
        for row in 0..extent.rows {
            let [left, right] = self.row(row);
            lanes = or_bytes(lanes, or_bytes(left, right));
        }
        let [low, high]: [u64; 2] = bytemuck::cast(lanes);
        let mut bits = low | high;
        bits |= bits >> 32;
        bits |= bits >> 16;
        bits |= bits >> 8;
        bits as u8
    }

    /// The cells that have any of `bits`.
    #[inline]
    pub(super) fn cells(&self, bits: u8, extent: Extent) -> Cells<impl Fn(usize) -> u32> {
        Cells::new(extent, move |row| self.columns(row, bits, extent))
    }

    /// The cells that have any of `bits` in either plane.
    #[inline]
    pub(super) fn cells_of_both(
        planes: &[Plane; 2],
        bits: u8,
        extent: Extent,
    ) -> Cells<impl Fn(usize) -> u32> {
        Cells::new(extent, move |row| {
            planes[0].columns(row, bits, extent) | planes[1].columns(row, bits, extent)
        })
    }

    #[inline]
    fn columns(&self, row: usize, bits: u8, extent: Extent) -> u32 {
        let [left, right] = self.row(row);
        let beyond = if extent.is_wide { bytes_with_any(right, bits) << LANES } else { 0 };
        bytes_with_any(left, bits) | beyond
    }

    #[inline]
    fn row(&self, row: usize) -> [[u8; LANES]; 2] {
        bytemuck::cast(self.0.as_chunks::<{ Cell::STRIDE }>().0[row % Cell::STRIDE])
    }
}

/// Walks the set bits of one mask for each row.
pub(super) struct Cells<F> {
    columns_of: F,
    row: usize,
    columns: u32,
}

impl<F> Cells<F> {
    fn new(extent: Extent, columns_of: F) -> Cells<F> {
        Cells { columns_of, row: extent.rows, columns: 0 }
    }
}

impl<F: Fn(usize) -> u32> Iterator for Cells<F> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.columns == 0 {
            self.row = self.row.checked_sub(1)?;
            self.columns = (self.columns_of)(self.row);
        }
        let column = self.columns.trailing_zeros() as usize;
        self.columns &= self.columns - 1;
        Some(Cell::new(column, self.row))
    }
}
