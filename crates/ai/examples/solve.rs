//! The exact result of each move in Connect Four: `cargo run -p ai --example solve -- 4453`.

use std::error::Error;

use ai::{Solver, Stop};
use rules::{Board, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let moves = std::env::args().nth(1).unwrap_or("554665544224426231".to_owned());
    let mut board = Board::from_moves(Rules::CONNECT4, &moves)?;
    let mut solver = Solver::default();
    let stop = Stop::default();
    println!("{}", solver.solve(&board, &stop)?.describe(&board));
    for point in board.legal_moves() {
        board.play(point)?;
        let score = solver.solve(&board, &stop)?;
        println!("after column {}: {}", board.rules().format_move(point), score.describe(&board));
        board.undo();
    }
    Ok(())
}
