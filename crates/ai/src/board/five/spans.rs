//! The live spans: five points in line, with stones of one colour only.

use std::array::from_fn;

use rules::{Board, Stone};

use super::lines::{Address, Lines, STEPS};
use crate::board::position::Cell;

/// The bits of a span in its line.
const CELLS: u64 = (1 << (2 * Span::LENGTH)) - 1;
const BLACK_BITS: u64 = 0x155;
/// The most spans through one point.
const MOST_NEW: usize = 4 * Span::LENGTH;

/// The address of its first point, and its cells but for one that has a stone.
///
/// ```text
/// 52       40 39  30 29  20 19  10 9    0
/// [ address  | cell | cell | cell | cell ]
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Span(u64);

const CELL_BITS: usize = Cell::COUNT.ilog2() as usize;
const ADDRESS_SHIFT: usize = (Span::LENGTH - 1) * CELL_BITS;
/// The lowest and the highest bit of each cell.
const LOWEST_BITS: u64 = 1 | 1 << CELL_BITS | 1 << (2 * CELL_BITS) | 1 << (3 * CELL_BITS);
const HIGHEST_BITS: u64 = LOWEST_BITS << (CELL_BITS - 1);

impl Span {
    pub(crate) const LENGTH: usize = 5;

    #[inline(always)]
    pub(crate) fn other_cells(self) -> [Cell; Span::LENGTH - 1] {
        from_fn(|at| Cell::from_index((self.0 >> (at * CELL_BITS)) as usize))
    }

    #[inline(always)]
    pub(super) fn address(self) -> Address {
        Address((self.0 >> ADDRESS_SHIFT) as u16)
    }

    /// Whether an empty cell is one of its own. All four are compared at once.
    #[inline(always)]
    fn has_empty(self, cell: Cell) -> bool {
        let differences = self.0 ^ (cell.index() as u64 * LOWEST_BITS);
        // Taking 1 from a field sets a highest bit that was clear only if some field was zero.
        differences.wrapping_sub(LOWEST_BITS) & !differences & HIGHEST_BITS != 0
    }

    /// The one that starts so many steps before a stone. It means nothing if that leaves the board.
    #[inline(always)]
    fn through(stone: Cell, direction: usize, steps: usize) -> Span {
        let mut bits = (i64::from(Address::of(stone, direction).0) - steps as i64) << ADDRESS_SHIFT;
        for at in 0..Span::LENGTH - 1 {
            let distance = (at + usize::from(at >= steps)) as isize - steps as isize;
            bits +=
                ((stone.index() as isize + distance * STEPS[direction]) as i64) << (at * CELL_BITS);
        }
        Span(bits as u64)
    }
}

/// The lists of each position on the way to this one, end to end for each colour. So an undo needs only the old [`Live`].
#[derive(Clone, Default)]
pub(super) struct Spans([Vec<Span>; 2]);

/// Where a position's lists start and end, by colour.
#[derive(Clone, Copy)]
pub(super) struct Live([[u32; 2]; 2]);

impl Spans {
    pub(super) fn of(board: &Board, lines: &Lines) -> (Spans, Live) {
        let mut spans = Spans::default();
        for (point, stone) in board.stones() {
            let foreign_bits = !(BLACK_BITS << stone.index());
            for direction in 0..4 {
                for steps in 0..Span::LENGTH {
                    let address = Address::of(point.into(), direction);
                    let cells = lines.starting_at(address, -(steps as isize)) & CELLS;
                    let is_first_stone = cells.trailing_zeros() as usize / 2 == steps;
                    if is_first_stone && cells & foreign_bits == 0 {
                        spans.0[stone.index()].push(Span::through(point.into(), direction, steps));
                    }
                }
            }
        }
        let live = Live(spans.0.each_ref().map(|list| [0, list.len() as u32]));
        (spans, live)
    }

    pub(super) fn lists(&self, Live(live): Live) -> [&[Span]; 2] {
        [0, 1].map(|colour| &self.0[colour][live[colour][0] as usize..live[colour][1] as usize])
    }

    /// The lists after a move that `lines` does not have yet. It has no branch that depends on the position.
    pub(super) fn after(
        &mut self,
        Live(mut live): Live,
        lines: &Lines,
        cell: Cell,
        stone: Stone,
    ) -> Live {
        let [_, own_end] = &mut live[stone.index()];
        let (_, room) = self.split(stone, *own_end as usize, MOST_NEW);
        let mut count = 0;
        for direction in 0..4 {
            let line = lines.starting_at(Address::of(cell, direction), 1 - Span::LENGTH as isize);
            for steps in 0..Span::LENGTH {
                room[count] = Span::through(cell, direction, steps);
                count += usize::from(line >> (2 * (Span::LENGTH - 1 - steps)) & CELLS == 0);
            }
        }
        *own_end += count as u32;

        let [start, end] = live[stone.opponent().index()].map(|index| index as usize);
        let (earlier, room) = self.split(stone.opponent(), end, end - start);
        let mut count = 0;
        for &span in &earlier[start..] {
            room[count] = span;
            count += usize::from(!span.has_empty(cell));
        }
        live[stone.opponent().index()] = [end as u32, (end + count) as u32];
        Live(live)
    }

    /// A colour's spans up to `end`, and room for so many more.
    #[inline(always)]
    fn split(&mut self, stone: Stone, end: usize, room: usize) -> (&[Span], &mut [Span]) {
        let spans = &mut self.0[stone.index()];
        if spans.len() < end + room {
            spans.resize(2 * (end + room), Span::default());
        }
        let (earlier, later) = spans.split_at_mut(end);
        (earlier, &mut later[..room])
    }
}
