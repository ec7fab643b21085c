//! `inarow solve`.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use ai::lab::{pons_score, solve_digits};
use ai::session::{default_threads, parse_size, parse_threads};
use ai::{Config, SolveError, Solver, Stop, Verdict};
use rules::{Board, Rules};
use serde::Serialize;

use crate::failure::Failure;
use crate::line_reader::{LineReader, MAX_LINE_BYTES, TooLong};
use crate::output::print_notes;
use crate::position_line::PositionLine;

#[derive(clap::Args)]
pub struct Args {
    /// The columns played so far, like 4453. Without it, one position a line is read from
    /// standard input. Whatever follows a word of columns, such as a score, is ignored
    moves: Option<String>,
    /// Another board, as long as width x (height + 1) is at most 128
    #[arg(long, value_name = "WxH", value_parser = parse_size, default_value = "7x6")]
    size: (usize, usize),
    /// Search the first moves of 7x6 too, instead of looking them up
    #[arg(long)]
    no_book: bool,
    /// Find only who wins, and print 1, 0 or -1
    #[arg(long)]
    weak: bool,
    /// Print the score of each column, and - for a full one
    #[arg(long)]
    all: bool,
    /// Threads to search with [default: the cores, up to 8]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<usize>,
    /// Megabytes for the table
    #[arg(long, value_name = "MB", default_value_t = 64, value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    memory: u32,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    moves: String,
    score: i32,
    /// With `--all`; null for a full column.
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<Vec<Option<i32>>>,
    nodes: u64,
    micros: u128,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let usage = |cause: &dyn ToString| Failure::Usage(cause.to_string());
    let rules =
        Rules::CONNECT4.with_size(args.size.0, args.size.1).map_err(|cause| usage(&cause))?;
    Solver::check(rules).map_err(|cause| usage(&cause))?;
    let threads = args.threads.unwrap_or_else(default_threads);
    let bytes = (args.memory as usize).saturating_mul(1 << 20);
    let solver = Solver::new(Config::default().with_threads(threads).with_memory(bytes));
    let mut solver = if args.no_book { solver.without_book() } else { solver };
    let is_watched = io::stderr().is_terminal();
    let mut answer = |moves: &str| -> Result<String, String> {
        if !args.all
            && !args.json
            && let Some(score) =
                with_progress(is_watched, || solve_digits(&mut solver, rules, moves, args.weak))
        {
            return Ok(format!("{moves} {score}"));
        }
        let board = Board::from_moves(rules, moves).map_err(|cause| cause.to_string())?;
        if board.outcome().is_some_and(|outcome| outcome.winner().is_some()) {
            return Err(format!("move {} has already won the game", board.moves().len()));
        }
        let report = with_progress(is_watched, || args.report(&mut solver, &board))
            .map_err(|cause| cause.to_string())?;
        Ok(if args.json {
            serde_json::to_string(&report).expect("numbers always serialise")
        } else {
            report.line()
        })
    };

    if let Some(moves) = &args.moves {
        return Ok(writeln!(io::stdout(), "{}", answer(moves).map_err(Failure::Usage)?)?);
    }
    let mut bad_lines = 0;
    for (number, line) in (1..).zip(LineReader::new(io::stdin().lock())) {
        let result = match line.as_deref() {
            Ok("") => continue,
            Ok(line) => PositionLine::read(line, rules).and_then(|position| {
                let notes = position.notes.iter().map(|note| format!("line {number}: {note}"));
                print_notes(&notes.collect::<Vec<String>>());
                answer(&position.moves)
            }),
            Err(TooLong) => Err(format!("it is longer than {MAX_LINE_BYTES} bytes")),
        };
        match result {
            Ok(text) => io::stdout().write_all((text + "\n").as_bytes())?,
            Err(cause) => {
                bad_lines += 1;
                writeln!(io::stderr(), "line {number}: {cause}")?;
            }
        }
    }
    if bad_lines > 0 {
        Err(Failure::Usage(format!("{bad_lines} of the lines could not be solved")))
    } else {
        Ok(())
    }
}

impl Args {
    fn report(&self, solver: &mut Solver, board: &Board) -> Result<Report, SolveError> {
        let (started, nodes_before) = (Instant::now(), solver.nodes());
        let column = |column: usize| {
            let mut next = board.clone();
            next.play(board.landing(column)?).ok()?;
            Some(self.score(solver, &next).map(|score| -score))
        };
        let columns = self
            .all
            .then(|| (0..board.rules().width()).map(column).map(Option::transpose).collect());
        let columns: Option<Vec<Option<i32>>> = columns.transpose()?;
        let best = columns.iter().flatten().flatten().copied().max();
        Ok(Report {
            moves: board.rules().format_moves(board.moves()),
            score: best.map_or_else(|| self.score(solver, board), Ok)?,
            columns,
            nodes: solver.nodes() - nodes_before,
            micros: started.elapsed().as_micros(),
        })
    }

    fn score(&self, solver: &mut Solver, board: &Board) -> Result<i32, SolveError> {
        if !self.weak {
            return Ok(pons_score(solver.solve(board, &Stop::default())?, board));
        }
        Ok(match solver.solve_weakly(board, &Stop::default())? {
            Verdict::Win => 1,
            Verdict::Draw => 0,
            Verdict::Loss => -1,
        })
    }
}

impl Report {
    fn line(&self) -> String {
        let text = |score: &Option<i32>| score.map_or("-".to_owned(), |score| score.to_string());
        let scores: Vec<String> =
            self.columns.as_deref().unwrap_or(&[Some(self.score)]).iter().map(text).collect();
        format!("{} {}", self.moves, scores.join(" "))
    }
}

/// On a terminal, counts the seconds of long work on stderr.
fn with_progress<T>(is_watched: bool, work: impl FnOnce() -> T) -> T {
    if !is_watched {
        return work();
    }
    let (done, ticker) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let (mut seconds, mut shown) = (0, String::new());
            while ticker.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                seconds += 1;
                shown = format!("Solving, {seconds} s");
                let _ = write!(io::stderr(), "{shown}\r");
            }
            if seconds > 0 {
                let _ = write!(io::stderr(), "{}\r", " ".repeat(shown.len()));
            }
        });
        let _done = done;
        work()
    })
}
