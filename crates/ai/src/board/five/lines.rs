//! The stones of every line, packed for pattern look-ups.

use rules::{Rules, Stone};

use super::rule::{Rule, reach};
use crate::board::position::Cell;

/// How the cell index changes along each direction.
pub(super) const STEPS: [isize; 4] = [1, 32, 33, -31];
const LOW_BITS: u64 = 0x5555_5555_5555_5555;
/// Where a [`Window`] has the cell that it is centred on.
const CENTRE: usize = 10;

/// Each line is a ring of 32 cells at two bits each: 0 empty, 1 black, 2 white,
/// 3 off the board. At least six are off the board, and serve both ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Lines([[u64; 64]; 4]);

impl Lines {
    pub(super) fn new(rules: Rules) -> Lines {
        let mut lines = Lines([[u64::MAX; 64]; 4]);
        for point in rules.points() {
            lines.flip(point.into(), 3);
        }
        lines
    }

    /// Places a stone, or lifts it again.
    #[inline]
    pub(super) fn toggle(&mut self, cell: Cell, stone: Stone) {
        self.flip(cell, code(stone));
    }

    pub(super) fn is_empty(&self, cell: Cell) -> bool {
        self.0[0][cell.row()] >> (2 * cell.column()) & 3 == 0
    }

    #[inline]
    pub(super) fn window<const RULE: Rule>(&self, cell: Cell, direction: usize) -> Window<RULE> {
        let (line, place) = locate(cell, direction);
        let cells = self.0[direction][line].rotate_right(2 * (place + 32 - CENTRE) as u32);
        Window { cells, centre: cell, step: STEPS[direction] }
    }

    /// A line, turned so that the cell so many steps from an address comes first.
    #[inline(always)]
    pub(super) fn starting_at(&self, address: Address, steps: isize) -> u64 {
        let line = self.0.as_flattened()[usize::from(address.0) / 32 % 256];
        line.rotate_right(2 * (usize::from(address.0).wrapping_add_signed(steps) % 32) as u32)
    }

    #[inline]
    fn flip(&mut self, cell: Cell, bits: u64) {
        for direction in 0..4 {
            let (line, place) = locate(cell, direction);
            self.0[direction][line] ^= bits << (2 * place);
        }
    }
}

/// The number of the line through a cell, and the cell's place on it.
#[inline]
fn locate(cell: Cell, direction: usize) -> (usize, usize) {
    let column = cell.column();
    let row = cell.row();
    match direction {
        0 => (row, column),
        1 => (column, row),
        2 => (column + 32 - row, column),
        _ => (column + row, column),
    }
}

/// A cell on one of its lines.
///
/// ```text
/// 12        11 10   5 4     0
/// [ direction | line | place ]
/// ```
#[derive(Clone, Copy)]
pub(super) struct Address(pub(super) u16);

impl Address {
    #[inline(always)]
    pub(super) fn of(cell: Cell, direction: usize) -> Address {
        let (line, place) = locate(cell, direction);
        Address((direction << 11 | line << 5 | place) as u16)
    }
}

fn code(stone: Stone) -> u64 {
    stone.index() as u64 + 1
}

/// Where a cell lies in the lines through another.
pub(super) struct Alignment {
    pub(super) direction: usize,
    pub(super) slot: Slot,
}

/// `None` unless `to` is in line with `from`, and at most `reach` away.
#[inline]
pub(super) fn alignment(from: Cell, to: Cell, reach: usize) -> Option<Alignment> {
    let right = to.column() as isize - from.column() as isize;
    let up = to.row() as isize - from.row() as isize;
    let direction = if up == 0 {
        0
    } else if right == 0 {
        1
    } else if right == up {
        2
    } else if right == -up {
        3
    } else {
        return None;
    };
    let steps = if right == 0 { up } else { right };
    if steps.unsigned_abs() > reach {
        return None;
    }
    Some(Alignment { direction, slot: Slot(2 * CENTRE.wrapping_add_signed(steps) as u32) })
}

/// A cell of a [`Window`], as the number of its lower bit.
#[derive(Clone, Copy)]
pub(super) struct Slot(u32);

impl Slot {
    pub(super) const CENTRE: Slot = Slot(2 * CENTRE as u32);
}

/// A stretch of one line around a cell.
#[derive(Clone, Copy)]
pub(super) struct Window<const RULE: Rule> {
    cells: u64,
    centre: Cell,
    step: isize,
}

impl<const RULE: Rule> Window<RULE> {
    const SIDE_BITS: u32 = 2 * reach(RULE) as u32;
    const SIDE_MASK: u64 = (1 << Self::SIDE_BITS) - 1;
    /// The length of the pattern table.
    pub(super) const INDICES: usize = 1 << (2 * Self::SIDE_BITS);

    /// The window as it would be with a stone on an empty slot.
    #[inline]
    pub(super) fn with(self, slot: Slot, stone: Stone) -> Self {
        Window { cells: self.cells | code(stone) << slot.0, ..self }
    }

    /// The empty slots whose patterns depend on the centre.
    #[inline]
    pub(super) fn empty_neighbours(self) -> impl Iterator<Item = Slot> {
        let sides = Self::SIDE_MASK | Self::SIDE_MASK << (Self::SIDE_BITS + 2);
        let near = sides << (Slot::CENTRE.0 - Self::SIDE_BITS);
        let mut empty = !(self.cells | self.cells >> 1) & LOW_BITS & near;
        std::iter::from_fn(move || {
            let slot = (empty != 0).then(|| Slot(empty.trailing_zeros()))?;
            empty &= empty - 1;
            Some(slot)
        })
    }

    #[inline]
    pub(super) fn cell(self, slot: Slot) -> Cell {
        let steps = (slot.0 / 2) as isize - CENTRE as isize;
        Cell::from_index(self.centre.index().wrapping_add_signed(steps * self.step))
    }

    /// Where the pattern table describes this slot.
    #[inline]
    pub(super) fn index(self, slot: Slot) -> usize {
        let cells = self.cells >> (slot.0 - Self::SIDE_BITS);
        (cells & Self::SIDE_MASK | cells >> 2 & Self::SIDE_MASK << Self::SIDE_BITS) as usize
    }
}
