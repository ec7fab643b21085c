//! Alpha-beta to the end of the game, with no estimates. Only this proves a draw.

use super::params::PLY;
use super::searcher::{NodeStart, Searcher};
use super::table::{Bound, Entry};
use super::value::{self, BestMove, INFINITE};
use crate::board::position::{Candidate, Cell, Omitted, Position};

/// Keeps exact results apart from the main search's in the shared table.
pub(super) const EXACT_KEY: u64 = 0x5bd1_e995_9d2c_5681;

impl<P: Position> Searcher<'_, P> {
    pub(super) fn solve(&mut self, alpha: i32, beta: i32) -> i32 {
        if self.position.may_draw_by_passing() {
            return self.at_least_a_draw(alpha, beta, &|this, alpha| this.solve_node(alpha, beta));
        }
        self.solve_node(alpha, beta)
    }

    fn solve_node(&mut self, alpha: i32, beta: i32) -> i32 {
        match self.start_node(alpha, beta) {
            NodeStart::Settled(value) => return value,
            NodeStart::Forced(cell) => return -self.after(cell, |this| this.solve(-beta, -alpha)),
            NodeStart::Open | NodeStart::Pressed => {}
        }
        let turn = self.position.turn();
        // A draw answers the window if each side either cannot win or is not asked about.
        let rules_out_win = || beta <= value::DRAW || !self.position.may_win(turn);
        let rules_out_loss = || alpha >= value::DRAW || !self.position.may_win(turn.opponent());
        if rules_out_win() && rules_out_loss() {
            return value::DRAW;
        }
        let key = self.position.key() ^ EXACT_KEY;
        let entry = self.table.probe(key, self.ply);
        if let Some(entry) = entry.filter(|entry| entry.settles(alpha, beta)) {
            return entry.value;
        }

        let start = self.moves.len();
        let nodes_before = self.meter.nodes();
        let floor = self.list_every_move(entry.map_or(Cell::NONE, |entry| entry.best));
        let BestMove { cell: best, value } = self.solve_moves(start, floor, alpha, beta);
        self.moves.truncate(start);

        if !self.meter.is_stopped() {
            // The table keeps deep entries longest; here that should mean costly ones.
            let depth = PLY * (self.meter.nodes() - nodes_before + 1).ilog2() as i32;
            let bound = Bound::of(value, alpha, beta);
            self.table.store(key, self.ply, Entry { value, bound, depth, best });
        }
        value
    }

    /// Lists every move not proved to lose, and returns the value of the others.
    fn list_every_move(&mut self, table_move: Cell) -> i32 {
        let start = self.moves.len();
        let floor = match self.position.list_moves(&mut self.moves) {
            Omitted::Losing { plies } => value::loss_at(self.ply + plies),
            Omitted::Remote => {
                self.moves.truncate(start);
                self.position.list_legal(&mut self.moves);
                -INFINITE
            }
        };
        if let Some(candidate) =
            self.moves[start..].iter_mut().find(|listed| listed.cell() == table_move)
        {
            *candidate = Candidate::new(table_move, Candidate::MAX_PRIORITY);
        }
        floor
    }

    fn solve_moves(&mut self, start: usize, floor: i32, alpha: i32, beta: i32) -> BestMove {
        let mut best = BestMove { cell: Cell::NONE, value: floor };
        for index in start..self.moves.len() {
            let Some(cell) = self.pick(index) else { break };
            let alpha = alpha.max(best.value);
            if alpha >= beta || self.meter.is_stopped() {
                break;
            }
            let value = -self.after(cell, |this| this.solve(-beta, -alpha));
            if value > best.value {
                best = BestMove { cell, value };
            }
        }
        best
    }
}
