//! A bot of your own plays Connect Four against level 1: `cargo run -p ai --example bot`.

use std::error::Error;

use ai::{Config, Engine, Level, Limits};
use rules::{Board, Point, Rules, Stone};

/// Wins if it can, blocks if it must, and otherwise stays near the centre.
fn my_bot(board: &Board) -> Option<Point> {
    board.legal_moves().into_iter().min_by_key(|&point| {
        let wins = board.completes_line(point, board.turn());
        let blocks = board.completes_line(point, board.turn().opponent());
        (!wins, !blocks, point.distance(board.rules().centre()))
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let level: Level = "1".parse()?;
    let games = 10;
    let mut wins = 0;
    for seed in 0..games {
        let mut engine = Engine::new(Config::default().with_seed(seed));
        let mut board = Board::new(Rules::CONNECT4);
        let mine = Stone::BOTH[seed as usize % 2];
        while board.outcome().is_none() {
            let point = if board.turn() == mine {
                my_bot(&board)
            } else {
                engine.choose(&board, level, &Limits::default())
            };
            board.play(point.ok_or("no move")?)?;
        }
        if board.outcome().and_then(|outcome| outcome.winner()) == Some(mine) {
            wins += 1;
        }
    }
    println!("My bot won {wins} of {games} games against level {level}.");
    Ok(())
}
