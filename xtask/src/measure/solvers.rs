//! Times `inarow solve` beside other Connect Four solvers. All run as programs
//! that answer `MOVES` with `MOVES SCORE`, so all are treated alike.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use ai::{Config, Solver, Stop};
use anyhow::{Context, Result, ensure};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Board, Rules};

use crate::timing::median;
use crate::workspace::release_program;

/// Solved first and not timed. It is hard enough to touch every page of a table.
const WARM_UP: &str = "3255417";
/// Short sets are run again, in turns, until they have had this long, and the median counts.
const LEAST_TIME: Duration = Duration::from_secs(1);
const MOST_RUNS: usize = 11;

#[derive(clap::Subcommand)]
pub enum Task {
    /// CPU time on sets of positions: one thread, 64 MB, no book. Linux only
    Compare {
        /// Files of `MOVES SCORE` lines; FILE:N takes the first N. `empty` is the empty board
        #[arg(required = true)]
        sets: Vec<String>,
        /// Another solver; repeat the flag for more
        #[arg(long, value_name = "PATH")]
        peer: Vec<PathBuf>,
    },
    /// Wall time for one position on one thread and on two, without the book
    Threads {
        #[arg(default_value = "")]
        moves: String,
    },
    /// Wall time for random positions of 0 to 16 moves, with the book and two threads
    Latency {
        #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
        count: u32,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
}

pub fn run(task: &Task) -> Result<()> {
    match task {
        Task::Compare { sets, peer } => compare(sets, peer),
        Task::Threads { moves } => threads(&Board::from_moves(Rules::CONNECT4, moves)?),
        Task::Latency { count, seed } => latency(*count as usize, *seed),
    }
}

fn compare(sets: &[String], peers: &[PathBuf]) -> Result<()> {
    let ours = release_program("inarow")?;
    let row = |label: &str, cells: Vec<String>| {
        println!(
            "{label:<24}{}",
            cells.iter().map(|cell| format!("{cell:>14}")).collect::<String>()
        );
    };
    let programs = || std::iter::once(&ours).chain(peers);
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    row("mean CPU time", programs().map(|path| name(path)).collect());
    for set in sets {
        let cases = read_set(set)?;
        let mut times: Vec<Vec<Duration>> = programs().map(|_| Vec::new()).collect();
        for _ in 0..MOST_RUNS {
            for (path, times) in programs()
                .zip(&mut times)
                .filter(|(_, times)| times.iter().sum::<Duration>() < LEAST_TIME)
            {
                times.push(cpu_time(path, *path == ours, &cases)?);
            }
        }
        row(
            &name(Path::new(set)),
            times
                .into_iter()
                .map(|times| format!("{:.2?}", median(times) / cases.len() as u32))
                .collect(),
        );
    }
    Ok(())
}

/// Each case is moves and their score.
fn read_set(set: &str) -> Result<Vec<(String, String)>> {
    if set == "empty" {
        return Ok(vec![(String::new(), "1".to_owned())]);
    }
    let limited = set.rsplit_once(':').and_then(|(path, count)| Some((path, count.parse().ok()?)));
    let (path, count) = limited.unwrap_or((set, usize::MAX));
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?;
    let cases = text.lines().filter_map(|line| line.trim().split_once(' ')).take(count);
    let cases: Vec<_> = cases.map(|(moves, score)| (moves.to_owned(), score.to_owned())).collect();
    ensure!(!cases.is_empty(), "{path} holds no position");
    Ok(cases)
}

fn cpu_time(path: &Path, is_ours: bool, cases: &[(String, String)]) -> Result<Duration> {
    let mut program = Program::start(path, is_ours)?;
    program.solve(&[WARM_UP])?;
    let before = program.cpu_time()?;
    // No more at once than a pipe holds.
    for batch in cases.chunks(1000) {
        // To `inarow solve` a blank line is no position, and a comma is one of no moves.
        let moves = batch
            .iter()
            .map(|(moves, _)| if moves.is_empty() && is_ours { "," } else { moves.as_str() });
        for (found, (moves, score)) in
            program.solve(&moves.collect::<Vec<&str>>())?.iter().zip(batch)
        {
            ensure!(found == score, "{} scores {moves} as {found}", path.display());
        }
    }
    Ok(program.cpu_time()? - before)
}

struct Program {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Program {
    fn start(path: &Path, is_ours: bool) -> Result<Program> {
        let mut command = Command::new(path);
        if is_ours {
            command.args(["solve", "--no-book", "--threads", "1", "--memory", "64"]);
        }
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = child.spawn().with_context(|| format!("cannot run {}", path.display()))?;
        let answers = BufReader::new(child.stdout.take().context("no output")?).lines();
        Ok(Program { child, answers })
    }

    fn solve(&mut self, positions: &[&str]) -> Result<Vec<String>> {
        let input = self.child.stdin.as_mut().context("no input")?;
        input.write_all((positions.join("\n") + "\n").as_bytes())?;
        // A quick solver would else spend most of its time waking the reader.
        std::thread::sleep(Duration::from_millis(50));
        let mut score = || {
            let line = self.answers.next().context("the solver has exited")??;
            Ok(line.split_whitespace().last().unwrap_or_default().to_owned())
        };
        positions.iter().map(|_| score()).collect()
    }

    /// The kernel's count for all threads, which is up to date once they sleep.
    fn cpu_time(&self) -> Result<Duration> {
        std::thread::sleep(Duration::from_millis(20));
        let mut total = Duration::ZERO;
        for thread in std::fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let figures = std::fs::read_to_string(thread?.path().join("schedstat"))?;
            total += Duration::from_nanos(figures.split(' ').next().unwrap_or_default().parse()?);
        }
        Ok(total)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn wall_time(mut solver: Solver, board: &Board) -> Result<Duration> {
    let started = Instant::now();
    solver.solve(board, &Stop::default())?;
    Ok(started.elapsed())
}

fn threads(board: &Board) -> Result<()> {
    let mut times = [Vec::new(), Vec::new()];
    for run in 0..10 {
        let solver = Solver::new(Config::default().with_threads(1 + run % 2)).without_book();
        times[run % 2].push(wall_time(solver, board)?);
    }
    let [one, two] = times.map(median);
    println!("median of five: {one:.2?} and {two:.2?}, {:.2} times", one.div_duration_f64(two));
    Ok(())
}

/// Each position gets a new solver, so nothing is known from the one before.
fn latency(count: usize, seed: u64) -> Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut times: Vec<(Duration, String)> = Vec::new();
    while times.len() < count {
        let mut board = Board::new(Rules::CONNECT4);
        for _ in 0..rng.random_range(0..=16) {
            board.legal_moves().choose(&mut rng).map(|&point| board.play(point)).transpose()?;
        }
        if board.outcome().is_none() {
            let time = wall_time(Solver::new(Config::default().with_threads(2)), &board)?;
            times.push((time, Rules::CONNECT4.format_moves(board.moves())));
        }
    }
    times.sort();
    let [median, most, all] = [50, 99, 100].map(|share| &times[(count * share).div_ceil(100) - 1]);
    println!("median {:.1?}, 99% {:.1?}, slowest {:.1?} ({})", median.0, most.0, all.0, all.1);
    Ok(())
}
