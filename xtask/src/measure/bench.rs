//! Search speed, and the signature that shows whether a change altered the search.

use std::path::{Path, PathBuf};
use std::time::Duration;

use ai::{Config, Engine, Limits};
use anyhow::{Context, Result};
use rules::Board;

use ai::host::gomocup::{Answer, Process, Terms};

use crate::signature::signature;

const MEMORY: usize = 64 << 20;

/// Quiet Gomoku positions, from the opening to the middle game.
const GOMOKU: [&str; 6] = [
    "h8h9j10",
    "h8i9g6i7",
    "f9i7h10j10f6",
    "g7h8j7i9j10h10",
    "h8g9i10g7g8f8h6h10e7i8",
    "h8i9i7g9h9h10i11g11f12g10g8f8j10k9",
];

#[derive(clap::Args)]
pub struct Args {
    /// The rule to search under: gomoku, standard, renju or caro
    #[arg(long, default_value = "gomoku")]
    game: rules::Preset,
    /// Milliseconds for each position
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    time: u64,
    /// Thread counts to measure, such as 1,2
    #[arg(long, value_delimiter = ',', default_value = "1")]
    threads: Vec<usize>,
    /// A Gomocup engine to measure on the same positions; it must report "Node N" and "Time N"
    #[arg(long, value_name = "PATH")]
    peer: Option<PathBuf>,
}

/// Nodes, and the time that they took.
#[derive(Clone, Copy, Default)]
struct Work {
    nodes: u64,
    elapsed: Duration,
}

pub fn run(args: &Args) -> Result<()> {
    let time = Duration::from_millis(args.time);
    let mut names: Vec<String> =
        args.threads.iter().map(|count| format!("{count} thread(s)")).collect();
    names.extend(args.peer.iter().map(|_| "peer".to_owned()));
    print_row("nodes a second", names.iter().cloned());

    let mut totals = vec![Work::default(); names.len()];
    for moves in GOMOKU {
        let board = Board::from_moves(args.game.rules(), moves)?;
        let mut row: Vec<Work> =
            args.threads.iter().map(|&count| measure(&board, time, count)).collect();
        row.extend(args.peer.as_ref().map(|path| measure_peer(&board, time, path)).transpose()?);
        print_row(moves, row.iter().map(speed));
        for (total, work) in totals.iter_mut().zip(row) {
            total.nodes += work.nodes;
            total.elapsed += work.elapsed;
        }
    }
    print_row("all", totals.iter().map(speed));
    println!("Bench: {}", signature());
    Ok(())
}

fn print_row(label: &str, cells: impl Iterator<Item = String>) {
    println!("{label:<36}{}", cells.map(|cell| format!("{cell:>14}")).collect::<String>());
}

fn speed(work: &Work) -> String {
    format!("{:.0}", work.nodes as f64 / work.elapsed.as_secs_f64())
}

fn measure(board: &Board, time: Duration, threads: usize) -> Work {
    let config = Config::default().with_threads(threads).with_memory(MEMORY).with_seed(0);
    let analysis = Engine::new(config).analyze(board, &Limits::default().with_time(time));
    Work { nodes: analysis.nodes(), elapsed: analysis.elapsed() }
}

/// The answer of a fresh process on one thread.
pub fn ask_peer(board: &Board, time: Duration, path: &Path) -> Result<Answer> {
    let terms = Terms {
        time,
        tolerance: Duration::from_secs(5),
        clock: None,
        nodes: None,
        threads: 1,
        memory: MEMORY,
    };
    Ok(Process::spawn(path, terms)?.ask(board, &ai::Stop::default())?)
}

fn measure_peer(board: &Board, time: Duration, path: &Path) -> Result<Work> {
    let messages = ask_peer(board, time, path)?.messages;
    let reported = messages.iter().rev().find_map(|line| {
        let nodes = figure_after(line, "Node")?;
        let elapsed = Duration::from_millis(figure_after(line, "Time")?);
        Some(Work { nodes, elapsed })
    });
    reported.context("the peer did not report its nodes and time")
}

/// Reads figures such as `Node 812K` and `Time 970ms`.
pub fn figure_after(line: &str, label: &str) -> Option<u64> {
    let word = line.split_whitespace().skip_while(|word| *word != label).nth(1)?;
    let (digits, unit) =
        word.split_at(word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()));
    let scale = match unit {
        "" | "ms" => 1,
        "K" | "s" => 1_000,
        "M" => 1_000_000,
        _ => return None,
    };
    Some(digits.parse::<u64>().ok()? * scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peers_figures_are_read_with_their_units() {
        let line = "MESSAGE Speed 700K | Depth 19-30 | Node 679K | Time 970ms";
        assert_eq!(figure_after(line, "Node"), Some(679_000));
        assert_eq!(figure_after(line, "Time"), Some(970));
        assert_eq!(figure_after(line, "Eval"), None);
    }
}
