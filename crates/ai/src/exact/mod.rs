//! The exact solver for four in a row under gravity.

pub(crate) mod book;
mod lines;
mod node;
mod order;
mod search;
mod shape;
mod table;
mod team;

use std::fmt;
use std::sync::{Arc, OnceLock};

use rayon::ThreadPool;
use rules::{Board, Rules, Variant};

use self::book::Book;
use self::node::{Node, Range};
use self::order::Places;
use self::search::Search;
use self::shape::{Classic, Masks, Shape};
use self::table::Table;
use self::team::Teammate;
use crate::runtime::arch::{self, Cpu};
use crate::runtime::budget::{Budget, Meter};
use crate::runtime::busy::Busy;
use crate::runtime::{default_time_source, start_helpers};
use crate::{Analysis, Config, Score, Stop, TimeSource, Verdict};

/// A search for an end within so many plies is cheap, and often all that is needed.
const HORIZONS: [i32; 2] = [6, 14];
/// With fewer empty cells, the whole search is as cheap.
const HORIZONS_FROM: i32 = 16;
const LATE_TABLE_BYTES: usize = 1 << 19;
/// Helpers are woken only for a position that one thread does not solve in so many nodes.
const SOLO_NODES: u64 = 2_000;

/// Solves Connect Four exactly, on any board whose width times its height plus one is at most 128.
///
/// It keeps its table between positions, which speeds up related ones.
///
/// ```
/// use ai::{Solver, Stop};
/// use rules::{Board, Rules};
///
/// let board = Board::from_moves(Rules::CONNECT4, "554665544224426231")?;
/// let score = Solver::default().solve(&board, &Stop::default())?;
/// assert_eq!(score.describe(&board), "Red wins in 9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    threads: usize,
    memory: usize,
    time_source: Arc<dyn TimeSource>,
    prepared: Option<Prepared>,
    helpers: Option<ThreadPool>,
    uses_book: bool,
    nodes: u64,
}

/// What is kept for one size of board.
struct Prepared {
    width: usize,
    height: usize,
    table: Table,
    /// One for each thread.
    late_tables: Vec<Table>,
    places: Places,
    busy: Busy,
}

impl Prepared {
    fn new(rules: Rules, threads: usize, memory: usize) -> Prepared {
        let late_bytes = LATE_TABLE_BYTES.min(memory / (2 * threads));
        Prepared {
            width: rules.width(),
            height: rules.height(),
            table: Table::new(memory - threads * late_bytes, key_bits(rules)),
            late_tables: (0..threads).map(|_| Table::new(late_bytes, key_bits(rules))).collect(),
            places: Places::new(rules),
            busy: Busy::new(),
        }
    }
}

/// Why a position was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game is not four in a row under gravity.
    #[error("the solver plays only four or more in a row, under gravity")]
    OtherGame,
    /// The board does not fit 128 bits.
    #[error("the board is too large to solve: width x (height + 1) may be at most 128")]
    TooLarge,
    /// The search was stopped first.
    #[error("the search was stopped")]
    Stopped,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Precision {
    Verdict,
    Distance,
}

/// The position to solve.
#[derive(Clone, Copy)]
enum Start<'a> {
    Board(&'a Board),
    /// Building a board takes longer than solving most endgames.
    #[cfg(feature = "host")]
    Digits(&'a [u8]),
}

impl Solver {
    /// A solver with the threads and memory of `config`. It allocates on first use.
    pub fn new(config: Config) -> Solver {
        Solver {
            threads: config.threads,
            memory: config.memory,
            time_source: config.time_source.unwrap_or_else(default_time_source),
            prepared: None,
            helpers: None,
            uses_book: true,
            nodes: 0,
        }
    }

    /// Works everything out by search, instead of looking up the first moves of 7x6.
    #[must_use]
    pub fn without_book(self) -> Solver {
        Solver { uses_book: false, ..self }
    }

    /// Checks that positions under these rules can be solved.
    ///
    /// # Errors
    ///
    /// If it is another game, or the board is too large.
    pub fn check(rules: Rules) -> Result<(), SolveError> {
        if !rules.has_gravity() || rules.connect() != 4 || rules.variant() != Variant::Freestyle {
            Err(SolveError::OtherGame)
        } else if key_bits(rules) > u128::BITS {
            Err(SolveError::TooLarge)
        } else {
            Ok(())
        }
    }

    /// The result with perfect play, and exactly how long it takes: the winner
    /// hurries and the loser delays.
    ///
    /// # Errors
    ///
    /// If [`check`](Solver::check) refuses the rules, or `stop` is requested first.
    pub fn solve(&mut self, board: &Board, stop: &Stop) -> Result<Score, SolveError> {
        let time_source = self.time_source.clone();
        self.solve_within(board, &Budget::new(&*time_source, None, None, stop))
    }

    /// Only who wins, which is quicker to find.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Solver::solve).
    pub fn solve_weakly(&mut self, board: &Board, stop: &Stop) -> Result<Verdict, SolveError> {
        let time_source = self.time_source.clone();
        let budget = Budget::new(&*time_source, None, None, stop);
        let score = self.run(board, Precision::Verdict, &budget)?;
        Ok(score.verdict().unwrap_or(Verdict::Draw))
    }

    /// The positions that it has searched since it was made.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Pons' score, or with `is_weak` its sign. `None` unless the digits are a legal game that is still open.
    #[cfg(feature = "host")]
    pub(crate) fn solve_digits(
        &mut self,
        rules: Rules,
        digits: &[u8],
        is_weak: bool,
    ) -> Option<i32> {
        if Solver::check(rules).is_err() || rules.width() > 9 {
            return None;
        }
        let time_source = self.time_source.clone();
        let stop = Stop::default();
        let precision = if is_weak { Precision::Verdict } else { Precision::Distance };
        let budget = Budget::new(&*time_source, None, None, &stop);
        let value = self.value(rules, Start::Digits(digits), precision, &budget)?;
        Some(if is_weak { value.signum() } else { value })
    }

    /// Whether the board is the usual 7x6.
    pub(crate) fn is_classic(rules: Rules) -> bool {
        rules.width() == 7 && rules.height() == 6
    }

    pub(crate) fn solve_within(
        &mut self,
        board: &Board,
        budget: &Budget<'_>,
    ) -> Result<Score, SolveError> {
        self.run(board, Precision::Distance, budget)
    }

    fn run(
        &mut self,
        board: &Board,
        precision: Precision,
        budget: &Budget<'_>,
    ) -> Result<Score, SolveError> {
        let rules = board.rules();
        Solver::check(rules)?;
        if let Some(outcome) = board.outcome() {
            return Ok(Analysis::of_finished(board, outcome).score());
        }
        let value = self.value(rules, Start::Board(board), precision, budget);
        let value = value.ok_or(SolveError::Stopped)?;
        Ok(score_of(value, board.empty_count() as i32))
    }

    fn value(
        &mut self,
        rules: Rules,
        start: Start<'_>,
        precision: Precision,
        budget: &Budget<'_>,
    ) -> Option<i32> {
        self.prepared.take_if(|prepared| {
            prepared.width != rules.width() || prepared.height != rules.height()
        });
        let prepared =
            self.prepared.get_or_insert_with(|| Prepared::new(rules, self.threads, self.memory));
        if self.helpers.is_none() {
            self.helpers = start_helpers(self.threads);
        }
        let nodes_before = budget.nodes();
        let book = Book::embedded().filter(|_| self.uses_book && Solver::is_classic(rules));
        let job = Job { start, precision, budget, prepared, book, helpers: self.helpers.as_ref() };
        let value = if Solver::is_classic(rules) {
            job.on_this_cpu(Classic)
        } else if key_bits(rules) <= u64::BITS {
            job.on_this_cpu(Masks::<u64>::new(rules))
        } else {
            job.on_this_cpu(Masks::<u128>::new(rules))
        };
        self.nodes += budget.nodes() - nodes_before;
        value
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new(Config::default())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Solver").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}

struct Job<'a> {
    start: Start<'a>,
    precision: Precision,
    budget: &'a Budget<'a>,
    prepared: &'a Prepared,
    book: Option<Book<&'static [u8]>>,
    helpers: Option<&'a ThreadPool>,
}

impl Job<'_> {
    fn on_this_cpu<S: Shape>(&self, shape: S) -> Option<i32> {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = arch::Avx2::detect() {
            return self.value(shape, cpu);
        }
        self.value(shape, arch::Baseline)
    }

    /// Every thread asks the same questions, and the first to finish stops the others.
    fn value<S: Shape>(&self, shape: S, cpu: impl Cpu) -> Option<i32> {
        let root = match self.start {
            Start::Board(board) => Node::new(board, shape.masks()),
            #[cfg(feature = "host")]
            Start::Digits(digits) => Node::from_digits(digits, shape.masks())?,
        };
        if root.wins_at_once(shape.masks()) {
            return Some((root.empty_count + 1) / 2);
        }
        let Prepared { table, late_tables, places, busy, .. } = self.prepared;
        let search = |thread: usize, allowance: Option<u64>, busy: Option<&Busy>| {
            let late_table = &late_tables[thread];
            let meter = Meter::new(self.budget);
            let team = busy.map(Teammate::new);
            let mut search =
                Search { shape, cpu, table, late_table, book: self.book, places, team, meter };
            search.meter.allow(allowance);
            let range = Range { least: -(root.empty_count / 2), most: (root.empty_count - 1) / 2 };
            let range = search
                .narrow(root, range, |range| next_beta(range, root.empty_count, self.precision));
            search.meter.report();
            range.map(|range| if range.least >= 0 { range.least } else { range.most })
        };
        let alone = search(0, self.helpers.map(|_| SOLO_NODES), None);
        let Some(pool) = self.helpers.filter(|_| alone.is_none()) else {
            return alone;
        };
        let found = OnceLock::new();
        let take_part = |thread: usize| {
            if let Some(value) = search(thread, None, Some(busy)) {
                found.get_or_init(|| value);
            }
            self.budget.halt();
        };
        pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, helper| take_part(helper.index() + 1));
            take_part(0);
        });
        self.budget.resume();
        found.into_inner()
    }
}

/// The next question: first whether the game ends soon, then step by step from a draw.
fn next_beta(Range { least, most }: Range, empty_count: i32, precision: Precision) -> Option<i32> {
    if least == most || (precision == Precision::Verdict && (least > 0 || most < 0)) {
        return None;
    }
    let quick = HORIZONS
        .into_iter()
        .map(|plies| (empty_count + 1 - plies) / 2)
        .filter(|&value| value > 2 && empty_count >= HORIZONS_FROM);
    let early_end =
        quick.flat_map(|value| [value, 1 - value]).find(|&beta| least < beta && beta <= most);
    Some(early_end.unwrap_or(1.clamp(least + 1, most)))
}

fn score_of(value: i32, empty_count: i32) -> Score {
    // The winner's last disc finds twice the value empty, or one fewer: its own turns tell which.
    let plies = |own_parity: i32| (empty_count + 1 - (2 * value.abs() - own_parity % 2)) as usize;
    match value {
        0 => Score::proved(Verdict::Draw, empty_count as usize),
        1.. => Score::proved(Verdict::Win, plies(empty_count)),
        ..0 => Score::proved(Verdict::Loss, plies(empty_count + 1)),
    }
}

fn key_bits(rules: Rules) -> u32 {
    (rules.width() * (rules.height() + 1)) as u32
}
