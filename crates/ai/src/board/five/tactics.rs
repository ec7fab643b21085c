//! What the threats on the board prove, and which replies they leave.

use rules::Stone;

use super::Five;
use super::evaluator::Evaluator;
use super::lines::{self, Slot};
use super::pattern::Pattern;
use super::rule::{self, Rule};
use super::shape::{Shape, threat};
use crate::board::position::{Candidate, Cell, Status, retain_from};

/// A move that makes a four and an open three.
struct FourThree {
    cell: Cell,
    /// The reply that the four forces.
    block: Cell,
}

impl<const RULE: Rule, E: Evaluator> Five<RULE, E> {
    #[inline]
    pub(super) fn read_threats(&self) -> Status {
        let us = self.turn;
        let them = self.turn.opponent();
        if self.totals.passes >= 2 {
            return Status::Drawn;
        }
        // Where the rules have no pass, black made that one in place of a foul.
        if rule::has_fouls(RULE, them) && self.totals.passes == 1 && !self.rules.has_passes() {
            return Status::Wins { plies: 0, cell: Cell::NONE };
        }
        if let Some(cell) = self.find(us, threat::FIVE) {
            return Status::Wins { plies: 1, cell };
        }
        if self.has(them, threat::FIVE) {
            let mut fives = self.cells(them, threat::FIVE);
            let cell = fives.next().unwrap_or(Cell::NONE);
            return if rule::is_caro(RULE) {
                let mut blocks = self.five_stoppers(cell);
                match (blocks.next(), blocks.next()) {
                    (None, _) => Status::Loses { cell },
                    (Some(block), None) => Status::Forced(block),
                    (Some(_), Some(_)) => Status::Pressed,
                }
            } else if fives.next().is_some() || self.is_forbidden(cell) {
                Status::Loses { cell }
            } else {
                Status::Forced(cell)
            };
        }
        if let Some(cell) = self.find(us, threat::OPEN_FOUR) {
            return Status::Wins { plies: 3, cell };
        }
        if let Some(FourThree { cell, .. }) = self.winning_four_three(us) {
            return Status::Wins { plies: 5, cell };
        }
        // One stone cannot stop both threes, and only a four would gain the time for two.
        if !self.has(them, threat::FOUR)
            && !rule::has_fouls(RULE, us)
            && let Some(cell) = self.find(us, threat::DOUBLE_THREE)
        {
            return Status::Wins { plies: 5, cell };
        }
        if self.empty_count == 0 { Status::Drawn } else { Status::Open }
    }

    /// Under a threat, appends every reply that might meet it, and returns the
    /// number of plies within which the others lose.
    #[inline]
    pub(super) fn list_replies_to_threat(&self, list: &mut Vec<Candidate>) -> Option<i32> {
        let them = self.turn.opponent();
        if rule::is_caro(RULE)
            && let Some(five) = self.find(them, threat::FIVE)
        {
            list.extend(self.five_stoppers(five).map(Candidate::unranked));
            return Some(2);
        }
        let start = list.len();
        let plies = if let Some(first) = self.find(them, threat::OPEN_FOUR) {
            self.list_spoilers(list, first, threat::OPEN_FOUR);
            for other in self.cells(them, threat::OPEN_FOUR).skip(1) {
                retain_from(list, start, |cell| self.spoils(cell, other, threat::OPEN_FOUR));
            }
            if list.len() == start {
                // Nothing stops them all, but a player still blocks one.
                list.push(Candidate::unranked(first));
            }
            4
        } else {
            let FourThree { cell, block } = self.winning_four_three(them)?;
            self.list_spoilers(list, cell, threat::FOUR_THREE);
            self.list_counter_preparations(list, start, block);
            6
        };
        retain_from(list, start, |cell| !self.has_at(cell, self.turn, threat::FOUR));
        if self.has(self.turn, threat::FOUR) {
            list.extend(self.cells(self.turn, threat::FOUR).map(Candidate::unranked));
        }
        Some(plies)
    }

    /// In Caro: the moves after which the opponent has no five, given one point where it has.
    fn five_stoppers(&self, five: Cell) -> impl Iterator<Item = Cell> {
        let them = self.turn.opponent();
        let directions =
            (0..4).filter(move |&way| self.shape(five, them).along(way) == Pattern::Five as u8);
        let windows = directions.map(move |direction| self.lines.window::<RULE>(five, direction));
        let near =
            windows.flat_map(|window| window.empty_neighbours().map(move |slot| window.cell(slot)));
        let stops_all = move |&cell: &Cell| {
            self.cells(them, threat::FIVE).all(|other| self.spoils(cell, other, threat::FIVE))
        };
        std::iter::once(five).chain(near).filter(stops_all)
    }

    #[inline]
    fn find(&self, stone: Stone, threat: u8) -> Option<Cell> {
        if self.has(stone, threat) { self.cells(stone, threat).next() } else { None }
    }

    /// A four-three whose block makes no four.
    #[inline]
    fn winning_four_three(&self, attacker: Stone) -> Option<FourThree> {
        // In Caro the four has more than one block, and the search must try them.
        if rule::is_caro(RULE) || !self.has(attacker, threat::FOUR_THREE) {
            return None;
        }
        self.cells(attacker, threat::FOUR_THREE)
            .filter(|&cell| !rule::has_fouls(RULE, attacker) || self.has_sound_three(cell))
            .filter_map(|cell| Some(FourThree { cell, block: self.block_of(cell, attacker)? }))
            .find(|found| !self.has_at(found.block, attacker.opponent(), threat::FOUR))
    }

    /// The point that would complete the four made at `cell`.
    fn block_of(&self, cell: Cell, attacker: Stone) -> Option<Cell> {
        let shape = self.shape(cell, attacker);
        let direction = (0..4).find(|&way| shape.along(way) == Pattern::ClosedFour as u8)?;
        let window = self.lines.window(cell, direction).with(Slot::CENTRE, attacker);
        let mut empty = window.empty_neighbours();
        let slot =
            empty.find(|&slot| self.pattern(window, slot, attacker) == Pattern::Five as u8)?;
        Some(window.cell(slot))
    }

    /// Appends the moves after which the opponent no longer has `threat` at `target`.
    fn list_spoilers(&self, list: &mut Vec<Candidate>, target: Cell, threat: u8) {
        list.push(Candidate::unranked(target));
        let shape = self.shape(target, self.turn.opponent());
        for direction in (0..4).filter(|&way| shape.along(way) >= Pattern::BrokenThree as u8) {
            let window = self.lines.window::<RULE>(target, direction);
            for slot in window.empty_neighbours() {
                if !self.survives(target, direction, slot, threat) {
                    list.push(Candidate::unranked(window.cell(slot)));
                }
            }
        }
    }

    fn spoils(&self, cell: Cell, target: Cell, threat: u8) -> bool {
        cell == target
            || lines::alignment(target, cell, if rule::is_caro(RULE) { 5 } else { 4 })
                .is_some_and(|at| !self.survives(target, at.direction, at.slot, threat))
    }

    /// Whether the opponent keeps `threat` at `target` after our stone on a neighbouring slot.
    fn survives(&self, target: Cell, direction: usize, slot: Slot, threat: u8) -> bool {
        let them = self.turn.opponent();
        let window = self.lines.window(target, direction).with(slot, self.turn);
        let pattern = self.pattern(window, Slot::CENTRE, them);
        let shape: Shape = self.shape(target, them).with(direction, pattern);
        self.worth[them.index()].of(shape).threats() & threat != 0
    }

    /// Appends the moves after which our forced block at `block` would itself make a four.
    fn list_counter_preparations(&self, list: &mut Vec<Candidate>, start: usize, block: Cell) {
        let shape = self.shape(block, self.turn);
        for direction in (0..4).filter(|&way| shape.along(way) >= Pattern::ClosedThree as u8) {
            let window = self.lines.window(block, direction);
            for slot in window.empty_neighbours() {
                let pattern = self.pattern(window.with(slot, self.turn), Slot::CENTRE, self.turn);
                let candidate = Candidate::unranked(window.cell(slot));
                if pattern >= Pattern::ClosedFour as u8 && !list[start..].contains(&candidate) {
                    list.push(candidate);
                }
            }
        }
    }
}
