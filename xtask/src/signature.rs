//! The bench signature: the nodes that fixed searches need to complete a fixed number of rounds.
//!
//! It is compiled for WebAssembly too, and so uses nothing but the two libraries.

use ai::{Config, Engine, Limits, Stop};
use rules::{Board, Rules};

const MEMORY: usize = 64 << 20;
/// No case needs as many. A limit of nodes keeps the clock out of the search.
const MOST_NODES: u64 = 10_000_000;

struct Case {
    rules: Rules,
    connect: usize,
    moves: &'static str,
    rounds: usize,
}

const CASES: [Case; 5] = [
    Case { rules: Rules::GOMOKU, connect: 5, moves: "g7h8j7i9j10h10", rounds: 10 },
    Case { rules: Rules::GOMOKU, connect: 5, moves: "h8g9i10g7g8f8h6h10e7i8", rounds: 10 },
    Case { rules: Rules::STANDARD, connect: 5, moves: "f9i7h10j10f6", rounds: 10 },
    Case { rules: Rules::GOMOKU, connect: 6, moves: "h8i9g6i7", rounds: 8 },
    Case { rules: Rules::CONNECT4, connect: 4, moves: "4453", rounds: 14 },
];

pub fn signature() -> u64 {
    CASES.iter().map(nodes_needed).sum()
}

fn nodes_needed(case: &Case) -> u64 {
    let rules = case.rules.with_connect(case.connect).expect("the case has valid rules");
    let board = Board::from_moves(rules, case.moves).expect("the case has legal moves");
    let stop = Stop::default();
    let limits = Limits::default().with_nodes(MOST_NODES).with_stop(stop.clone());
    let mut engine = Engine::new(Config::default().with_memory(MEMORY).with_seed(0));
    let analysis = engine.analyze_with(&board, &limits, |progress| {
        if progress.depth() == case.rounds {
            stop.request();
        }
    });
    analysis.nodes()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A change that moves this number changes play, and needs a match result.
    #[test]
    fn the_signature_is_pinned() {
        assert_eq!(signature(), 573_073);
    }
}
