//! Proving a win: finding one, shortening it, and growing its tree.

use std::time::Duration;

use rayon::ThreadPool;
use rules::{Board, Point, Proof};

use super::scout::Scout;
use crate::board::position::Position;
use crate::eval::dispatch::{self, Visitor};
use crate::prove::{Grower, Knowledge, Oracle, Prover, Tables};
use crate::runtime::budget::{Budget, HaltOnDrop, Meter};
use crate::runtime::start_helpers;
use crate::{Attempt, Conclusion, Config, Engine, Limits, Method, Solver, Verdict};

/// The caller hears of the search after so many nodes.
const REPORT_NODES: u64 = 100_000;
/// A shorter win is sought for half as many nodes again, and this many more.
const SHORTENING_NODES: u64 = 30_000;
/// The tree gets one byte in so many of the memory, and the tables the rest.
const TREE_SHARE: usize = 2;
/// A move of the winner's in the tree, with the reply before it and its place among the known positions.
const ATTACK_BYTES: usize = 160;

impl Engine {
    /// Looks for a forced win of the side to move, then for a shorter one, and gives its [`Proof`].
    ///
    /// The limits hold for the search, and then once more for writing out the tree, which usually takes far less.
    pub fn prove(&mut self, board: &Board, method: Method, limits: &Limits) -> Attempt {
        self.prove_with(board, method, limits, |_| {})
    }

    /// Like [`prove`](Engine::prove), and tells `progress` how things stand many times a second, on the calling thread.
    pub fn prove_with(
        &mut self,
        board: &Board,
        method: Method,
        limits: &Limits,
        mut progress: impl FnMut(&Attempt),
    ) -> Attempt {
        if board.outcome().is_some() {
            let conclusion = Conclusion::NoWin;
            return Attempt { conclusion, proof: None, nodes: 0, elapsed: Duration::ZERO };
        }
        self.proving(board, method, limits, &mut progress)
    }

    fn proving(
        &mut self,
        board: &Board,
        method: Method,
        limits: &Limits,
        progress: &mut dyn FnMut(&Attempt),
    ) -> Attempt {
        // The memory is needed here.
        self.table = None;
        self.solver = None;
        if self.helpers.is_none() {
            self.helpers = start_helpers(self.threads);
        }
        let time = limits.time_for(board);
        let start = || Budget::new(&*self.time_source, time, limits.nodes, &limits.stop);
        let tree_bytes = self.memory / TREE_SHARE;
        let table_bytes =
            Tables::bytes_for(time, limits.nodes, self.threads).min(self.memory - tree_bytes);
        let is_solvable = Solver::check(board.rules()).is_ok() && method != Method::Fours;
        let config =
            Config::default().with_threads(self.threads).with_memory(self.memory - tree_bytes);
        let job = Job {
            board,
            method,
            start_budget: &start,
            tables: Tables::new(if is_solvable { 0 } else { table_bytes }, self.threads),
            solver: is_solvable
                .then(|| Solver::new(config.with_time_source(self.time_source.clone()))),
            helpers: self.helpers.as_ref(),
            tree_bytes,
            progress,
        };
        dispatch::visit(board, job)
    }
}

struct Job<'a> {
    board: &'a Board,
    method: Method,
    start_budget: &'a dyn Fn() -> Budget<'a>,
    tables: Tables,
    /// In Connect Four, this finds the winning moves.
    solver: Option<Solver>,
    helpers: Option<&'a ThreadPool>,
    /// The scout has them until the tree is grown.
    tree_bytes: usize,
    progress: &'a mut dyn FnMut(&Attempt),
}

impl Visitor for Job<'_> {
    type Output = Attempt;

    fn visit<P: Position>(mut self, mut position: P) -> Attempt {
        let budget = (self.start_budget)();
        let conclusion = match &mut self.solver {
            Some(solver) => solve(solver, self.board, &budget),
            None => self.search(&position, &budget),
        };
        let mut attempt = so_far(conclusion, &budget);
        if let Conclusion::Win { .. } = conclusion {
            (self.progress)(&attempt);
            self.add_proof(&mut position, &mut attempt);
            attempt.elapsed = budget.elapsed();
        }
        attempt
    }
}

impl Job<'_> {
    /// The prover and the scout take turns.
    fn search<P: Position>(&mut self, position: &P, budget: &Budget<'_>) -> Conclusion {
        let mut scout = Scout::new(self.board, position, self.helpers, self.tree_bytes);
        loop {
            let pause_at = if self.method == Method::Fours { u64::MAX } else { scout.due_at() };
            let conclusion = self.search_until(pause_at, position, budget);
            budget.resume();
            if conclusion != Conclusion::Unsettled || budget.is_spent() {
                return conclusion;
            }
            scout.go(budget, &self.tables);
        }
    }

    /// Runs the prover on every thread. Without a win, it pauses when the budget counts so many nodes.
    fn search_until<P: Position>(
        &mut self,
        pause_at: u64,
        position: &P,
        budget: &Budget<'_>,
    ) -> Conclusion {
        let Job { tables, method, progress, .. } = self;
        let mut lead = || {
            let _halt = HaltOnDrop(budget);
            let mut report = |known| progress(&so_far(conclusion_of(known), budget));
            find_and_shorten(position.clone(), budget, tables, *method, pause_at, &mut report)
        };
        conclusion_of(match self.helpers {
            None => lead(),
            Some(pool) => pool.in_place_scope(|scope| {
                scope.spawn_broadcast(|_, helper| {
                    help(position.clone(), budget, tables, *method, helper.index() + 1);
                });
                lead()
            }),
        })
    }

    fn add_proof<P: Position>(&mut self, position: &mut P, attempt: &mut Attempt) {
        let budget = (self.start_budget)();
        let mut meter = Meter::new(&budget);
        let prover = Prover::new(position, &mut meter, &self.tables, self.method, 0);
        let mut oracle =
            self.solver.as_mut().map(|solver| |board: &Board| winning_move(solver, board, &budget));
        let oracle = oracle.as_mut().map(|oracle| oracle as Oracle<'_>);
        if let Some((attack, plies)) =
            Grower::new(prover, self.board, oracle, self.tree_bytes / ATTACK_BYTES).grow()
        {
            attempt.conclusion = Conclusion::Win { first: attack.point, plies: plies as usize };
            attempt.proof = Some(Proof { board: self.board.clone(), attack });
        }
        meter.report();
        attempt.nodes += budget.nodes();
    }
}

/// The first thread's part, which decides when all of them end.
fn find_and_shorten<P: Position>(
    mut position: P,
    budget: &Budget<'_>,
    tables: &Tables,
    method: Method,
    pause_at: u64,
    report: &mut dyn FnMut(Knowledge),
) -> Knowledge {
    let mut meter = Meter::new(budget);
    let mut known = Knowledge::default();
    let mut end = pause_at;
    while !known.is_exhausted && budget.nodes() < end && !budget.is_spent() {
        let had_win = known.win.is_some();
        let nodes = REPORT_NODES.min(end.saturating_sub(budget.nodes()));
        Prover::new(&mut position, &mut meter, tables, method, 0).advance(&mut known, nodes);
        meter.report();
        if known.win.is_some() && !had_win {
            end = budget.nodes() + budget.nodes() / 2 + SHORTENING_NODES;
        }
        report(known);
    }
    known
}

/// Another thread's part. What it finds reaches the first through the tables.
fn help<P: Position>(
    mut position: P,
    budget: &Budget<'_>,
    tables: &Tables,
    method: Method,
    thread: usize,
) {
    let mut meter = Meter::new(budget);
    let mut known = Knowledge::default();
    while !known.is_exhausted && !budget.is_spent() {
        Prover::new(&mut position, &mut meter, tables, method, thread)
            .advance(&mut known, u64::MAX);
    }
    meter.report();
}

fn conclusion_of(known: Knowledge) -> Conclusion {
    match known.win {
        Some(win) => Conclusion::Win { first: win.cell.point(), plies: win.plies as usize },
        None if known.is_exhausted => Conclusion::NoWin,
        None => Conclusion::Unsettled,
    }
}

fn so_far(conclusion: Conclusion, budget: &Budget<'_>) -> Attempt {
    Attempt { conclusion, proof: None, nodes: budget.nodes(), elapsed: budget.elapsed() }
}

fn solve(solver: &mut Solver, board: &Board, budget: &Budget<'_>) -> Conclusion {
    let Ok(score) = solver.solve_within(board, budget) else { return Conclusion::Unsettled };
    if score.verdict() != Some(Verdict::Win) {
        return Conclusion::NoWin;
    }
    let win = winning_move(solver, board, budget).zip(score.plies());
    win.map_or(Conclusion::Unsettled, |(first, plies)| Conclusion::Win { first, plies })
}

fn winning_move(solver: &mut Solver, board: &Board, budget: &Budget<'_>) -> Option<Point> {
    Some(solver.best_move(board, None, budget)?.point)
}
