//! What a move changes, and the journal that takes it back.

use super::evaluator::Evaluator;
use super::lines::Window;
use super::rule::{self, Rule};
use super::shape::{Shape, Spot};
use super::{Five, Totals};
use crate::board::position::Cell;

/// The most points that a move changes: its own and five each way in four directions.
const MAX_CHANGES: usize = 41;

#[derive(Clone, Copy)]
pub(super) struct Undo {
    pub(super) totals: Totals,
    pub(super) count: usize,
    changes: [Change; MAX_CHANGES],
}

/// A point as it was.
#[derive(Clone, Copy)]
struct Change {
    spot: Spot,
    threats: [u8; 2],
    cell: Cell,
}

impl Undo {
    pub(super) fn new(totals: Totals) -> Undo {
        let blank = Change { spot: Spot::default(), threats: [0; 2], cell: Cell::NONE };
        Undo { totals, count: 0, changes: [blank; MAX_CHANGES] }
    }
}

impl<const RULE: Rule, E: Evaluator> Five<RULE, E> {
    /// Brings the points around a new stone up to date.
    #[inline(always)]
    pub(super) fn refresh_around(&mut self, cell: Cell) {
        let Five { lines, spots, threats, .. } = self;
        let patterns = &self.patterns[..Window::<RULE>::INDICES];
        // Where both colours have one table, saying so saves a register.
        let worth = if RULE == rule::RENJU { self.worth } else { [self.worth[0]; 2] };
        let undo = &mut self.journal[self.played];
        let mut count = 0;
        // The masks cover both colours' shapes, white's in the upper half.
        let mut change = inlined(
            #[inline(always)]
            |cell: Cell, keep: u32, set: u32| {
                let old = spots[cell.index()];
                undo.changes[count] = Change {
                    spot: old,
                    threats: [threats[0].get(cell), threats[1].get(cell)],
                    cell,
                };
                count += 1;
                let both =
                    (u32::from(old.shapes[0].0) | u32::from(old.shapes[1].0) << 16) & keep | set;
                let shapes = [Shape(both as u16), Shape((both >> 16) as u16)];
                let black = worth[0].of(shapes[0]);
                let white = worth[1].of(shapes[1]);
                let classes = [black.class(), white.class()];
                spots[cell.index()] = Spot { shapes, classes };
                threats[0].set(cell, black.threats());
                threats[1].set(cell, white.threats());
            },
        );
        change(cell, 0, 0);
        for direction in 0..4 {
            let window = lines.window::<RULE>(cell, direction);
            let mask = 0x000f_000f << (4 * direction);
            for slot in window.empty_neighbours() {
                // The product has black's pattern at bit 0 and white's at bit 16.
                let spread = u32::from(patterns[window.index(slot)]) * 0x1001;
                change(window.cell(slot), !mask, spread << (4 * direction) & mask);
            }
        }
        undo.count = count;
    }

    /// Puts back what the latest move changed.
    #[inline]
    pub(super) fn restore(&mut self) {
        let undo = &self.journal[self.played];
        self.totals = undo.totals;
        for change in &undo.changes[..undo.count] {
            self.spots[change.cell.index()] = change.spot;
            self.threats[0].set(change.cell, change.threats[0]);
            self.threats[1].set(change.cell, change.threats[1]);
        }
    }
}

/// A closure can be marked for inlining only as an argument.
#[inline(always)]
fn inlined<F>(closure: F) -> F {
    closure
}
