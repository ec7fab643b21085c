//! The main search as a scout for the prover. It judges by estimates, and so quickly finds some
//! wins that the prover would come to late: those with an unlikely move, or one with many replies.

use std::collections::HashSet;

use rayon::ThreadPool;
use rules::Board;

use crate::Verdict;
use crate::board::position::{Cell, Position, Status};
use crate::prove::Tables;
use crate::runtime::budget::Budget;
use crate::runtime::plan::Plan;
use crate::search::{Search, Table, Tuning};

/// It first goes out after so many nodes, and again whenever they have grown so many times.
const FIRST_NODES: u64 = 400_000;
const GROWTH: u64 = 8;
/// It takes one node for so many of those.
const SHARE: u64 = 3;

pub(super) struct Scout<'a, P> {
    board: &'a Board,
    position: &'a P,
    helpers: Option<&'a ThreadPool>,
    memory: usize,
    due_at: u64,
}

impl<'a, P: Position> Scout<'a, P> {
    pub(super) fn new(
        board: &'a Board,
        position: &'a P,
        helpers: Option<&'a ThreadPool>,
        memory: usize,
    ) -> Self {
        Scout { board, position, helpers, memory, due_at: FIRST_NODES }
    }

    /// The count of nodes at which it should next go out.
    pub(super) fn due_at(&self) -> u64 {
        self.due_at
    }

    /// Searches, and advises the prover of the moves of a win.
    pub(super) fn go(&mut self, budget: &Budget<'_>, tables: &Tables) {
        let nodes = self.due_at / SHARE;
        self.due_at = self.due_at.saturating_mul(GROWTH);
        let table = &Table::new(Table::bytes_for(nodes).min(self.memory));
        let analysis = budget.lend(nodes, |budget| {
            let search = Search {
                board: self.board,
                plan: &Plan::FULL,
                five_tuning: &Tuning::FIVE,
                budget,
                table,
                proofs: None,
                helpers: self.helpers,
                seed: 0,
            };
            search.run(self.position.clone(), None)
        });
        let is_win = analysis.score().verdict() == Some(Verdict::Win);
        let Some(line) = analysis.lines().first().filter(|_| is_win) else { return };
        self.due_at = u64::MAX;
        let position = self.position.clone();
        Adviser { position, table, tables, seen: HashSet::new() }.advise(line.first().into());
    }
}

/// Copies the winning moves of the main search's table into the prover's, against every defence.
struct Adviser<'a, P> {
    position: P,
    table: &'a Table,
    tables: &'a Tables,
    seen: HashSet<u64>,
}

impl<P: Position> Adviser<'_, P> {
    fn advise(&mut self, cell: Cell) {
        let key = self.position.key();
        // A win at once needs no advice, and a fast board never plays it.
        let is_over = matches!(self.position.status(), Status::Wins { plies: ..=1, .. });
        if is_over || !self.position.is_legal(cell) || !self.seen.insert(key) {
            return;
        }
        self.tables.advise(key, cell);
        self.position.play(cell);
        for reply in self.replies() {
            self.position.play(reply);
            if let Some(next) = self.winning_move() {
                self.advise(next);
            }
            self.position.undo(reply);
        }
        self.position.undo(cell);
    }

    fn replies(&self) -> Vec<Cell> {
        let mut replies = Vec::new();
        match self.position.status() {
            Status::Forced(block) => return vec![block],
            Status::Open | Status::Pressed => _ = self.position.list_moves(&mut replies),
            Status::Wins { .. } | Status::Loses { .. } | Status::Drawn => {}
        }
        replies.iter().map(|reply| reply.cell()).collect()
    }

    fn winning_move(&self) -> Option<Cell> {
        match self.position.status() {
            Status::Forced(block) => Some(block),
            Status::Open | Status::Pressed => self.table.winning_move(self.position.key()),
            Status::Wins { .. } | Status::Loses { .. } | Status::Drawn => None,
        }
    }
}
