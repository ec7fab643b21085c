//! The prover's part in an analysis: it looks for a win, and leaves its line in the table.

use super::searcher::Searcher;
use super::table::{Bound, Entry};
use super::value::{self, BestMove};
use crate::Method;
use crate::board::position::Position;
use crate::prove::{Knowledge, Prover, Tables, Win};

impl<P: Position> Searcher<'_, P> {
    /// Goes on with the proof for so many nodes. Returns a win if it is the first, or a shorter one.
    pub(super) fn prove(
        &mut self,
        tables: &Tables,
        known: &mut Knowledge,
        nodes: u64,
    ) -> Option<BestMove> {
        let before = known.win;
        let mut prover =
            Prover::new(&mut self.position, &mut self.meter, tables, Method::Threats, 0);
        prover.advance(known, nodes);
        let win = known.win.filter(|&win| Some(win) != before)?;
        let line = prover.main_line();
        self.store_line(&line);
        Some(BestMove { cell: win.cell, value: value::win_at(win.plies) })
    }

    fn store_line(&mut self, line: &[Win]) {
        for (ply, &Win { cell, plies }) in (0..).zip(line) {
            let (value, bound) = match ply % 2 {
                0 => (value::win_at(plies), Bound::AtLeast),
                _ => (value::loss_at(plies), Bound::AtMost),
            };
            self.table.store(self.position.key(), 0, Entry { value, bound, depth: 0, best: cell });
            self.position.play_forcing(cell);
        }
        line.iter().rev().for_each(|win| self.position.undo(win.cell));
    }
}
