//! The main search: alpha-beta with principal-variation search and pruning.
//!
//! Pruning may miss a win but never invents one. A node reports a loss only
//! when every legal move was searched or is proved by the board to lose.

use std::ops::{ControlFlow, Range};

use arrayvec::ArrayVec;

use super::params::{self, PLY};
use super::searcher::{NodeStart, Searcher};
use super::table::{Bound, Entry};
use super::tuning::Prospect;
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
    /// Whether it is an all-node: it is not expected to end with a cutoff, so its children are.
    expects_refutations: bool,
    /// The highest priority among its moves.
    top_priority: i32,
    best_value: i32,
    best: Cell,
    /// How many moves have been searched.
    tried: usize,
}

/// A move that is put off while another thread searches it.
struct Waiting {
    /// Where it is in the searcher's list.
    index: usize,
    /// How many of the node's moves came before it.
    place: usize,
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
        let may_prune = match self.start_node(alpha, beta) {
            NodeStart::Settled(value) => return value,
            NodeStart::Forced(cell) => {
                // An extension: the reply to a four is free, so that forcing lines are seen to their end.
                self.prefetch_after(cell);
                return -self
                    .after(cell, |this| this.negamax(-beta, -alpha, depth, expects_refutations));
            }
            NodeStart::Open if self.is_leaf(depth) => return self.search_leaf(alpha, beta),
            NodeStart::Open => self.tuning().is_selective && !is_principal,
            NodeStart::Pressed => false,
        };
        let depth = depth.max(1);

        let entry = self.table.probe(self.position.key(), self.ply);
        let least_depth = depth - self.tuning().depth_tolerance;
        if let Some(entry) = entry
            && entry.settles(alpha, beta)
            && (entry.is_proof() || (entry.depth >= least_depth && !is_principal))
        {
            return entry.value;
        }
        let table_move = entry.map_or(Cell::NONE, |entry| entry.best);
        // Internal iterative reduction: a node that the table knows no move for is probably unimportant.
        let is_unknown = table_move == Cell::NONE
            && depth >= params::INTERNAL_REDUCTION_DEPTH
            && !expects_refutations;

        let estimate = if self.tuning().is_selective { self.estimate() } else { 0 };
        let mut node = Node {
            alpha,
            beta,
            depth: depth - if is_unknown { self.tuning().internal_reduction } else { 0 },
            estimate: self.informed(estimate, entry),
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

        self.search_moves(&mut node, table_move);
        if self.tuning().tempers_cutoffs && !is_principal {
            node.best_value = tempered(node.best_value, beta, depth);
        }
        self.remember(&node, alpha, estimate);
        node.best_value
    }

    /// An earlier search of any depth knows better than the estimate, where its bound rules that out.
    fn informed(&self, estimate: i32, entry: Option<Entry>) -> i32 {
        let knows_better = |entry: &Entry| {
            self.tuning().trusts_bounds
                && entry.value.abs() < MAX_ESTIMATE
                && entry.settles(estimate, estimate)
        };
        entry.filter(knows_better).map_or(estimate, |entry| entry.value)
    }

    fn is_leaf(&self, depth: i32) -> bool {
        depth <= -self.tuning().threat_overrun || (depth <= 0 && !self.position.is_threatened())
    }

    /// A move that is reduced to a leaf has often been searched before, and more deeply.
    #[inline]
    fn search_leaf(&mut self, alpha: i32, beta: i32) -> i32 {
        if self.tuning().trusts_bounds
            && let Some(entry) = self.table.probe(self.position.key(), self.ply)
            && entry.settles(alpha, beta)
        {
            return entry.value;
        }
        self.quiesce(self.estimate(), beta)
    }

    /// The quiescence search: the estimate, unless continuous fours win.
    fn quiesce(&mut self, estimate: i32, beta: i32) -> i32 {
        if estimate >= beta {
            return estimate;
        }
        self.quick_fours().map_or(estimate, |win| win.value)
    }

    /// Ends a null-window node whose estimate is far from the window.
    fn prune(&mut self, node: &Node) -> Option<i32> {
        if value::is_decided(node.beta) {
            // The window asks for a proof, and an estimate is no guide to that.
            None
        } else if node.estimate + self.tuning().razoring_margin(node.depth) < node.beta {
            // Razoring: so far behind, only a win by fours can help.
            Some(self.quiesce(node.estimate, node.beta))
        } else {
            // Reverse futility pruning: so far ahead, the estimate stands.
            let margin = self.tuning().reverse_futility_margin(node.depth, node.is_threatened);
            (node.estimate - margin >= node.beta).then_some(node.estimate)
        }
    }

    fn search_moves(&mut self, node: &mut Node, table_move: Cell) {
        let start = self.moves.len();
        let omitted = self.position.list_unranked(&mut self.moves);
        let end = self.moves.len();
        if self.try_unranked(node, start, table_move).is_continue() {
            if end - start > 1 {
                self.position.rank(&mut self.moves[start..]);
            }
            node.top_priority = self.order(start, table_move);
            self.try_listed(node, start, start + node.tried);
        }

        if !self.meter.is_stopped() {
            match omitted {
                Omitted::Losing { plies } => {
                    node.best_value = node.best_value.max(value::loss_at(self.ply + plies));
                }
                Omitted::Remote => self.consider_remote_moves(node, start..end),
            }
        }
        self.moves.truncate(start);
    }

    /// Where ranking is slow, the table's move is tried first, since it mostly ends the node.
    #[inline]
    fn try_unranked(&mut self, node: &mut Node, start: usize, table_move: Cell) -> ControlFlow<()> {
        if P::IS_SLOW_TO_JUDGE
            && table_move != Cell::NONE
            && let Some(offset) =
                self.moves[start..].iter().position(|listed| listed.cell() == table_move)
        {
            self.moves.swap(start, start + offset);
            node.tried = 1;
            return self.take_up(node, start..start, 0);
        }
        ControlFlow::Continue(())
    }

    /// A loss is no proof until the moves that only look pointless have lost too.
    #[inline]
    fn consider_remote_moves(&mut self, node: &mut Node, listed: Range<usize>) {
        if !value::is_loss(node.best_value) || node.best_value >= node.beta {
            return;
        }
        if node.tried > 0 && node.alpha >= -MAX_ESTIMATE {
            // The window asks for no proof, so "as good as lost" answers it.
            node.best_value = -MAX_ESTIMATE;
        } else {
            let start = listed.end;
            self.list_omitted(listed);
            self.try_listed(node, start, start);
        }
    }

    /// Adds what the search has learned to the board's priorities, and returns the highest of those.
    fn order(&mut self, start: usize, table_move: Cell) -> i32 {
        let tuning = self.tuning();
        let history = &self.history[self.position.turn().index()];
        let killer = self.killers[self.ply as usize];
        let mut top = -Candidate::MAX_PRIORITY;
        for candidate in &mut self.moves[start..] {
            let cell = candidate.cell();
            let bonus = if cell == table_move {
                Candidate::MAX_PRIORITY
            } else if cell == killer {
                tuning.killer_bonus
            } else {
                0
            };
            let learned =
                (i32::from(history[cell.index()]) * tuning.history_bonus) >> MAX_HISTORY.ilog2();
            top = top.max(candidate.priority());
            *candidate = Candidate::new(cell, candidate.priority() + bonus + learned);
        }
        top
    }

    /// Goes on from `next` in the list that begins at `start`.
    /// A move that another thread has taken waits until the end, when the table has its value.
    /// A first move that will probably end the node does not: the threads search it together.
    fn try_listed(&mut self, node: &mut Node, start: usize, next: usize) {
        let quota = self.tuning().move_quota(node.depth, node.alpha - node.estimate);
        let mut waiting: ArrayVec<Waiting, MOST_WAITING> = ArrayVec::new();
        for index in next..self.moves.len() {
            // Late move pruning.
            if node.tried >= quota && !value::is_loss(node.best_value) {
                break;
            }
            let Some(cell) = self.pick(index) else { break };
            let place = node.tried;
            node.tried += 1;
            let may_wait = place > 0 || node.expects_refutations;
            if node.is_shared && may_wait && !waiting.is_full() && self.is_taken(cell) {
                waiting.push(Waiting { index, place });
            } else if self.take_up(node, start..index, place).is_break() {
                return;
            }
        }
        for Waiting { index, place } in waiting {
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
            node.best_value = value;
            node.best = cell;
            if value >= node.beta {
                self.learn_from_cutoff(earlier, cell, node.depth);
                return ControlFlow::Break(());
            }
            if value > node.alpha
                && node.depth > params::IMPROVEMENT_DEPTH
                && value.abs() < MAX_ESTIMATE
            {
                node.depth -= self.tuning().improvement_cost;
            }
            node.alpha = node.alpha.max(value);
        }
        ControlFlow::Continue(())
    }

    /// Late move reduction and principal-variation search: a later move is searched
    /// shallowly and with a null window first, then in full if it holds up or nearly does.
    fn try_move(&mut self, node: &Node, candidate: Candidate, place: usize) -> i32 {
        let Node { alpha, beta, is_threatened, expects_refutations, .. } = *node;
        let cell = candidate.cell();
        let depth = node.depth - self.tuning().cost(is_threatened, self.position.makes_four(cell));
        if depth > 0 || self.tuning().trusts_bounds {
            self.prefetch_after(cell);
        }
        self.after(cell, |this| {
            if place > 0 {
                let prospect = Prospect {
                    depth: node.depth,
                    place,
                    unlikeliness: node.top_priority - candidate.priority(),
                    deficit: alpha - node.estimate,
                    is_principal: beta - alpha > 1,
                    is_threatened,
                    makes_threat: this.position.is_threatened(),
                };
                let reduced = depth - this.tuning().reduction(prospect);
                let is_reduced = reduced < depth && depth > 0;
                let is_lenient = is_reduced && alpha.abs() < params::LOPSIDED;
                let bar = if is_lenient { alpha - this.tuning().near_miss } else { alpha };
                let mut value = -this.negamax(-bar - 1, -bar, reduced, true);
                if value > bar && is_reduced {
                    let expects_cutoff = expects_refutations || beta - alpha > 1;
                    value = -this.negamax(-alpha - 1, -alpha, depth, expects_cutoff);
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
        if self.tuning().history_bonus == 0 {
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

    /// `alpha` and `estimate` are those that the node started with.
    fn remember(&mut self, node: &Node, alpha: i32, estimate: i32) {
        if self.meter.is_stopped() {
            return;
        }
        let bound = Bound::of(node.best_value, alpha, node.beta);
        // Where every move failed, none is known to be best, except the longest way to lose.
        let is_known = bound != Bound::AtMost || value::is_loss(node.best_value);
        let best = if is_known { node.best } else { Cell::NONE };
        let entry = Entry { value: node.best_value, bound, depth: node.depth, best };
        self.table.store(self.position.key(), self.ply, entry);
        if P::IS_SLOW_TO_JUDGE
            && entry.value.abs() < MAX_ESTIMATE
            && entry.settles(estimate, estimate)
        {
            let last_move = self.last_moves[self.ply as usize];
            self.corrections.learn(
                self.position.turn(),
                last_move,
                entry.value - estimate,
                node.depth,
            );
        }
    }
}

/// How far a cutoff overshoots beta is partly luck. A proof, and any value that is no cutoff, stays as it is.
fn tempered(value: i32, beta: i32, depth: i32) -> i32 {
    if beta > -MAX_ESTIMATE && (beta..MAX_ESTIMATE).contains(&value) {
        beta + (value - beta) * (depth + PLY) / (depth + 2 * PLY)
    } else {
        value
    }
}
