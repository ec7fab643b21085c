//! Keeps the solver's threads from repeating each other's work.

use arrayvec::ArrayVec;

use super::table::{Slot, Table};
use crate::runtime::busy::Busy;

/// How many nodes a thread searches between looks at the positions above it.
const LOOK_EVERY: u64 = 128;

/// One thread's open questions, so that it can drop those that another has answered.
pub(super) struct Teammate<'a> {
    busy: &'a Busy,
    /// From the root down. A board has fewer than 128 cells.
    path: ArrayVec<Question, 128>,
    /// The highest question on the path that is known to be settled.
    settled: Option<Answer>,
    next_look: u64,
}

/// Is the value of the position in this slot at least beta?
#[derive(Clone, Copy)]
struct Question {
    slot: Slot,
    beta: i32,
}

#[derive(Clone, Copy)]
struct Answer {
    /// The question's place on the path.
    place: usize,
    bound: i32,
}

impl<'a> Teammate<'a> {
    pub(super) fn new(busy: &'a Busy) -> Teammate<'a> {
        Teammate { busy, path: ArrayVec::new(), settled: None, next_look: 0 }
    }

    #[inline(always)]
    pub(super) fn enter(&mut self, slot: Slot, beta: i32) -> &'a Busy {
        self.path.push(Question { slot, beta });
        self.busy
    }

    /// Whether some question on the path is known to have been answered.
    #[inline(always)]
    pub(super) fn is_overtaken(&mut self, table: &Table, nodes: u64) -> bool {
        if self.settled.is_none() && nodes >= self.next_look {
            self.next_look = nodes + LOOK_EVERY;
            self.settled =
                self.path.iter().enumerate().find_map(|(place, &Question { slot, beta })| {
                    let range = table.probe(slot).range();
                    let bound = if range.least >= beta { range.least } else { range.most };
                    (range.least >= beta || range.most < beta).then_some(Answer { place, bound })
                });
        }
        self.settled.is_some()
    }

    /// Ends the last question. If it was overtaken, gives the settled position's
    /// bound, which callers below that position ignore.
    #[inline(always)]
    pub(super) fn leave(&mut self) -> Option<i32> {
        self.path.pop();
        let Answer { place, bound } = self.settled?;
        if place == self.path.len() {
            self.settled = None;
        }
        Some(bound)
    }
}
