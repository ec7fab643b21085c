//! The main search as a scout for the prover. It judges by estimates, and so quickly finds some
//! wins that the prover would come to late: those with an unlikely move, or one with many replies.

use rayon::ThreadPool;
use rules::Board;

use crate::Verdict;
use crate::board::position::Position;
use crate::prove::Tables;
use crate::runtime::budget::Budget;
use crate::runtime::plan::Plan;
use crate::search::{Search, Table};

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

    /// Searches, and advises the prover of the line of a win.
    pub(super) fn go(&mut self, budget: &Budget<'_>, tables: &Tables) {
        let nodes = self.due_at / SHARE;
        self.due_at = self.due_at.saturating_mul(GROWTH);
        let table = &Table::new(Table::bytes_for(nodes).min(self.memory));
        let analysis = budget.lend(nodes, |budget| {
            let search = Search {
                board: self.board,
                plan: &Plan::FULL,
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
        let mut position = self.position.clone();
        // The last move may complete the line, which a fast board never plays.
        for &[played, reply] in line.moves().as_chunks().0 {
            tables.advise(position.key(), played.into());
            position.play_forcing(played.into());
            if !position.is_legal(reply.into()) {
                break;
            }
            position.play_forcing(reply.into());
        }
    }
}
