//! The main search: alpha-beta with principal-variation search and pruning.
//!
//! Pruning may miss a win but never invents one. A node reports a loss only
//! when every legal move was searched or is proved by the board to lose.

use std::ops::{ControlFlow, Range};

use arrayvec::ArrayVec;

use super::params::{self, PLY};
use super::searcher::{Opening, Searcher};
use super::table::{Bound, Entry};
use super::tuning::{Prospect, Tuned};
use super::value::{self, INFINITE, MAX_ESTIMATE};
use crate::board::position::{Candidate, Cell, Omitted, Position};

const MAX_HISTORY: i32 = 1 << 13;
/// The most moves that a node leaves to other threads.
const MOST_WAITING: usize = 8;

/// A node whose moves are being searched.
struct Node {
    alpha: i32,
    beta: i32,
    depth: i32,
    estimate: i32,
    is_threatened: bool,
    /// Whether the threads divide its moves among them.
    is_shared: bool,
    /// Whether its children should end with a cutoff, because it is not expected to.
    expects_refutations: bool,
    /// The highest priority among its moves.
    top_priority: i32,
    best_value: i32,
    best: Cell,
    /// How many moves have been searched.
    tried: usize,
}

impl<P: Position> Searcher<'_, P> {
    #[inline]
    pub(super) fn negamax(
        &mut self,
        alpha: i32,
        beta: i32,
        depth: i32,
        expects_cutoff: bool,
    ) -> i32 {
        if self.position.may_draw_by_passing() {
            return self.at_least_a_draw(alpha, beta, &|this, alpha| {
                this.search_node(alpha, beta, depth, expects_cutoff)
            });
        }
        self.search_node(alpha, beta, depth, expects_cutoff)
    }

    fn search_node(&mut self, alpha: i32, beta: i32, depth: i32, expects_cutoff: bool) -> i32 {
        let is_principal = beta - alpha > 1;
        let expects_refutations = !expects_cutoff && !is_principal;
        let may_prune = match self.open_node(alpha, beta) {
            Opening::Settled(value) => return value,
            Opening::Forced(cell) => {
                // The reply to a four is free, so that forcing lines are seen to their end.
                self.prefetch_after(cell);
                return -self
                    .after(cell, |this| this.negamax(-beta, -alpha, depth, expects_refutations));
            }
            Opening::Open if self.is_leaf(depth) => return self.leaf(self.estimate(), beta),
            Opening::Open => P::TUNING.is_selective && !is_principal,
            Opening::Pressed => false,
        };
        let depth = depth.max(1);

        let entry = self.table.probe(self.position.key(), self.ply);
        if let Some(entry) = entry
            && entry.settles(alpha, beta)
            && (entry.is_proof() || (entry.depth >= depth && !is_principal))
        {
            return entry.value;
        }
        let hinted = entry.map_or(Cell::NONE, |entry| entry.best);
        let lacks_hint = hinted == Cell::NONE && depth >= 4 * PLY && !expects_refutations;

        let mut node = Node {
            alpha,
            beta,
            depth: depth - if lacks_hint { P::TUNING.unhinted_cost } else { 0 },
            estimate: if P::TUNING.is_selective { self.estimate() } else { 0 },
            is_threatened: self.position.is_threatened(),
            is_shared: self.busy.is_some() && depth >= params::SHARED_DEPTH,
            expects_refutations,
            top_priority: 0,
            best_value: -INFINITE,
            best: Cell::NONE,
            tried: 0,
        };
        if may_prune && let Some(value) = self.prune(&node) {
            return value;
        }

        self.search_moves(&mut node, hinted);
        self.remember(&node, alpha);
        node.best_value
    }

    fn is_leaf(&self, depth: i32) -> bool {
        depth <= -P::TUNING.threat_overrun || (depth <= 0 && !self.position.is_threatened())
    }

    /// The estimate, unless continuous fours win.
    fn leaf(&mut self, estimate: i32, beta: i32) -> i32 {
        if estimate >= beta { estimate } else { self.leaf_fours().unwrap_or(estimate) }
    }

    /// Ends a null-window node whose estimate is far from the window.
    fn prune(&mut self, node: &Node) -> Option<i32> {
        if value::is_decided(node.beta) {
            // The window asks for a proof, and an estimate is no guide to that.
            None
        } else if node.estimate + P::TUNING.hopeless_margin(node.depth) < node.beta {
            Some(self.leaf(node.estimate, node.beta))
        } else {
            let margin = P::TUNING.standing_margin(node.depth, node.is_threatened);
            (node.estimate - margin >= node.beta).then_some(node.estimate)
        }
    }

    fn search_moves(&mut self, node: &mut Node, hinted: Cell) {
        let start = self.moves.len();
        let omitted = self.position.list_moves(&mut self.moves);
        let end = self.moves.len();
        node.top_priority = self.order(start, hinted);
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

    /// Adds what the search has learned to the board's priorities, and returns the highest of those.
    fn order(&mut self, start: usize, hinted: Cell) -> i32 {
        let history = &self.history[self.position.turn().index()];
        let (killer, mut top) = (self.killers[self.ply as usize], -Candidate::MAX_PRIORITY);
        for candidate in &mut self.moves[start..] {
            let cell = candidate.cell();
            let bonus = match cell {
                _ if cell == hinted => Candidate::MAX_PRIORITY,
                _ if cell == killer => P::TUNING.killer_bonus,
                _ => 0,
            };
            let learned =
                (i32::from(history[cell.index()]) * P::TUNING.history_bonus) >> MAX_HISTORY.ilog2();
            top = top.max(candidate.priority());
            *candidate = Candidate::new(cell, candidate.priority() + bonus + learned);
        }
        top
    }

    /// A later move that another thread has taken waits until the end, when the table has its value.
    fn try_listed(&mut self, node: &mut Node, start: usize) {
        let quota = P::TUNING.quota(node.depth);
        let mut waiting: ArrayVec<(usize, usize), MOST_WAITING> = ArrayVec::new();
        for index in start..self.moves.len() {
            if node.tried >= quota && !value::is_loss(node.best_value) {
                break;
            }
            let Some(cell) = self.pick(index) else { break };
            let place = node.tried;
            node.tried += 1;
            if node.is_shared && place > 0 && !waiting.is_full() && self.is_taken(cell) {
                waiting.push((index, place));
            } else if self.take_up(node, start..index, place).is_break() {
                return;
            }
        }
        for (index, place) in waiting {
            if self.take_up(node, start..index, place).is_break() {
                return;
            }
        }
    }

    /// Searches the move that follows the `earlier` ones, and breaks if that ends the node.
    #[inline(always)]
    fn take_up(&mut self, node: &mut Node, earlier: Range<usize>, place: usize) -> ControlFlow<()> {
        let candidate = self.moves[earlier.end];
        let cell = candidate.cell();
        let value = self
            .taking(node.is_shared.then_some(cell), |this| this.try_move(node, candidate, place));
        if self.meter.is_stopped() {
            return ControlFlow::Break(());
        }
        if value > node.best_value {
            (node.best_value, node.best) = (value, cell);
            if value >= node.beta {
                self.learn_from_cutoff(earlier, cell, node.depth);
                return ControlFlow::Break(());
            }
            if value > node.alpha && node.depth > 2 * PLY && value.abs() < MAX_ESTIMATE {
                node.depth -= P::TUNING.improvement_cost;
            }
            node.alpha = node.alpha.max(value);
        }
        ControlFlow::Continue(())
    }

    /// Searches a later move shallowly and with a null window first, then in full if it holds up.
    fn try_move(&mut self, node: &Node, candidate: Candidate, place: usize) -> i32 {
        let Node { alpha, beta, is_threatened, expects_refutations, .. } = *node;
        let cell = candidate.cell();
        let depth = node.depth - P::TUNING.cost(is_threatened, self.position.makes_four(cell));
        let prospect = Prospect {
            depth: node.depth,
            place,
            unlikeliness: node.top_priority - candidate.priority(),
            deficit: alpha - node.estimate,
            is_threatened,
        };
        if depth > 0 {
            self.prefetch_after(cell);
        }
        self.after(cell, |this| {
            if place > 0 {
                let reduced = depth - P::TUNING.reduction(prospect);
                let mut value = -this.negamax(-alpha - 1, -alpha, reduced, true);
                if value > alpha && reduced < depth && depth > 0 {
                    value = -this.negamax(
                        -alpha - 1,
                        -alpha,
                        depth,
                        expects_refutations || beta - alpha > 1,
                    );
                }
                if value <= alpha || value >= beta {
                    return value;
                }
            }
            -this.negamax(-beta, -alpha, depth, expects_refutations)
        })
    }

    fn learn_from_cutoff(&mut self, failed: Range<usize>, best: Cell, depth: i32) {
        self.killers[self.ply as usize] = best;
        if P::TUNING.history_bonus == 0 {
            return;
        }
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
