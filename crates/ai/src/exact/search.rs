//! Narrows a position's value with null-window searches, which each ask: is it at least beta?

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;
use rules::Rules;

use super::book::Book;
use super::node::{Node, Range};
use super::order::Places;
use super::shape::Shape;
use super::table::{Facts, Slot, Table};
use super::team::Teammate;
use crate::board::gravity::Bits;
use crate::runtime::arch::Cpu;
use crate::runtime::budget::Meter;
use crate::runtime::busy::Busy;

/// With at most this many empty cells, a position is too cheap to wait on memory for.
const LATE: i32 = 18;
/// With fewer empty cells, a subtree is too small to repay the traffic between cores that sharing it takes.
const SHARED_FROM: i32 = 25;

pub(super) struct Search<'a, S, C> {
    pub(super) shape: S,
    pub(super) cpu: C,
    pub(super) table: &'a Table,
    /// The thread's own, for positions near the end of the game. It stays in the processor's cache.
    pub(super) late_table: &'a Table,
    pub(super) book: Option<Book<&'static [u8]>>,
    pub(super) places: &'a Places,
    /// `None` when the thread is alone.
    pub(super) team: Option<Teammate<'a>>,
    pub(super) meter: Meter<'a>,
}

/// Where a move leads once the forced replies are played.
#[derive(Clone, Copy)]
struct Child<W> {
    node: Node<W>,
    /// What is known of it, for its own side to move.
    range: Range,
    /// Whether that side is the parent's opponent.
    is_flipped: bool,
    slot: Slot,
    priority: i32,
}

type Children<W> = ArrayVec<Child<W>, { Rules::MAX_SIDE }>;

impl<S: Shape, C: Cpu> Search<'_, S, C> {
    /// Narrows the value of `root` for as long as `next_beta` has a question. `None` if the search was stopped first.
    pub(super) fn narrow(
        &mut self,
        root: Node<S::Word>,
        mut range: Range,
        next_beta: impl Fn(Range) -> Option<i32>,
    ) -> Option<Range> {
        if let Some(value) = self.in_book(root) {
            range = Range::exactly(value);
        }
        while let Some(beta) = next_beta(range) {
            let masks = self.shape.masks();
            let (node, known) = root.settle(beta, masks);
            let mut child = Child::new(node, known, root);
            range = range.within(child.for_parent());
            if range.least < beta && beta <= range.most {
                child.slot = self.locate(node);
                let value = self.value_of(&child, beta);
                if self.meter.is_stopped() {
                    return None;
                }
                if value >= beta { range.least = value } else { range.most = value }
            }
        }
        Some(range)
    }

    /// A bound for the parent: at least `beta` and a lower one, or below it and an upper one.
    #[inline(always)]
    fn value_of(&mut self, child: &Child<S::Word>, beta: i32) -> i32 {
        let own_beta = if child.is_flipped { 1 - beta } else { beta };
        let sign = if child.is_flipped { -1 } else { 1 };
        sign * self.cpu.run(
            #[inline(always)]
            || self.search(child, own_beta),
        )
    }

    #[inline(always)]
    fn search(&mut self, this: &Child<S::Word>, beta: i32) -> i32 {
        if let Some(value) = self.in_book(this.node) {
            return value;
        }
        let stored = self.table(this.node).probe(this.slot);
        let mut range = this.range.within(stored.range());
        if range.least >= beta {
            return range.least;
        }
        if range.most < beta {
            return range.most;
        }
        let nodes_before = self.meter.nodes();
        self.meter.count_node();

        let mut children = Children::new();
        let mut value = self.expand(this.node, beta, &mut children);
        if value < beta {
            let team = self.team.as_mut().filter(|_| this.node.empty_count >= SHARED_FROM);
            if let Some(busy) = team.map(|team| team.enter(this.slot, beta)) {
                match self.search_shared(busy, beta, value, &mut children) {
                    Continue(found) => value = found,
                    Break(found) => return found,
                }
            } else {
                value = self.search_alone(beta, value, &mut children);
            }
        }
        if value >= beta {
            range.least = value
        } else {
            range.most = value
        }
        if !self.meter.is_stopped() {
            let facts = Facts::new(range, self.meter.nodes() - nodes_before);
            self.table(this.node).store(this.slot, facts);
        }
        value
    }

    /// Lists the moves that need a search, and returns the best bound of the
    /// others. It stops early if that reaches `beta`.
    #[inline(always)]
    fn expand(&self, node: Node<S::Word>, beta: i32, children: &mut Children<S::Word>) -> i32 {
        let masks = self.shape.masks();
        let mut best = -(node.empty_count / 2);
        let mut moves: ArrayVec<(u32, Node<S::Word>), { Rules::MAX_SIDE }> = ArrayVec::new();
        for index in node.safe_moves(masks).indices() {
            let next = node.after(S::Word::single(index), masks);
            let (settled, known) = next.settle(1 - beta, masks);
            let child = Child::new(settled, known, node);
            let range = child.for_parent();
            if range.least >= beta {
                return range.least;
            }
            if range.most < beta {
                best = best.max(range.most);
            } else {
                children.push(Child { slot: self.locate(settled), ..child });
                moves.push((index, next));
            }
        }
        for (child, (index, next)) in children.iter_mut().zip(moves) {
            child.priority = self.places.priority(node, index, next, masks);
        }
        // Enhanced transposition cutoffs. By now the children's entries are on their way from memory.
        for index in (0..children.len()).rev() {
            let child = &children[index];
            let stored = self.table(child.node).probe(child.slot);
            let range = stored.range().flipped_if(child.is_flipped);
            if range.least >= beta {
                return range.least;
            }
            if range.most < beta {
                best = best.max(range.most);
                children.swap_remove(index);
            }
        }
        best
    }

    #[inline(always)]
    fn search_alone(&mut self, beta: i32, mut best: i32, children: &mut Children<S::Word>) -> i32 {
        while let Some(index) = most_promising(children) {
            let value = self.value_of(&children[index], beta);
            if value >= beta || self.meter.is_stopped() {
                return value;
            }
            best = best.max(value);
            children.swap_remove(index);
        }
        best
    }

    /// Breaks, with nothing to store, if another thread has settled this node or one above it.
    #[inline(always)]
    fn search_shared(
        &mut self,
        busy: &Busy,
        beta: i32,
        mut best: i32,
        children: &mut Children<S::Word>,
    ) -> ControlFlow<i32, i32> {
        const DEFERRED: i32 = 1 << 20;
        let mut is_first = true;
        while let Some(index) = most_promising(children) {
            let child = &mut children[index];
            // All threads search the first move together, since it usually settles the node.
            if !is_first && child.priority > -DEFERRED / 2 && busy.has(child.slot.tag()) {
                child.priority -= DEFERRED;
                continue;
            }
            busy.take(child.slot.tag());
            let value = self.value_of(child, beta);
            busy.release(child.slot.tag());
            best = best.max(value);
            is_first = false;
            let table = self.table;
            let nodes = self.meter.nodes();
            let is_overtaken =
                self.team.as_mut().is_some_and(|team| team.is_overtaken(table, nodes));
            if is_overtaken || value >= beta || self.meter.is_stopped() {
                break;
            }
            children.swap_remove(index);
        }
        self.team.as_mut().and_then(Teammate::leave).map_or(Continue(best), Break)
    }

    #[inline(always)]
    fn in_book(&self, node: Node<S::Word>) -> Option<i32> {
        self.book.as_ref()?.value_of(node, self.shape.masks())
    }

    #[inline(always)]
    fn locate(&self, node: Node<S::Word>) -> Slot {
        self.table(node).locate(node.key(self.shape.masks()).into())
    }

    #[inline(always)]
    fn table(&self, node: Node<S::Word>) -> &Table {
        if node.empty_count <= LATE { self.late_table } else { self.table }
    }
}

#[inline(always)]
fn most_promising<W>(children: &Children<W>) -> Option<usize> {
    (0..children.len()).max_by_key(|&index| children[index].priority)
}

impl<W> Child<W> {
    #[inline(always)]
    fn new(node: Node<W>, range: Range, parent: Node<W>) -> Child<W> {
        let is_flipped = (parent.empty_count - node.empty_count) % 2 != 0;
        Child { node, range, is_flipped, slot: Slot::default(), priority: 0 }
    }

    #[inline(always)]
    fn for_parent(&self) -> Range {
        self.range.flipped_if(self.is_flipped)
    }
}
