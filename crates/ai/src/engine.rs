use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::{ThreadPool, ThreadPoolBuilder};
use rules::{Action, Board, Game, Move, Point};

use crate::fast_board::{self, Visitor};
use crate::level::{Method, Skill, glance, greedy};
use crate::position::Position;
use crate::search::{Budget, Plan, Search, Table};
use crate::time::SystemTime;
use crate::{Analysis, Config, Level, Limits, Line, Solver, TimeSource, Verdict, zobrist};

/// With this few empty points every move is solved at once, so full strength
/// can vary among the perfect ones.
const TINY_BOARD: usize = 9;
/// From this size on, an empty flat board is opened in the centre without search.
const LARGE_BOARD: usize = 50;

/// With more empty cells than 7x6 has, Connect Four is rarely solved in the time of a move.
const SOLVABLE: usize = 42;
/// With no limit given, 7x6 may take this long, so that its play is always perfect. It almost never does.
const PATIENCE: Duration = Duration::from_secs(20);
/// The longest that is spent on choosing among equally good moves.
const CHOOSING: Duration = Duration::from_millis(300);
const FIRST_LOOK_NODES: u64 = 20_000;

/// Analyses positions and plays moves, in any game.
///
/// It keeps its table between searches, so one engine should serve a whole game. To think on
/// the opponent's time, [`analyze`](Engine::analyze) its position until a [`Stop`](crate::Stop).
pub struct Engine {
    threads: usize,
    memory: usize,
    seed: u64,
    time_source: Arc<dyn TimeSource>,
    table: Option<Table>,
    /// While there is one, it and the table each have half the memory.
    solver: Option<Solver>,
    helpers: Option<ThreadPool>,
}

impl Engine {
    /// An engine that has not yet allocated its table or started its threads.
    pub fn new(config: Config) -> Engine {
        Engine {
            threads: config.threads,
            memory: config.memory,
            seed: config.seed.unwrap_or_else(fresh_seed),
            time_source: config.time_source.unwrap_or_else(|| Arc::new(SystemTime::new())),
            table: None,
            solver: None,
            helpers: None,
        }
    }

    /// Changes the seed. With one seed, a level below 8 always answers a position alike.
    pub fn set_seed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// Searches at full strength. If there is a legal point there is a best
    /// one, however soon the search is stopped.
    pub fn analyze(&mut self, board: &Board, limits: &Limits) -> Analysis {
        self.search(board, limits, &Plan { lines: limits.lines, ..Plan::FULL }, None)
    }

    /// Like [`analyze`](Engine::analyze), and tells `progress` of each deeper
    /// result on the way, on the calling thread.
    pub fn analyze_with(
        &mut self,
        board: &Board,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        self.search(board, limits, &Plan { lines: limits.lines, ..Plan::FULL }, Some(progress))
    }

    /// What an opponent of this level does next in a game: a move, or in Swap2 a
    /// stone that keeps the game even or the choice of a colour. It is `None` when the
    /// game is over. Black passes rather than foul, and resigns if it may not.
    pub fn act(&mut self, game: &Game, level: Level, limits: &Limits) -> Option<Action> {
        let board = game.board();
        let without_move = || {
            if board.check(Move::Pass).is_ok() {
                Action::Pass
            } else {
                Action::Resign(board.turn())
            }
        };
        game.outcome().is_none().then(|| {
            let action = self.open(game, level, limits);
            action
                .or_else(|| self.choose(board, level, limits).map(Action::Place))
                .unwrap_or_else(without_move)
        })
    }

    /// The point that an opponent of this level plays; `None` when the game is over, or
    /// in Renju only fouls are left. Below level 8, only the stop and the game clock of `limits` count.
    pub fn choose(&mut self, board: &Board, level: Level, limits: &Limits) -> Option<Point> {
        if board.outcome().is_some() {
            return None;
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed_for(board));
        match level.0 {
            Method::Random => board.legal_moves().choose(&mut rng).copied(),
            Method::Greedy => greedy::choose(board, &mut rng),
            Method::Limited(number) => {
                self.choose_with_skill(board, Skill::of(number, board.rules()), limits, &mut rng)
            }
            Method::Full => self.choose_best(board, limits, &mut rng),
        }
    }

    fn choose_best(
        &mut self,
        board: &Board,
        limits: &Limits,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<Point> {
        let rules = board.rules();
        if board.empty_count() == rules.area()
            && rules.area() >= LARGE_BOARD
            && !rules.has_gravity()
        {
            return Some(rules.centre());
        }
        let is_tiny = board.empty_count() <= TINY_BOARD && !rules.has_gravity();
        let plan = Plan {
            lines: if is_tiny { TINY_BOARD } else { 1 },
            wants_move_only: true,
            ..Plan::FULL
        };
        // No limit is short enough to be worth a mistake that a millisecond avoids.
        let limits = if is_tiny { &Limits::default().with_nodes(100_000) } else { limits };
        let analysis = self.search(board, limits, &plan, None);
        let score = analysis.lines().first()?.score();
        let is_lost = score.verdict() == Some(Verdict::Loss);
        let best = analysis.lines().iter().filter(|line| line.score() == score);
        Some(best.take(if is_lost { 1 } else { TINY_BOARD }).choose(rng)?.first())
    }

    fn choose_with_skill(
        &self,
        board: &Board,
        skill: Skill,
        limits: &Limits,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<Point> {
        if board.stones().next().is_none() || rng.random_ratio(skill.haste, 100) {
            return glance::choose(board, skill.attention, rng);
        }
        let time = limits.clock_share(board);
        let budget = Budget::new(&*self.time_source, time, Some(skill.nodes), &limits.stop);
        let search = Search {
            board,
            plan: &skill.plan(),
            budget: &budget,
            table: &Table::new(Table::bytes_for(skill.nodes)),
            helpers: None,
            seed: self.seed_for(board),
        };
        skill.pick(&fast_board::visit(board, Run(search, None)), rng)
    }

    fn search(
        &mut self,
        board: &Board,
        limits: &Limits,
        plan: &Plan,
        progress: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Analysis {
        if let Some(outcome) = board.outcome() {
            return Analysis::of_finished(board, outcome);
        }
        let plan = &Plan {
            rounds: limits
                .depth
                .map_or(plan.rounds, |depth| depth.min(plan.rounds as usize) as i32),
            ..*plan
        };
        let time = limits.time_for(board);
        let is_solvable = Solver::check(board.rules()).is_ok() && board.empty_count() <= SOLVABLE;
        match time.filter(|_| is_solvable && limits.nodes.is_none()) {
            Some(time) => self.solve_or_deepen(board, time, limits, plan, progress),
            None => {
                self.solver = None;
                self.deepen(board, limits, plan, self.memory, progress)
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
        let (time_source, memory) = (self.time_source.clone(), self.memory / 2);
        let is_patient =
            !limits.is_limited() && (board.rules().width(), board.rules().height()) == (7, 6);
        let start = |time: Duration| Budget::new(&*time_source, Some(time), None, &limits.stop);
        let budget = start(if is_patient { PATIENCE } else { time / 3 * 2 });
        let extras =
            start((time / 3 * 2).min(if plan.wants_move_only { CHOOSING } else { Duration::MAX }));
        let stoppable = Limits::default().with_stop(limits.stop.clone());
        let first_limits = stoppable.clone().with_time(time).with_nodes(FIRST_LOOK_NODES);
        let first = self.deepen(board, &first_limits, plan, memory, progress);
        let is_only_move = plan.wants_move_only
            && first.nodes < FIRST_LOOK_NODES
            && first.score.verdict().is_none();
        let Some(guess) = first.best().filter(|_| !is_only_move) else {
            return first;
        };

        let config = Config::default().with_threads(self.threads).with_memory(memory);
        let solver = self.solver.get_or_insert_with(|| Solver::new(config));
        if let Some(lines) = solver.best_lines(board, plan, guess, [&budget, &extras]) {
            let (score, nodes) = (lines[0].score, first.nodes + budget.nodes() + extras.nodes());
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
        let (seed, time) = (self.seed_for(board), limits.time_for(board));
        let (usual_time, longest) = limits.pacing(board).unzip();
        let plan = &Plan { usual_time, ..*plan };
        let budget = Budget::new(&*self.time_source, longest.or(time), limits.nodes, &limits.stop);
        if self.helpers.is_none() && self.threads > 1 {
            // If no thread can be started, the caller searches alone.
            self.helpers = ThreadPoolBuilder::new().num_threads(self.threads - 1).build().ok();
        }
        let by_time = time.map(|time| Table::bytes_for_time(time, self.threads));
        let wanted =
            limits.nodes.map(Table::bytes_for).or(by_time).unwrap_or(usize::MAX).min(memory);
        let kept = self.table.take().filter(|table| {
            limits.nodes.is_none() && (wanted / 2..=memory).contains(&table.bytes())
        });
        let mut table = kept.unwrap_or_else(|| Table::new(wanted));
        table.age();
        let helpers = self.helpers.as_ref();
        let search = Search { board, plan, budget: &budget, table: &table, helpers, seed };
        let analysis = fast_board::visit(board, Run(search, progress));
        self.table = limits.nodes.is_none().then_some(table);
        analysis
    }

    /// Depends on the position, not on what was asked before, so hints and undo change nothing.
    pub(crate) fn seed_for(&self, board: &Board) -> u64 {
        self.seed ^ zobrist::of_board(board)
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new(Config::default())
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Engine")
            .field("threads", &self.threads)
            .field("memory", &self.memory)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}

struct Run<'a, 'b>(Search<'a>, Option<&'b mut dyn FnMut(&Analysis)>);

impl Visitor for Run<'_, '_> {
    type Output = Analysis;

    fn visit<P: Position>(self, position: P) -> Analysis {
        self.0.run(position, self.1)
    }
}

/// A different number on every call.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
