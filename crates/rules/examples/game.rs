//! Tic-tac-toe for two: `cargo run -p rules --example game`.

use rules::{Board, Rules};

fn main() -> std::io::Result<()> {
    let (rules, mut lines) = (Rules::TICTACTOE, std::io::stdin().lines());
    let mut board = Board::new(rules);
    while board.outcome().is_none() {
        println!("{board}\n{} to move:", rules.name_of(board.turn()));
        let Some(line) = lines.next() else { return Ok(()) };
        match board.parse_move(&line?) {
            Ok(chosen) => board.play(chosen).expect("a parsed move is legal"),
            Err(cause) => println!("{cause}"),
        }
    }
    let winner = board.outcome().and_then(|outcome| outcome.winner());
    println!("{board}\n{} wins", winner.map_or("Nobody", |stone| rules.name_of(stone)));
    Ok(())
}
