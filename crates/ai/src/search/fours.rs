//! The search for a win by continuous fours (VCF). Each four leaves one reply,
//! or in Caro a few, so whatever it finds is a proof.

use super::searcher::Searcher;
use super::table::{Bound, Entry};
use super::value::{self, BestMove};
use crate::board::position::{Cell, Fours, MAX_PLY, Position, Status};

/// Added to the effort of a search that tries every four, so that it outranks any that does not.
const ALL_FOURS_EFFORT: u64 = 128;

impl<P: Position> Searcher<'_, P> {
    /// A quick look for a win by the promising fours of an open position.
    #[inline]
    pub(super) fn quick_fours(&mut self) -> Option<BestMove> {
        self.attack(Fours::Building(Cell::NONE), self.leaf_fours)
    }

    /// The shortest win by at most `most` fours.
    pub(super) fn shortest_fours(&mut self, most: i32) -> Option<BestMove> {
        (0..=most).find_map(|fours| self.continue_attack(Fours::All, fours))
    }

    fn continue_attack(&mut self, wanted: Fours, left: i32) -> Option<BestMove> {
        match self.position.status() {
            Status::Wins { plies, cell } => {
                Some(BestMove { cell, value: value::win_at(self.ply + plies) })
            }
            Status::Loses { .. } | Status::Drawn => None,
            // The last block made a four. The attack goes on only if our block does too.
            Status::Forced(cell) if left > 0 && self.position.makes_four(cell) => {
                let value = self.play_four(cell, wanted, left)?;
                Some(BestMove { cell, value })
            }
            Status::Forced(_) | Status::Pressed => None,
            Status::Open => self.attack(wanted, left),
        }
    }

    fn attack(&mut self, wanted: Fours, left: i32) -> Option<BestMove> {
        let start = self.moves.len();
        if left > 0 {
            self.position.list_fours(&mut self.moves, wanted);
        }
        if self.moves.len() == start {
            return None;
        }
        let key = self.position.key();
        let tries_all = matches!(wanted, Fours::All);
        let effort = left as u64 + if tries_all { ALL_FOURS_EFFORT } else { 0 };
        // A search of all fours may have been shorter than this one, so it does not stand in for it.
        let is_known = self.failures.covers(key, effort)
            && (tries_all || !self.failures.covers(key, ALL_FOURS_EFFORT));
        let mut win = None;
        if !is_known {
            win = (start..self.moves.len()).find_map(|index| {
                let cell = self.pick(index)?;
                let value = self.play_four(cell, wanted, left)?;
                Some(BestMove { cell, value })
            });
            self.remember_attack(win, key, effort);
        }
        self.moves.truncate(start);
        win
    }

    /// A win goes to the table, and a failure to the thread's cache under `failure_key`.
    #[inline]
    fn remember_attack(&mut self, win: Option<BestMove>, failure_key: u64, effort: u64) {
        if let Some(BestMove { cell, value }) = win {
            let entry = Entry { value, bound: Bound::AtLeast, depth: 0, best: cell };
            self.table.store(self.position.key(), self.ply, entry);
        } else if !self.meter.is_stopped() {
            self.failures.insert(failure_key, effort);
        }
    }

    fn play_four(&mut self, cell: Cell, wanted: Fours, left: i32) -> Option<i32> {
        if self.meter.is_stopped() || self.ply as usize + 2 > MAX_PLY {
            return None;
        }
        let next = match wanted {
            Fours::All => Fours::All,
            Fours::Building(_) => Fours::Building(cell),
        };
        self.after_forcing(cell, |this| match this.position.status() {
            Status::Loses { .. } => Some(value::win_at(this.ply + 2)),
            Status::Forced(block) if !this.meter.is_stopped() => {
                let win = this.after_forcing(block, |this| this.continue_attack(next, left - 1))?;
                Some(win.value)
            }
            Status::Pressed => this.meet_every_block(next, left - 1),
            Status::Forced(_) | Status::Wins { .. } | Status::Drawn | Status::Open => None,
        })
    }

    /// The slowest win over all the blocks of a four, if each loses.
    fn meet_every_block(&mut self, wanted: Fours, left: i32) -> Option<i32> {
        let start = self.moves.len();
        self.position.list_defences(&mut self.moves);
        let mut slowest = value::INFINITE;
        for index in start..self.moves.len() {
            let block = self.moves[index].cell();
            let Some(win) = self.after_forcing(block, |this| this.continue_attack(wanted, left))
            else {
                self.moves.truncate(start);
                return None;
            };
            slowest = slowest.min(win.value);
        }
        self.moves.truncate(start);
        Some(slowest)
    }
}
