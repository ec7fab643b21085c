//! Wins by continuous fours (VCF), by a depth-first search. Each four leaves one reply, or in Caro a few.

use super::tables::Standing;
use super::{NO_HORIZON, Prover, Win};
use crate::board::position::{Candidate, Cell, Family, Fours, Position, Status};

/// Keeps the failures of a quick look apart from those that prove something.
const CHAIN_KEY: u64 = 0x2545_f491_4f6c_dd1d;
/// A quick look plays at most so many fours.
const CHAIN_FOURS: u64 = 36;
/// What a step away from the last four takes off a four's priority.
const DISTANCE_PRIORITY: i32 = 256;

/// Which fours are tried.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    /// A quick look: only fours that build something, each in line with the one before.
    Chain,
    /// All of them, until so many have been played.
    All(u64),
}

impl<P: Position> Prover<'_, '_, P> {
    /// A win within `plies` for the side to move, whose moves are then in `self.fours`.
    pub(super) fn win_by_fours(&mut self, reach: Reach, plies: i32) -> Option<Win> {
        self.fours.clear();
        let (wanted, allowed) = match reach {
            Reach::Chain => (Fours::Building(Cell::NONE), CHAIN_FOURS),
            Reach::All(fours) => (Fours::All, fours),
        };
        self.fours_allowed = allowed;
        self.continue_fours(wanted, Cell::NONE, plies)
    }

    /// The same, made as short as a little more search can make it. `on_win` sees each that is found.
    pub(super) fn short_win_by_fours(
        &mut self,
        reach: Reach,
        plies: i32,
        mut on_win: impl FnMut(&mut Self),
    ) -> Option<Win> {
        let mut win = self.win_by_fours(reach, plies)?;
        on_win(self);
        while let Some(shorter) = self.win_by_fours(Reach::Chain, win.plies - 2) {
            win = shorter;
            on_win(self);
        }
        Some(win)
    }

    /// Whether the latest search for fours ended before it had tried them all.
    pub(super) fn has_given_up_fours(&self) -> bool {
        self.fours_allowed == 0 || self.meter.is_stopped()
    }

    fn continue_fours(&mut self, wanted: Fours, last: Cell, plies: i32) -> Option<Win> {
        let start = self.moves.len();
        match self.position.status() {
            Status::Wins { plies: needed @ ..=1, cell } => {
                return (needed <= plies).then_some(Win { cell, plies: needed });
            }
            _ if plies < 3 => return None,
            Status::Loses { .. } | Status::Drawn => return None,
            // An open four or a four-three. A double three wins too, but not by fours.
            Status::Wins { plies: needed, cell } if needed <= plies && self.may_make_four(cell) => {
                return self.try_four(cell, wanted, plies);
            }
            // The last block made a four. The attack goes on only if our block does too.
            Status::Forced(cell) => {
                return self.may_make_four(cell).then(|| self.try_four(cell, wanted, plies))?;
            }
            Status::Pressed => _ = self.position.list_defences(&mut self.moves),
            Status::Wins { .. } | Status::Open => match P::FAMILY {
                Family::Gravity => _ = self.position.list_moves(&mut self.moves),
                Family::Five | Family::Mnk => self.position.list_fours(&mut self.moves, wanted),
            },
        }
        if self.moves.len() == start {
            return None;
        }
        let salt = if matches!(wanted, Fours::All) { 0 } else { CHAIN_KEY };
        let key = self.position.key() ^ salt;
        let mut win = None;
        if !self.tables.have_fours_failed(key, plies) {
            self.order_fours(start, last);
            win = (start..self.moves.len())
                .find_map(|index| self.try_four(self.moves[index].cell(), wanted, plies));
            if win.is_none() && !self.has_given_up_fours() {
                self.tables.set_fours_failed(key, plies);
            }
        }
        self.moves.truncate(start);
        win
    }

    /// Under gravity, only playing the move shows it.
    fn may_make_four(&self, cell: Cell) -> bool {
        matches!(P::FAMILY, Family::Gravity) || self.position.makes_four(cell)
    }

    /// A sequence that keeps to one part of the board meets fewer orders of the same moves.
    fn order_fours(&mut self, start: usize, last: Cell) {
        let shuffle = self.position.key().wrapping_mul(self.thread);
        for four in &mut self.moves[start..] {
            let cell = four.cell();
            let distance = if last == Cell::NONE { 0 } else { cell.distance(last) as i32 };
            let chance = (shuffle.rotate_left(cell.index() as u32) % 4) as i32;
            *four = Candidate::new(cell, four.priority() - DISTANCE_PRIORITY * (distance + chance));
        }
        self.moves[start..].sort_unstable_by(|one, other| other.cmp(one));
    }

    fn try_four(&mut self, cell: Cell, wanted: Fours, plies: i32) -> Option<Win> {
        if self.has_given_up_fours() {
            return None;
        }
        self.fours_allowed -= 1;
        let next = match wanted {
            Fours::All => Fours::All,
            Fours::Building(_) => Fours::Building(cell),
        };
        let left = if plies == NO_HORIZON { plies } else { plies - 2 };
        let rest = self.after_forcing(cell, |this| {
            this.after_every_block(&mut |this| {
                // Of several blocks, the moves after the last are kept.
                this.fours.clear();
                Some(this.continue_fours(next, cell, left)?.plies)
            })
        })?;
        self.fours.push(cell);
        let win = Win { cell, plies: 1 + rest };
        if self.position.turn() == self.attacker {
            self.note(Standing::Won(win), 0);
        }
        Some(win)
    }

    /// After a four: the most plies to the end, if `go_on` wins after each block. `None` if it was no four.
    #[inline]
    pub(super) fn after_every_block(
        &mut self,
        go_on: &mut impl FnMut(&mut Self) -> Option<i32>,
    ) -> Option<i32> {
        match self.position.status() {
            Status::Loses { .. } => {
                self.fours.clear();
                Some(2)
            }
            Status::Forced(block) => Some(1 + self.after_forcing(block, go_on)?),
            Status::Pressed => {
                let start = self.moves.len();
                self.position.list_defences(&mut self.moves);
                let longest = (start..self.moves.len()).try_fold(2, |longest, index| {
                    let plies = self.after_forcing(self.moves[index].cell(), &mut *go_on)?;
                    Some(longest.max(1 + plies))
                });
                self.moves.truncate(start);
                longest
            }
            Status::Wins { .. } | Status::Drawn | Status::Open => None,
        }
    }
}
