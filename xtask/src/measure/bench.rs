//! Search speed, and the signature that shows whether a change altered the search.

use std::path::{Path, PathBuf};
use std::time::Duration;

use ai::{Config, Engine, Limits};
use anyhow::{Context, Result};
use rules::{Board, Rules};

use ai::session::gomocup::{Answer, Process, Terms};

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

/// The signature follows a search through this many rounds, in each kind of game.
const SIGNATURE: [(Rules, usize, &str, usize); 5] = [
    (Rules::GOMOKU, 5, GOMOKU[3], 10),
    (Rules::GOMOKU, 5, GOMOKU[4], 10),
    (Rules::STANDARD, 5, GOMOKU[2], 10),
    (Rules::GOMOKU, 6, GOMOKU[1], 8),
    (Rules::CONNECT4, 4, "4453", 14),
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
type Work = (u64, Duration);

pub fn run(args: &Args) -> Result<()> {
    let time = Duration::from_millis(args.time);
    let mut names: Vec<String> =
        args.threads.iter().map(|count| format!("{count} thread(s)")).collect();
    names.extend(args.peer.iter().map(|_| "peer".to_owned()));
    print_row("nodes a second", names.iter().cloned());

    let mut totals: Vec<Work> = vec![(0, Duration::ZERO); names.len()];
    for moves in GOMOKU {
        let board = Board::from_moves(args.game.rules(), moves)?;
        let mut row: Vec<Work> =
            args.threads.iter().map(|&count| measure(&board, time, count)).collect();
        row.extend(args.peer.as_ref().map(|path| measure_peer(&board, time, path)).transpose()?);
        print_row(moves, row.iter().map(speed));
        for (total, (nodes, elapsed)) in totals.iter_mut().zip(row) {
            *total = (total.0 + nodes, total.1 + elapsed);
        }
    }
    print_row("all", totals.iter().map(speed));
    println!("Bench: {}", signature()?);
    Ok(())
}

fn print_row(label: &str, cells: impl Iterator<Item = String>) {
    println!("{label:<36}{}", cells.map(|cell| format!("{cell:>14}")).collect::<String>());
}

fn speed(&(nodes, elapsed): &Work) -> String {
    format!("{:.0}", nodes as f64 / elapsed.as_secs_f64())
}

fn measure(board: &Board, time: Duration, threads: usize) -> Work {
    let config = Config::default().with_threads(threads).with_memory(MEMORY).with_seed(0);
    let analysis = Engine::new(config).analyze(board, &Limits::default().with_time(time));
    (analysis.nodes(), analysis.elapsed())
}

/// The answer of a fresh process on one thread.
pub fn ask_peer(board: &Board, time: Duration, path: &Path) -> Result<Answer> {
    let terms = Terms { time, tolerance: Duration::from_secs(5), threads: 1, memory: MEMORY };
    Ok(Process::spawn(path, terms)?.ask(board, &ai::Stop::default())?)
}

fn measure_peer(board: &Board, time: Duration, path: &Path) -> Result<Work> {
    let messages = ask_peer(board, time, path)?.messages;
    let reported = messages.iter().rev().find_map(|line| {
        Some((figure_after(line, "Node")?, Duration::from_millis(figure_after(line, "Time")?)))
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

/// The nodes that fixed searches need to complete a fixed number of rounds.
fn signature() -> Result<u64> {
    let mut total = 0;
    for (rules, connect, moves, rounds) in SIGNATURE {
        let board = Board::from_moves(rules.with_connect(connect)?, moves)?;
        let stop = ai::Stop::default();
        let limits = Limits::default().with_nodes(10_000_000).with_stop(stop.clone());
        let mut engine = Engine::new(Config::default().with_memory(MEMORY).with_seed(0));
        let analysis = engine.analyze_with(&board, &limits, |progress| {
            if progress.depth() == rounds {
                stop.request();
            }
        });
        total += analysis.nodes();
    }
    Ok(total)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A change that moves this number changes play, and needs a match result.
    #[test]
    fn the_signature_is_pinned() {
        assert_eq!(signature().unwrap(), 582_217);
    }

    #[test]
    fn peers_figures_are_read_with_their_units() {
        let line = "MESSAGE Speed 700K | Depth 19-30 | Node 679K | Time 970ms";
        assert_eq!(figure_after(line, "Node"), Some(679_000));
        assert_eq!(figure_after(line, "Time"), Some(970));
        assert_eq!(figure_after(line, "Eval"), None);
    }
}
