//! The search for a win by continuous fours (VCF). Each four leaves one reply,
//! or in Caro a few, so whatever it finds is a proof.

use super::searcher::Searcher;
use super::table::{Bound, Entry};
use super::value;
use crate::board::position::{Cell, Fours, MAX_PLY, Position, Status};

/// Positions where fours led nowhere. The same fours in another order reach
/// them again and again, so each thread keeps a small cache of its own.
pub(super) struct Failures(Box<[u64]>);

impl Failures {
    const SLOTS: usize = 1 << 13;
    /// The low bits of a slot hold how hard the position was searched.
    const EFFORT: u64 = 0xff;

    pub(super) fn new() -> Failures {
        Failures(vec![0; Failures::SLOTS].into())
    }

    pub(super) fn covers(&self, key: u64, effort: u64) -> bool {
        let slot = self.0[Failures::index(key)];
        (slot ^ key) & !Failures::EFFORT == 0 && slot & Failures::EFFORT >= effort
    }

    pub(super) fn insert(&mut self, key: u64, effort: u64) {
        self.0[Failures::index(key)] = key & !Failures::EFFORT | effort;
    }

    fn index(key: u64) -> usize {
        key as usize % Failures::SLOTS
    }
}

impl<P: Position> Searcher<'_, P> {
    /// A quick look at the promising fours of an open position.
    #[inline]
    pub(super) fn leaf_fours(&mut self) -> Option<i32> {
        Some(self.quick_fours()?.0)
    }

    /// The same, with the first move.
    #[inline]
    pub(super) fn quick_fours(&mut self) -> Option<(i32, Cell)> {
        self.attack(Fours::Building(Cell::NONE), self.leaf_fours)
    }

    /// The shortest win by at most `most` fours, and its first move.
    pub(super) fn shortest_fours(&mut self, most: i32) -> Option<(i32, Cell)> {
        (0..=most).find_map(|fours| self.continue_attack(Fours::All, fours))
    }

    fn continue_attack(&mut self, wanted: Fours, left: i32) -> Option<(i32, Cell)> {
        match self.position.status() {
            Status::Wins { plies, cell } => Some((value::win_at(self.ply + plies), cell)),
            Status::Loses { .. } | Status::Drawn => None,
            // The last block made a four. The attack goes on only if our block does too.
            Status::Forced(cell) if left > 0 && self.position.makes_four(cell) => {
                Some((self.play_four(cell, wanted, left)?, cell))
            }
            Status::Forced(_) | Status::Pressed => None,
            Status::Open => self.attack(wanted, left),
        }
    }

    fn attack(&mut self, wanted: Fours, left: i32) -> Option<(i32, Cell)> {
        let start = self.moves.len();
        if left > 0 {
            self.position.list_fours(&mut self.moves, wanted);
        }
        if self.moves.len() == start {
            return None;
        }
        let key = self.position.key();
        let effort = left as u64 + if matches!(wanted, Fours::All) { 128 } else { 0 };
        let is_known = self.failed_fours.covers(key, effort)
            && (matches!(wanted, Fours::All) || !self.failed_fours.covers(key, 128));
        let mut win = None;
        if !is_known {
            win = (start..self.moves.len()).find_map(|index| {
                let cell = self.pick(index)?;
                Some((self.play_four(cell, wanted, left)?, cell))
            });
            match win {
                Some((value, best)) => {
                    let entry = Entry { value, bound: Bound::AtLeast, depth: 0, best };
                    self.table.store(key, self.ply, entry);
                }
                None if !self.meter.is_stopped() => self.failed_fours.insert(key, effort),
                None => {}
            }
        }
        self.moves.truncate(start);
        win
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
                this.after_forcing(block, |this| Some(this.continue_attack(next, left - 1)?.0))
            }
            Status::Pressed => this.meet_every_block(next, left - 1),
            _ => None,
        })
    }

    /// The slowest win over all the blocks of a four, if each loses.
    fn meet_every_block(&mut self, wanted: Fours, left: i32) -> Option<i32> {
        let start = self.moves.len();
        self.position.list_moves(&mut self.moves);
        let slowest = (start..self.moves.len()).try_fold(value::INFINITE, |slowest, index| {
            let block = self.moves[index].cell();
            Some(
                slowest
                    .min(self.after_forcing(block, |this| this.continue_attack(wanted, left))?.0),
            )
        });
        self.moves.truncate(start);
        slowest
    }
}
