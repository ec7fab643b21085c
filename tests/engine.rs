//! Limits, stopping, threads and repeatability.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use ai::{Config, Engine, Level, Limits, Stop, TimeSource, Verdict};
use rand::RngExt;
use rules::{Board, Rules, Variant};

use crate::support::{analyze, board, engine, nodes, point, random, sized};

const QUIET: &str = "g7h8j7i9j10h10";

/// A millisecond passes each time that it is read.
#[derive(Debug, Default)]
pub struct Ticking(AtomicU64);

impl TimeSource for Ticking {
    fn now(&self) -> Duration {
        Duration::from_millis(self.0.fetch_add(1, Ordering::Relaxed))
    }
}

pub fn ticking_engine() -> Engine {
    Engine::new(Config::default().with_time_source(Arc::new(Ticking::default())))
}

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

#[allow(unsafe_code)]
// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn one_of_each_board() -> [Board; 3] {
    [
        board(Rules::GOMOKU, QUIET),
        board(sized(Rules::GOMOKU, 15, 15, 6), QUIET),
        board(Rules::CONNECT4, "44"),
    ]
}

#[test]
fn nodes_do_not_allocate() {
    for position in one_of_each_board() {
        let allocations = |count| {
            let before = ALLOCATIONS.get();
            let analysis = engine(0).analyze(&position, &nodes(count));
            assert_eq!(analysis.nodes(), count);
            (ALLOCATIONS.get() - before, analysis.depth())
        };
        let ((few, _), (many, rounds)) = (allocations(1_000), allocations(200_000));
        // A round makes a few lists, most of them for the prover.
        assert!(
            many < few + 10 * rounds as u64,
            "{few} and {many} in {rounds} rounds, {position:?}"
        );
    }
}

#[test]
fn a_seed_and_a_node_limit_repeat_exactly() {
    for position in one_of_each_board() {
        let mut used = engine(5);
        let run = |engine: &mut Engine| {
            let analysis = engine.analyze(&position, &nodes(40_000).with_lines(3));
            (analysis.lines().to_vec(), analysis.nodes(), analysis.depth())
        };
        used.analyze(&position, &Limits::default().with_time(Duration::from_millis(5)));
        let first = run(&mut used);
        assert_eq!(first, run(&mut used));
        assert_eq!(first, run(&mut engine(5)));
    }
}

#[test]
fn the_time_limit_and_the_clock_are_kept() {
    let milliseconds = Duration::from_millis;
    for position in one_of_each_board() {
        let taken = |limits| ticking_engine().analyze(&position, &limits).elapsed().as_millis();
        assert!((200..220).contains(&taken(Limits::default().with_time(milliseconds(200)))));
        assert!(
            (20..230)
                .contains(&taken(Limits::default().with_clock(milliseconds(1000), Duration::ZERO)))
        );
        assert!(taken(Limits::default().with_clock(milliseconds(100), milliseconds(5000))) < 50);
    }
}

#[test]
fn a_stop_ends_an_endless_search_within_a_few_nodes() {
    for (position, threads) in one_of_each_board().into_iter().zip([1, 1, 3]) {
        // The solver would end the search of 7x6.
        let position = if position.rules().has_gravity() {
            board(sized(Rules::CONNECT4, 9, 7, 4), "44")
        } else {
            position
        };
        let (stop, mut nodes_at_stop) = (Stop::default(), 0);
        let limits = Limits::default().with_time(Duration::MAX).with_stop(stop.clone());
        let mut engine = Engine::new(Config::default().with_threads(threads));
        let analysis = engine.analyze_with(&position, &limits, |progress| {
            if progress.depth() == 5 {
                nodes_at_stop = progress.nodes();
                stop.request();
            }
        });
        assert!(threads > 1 || analysis.nodes() <= nodes_at_stop + 128);
        assert!(stop.is_requested() && position.check(analysis.best().unwrap()).is_ok());
    }
}

#[test]
fn with_no_search_at_all_it_still_wins_and_blocks() {
    for (rules, moves, expected) in [
        (Rules::GOMOKU, "h8g8i8a1j8a2k8", "l8"),
        (Rules::GOMOKU, "h8g8i8g9j8g10k8g11", "l8"),
        (Rules::CONNECT4, "12121", "a4"),
    ] {
        let analysis = engine(0).analyze(&board(rules, moves), &nodes(0));
        assert_eq!((analysis.best(), analysis.nodes()), (Some(point(expected)), 0));
    }
}

#[test]
fn an_exact_result_returns_without_a_limit() {
    let endless = Limits::default().with_time(Duration::MAX);
    for (position, verdict) in [
        (Board::new(Rules::TICTACTOE), Verdict::Draw),
        (Board::new(sized(Rules::TICTACTOE, 4, 4, 4)), Verdict::Draw),
        (Board::new(sized(Rules::TICTACTOE, 4, 3, 3)), Verdict::Win),
        (Board::new(sized(Rules::GOMOKU, 10, 10, 11)), Verdict::Draw),
        (board(Rules::GOMOKU, "h8a1i8o1j9a15j10o15"), Verdict::Win),
        (board(Rules::CONNECT4, "44553"), Verdict::Loss),
    ] {
        let mut engine = Engine::new(Config::default().with_threads(2));
        assert_eq!(
            engine.analyze(&position, &endless).score().verdict(),
            Some(verdict),
            "{position:?}"
        );
    }
}

#[test]
fn racing_threads_report_every_round_and_stop_at_the_depth() {
    let position = board(Rules::GOMOKU, QUIET);
    let limits = Limits::default().with_time(Duration::MAX).with_depth(7).with_lines(3);
    for seed in 0..12 {
        let config = Config::default().with_seed(seed).with_memory(1 << 20);
        let mut engine = Engine::new(config.with_threads(2 + seed as usize % 3));
        let mut depths = Vec::new();

        let analysis = engine.analyze_with(&position, &limits, |found| depths.push(found.depth()));

        assert_eq!(depths, [1, 2, 3, 4, 5, 6, 7]);
        assert_eq!(analysis.depth(), 7);
        let estimates: Vec<i32> =
            analysis.lines().iter().filter_map(|line| line.score().estimate()).collect();
        assert_eq!(estimates.len(), 3);
        assert!(estimates.iter().rev().is_sorted(), "{estimates:?}");
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let analysis = analyze(&board(Rules::CONNECT4, "4343434"));
    assert_eq!(
        (analysis.best(), analysis.score().verdict(), analysis.score().plies()),
        (None, Some(Verdict::Loss), Some(0))
    );
}

#[test]
fn every_size_and_level_plays_legal_games() {
    let levels: Vec<Level> =
        (1..=8).filter_map(Level::new).chain([Level::RANDOM, Level::GREEDY]).collect();
    for seed in 0..60 {
        let mut random = random(seed);
        let most = if seed % 10 == 0 { 26 } else { 8 };
        let [width, height, connect] = [most, most, 7].map(|most| random.random_range(1..=most));
        let variant = if random.random() { Variant::Exact } else { Variant::Freestyle };
        let rules = sized(Rules::GOMOKU, width, height, connect)
            .with_gravity(random.random())
            .unwrap()
            .with_variant(variant)
            .unwrap();
        let config =
            Config::default().with_seed(seed).with_threads(1 + seed as usize % 2).with_memory(0);
        let (mut engine, mut position) = (Engine::new(config), Board::new(rules));
        while let Some(next) =
            engine.choose(&position, levels[random.random_range(0..levels.len())], &nodes(300))
        {
            position
                .play(next)
                .unwrap_or_else(|error| panic!("seed {seed}: {error} in {position:?}"));
        }
        assert!(position.outcome().is_some());
    }
}

#[test]
fn a_review_keeps_its_time_where_the_solver_needs_more() {
    let game = board(Rules::CONNECT4, "172635172635");
    let timed = Limits::default().with_time(Duration::from_millis(400));
    for limits in [timed.clone(), timed.with_nodes(300)] {
        let clock = Arc::new(Ticking::default());
        let mut engine = Engine::new(Config::default().with_time_source(clock.clone()));
        assert!(engine.review(&game, &limits).is_complete());
        // Even a search that has no time reads the clock.
        assert!(clock.now() < Duration::from_millis(400 + 12 * 25), "{:?}", clock.now());
    }
}
