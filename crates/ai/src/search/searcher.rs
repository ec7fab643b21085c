//! One thread's state, and the steps that every kind of search shares.

use std::ops::Range;

use super::corrections::Corrections;
use super::estimates::Estimates;
use super::failures::Failures;
use super::table::Table;
use super::tuning::Tuning;
use super::value::{self, MAX_ESTIMATE};
use crate::board::position::{Candidate, Cell, MAX_PLY, Position, Status};
use crate::board::zobrist;
use crate::runtime::budget::{Budget, Meter};
use crate::runtime::busy::Busy;

pub(super) struct Searcher<'a, P> {
    pub(super) position: P,
    pub(super) table: &'a Table,
    /// What the other threads are searching, if there are any.
    pub(super) busy: Option<&'a Busy>,
    pub(super) meter: Meter<'a>,
    /// The distance from the root.
    pub(super) ply: i32,
    /// The move lists of all nodes on the current path, end to end.
    pub(super) moves: Vec<Candidate>,
    /// The killer moves. By ply: the quiet move that last refuted a position there.
    pub(super) killers: [Cell; MAX_PLY + 1],
    /// The history heuristic. By colour and cell: how often the move has been best lately.
    pub(super) history: [[i16; Cell::COUNT]; 2],
    pub(super) failures: Failures,
    /// Only where the board is slow to judge.
    estimates: Option<&'a Estimates>,
    pub(super) corrections: Corrections,
    /// By ply, on the current path.
    pub(super) last_moves: [Cell; MAX_PLY + 2],
    five_tuning: &'a Tuning,
    /// How many fours in a row a leaf tries.
    pub(super) leaf_fours: i32,
}

/// What is known of a node before any search.
pub(super) enum NodeStart {
    /// Its value is known.
    Settled(i32),
    /// It has one sensible move.
    Forced(Cell),
    /// It has a few, and no estimate can stand.
    Pressed,
    Open,
}

impl<'a, P: Position> Searcher<'a, P> {
    pub(super) fn new(
        position: P,
        table: &'a Table,
        busy: Option<&'a Busy>,
        budget: &'a Budget<'a>,
        empty_count: usize,
        most_fours: i32,
        five_tuning: &'a Tuning,
    ) -> Self {
        Searcher {
            position,
            table,
            busy,
            meter: Meter::new(budget),
            ply: 0,
            // A node may list its moves twice, and no node allocates.
            moves: Vec::with_capacity(2 * empty_count * (MAX_PLY.min(empty_count) + 1)),
            killers: [Cell::NONE; MAX_PLY + 1],
            history: [[0; Cell::COUNT]; 2],
            failures: Failures::new(),
            estimates: P::IS_SLOW_TO_JUDGE.then(|| table.estimates()),
            corrections: Corrections::new(),
            last_moves: [Cell::NONE; MAX_PLY + 2],
            five_tuning,
            leaf_fours: most_fours.min(Tuning::of::<P>(five_tuning).leaf_fours),
        }
    }

    #[inline(always)]
    pub(super) fn tuning(&self) -> &'a Tuning {
        Tuning::of::<P>(self.five_tuning)
    }

    /// Plays a move, runs `search` and takes the move back. That counts as one node.
    #[inline(always)]
    pub(super) fn after<T>(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> T) -> T {
        if let Some(estimates) = self.estimates {
            estimates.prefetch(self.key_after(cell));
        }
        self.position.play(cell);
        self.last_moves[self.ply as usize + 1] = cell;
        self.search_and_undo(cell, search)
    }

    /// The same for a search by fours, which needs no estimates.
    #[inline(always)]
    pub(super) fn after_forcing<T>(
        &mut self,
        cell: Cell,
        search: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.position.play_forcing(cell);
        self.search_and_undo(cell, search)
    }

    #[inline(always)]
    fn search_and_undo<T>(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> T) -> T {
        self.ply += 1;
        self.meter.count_node();
        let result = search(self);
        self.ply -= 1;
        self.position.undo(cell);
        result
    }

    #[inline]
    pub(super) fn prefetch_after(&self, cell: Cell) {
        self.table.prefetch(self.key_after(cell));
    }

    #[inline]
    fn key_after(&self, cell: Cell) -> u64 {
        self.position.key() ^ zobrist::of_move(self.position.turn(), cell)
    }

    /// Whether another thread is searching this move.
    #[inline]
    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        self.busy.is_some_and(|busy| busy.has(self.key_after(cell)))
    }

    /// Runs `search` while the other threads are told that this move is taken.
    #[inline(always)]
    pub(super) fn taking<T>(
        &mut self,
        cell: Option<Cell>,
        search: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let busy = self.busy;
        let key = cell.map(|cell| self.key_after(cell));
        if let (Some(busy), Some(key)) = (busy, key) {
            busy.take(key);
        }
        let result = search(self);
        if let (Some(busy), Some(key)) = (busy, key) {
            busy.release(key);
        }
        result
    }

    /// The value of a node at which a pass draws. `search` gets the alpha that its other moves must beat.
    #[cold]
    pub(super) fn at_least_a_draw(
        &mut self,
        alpha: i32,
        beta: i32,
        search: &dyn Fn(&mut Self, i32) -> i32,
    ) -> i32 {
        if beta <= value::DRAW {
            return value::DRAW;
        }
        search(self, alpha.max(value::DRAW)).max(value::DRAW)
    }

    /// Settles what needs no search: threats that decide the game, and windows
    /// that ask for a quicker end than is possible (mate distance pruning).
    #[inline]
    pub(super) fn start_node(&self, alpha: i32, beta: i32) -> NodeStart {
        let start = match self.position.status() {
            Status::Wins { plies, .. } => {
                return NodeStart::Settled(value::win_at(self.ply + plies));
            }
            Status::Loses { .. } => return NodeStart::Settled(value::loss_at(self.ply + 2)),
            Status::Drawn => return NodeStart::Settled(value::DRAW),
            Status::Forced(cell) => NodeStart::Forced(cell),
            Status::Pressed => NodeStart::Pressed,
            Status::Open => NodeStart::Open,
        };
        let worst = value::loss_at(self.ply + 2);
        let best = value::win_at(self.ply + 3);
        if best <= alpha {
            NodeStart::Settled(best)
        } else if worst >= beta {
            NodeStart::Settled(worst)
        } else if self.ply as usize >= MAX_PLY || self.meter.is_stopped() {
            NodeStart::Settled(value::DRAW)
        } else {
            start
        }
    }

    #[inline]
    pub(super) fn estimate(&self) -> i32 {
        let bounded = |estimate: i32| estimate.clamp(1 - MAX_ESTIMATE, MAX_ESTIMATE - 1);
        let Some(estimates) = self.estimates else { return bounded(self.position.evaluate()) };
        let estimate = estimates.get_or(self.position.key(), || bounded(self.position.evaluate()));
        let last_move = self.last_moves[self.ply as usize];
        bounded(
            estimate
                + self.corrections.of(self.position.turn(), last_move, self.tuning().correction),
        )
    }

    /// Appends the legal moves that are not among `listed`.
    pub(super) fn list_omitted(&mut self, listed: Range<usize>) {
        let mut is_listed = [false; Cell::COUNT];
        for candidate in &self.moves[listed] {
            is_listed[candidate.cell().index()] = true;
        }
        let start = self.moves.len();
        let mut kept = start;
        self.position.list_legal(&mut self.moves);
        for index in start..self.moves.len() {
            self.moves[kept] = self.moves[index];
            kept += usize::from(!is_listed[self.moves[index].cell().index()]);
        }
        self.moves.truncate(kept);
    }

    /// Brings the best of the moves from `index` on to `index`. Most nodes use
    /// only their first few, so that beats sorting.
    #[inline]
    pub(super) fn pick(&mut self, index: usize) -> Option<Cell> {
        let rest = &mut self.moves[index..];
        let best = rest.iter().copied().max()?;
        let place = rest.iter().position(|&candidate| candidate == best)?;
        rest.swap(0, place);
        Some(best.cell())
    }
}
