//! Searches whose results must be the same on every machine, a line for each.
//!
//! It is compiled for WebAssembly too, and so uses nothing but the two libraries.

use std::sync::Arc;
use std::time::Duration;

use ai::{Config, Engine, Level, Limits, TimeSource};
use rules::{Board, Rules};

use crate::signature::signature;

const GOMOKU: &str = "g7h8j7i9j10h10";
/// Beyond the opening book, so that the solver has to search.
const CONNECT_FOUR: &str = "4453445326";
const NODES: u64 = 100_000;

/// No time limit is ever reached under it, so even a search by time repeats exactly.
#[derive(Debug)]
struct StoppedClock;

impl TimeSource for StoppedClock {
    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

pub fn report() -> String {
    let gomoku = Board::from_moves(Rules::GOMOKU, GOMOKU).expect("the moves are legal");
    let renju = Board::from_moves(Rules::RENJU, GOMOKU).expect("the moves are legal");
    let connect_four =
        Board::from_moves(Rules::CONNECT4, CONNECT_FOUR).expect("the moves are legal");
    let by_nodes = Limits::default().with_nodes(NODES);
    let lines = [
        format!("Gomoku: {}", full_strength(&gomoku, &by_nodes)),
        format!("Renju: {}", full_strength(&renju, &by_nodes)),
        format!("Connect Four: {}", full_strength(&connect_four, &by_nodes)),
        format!("Connect Four, solved: {}", full_strength(&connect_four, &Limits::default())),
        format!("Gomoku with no clock or seed given: {}", unconfigured(&gomoku)),
        format!("Connect Four with no clock or seed given: {}", unconfigured(&connect_four)),
        format!("Bench: {}", signature()),
    ];
    lines.join("\n")
}

fn full_strength(board: &Board, limits: &Limits) -> String {
    let config = Config::default().with_seed(0).with_time_source(Arc::new(StoppedClock));
    let played = Engine::new(config.clone()).choose(board, Level::MAX, limits);
    let played = played.expect("the game is not over");
    let analysis = Engine::new(config).analyze(board, limits);
    let line: Vec<String> = analysis.lines()[0].moves().iter().map(ToString::to_string).collect();
    format!(
        "level 8 plays {played}; {} nodes give {:?} after {}",
        analysis.nodes(),
        analysis.score(),
        line.join(" ")
    )
}

/// Asks for time and threads, which WebAssembly does not have. The search must end all the same.
fn unconfigured(board: &Board) -> &'static str {
    let mut engine = Engine::new(Config::default().with_threads(2));
    let limits = Limits::default().with_time(Duration::from_millis(50));
    let played = engine.choose(board, Level::MAX, &limits);
    if played.is_some_and(|point| board.check(point).is_ok()) {
        "a legal move"
    } else {
        "no legal move"
    }
}
