//! `inarow solve`.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use ai::host::{default_threads, parse_size, parse_threads};
use ai::lab::{pons_score, solve_digits};
use ai::text::Text;
use ai::{Config, SolveError, Solver, Stop, Verdict};
use rules::{Board, Rules};
use serde::Serialize;

use super::output::print_notes;
use super::position_line::PositionLine;
use super::progress_line::ProgressLine;
use crate::failure::Failure;
use crate::language::render;
use crate::line_reader::{LineReader, MAX_LINE_BYTES, TooLong};
use crate::say;

const MEGABYTE: usize = 1 << 20;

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
    let mut run = Run::new(args)?;
    match &args.moves {
        Some(moves) => Ok(writeln!(io::stdout(), "{}", run.answer(moves)?)?),
        None => run.answer_input(),
    }
}

/// One solver for all the positions, so that each gains from the table that the others left.
struct Run<'a> {
    args: &'a Args,
    rules: Rules,
    solver: Solver,
    /// Whether a person sees standard error.
    is_watched: bool,
}

impl<'a> Run<'a> {
    fn new(args: &'a Args) -> Result<Run<'a>, Failure> {
        let (width, height) = args.size;
        let rules =
            Rules::CONNECT4.with_size(width, height).map_err(|error| Failure::usage(&error))?;
        Solver::check(rules).map_err(|error| Failure::usage(&error))?;
        let threads = args.threads.unwrap_or_else(default_threads);
        let bytes = (args.memory as usize).saturating_mul(MEGABYTE);
        let mut solver = Solver::new(Config::default().with_threads(threads).with_memory(bytes));
        if args.no_book {
            solver = solver.without_book();
        }
        Ok(Run { args, rules, solver, is_watched: io::stderr().is_terminal() })
    }

    /// Answers each line of standard input. A bad one is reported, and the rest go on.
    fn answer_input(&mut self) -> Result<(), Failure> {
        let mut bad_lines = 0;
        for (number, line) in (1..).zip(LineReader::new(io::stdin().lock())) {
            let answer = match line.as_deref() {
                Ok("") => continue,
                Ok(line) => self.answer_line(number, line),
                Err(TooLong) => Err(say::line_is_too_long(MAX_LINE_BYTES)),
            };
            match answer {
                Ok(text) => io::stdout().write_all((text + "\n").as_bytes())?,
                Err(cause) => {
                    bad_lines += 1;
                    writeln!(io::stderr(), "{}", render(&say::at_line(number, cause)))?;
                }
            }
        }
        if bad_lines > 0 {
            return Err(say::unsolved_lines(bad_lines).into());
        }
        Ok(())
    }

    fn answer_line(&mut self, number: usize, line: &str) -> Result<String, Text> {
        let position = PositionLine::read(line, self.rules)?;
        print_notes(position.notes.into_iter().map(|note| say::at_line(number, note)));
        self.answer(&position.moves)
    }

    /// The line to print for a position, or a clause on why there is none.
    fn answer(&mut self, moves: &str) -> Result<String, Text> {
        if let Some(score) = self.score_without_board(moves) {
            return Ok(format!("{moves} {score}"));
        }
        let board = Board::from_moves(self.rules, moves).map_err(|error| Text::from(&error))?;
        if board.outcome().is_some_and(|outcome| outcome.winner().is_some()) {
            return Err(say::already_won(board.moves().len()));
        }
        let report = with_progress(self.is_watched, || self.report(&board));
        let report = report.map_err(|error| Text::from(&error))?;
        if self.args.json {
            return Ok(serde_json::to_string(&report).expect("numbers always serialise"));
        }
        Ok(report.line())
    }

    /// The quick way, for plain digits when only the score is wanted.
    fn score_without_board(&mut self, moves: &str) -> Option<i32> {
        if self.args.all || self.args.json {
            return None;
        }
        let solve = || solve_digits(&mut self.solver, self.rules, moves, self.args.weak);
        with_progress(self.is_watched, solve)
    }

    fn report(&mut self, board: &Board) -> Result<Report, SolveError> {
        let started = Instant::now();
        let nodes_before = self.solver.nodes();
        let columns = if self.args.all { Some(self.column_scores(board)?) } else { None };
        let score = match columns.iter().flatten().flatten().max() {
            Some(&best) => best,
            None => self.score(board)?,
        };
        Ok(Report {
            moves: self.rules.format_moves(board.moves()),
            score,
            columns,
            nodes: self.solver.nodes() - nodes_before,
            micros: started.elapsed().as_micros(),
        })
    }

    /// A full column has none.
    fn column_scores(&mut self, board: &Board) -> Result<Vec<Option<i32>>, SolveError> {
        let mut scores = Vec::new();
        for column in 0..self.rules.width() {
            let mut next = board.clone();
            let is_played = board.landing(column).is_some_and(|point| next.play(point).is_ok());
            scores.push(if is_played { Some(-self.score(&next)?) } else { None });
        }
        Ok(scores)
    }

    fn score(&mut self, board: &Board) -> Result<i32, SolveError> {
        if !self.args.weak {
            return Ok(pons_score(self.solver.solve(board, &Stop::default())?, board));
        }
        Ok(match self.solver.solve_weakly(board, &Stop::default())? {
            Verdict::Win => 1,
            Verdict::Draw => 0,
            Verdict::Loss => -1,
        })
    }
}

impl Report {
    fn line(&self) -> String {
        let Some(columns) = &self.columns else {
            return format!("{} {}", self.moves, self.score);
        };
        let text = |score: &Option<i32>| score.map_or("-".to_owned(), |score| score.to_string());
        let scores: Vec<String> = columns.iter().map(text).collect();
        format!("{} {}", self.moves, scores.join(" "))
    }
}

/// If it is watched, counts the seconds of long work on stderr.
fn with_progress<T>(is_watched: bool, work: impl FnOnce() -> T) -> T {
    if !is_watched {
        return work();
    }
    let (working, ticker) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut progress = ProgressLine::default();
            let mut seconds = 0;
            while ticker.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                seconds += 1;
                progress.show(&say::solving(seconds));
            }
        });
        // Dropping this ends the count, even if the work panics.
        let _working = working;
        work()
    })
}
