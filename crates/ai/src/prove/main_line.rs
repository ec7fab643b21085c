//! The line of a win against the most stubborn defence, as far as the tables have it.

use super::tables::Standing;
use super::{Prover, Win};
use crate::board::position::{Cell, Position, Status};

impl<P: Position> Prover<'_, '_, P> {
    /// Each move that the board cannot tell by itself, and each block, with the plies from before it to the end.
    pub(crate) fn main_line(&mut self) -> Vec<Win> {
        let mut line: Vec<Win> = Vec::new();
        while let Some(next) = self.next_in_line(line.last()) {
            self.position.play_forcing(next.cell);
            line.push(next);
        }
        line.iter().rev().for_each(|win| self.position.undo(win.cell));
        line
    }

    fn next_in_line(&self, last: Option<&Win>) -> Option<Win> {
        let status = self.position.status();
        if matches!(status, Status::Wins { .. } | Status::Loses { .. } | Status::Drawn) {
            return None;
        }
        let stored = self.tables.standing(self.position.key()).and_then(Standing::win);
        let stored = stored.filter(|win| win.cell != Cell::NONE);
        if stored.is_some() || self.position.turn() == self.attacker {
            return stored;
        }
        // The search for fours stores no blocks.
        let mut blocks = Vec::new();
        self.position.list_natural(&mut blocks);
        Some(Win { cell: blocks.into_iter().max()?.cell(), plies: last?.plies - 1 })
    }
}
