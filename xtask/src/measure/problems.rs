//! Times the prover on Renju problems, beside the solver quintet.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use ai::{Conclusion, Config, Engine, Limits, Method};
use anyhow::{Context, Result, ensure};
use rules::{Board, Rules, Stone};

use crate::process::Owned;

const MEMORY: usize = 128 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// On each line, with tabs between: a collection, an entry, fours or threats, and the moves
    file: PathBuf,
    /// Only these entries
    #[arg(long, value_delimiter = ',')]
    entries: Vec<String>,
    /// Only the problems of this kind
    #[arg(long)]
    by: Option<Method>,
    /// Milliseconds for each
    #[arg(long, value_name = "MS", default_value_t = 5000)]
    time: u64,
    /// Limit each by nodes instead, and fail unless all are won
    #[arg(long, conflicts_with = "time")]
    nodes: Option<u64>,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Verify each proof too
    #[arg(long)]
    verify: bool,
    /// The program of quintet's example `solve`
    #[arg(long, value_name = "PATH")]
    peer: Option<PathBuf>,
}

struct Problem {
    entry: String,
    method: Method,
    board: Board,
}

/// The time that each solver took, if it found the win.
struct Times {
    method: Method,
    first_win: Option<Duration>,
    /// With the shortening and the tree.
    whole: Duration,
    peer: Option<Duration>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut problems = read(&args.file)?;
    problems.retain(|problem| args.by.is_none_or(|method| method == problem.method));
    problems.retain(|problem| args.entries.is_empty() || args.entries.contains(&problem.entry));
    let all: Vec<Times> =
        problems.iter().map(|problem| solve(problem, args)).collect::<Result<_>>()?;
    for method in [Method::Fours, Method::Threats] {
        let group = || all.iter().filter(|times| times.method == method);
        let won: Vec<Duration> = group().filter_map(|times| times.first_win).collect();
        let total: Duration = won.iter().sum();
        println!(
            "By {method}: {} of {} won, in {total:.2?} to the first wins",
            won.len(),
            group().count()
        );
        if args.peer.is_some() {
            let shared = || group().filter(|times| times.peer.is_some());
            let theirs: Duration = shared().filter_map(|times| times.peer).sum();
            let ours: Duration = shared().map(|times| times.whole).sum();
            println!(
                "  the peer won {} in {theirs:.2?}; those took us {ours:.2?} in all",
                shared().count()
            );
        }
    }
    ensure!(
        args.nodes.is_none() || all.iter().all(|times| times.first_win.is_some()),
        "not all are won"
    );
    Ok(())
}

fn read(path: &Path) -> Result<Vec<Problem>> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = text.lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty());
    let problem = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let &[_, entry, method, moves] =
            fields.first_chunk().context("a line needs four fields")?;
        Ok(Problem {
            entry: entry.to_owned(),
            method: method.parse()?,
            board: Board::from_moves(Rules::RENJU, moves)?,
        })
    };
    lines.map(problem).collect()
}

fn solve(problem: &Problem, args: &Args) -> Result<Times> {
    let Problem { entry, method, board } = problem;
    let time = Duration::from_millis(args.time);
    let limits = match args.nodes {
        Some(nodes) => Limits::default().with_nodes(nodes),
        None => Limits::default().with_time(time),
    };
    let mut first_win = None;
    let started = Instant::now();
    let config = Config::default().with_threads(args.threads).with_memory(MEMORY);
    let attempt = Engine::new(config).prove_with(board, *method, &limits, |so_far| {
        if let Conclusion::Win { .. } = so_far.conclusion() {
            first_win.get_or_insert(started.elapsed());
        }
    });
    let whole = started.elapsed();
    let proof = attempt.proof();
    if let Some(proof) = proof.filter(|_| args.verify) {
        proof.verify().with_context(|| format!("entry {entry}"))?;
    }
    let peer =
        args.peer.as_deref().map(|path| ask_peer(path, problem, time)).transpose()?.flatten();
    println!(
        "{entry} by {method}: {:?}; first win {first_win:.1?}, in all {whole:.1?}, proof {:?}, peer {peer:.1?}",
        attempt.conclusion(),
        proof.map(rules::Proof::size),
    );
    Ok(Times { method: *method, first_win, whole, peer })
}

/// With the settings of its README. The time is its own count, which leaves out starting the program.
fn ask_peer(path: &Path, problem: &Problem, time: Duration) -> Result<Option<Duration>> {
    let mode = if problem.method == Method::Fours { "vcf" } else { "vct_dfpns" };
    let side = if problem.board.turn() == Stone::Black { "o" } else { "x" };
    let moves: Vec<String> =
        problem.board.moves().iter().map(|played| played.to_string().to_uppercase()).collect();
    let mut command = Command::new(path);
    command.args([mode, "255", "3", side, &moves.join(",")]).stdout(Stdio::piped());
    let mut peer = Owned { child: command.spawn().context("cannot run the peer")? };
    let deadline = Instant::now() + time;
    while peer.child.try_wait()?.is_none() {
        if Instant::now() > deadline {
            return Ok(None);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    let mut output = String::new();
    peer.child.stdout.take().context("no output")?.read_to_string(&mut output)?;
    let elapsed = output
        .lines()
        .find_map(|line| line.strip_prefix("Elapsed: "))
        .context("the peer gave no time")?;
    let units = [("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3), ("s", 1.0)];
    let seconds = units
        .iter()
        .find_map(|(unit, size)| Some(elapsed.strip_suffix(unit)?.parse::<f64>().ok()? * size));
    let seconds = seconds.context("the peer's time cannot be read")?;
    Ok(output.contains("Moves:").then(|| Duration::from_secs_f64(seconds)))
}
