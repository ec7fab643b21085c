//! The threat-space search, for a win by fours and threes (VCT). The attacker plays
//! only threats and the defender tries every defence, so whatever it finds is a proof.

use super::params;
use super::searcher::Searcher;
use super::table::{Bound, Entry};
use super::tuning::Tuned;
use super::value::{self, BestMove, INFINITE};
use crate::board::position::{Cell, MAX_PLY, Omitted, Position, Status};

/// Keeps failures apart from those of the search for fours, in the cache that both use.
const THREAT_KEY: u64 = 0x2545_f491_4f6c_dd1d;

impl<P: Position> Searcher<'_, P> {
    /// A win that needs at most `left` threats before the last fours.
    pub(super) fn win_by_threats(&mut self, left: i32) -> Option<BestMove> {
        if self.meter.is_stopped() || self.ply as usize + 2 > MAX_PLY {
            return None;
        }
        match self.position.status() {
            Status::Wins { plies, cell } => {
                return Some(BestMove { cell, value: value::win_at(self.ply + plies) });
            }
            Status::Loses { .. } | Status::Drawn | Status::Pressed => return None,
            // The defender made a four. After the block, our last threat may still stand.
            Status::Forced(cell) => return self.threaten(cell, left),
            Status::Open => {}
        }
        let key = self.position.key();
        let is_win = |entry: &Entry| {
            entry.is_proof() && value::is_win(entry.value) && entry.best != Cell::NONE
        };
        if let Some(entry) = self.table.probe(key, self.ply).filter(is_win) {
            return Some(BestMove { cell: entry.best, value: entry.value });
        }
        if self.failures.covers(key ^ THREAT_KEY, left as u64) {
            return None;
        }
        let win = self.quick_fours().or_else(|| self.try_threats(left));
        self.remember_attack(win, key ^ THREAT_KEY, left as u64);
        win
    }

    fn try_threats(&mut self, left: i32) -> Option<BestMove> {
        let start = self.moves.len();
        if left > 0 {
            self.position.list_threats(&mut self.moves);
        }
        let end = self.moves.len().min(start + params::threat_quota(left));
        let win = (start..end).find_map(|index| {
            let cell = self.pick(index)?;
            self.threaten(cell, left - 1)
        });
        self.moves.truncate(start);
        win
    }

    /// The win that starts with this move, if it has one with `left` more threats.
    fn threaten(&mut self, cell: Cell, left: i32) -> Option<BestMove> {
        let value = self.after(cell, |this| this.meet_every_defence(left))?;
        Some(BestMove { cell, value })
    }

    /// With the defender to move: the attacker's slowest win, if every reply loses.
    fn meet_every_defence(&mut self, left: i32) -> Option<i32> {
        match self.position.status() {
            Status::Wins { .. } | Status::Drawn => return None,
            Status::Loses { .. } => return Some(value::win_at(self.ply + 2)),
            Status::Forced(cell) => {
                let win = self.after(cell, |this| this.win_by_threats(left))?;
                return Some(win.value);
            }
            Status::Open | Status::Pressed => {}
        }
        let start = self.moves.len();
        let against_unlisted = self.list_defences()?;
        let stubborn = self.most_stubborn_defence(start, left);
        self.moves.truncate(start);
        let stubborn = stubborn?;
        let slowest = stubborn.value.min(against_unlisted);
        if slowest == INFINITE {
            return None;
        }
        let entry = Entry { value: -slowest, bound: Bound::AtMost, depth: 0, best: stubborn.cell };
        self.table.store(self.position.key(), self.ply, entry);
        Some(slowest)
    }

    /// Of the moves from `start` on, the one that loses last, with the attacker's value. `None` if one holds.
    fn most_stubborn_defence(&mut self, start: usize, left: i32) -> Option<BestMove> {
        let mut stubborn = BestMove { cell: Cell::NONE, value: INFINITE };
        for index in start..self.moves.len() {
            let cell = self.pick(index)?;
            let win = self.after(cell, |this| this.win_by_threats(left))?;
            if win.value < stubborn.value {
                stubborn = BestMove { cell, value: win.value };
            }
        }
        Some(stubborn)
    }

    /// Appends the replies that may meet a threat, and returns the value of the win
    /// against any other. It is `None` if there is no threat.
    fn list_defences(&mut self) -> Option<i32> {
        let start = self.moves.len();
        if let Omitted::Losing { plies } = self.position.list_moves(&mut self.moves) {
            return Some(value::win_at(self.ply + plies));
        }
        self.moves.truncate(start);
        // A board that cannot tell has a threat if fours would win after a pass. Then every move may defend.
        if P::TUNING.lists_defences
            || self.after(Cell::PASS, |this| this.win_by_threats(0)).is_none()
        {
            return None;
        }
        self.position.list_legal(&mut self.moves);
        Some(INFINITE)
    }
}
