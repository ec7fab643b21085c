//! Games between our own levels. A seed always gives the same one.

use std::ops::RangeInclusive;

use ai::{Config, Engine, Level, Limits};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Board, Rules, Stone};

/// A whole game, with each side's level drawn from `levels`.
pub fn game(rules: Rules, levels: RangeInclusive<u8>, seed: u64) -> Board {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let levels =
        Stone::BOTH.map(|_| Level::new(rng.random_range(levels.clone())).unwrap_or(Level::RANDOM));
    let (mut board, mut engine) =
        (random_opening(rules, rng.random()), Engine::new(Config::default().with_seed(seed)));
    while let Some(point) = engine.choose(&board, levels[board.turn().index()], &Limits::default())
    {
        board.play(point).expect("the engine's move is legal");
    }
    board
}

/// Every position of a game, from its start to its end.
pub fn positions(end: &Board) -> Vec<Board> {
    (0..=end.moves().len()).map(|moves| end.rewound(moves)).collect()
}

/// Two moves under gravity, else three or four near the centre; fewer on a tiny board.
pub fn random_opening(rules: Rules, seed: u64) -> Board {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut board = Board::new(rules);
    let plies = if rules.has_gravity() { 2 } else { 3 + (seed >> 2) as usize % 2 };
    for _ in 0..plies.min(rules.area() / 9).min(2 * rules.connect() - 2) {
        let mut moves = board.legal_moves();
        moves.retain(|point| rules.has_gravity() || point.distance(rules.centre()) <= 3);
        if let Some(&point) = moves.choose(&mut rng) {
            board.play(point).expect("the move is legal");
        }
    }
    board
}
