//! What a move changes, and the journal that takes it back.

use super::class::Classes;
use super::evaluator::Evaluator;
use super::lines::Window;
use super::rule::{self, Rule};
use super::shape::Shape;
use super::{Five, Totals};
use crate::board::position::Cell;

use crate::runtime::arch::Simd;

/// The most points that a move changes: its own and five each way in four directions.
const MAX_CHANGES: usize = 41;

/// A browser's compiler runs out of registers if one loop updates both the points and the evaluator.
const TELLS_AFTERWARDS: bool = cfg!(target_family = "wasm");

/// A point for each colour. An occupied one is dead for both.
#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
pub(super) struct Spot {
    pub(super) shapes: [Shape; 2],
    pub(super) classes: Classes,
}

#[derive(Clone, Copy)]
pub(super) struct Undo<A> {
    pub(super) totals: Totals<A>,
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

impl<A> Undo<A> {
    pub(super) fn new(totals: Totals<A>) -> Undo<A> {
        let blank = Change { spot: Spot::default(), threats: [0; 2], cell: Cell::NONE };
        Undo { totals, count: 0, changes: [blank; MAX_CHANGES] }
    }
}

impl<const RULE: Rule, E: Evaluator> Five<RULE, E> {
    /// Brings the points around a new stone up to date, and tells the evaluator if it is watching.
    #[inline(always)]
    pub(super) fn refresh_around<const IS_WATCHED: bool>(&mut self, simd: impl Simd, cell: Cell) {
        let Five { lines, spots, threats, .. } = self;
        let evaluator = self.evaluator;
        let patterns = &self.patterns[..Window::<RULE>::INDICES];
        // Where both colours have one table, saying so saves a register.
        let worth = if RULE == rule::RENJU { self.worth } else { [self.worth[0]; 2] };
        let undo = &mut self.journal[self.played];
        let mut accumulator = self.totals.accumulator;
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
                if IS_WATCHED && !TELLS_AFTERWARDS {
                    evaluator.change_point(simd, &mut accumulator, old.classes, classes);
                }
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
        if IS_WATCHED && TELLS_AFTERWARDS {
            for Change { spot: old, cell, .. } in &undo.changes[..count] {
                let classes = spots[cell.index()].classes;
                evaluator.change_point(simd, &mut accumulator, old.classes, classes);
            }
        }
        undo.count = count;
        self.totals.accumulator = accumulator;
    }

    /// Puts back what the latest move changed.
    #[inline]
    pub(super) fn restore(&mut self) {
        let undo = &self.journal[self.played];
        self.totals.copy_from(&undo.totals);
        for change in &undo.changes[..undo.count] {
            self.spots[change.cell.index()] = change.spot;
            self.threats[0].set(change.cell, change.threats[0]);
            self.threats[1].set(change.cell, change.threats[1]);
        }
    }
}

/// A closure can be marked for inlining only as an argument, and only inlined does it get its caller's instruction set.
#[inline(always)]
fn inlined<F>(closure: F) -> F {
    closure
}
