//! The window's first frame, idle load and frame times. Linux only.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use ai::host::store_at;
use anyhow::{Context, Result, ensure};
use rules::{Board, Game, Record, Rules};

use super::desktop::Desktop;
use crate::timing::cpu_time_of;

const WATCHED: Duration = Duration::from_secs(10);

pub fn run(desktop: &Desktop, home: &Path) -> Result<()> {
    let mut first_frames = Vec::new();
    for _ in 0..10 {
        let window = desktop.open(home, "")?;
        // The second frame begins once the first is on the screen.
        window.wait_for_rest(0)?;
        sleep(Duration::from_millis(500));
        first_frames.push(window.frames().timings.get(1).context("there was no second frame")?.age);
    }
    first_frames.sort();
    println!("first frame shown: median {:?}, slowest {:?}", first_frames[5], first_frames[9]);

    let window = desktop.open(home, "--game gomoku")?;
    window.click("h8")?;
    window.wait_for_rest(2)?;
    let process = window.process.child.id();
    let before = cpu_time_of(process)?;
    sleep(WATCHED);
    let spent = cpu_time_of(process)? - before;
    println!("idle: {:.1}% of a core", 100.0 * spent.div_duration_f64(WATCHED));
    drop(window);

    let board = crowded_board()?;
    save_for_the_computer(&board, home)?;
    let window = desktop.open(home, "")?;
    window.press("l")?;
    sleep(Duration::from_secs(1));
    window.frames().timings.clear();
    for step in 0..500 {
        desktop.tool(&format!("xdotool mousemove {} {}", 50 + 2 * step, 50 + step))?;
        sleep(WATCHED / 500);
    }
    let timings = std::mem::take(&mut window.frames().timings);
    ensure!(timings.iter().all(|timing| timing.is_thinking), "the engine did not keep thinking");
    let mut times: Vec<Duration> = timings.into_iter().map(|timing| timing.cost).collect();
    times.sort();
    println!(
        "our code in {} frames of 19x19 with {} numbered stones, engine thinking: median {:?}, slowest {:?}",
        times.len(),
        board.moves().len(),
        times[times.len() / 2],
        times[times.len() - 1],
    );
    Ok(())
}

/// All but the top rows are full, in a pattern that has no line. With fewer
/// empty points, the engine would solve the position and stop thinking.
fn crowded_board() -> Result<Board> {
    let rules = Rules::GOMOKU.with_size(19, 19)?;
    let filled = rules.points().filter(|point| point.row() < 16);
    let (black, white): (Vec<_>, Vec<_>) =
        filled.partition(|point| (point.column() + 2 * point.row()) % 4 < 2);
    let mut board = Board::new(rules);
    for (black, white) in black.into_iter().zip(white) {
        board.play(black)?;
        board.play(white)?;
    }
    Ok(board)
}

fn save_for_the_computer(board: &Board, home: &Path) -> Result<()> {
    let mut record = Record::from(&Game::from(board.clone()));
    for (key, value) in
        [("mode", "computer"), ("level", "8"), ("black-seat", "2"), ("move-millis", "3600000")]
    {
        record.set_tag(key, Some(value));
    }
    Ok(store_at(home).write(&home.join("games/crowded.json"), record.to_json(), false)?)
}
