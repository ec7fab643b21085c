//! A search at full strength: by the exact solver where it may finish, and otherwise by deepening.

use std::time::Duration;

use rules::Board;

use crate::board::position::Position;
use crate::eval::dispatch::{self, Visitor};
use crate::prove::Tables;
use crate::runtime::budget::Budget;
use crate::runtime::plan::Plan;
use crate::runtime::start_helpers;
use crate::search::{Search, Table};
use crate::{Analysis, Config, Engine, Limits, Line, Solver, Verdict};

/// With more empty cells than 7x6 has, Connect Four is rarely solved in the time of a move.
const SOLVABLE: usize = 42;
/// With no limit given, 7x6 may take this long, so that its play is always perfect. It almost never does.
const PATIENCE: Duration = Duration::from_secs(20);
/// The longest that is spent on choosing among equally good moves.
const CHOOSING: Duration = Duration::from_millis(300);
const FIRST_LOOK_NODES: u64 = 20_000;
/// In an analysis, the prover gets one byte in so many.
const PROOF_SHARE: usize = 8;

impl Engine {
    pub(super) fn search(
        &mut self,
        board: &Board,
        limits: &Limits,
        plan: &Plan,
        progress: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Analysis {
        if let Some(outcome) = board.outcome() {
            return Analysis::of_finished(board, outcome);
        }
        let mut plan = *plan;
        if let Some(depth) = limits.depth {
            plan.rounds = depth.min(plan.rounds as usize) as i32;
        }
        let time = limits.time_for(board);
        let is_solvable = Solver::check(board.rules()).is_ok()
            && plan.among.is_none()
            && board.empty_count() <= SOLVABLE;
        match time.filter(|_| is_solvable && limits.nodes.is_none()) {
            Some(time) => self.solve_or_deepen(board, time, limits, &plan, progress),
            None => {
                self.solver = None;
                self.deepen(board, limits, &plan, self.memory, progress)
            }
        }
    }

    /// Gives the solver most of the time, between two searches: a short one to
    /// have a move at once, and a last one in case the solver does not finish.
    fn solve_or_deepen(
        &mut self,
        board: &Board,
        time: Duration,
        limits: &Limits,
        plan: &Plan,
        progress: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Analysis {
        let time_source = self.time_source.clone();
        let memory = self.memory / 2;
        let is_patient = !limits.is_limited() && Solver::is_classic(board.rules());
        let start = |time: Duration| Budget::new(&*time_source, Some(time), None, &limits.stop);
        let solving_time = time / 3 * 2;
        let budget = start(if is_patient { PATIENCE } else { solving_time });
        let extras =
            start(if plan.wants_move_only { solving_time.min(CHOOSING) } else { solving_time });
        let stoppable = Limits::default().with_stop(limits.stop.clone());
        let first_limits = stoppable.clone().with_time(time).with_nodes(FIRST_LOOK_NODES);
        let first = self.deepen(board, &first_limits, plan, memory, progress);
        let is_only_move = plan.wants_move_only
            && first.nodes < FIRST_LOOK_NODES
            && first.score.verdict().is_none();
        let Some(guess) = first.best().filter(|_| !is_only_move) else {
            return first;
        };

        let config = Config::default()
            .with_threads(self.threads)
            .with_memory(memory)
            .with_time_source(time_source.clone());
        let solver = self.solver.get_or_insert_with(|| Solver::new(config));
        if let Some(lines) = solver.best_lines(board, plan, guess, &budget, &extras) {
            let score = lines[0].score;
            let nodes = first.nodes + budget.nodes() + extras.nodes();
            let holding = lines.iter().filter(|line| line.score.verdict() != Some(Verdict::Loss));
            let not_lost = (lines.len() == board.legal_moves().len())
                .then(|| holding.map(Line::first).collect());
            return Analysis { score, lines, not_lost, nodes, elapsed: budget.elapsed(), ..first };
        }

        let rest = stoppable.with_time(time.saturating_sub(budget.elapsed()));
        let last = self.deepen(board, &rest, plan, memory, None);
        let nodes = first.nodes + budget.nodes() + last.nodes;
        let deeper = if last.depth >= first.depth { last } else { first };
        Analysis { nodes, elapsed: budget.elapsed(), ..deeper }
    }

    fn deepen(
        &mut self,
        board: &Board,
        limits: &Limits,
        plan: &Plan,
        memory: usize,
        progress: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Analysis {
        let seed = self.seed_for(board);
        let time = limits.time_for(board);
        let pacing = limits.pacing(board);
        let plan = &Plan { usual_time: pacing.map(|pacing| pacing.usual), ..*plan };
        let longest = pacing.map(|pacing| pacing.longest);
        let budget = Budget::new(&*self.time_source, longest.or(time), limits.nodes, &limits.stop);
        if self.helpers.is_none() {
            self.helpers = start_helpers(self.threads);
        }
        let is_proving = !plan.wants_move_only && !board.rules().has_gravity();
        let proof_memory = if is_proving { memory / PROOF_SHARE } else { 0 };
        let proof_bytes = Tables::bytes_for(time, limits.nodes, self.threads) / PROOF_SHARE;
        let memory = memory - proof_memory;
        let by_nodes = self.remembered_nodes.or(limits.nodes).map(Table::bytes_for);
        let by_time = time.map(|time| Table::bytes_for_time(time, self.threads));
        let wanted = by_nodes.or(by_time).unwrap_or(usize::MAX).min(memory);
        // A search by nodes starts with an empty table, so that it repeats exactly.
        let keeps_table = limits.nodes.is_none() || self.remembered_nodes.is_some();
        let kept = self
            .table
            .take()
            .filter(|table| keeps_table && (wanted / 2..=memory).contains(&table.bytes()));
        let mut table = kept.unwrap_or_else(|| Table::new(wanted));
        table.age();
        let helpers = self.helpers.as_ref();
        let proofs = is_proving.then(|| Tables::new(proof_bytes.min(proof_memory), self.threads));
        let proofs = proofs.as_ref();
        let five_tuning = &self.five_tuning;
        let search = Search {
            board,
            plan,
            five_tuning,
            budget: &budget,
            table: &table,
            proofs,
            helpers,
            seed,
        };
        let analysis = run(search, progress);
        self.table = keeps_table.then_some(table);
        analysis
    }
}

/// Searches on the fastest board for the rules.
pub(super) fn run(search: Search<'_>, progress: Option<&mut dyn FnMut(&Analysis)>) -> Analysis {
    dispatch::visit(search.board, Run { search, progress })
}

struct Run<'a, 'b> {
    search: Search<'a>,
    progress: Option<&'b mut dyn FnMut(&Analysis)>,
}

impl Visitor for Run<'_, '_> {
    type Output = Analysis;

    fn visit<P: Position>(self, position: P) -> Analysis {
        self.search.run(position, self.progress)
    }
}
