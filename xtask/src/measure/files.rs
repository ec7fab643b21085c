//! The time and memory that `inarow convert` takes on large files, at two sizes.

use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Board, Collection, Export, Point, ReadOptions, Rules};

use crate::workspace::release_program;

const GAMES: usize = 200_000;
const NODES: usize = 5_000_000;
const MOVES: usize = 50;

pub fn run() -> Result<()> {
    let (program, folder) = (release_program("inarow")?, tempfile::tempdir()?);
    for part in [10, 1] {
        let (games, nodes, tree) = (GAMES / part, NODES / part, renlib(NODES / part));
        let sgf =
            Export::sgf(Collection::read(&tree, &ReadOptions::default())?.games().iter().flatten());
        for (name, bytes) in [
            (format!("RIF, {games} games"), rif(games).as_bytes()),
            (format!("RenLib, {nodes} nodes"), &tree),
            (format!("SGF, {nodes} nodes"), sgf.text().as_bytes()),
        ] {
            let path = folder.path().join("file");
            std::fs::write(&path, bytes)?;
            let (time, kilobytes) = convert(&program, &path)?;
            println!(
                "{name:<24}{:>6} MB file {time:>10.2?} {:>6} MB memory",
                bytes.len() >> 20,
                kilobytes >> 10
            );
        }
    }
    Ok(())
}

/// The wall time and the peak resident memory. Linux only.
fn convert(program: &Path, file: &Path) -> Result<(Duration, u64)> {
    let (started, mut command, mut peak) = (Instant::now(), Command::new(program), 0);
    let mut child = command
        .arg("convert")
        .arg(file)
        .args(["--to", "pos"])
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    while child.try_wait()?.is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))
            .context("this needs Linux")?;
        let figure = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        peak = figure.unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    ensure!(child.wait()?.success(), "{} was not read", file.display());
    Ok((started.elapsed(), peak))
}

/// Plays a random move near the centre that does not end the game.
fn extend(board: &mut Board, rng: &mut Xoshiro256PlusPlus, points: &[Point]) -> Point {
    loop {
        let point = *points.choose(rng).expect("there are points");
        if board.play(point).is_ok() {
            if board.outcome().is_none() {
                return point;
            }
            board.undo();
        }
    }
}

fn central_points() -> Vec<Point> {
    Rules::RENJU.points().filter(|point| point.distance(Rules::RENJU.centre()) <= 5).collect()
}

fn rif(games: usize) -> String {
    let (mut rng, points) = (Xoshiro256PlusPlus::seed_from_u64(0), central_points());
    let mut text = r#"<database><rules><rule id="1" name="Renju"/></rules><players><player id="1" name="Level" surname="One"/></players><games>"#.to_owned();
    for id in 0..games {
        let mut board = Board::new(Rules::RENJU);
        let moves: Vec<String> =
            (0..MOVES).map(|_| extend(&mut board, &mut rng, &points).to_string()).collect();
        let _ = writeln!(
            text,
            r#"<game id="{id}" round="1" rule="1" black="1" white="1" bresult="1" swap="R"><move>{}</move></game>"#,
            moves.join(" ")
        );
    }
    text + "</games></database>"
}

/// Every node has two children, down to the depth that gives so many nodes.
fn renlib(nodes: usize) -> Vec<u8> {
    let (mut rng, points, mut board) =
        (Xoshiro256PlusPlus::seed_from_u64(0), central_points(), Board::new(Rules::RENJU));
    let mut bytes = [&b"\xffRenLib\xff\x03\x00"[..], &[0xff; 10]].concat();
    // The nodes of a branch that is still to write, its depth, and whether a sibling follows it.
    let mut branches = vec![(nodes, 0, false)];
    while let Some((size, depth, has_sibling)) = branches.pop() {
        while board.moves().len() > depth && board.undo().is_some() {}
        let point = extend(&mut board, &mut rng, &points);
        bytes.extend([
            (16 * (14 - point.row()) + point.column() + 1) as u8,
            u8::from(has_sibling) << 7 | u8::from(size == 1) << 6,
        ]);
        let (first, second) = (size / 2, (size - 1) / 2);
        branches.extend(
            [(second, depth + 1, false), (first, depth + 1, second > 0)]
                .into_iter()
                .filter(|&(size, ..)| size > 0),
        );
    }
    bytes
}
