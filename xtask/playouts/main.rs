//! Random playouts by the obvious loop. `cargo xtask playouts` builds this against two checkouts
//! of `rules`, so without the feature `one-list` it may use only what every release has.
//!
//! It takes a game and a number of playouts. It prints the CPU seconds that they took, the number
//! of moves and a checksum of the moves and results.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Board, MoveError, Preset};
use rustix::time::{ClockId, clock_gettime};

fn cpu_seconds() -> f64 {
    let time = clock_gettime(ClockId::ProcessCPUTime);
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

#[cfg(not(feature = "one-list"))]
fn play_out(board: &mut Board, random: &mut Xoshiro256PlusPlus) -> Result<(), MoveError> {
    while let Some(&point) = board.legal_moves().choose(random) {
        board.play(point)?;
    }
    Ok(())
}

#[cfg(feature = "one-list")]
fn play_out(board: &mut Board, random: &mut Xoshiro256PlusPlus) -> Result<(), MoveError> {
    let mut points = Vec::new();
    loop {
        board.legal_moves_into(&mut points);
        let Some(&point) = points.choose(random) else { return Ok(()) };
        board.play(point)?;
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let preset: Preset = arguments.next().ok_or("name a game")?.parse()?;
    let playouts: u64 = arguments.next().ok_or("give a number of playouts")?.parse()?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut moves = 0;
    let mut checksum: usize = 0;

    let started = cpu_seconds();
    for _ in 0..playouts {
        let mut board = Board::new(preset.rules());
        play_out(&mut board, &mut random)?;
        moves += board.moves().len();
        let last = board.last_move().map_or(0, |point| 26 * point.row() + point.column());
        let winner = board.outcome().and_then(|outcome| outcome.winner());
        let result = 3 * last + winner.map_or(2, |stone| stone.index());
        checksum = checksum.wrapping_mul(31).wrapping_add(result);
    }
    println!("{} {moves} {checksum}", cpu_seconds() - started);
    Ok(())
}
