//! The main search: alpha-beta with principal-variation search and pruning.
//!
//! Pruning may miss a win but never invents one. A node reports a loss only
//! when every legal move was searched or is proved by the board to lose.

use std::ops::Range;

use super::params;
use super::searcher::{Opening, Searcher};
use super::table::{Bound, Entry};
use super::value::{self, INFINITE, MAX_ESTIMATE};
use crate::position::{Candidate, Cell, Omitted, Position};

const MAX_HISTORY: i32 = 1 << 13;

/// A node whose moves are being searched.
struct Node {
    alpha: i32,
    beta: i32,
    depth: i32,
    is_threatened: bool,
    best_value: i32,
    best: Cell,
    /// How many moves have been searched.
    tried: usize,
}

impl<P: Position> Searcher<'_, P> {
    pub(super) fn negamax(&mut self, alpha: i32, beta: i32, depth: i32) -> i32 {
        let may_prune = match self.open_node(alpha, beta) {
            Opening::Settled(value) => return value,
            Opening::Forced(cell) => {
                // The reply to a four is free, so that forcing lines are seen to their end.
                self.prefetch_after(cell);
                return -self.after(cell, |this| this.negamax(-beta, -alpha, depth));
            }
            Opening::Open if depth <= 0 => return self.leaf(beta),
            Opening::Open => P::TUNING.is_selective,
            Opening::Pressed => false,
        };
        let depth = depth.max(1);

        let is_principal = beta - alpha > 1;
        let entry = self.table.probe(self.position.key(), self.ply);
        if let Some(entry) = entry
            && entry.settles(alpha, beta)
            && (entry.is_proof() || (entry.depth >= depth && !is_principal))
        {
            return entry.value;
        }

        let mut node = Node {
            alpha,
            beta,
            depth,
            is_threatened: self.position.is_threatened(),
            best_value: -INFINITE,
            best: Cell::NONE,
            tried: 0,
        };
        if may_prune
            && !is_principal
            && let Some(value) = self.prune(&node)
        {
            return value;
        }

        self.search_moves(&mut node, entry.map_or(Cell::NONE, |entry| entry.best));
        self.remember(&node, alpha);
        node.best_value
    }

    /// The estimate, unless continuous fours win.
    fn leaf(&mut self, beta: i32) -> i32 {
        let estimate = self.estimate();
        if estimate >= beta { estimate } else { self.leaf_fours().unwrap_or(estimate) }
    }

    /// Ends a null-window node whose estimate is far from the window.
    fn prune(&mut self, node: &Node) -> Option<i32> {
        let estimate = self.estimate();
        if value::is_decided(node.beta) {
            // The window asks for a proof, and an estimate is no guide to that.
            None
        } else if estimate + params::hopeless_margin(node.depth) < node.beta {
            Some(self.leaf(node.beta))
        } else {
            let margin = params::standing_margin(node.depth, node.is_threatened);
            (estimate - margin >= node.beta).then_some(estimate)
        }
    }

    fn search_moves(&mut self, node: &mut Node, hinted: Cell) {
        let start = self.moves.len();
        let omitted = self.position.list_moves(&mut self.moves);
        let end = self.moves.len();
        self.order(start, hinted);
        self.try_listed(node, start);

        match omitted {
            _ if self.meter.is_stopped() => {}
            Omitted::Losing { plies } => {
                node.best_value = node.best_value.max(value::loss_at(self.ply + plies));
            }
            Omitted::Remote if !value::is_loss(node.best_value) || node.best_value >= node.beta => {
            }
            // The window asks for no proof, so "as good as lost" answers it.
            Omitted::Remote if node.tried > 0 && node.alpha >= -MAX_ESTIMATE => {
                node.best_value = -MAX_ESTIMATE;
            }
            Omitted::Remote => {
                self.list_omitted(start..end);
                self.try_listed(node, end);
            }
        }
        self.moves.truncate(start);
    }

    fn order(&mut self, start: usize, hinted: Cell) {
        let history = &self.history[self.position.turn().index()];
        let killer = self.killers[self.ply as usize];
        for candidate in &mut self.moves[start..] {
            let cell = candidate.cell();
            let bonus = match cell {
                _ if cell == hinted => Candidate::MAX_PRIORITY,
                _ if cell == killer => params::KILLER_BONUS,
                _ => 0,
            };
            let learned =
                (i32::from(history[cell.index()]) * params::HISTORY_BONUS) >> MAX_HISTORY.ilog2();
            *candidate = Candidate::new(cell, candidate.priority() + bonus + learned);
        }
    }

    fn try_listed(&mut self, node: &mut Node, start: usize) {
        let quota =
            if P::TUNING.is_selective { params::move_quota(node.depth) } else { usize::MAX };
        for index in start..self.moves.len() {
            if node.tried >= quota && !value::is_loss(node.best_value) {
                break;
            }
            let Some(cell) = self.pick(index) else { break };
            let value = self.try_move(node, cell);
            if self.meter.is_stopped() {
                return;
            }
            node.tried += 1;
            if value > node.best_value {
                (node.best_value, node.best) = (value, cell);
                if value >= node.beta {
                    return self.learn_from_cutoff(start..index, cell, node.depth);
                }
                node.alpha = node.alpha.max(value);
            }
        }
    }

    /// Searches a later move shallowly and with a null window first, then in full if it holds up.
    fn try_move(&mut self, node: &Node, cell: Cell) -> i32 {
        let Node { alpha, beta, tried, .. } = *node;
        let depth = node.depth - params::cost(node.is_threatened, self.position.makes_four(cell));
        let reduction = params::reduction(node.depth, tried);
        let reduced = depth - if P::TUNING.is_selective { reduction } else { reduction / 2 };
        if depth > 0 {
            self.prefetch_after(cell);
        }
        self.after(cell, |this| {
            if tried > 0 {
                let mut value = -this.negamax(-alpha - 1, -alpha, reduced);
                if value > alpha && reduced < depth && depth > 0 {
                    value = -this.negamax(-alpha - 1, -alpha, depth);
                }
                if value <= alpha || value >= beta {
                    return value;
                }
            }
            -this.negamax(-beta, -alpha, depth)
        })
    }

    fn learn_from_cutoff(&mut self, failed: Range<usize>, best: Cell, depth: i32) {
        self.killers[self.ply as usize] = best;
        let history = &mut self.history[self.position.turn().index()];
        let step = (depth * depth / 4).min(MAX_HISTORY / 4);
        // Each entry moves part of the way to its limit, so old results fade.
        let mut nudge = |cell: Cell, bonus: i32| {
            let old = i32::from(history[cell.index()]);
            history[cell.index()] = (old + bonus - old * step / MAX_HISTORY) as i16;
        };
        nudge(best, step);
        for candidate in &self.moves[failed] {
            nudge(candidate.cell(), -step);
        }
    }

    /// `alpha` is the one that the node started with.
    fn remember(&self, node: &Node, alpha: i32) {
        if self.meter.is_stopped() {
            return;
        }
        let bound = Bound::of(node.best_value, alpha, node.beta);
        // Where every move failed, none is known to be best, except the longest way to lose.
        let is_known = bound != Bound::AtMost || value::is_loss(node.best_value);
        let best = if is_known { node.best } else { Cell::NONE };
        let entry = Entry { value: node.best_value, bound, depth: node.depth, best };
        self.table.store(self.position.key(), self.ply, entry);
    }
}
