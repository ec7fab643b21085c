//! The weak moves of each game in a file: `cargo run -p ai --example review -- tests/data/game.sgf`.

use std::error::Error;

use ai::{Engine, Limits};
use rules::{Collection, ReadOptions};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a game file")?;
    let file = Collection::read(&std::fs::read(path)?, &ReadOptions::default())?;
    for record in file.into_games() {
        let game = record?.game();
        let rules = game.board().rules();
        println!("{rules}");
        for graded in Engine::default().review(game.board(), &Limits::default()).moves() {
            if let Some(reason) = graded.reason() {
                let played = rules.format_move(graded.played());
                println!("{}. {played}, {}: {reason}", graded.ply(), graded.grade());
            }
        }
    }
    Ok(())
}
