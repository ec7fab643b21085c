//! `inarow analyze`.

use std::io::{self, Write};

use ai::desk::Marks;
use ai::host::parse_threads;
use ai::text::words;
use ai::{Analysis, Line, Score, Verdict};
use rules::{Board, Point};
use serde::Serialize;

use super::effort;
use super::position::PositionArgs;
use crate::failure::Failure;
use crate::language::render;
use crate::{diagram, ranking, say};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Milliseconds to think [default: 1000, unless --nodes is given]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// The most positions to visit; with one thread, the result then repeats exactly
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Threads to search with [default: 1 with --nodes, else the cores, up to 8]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<usize>,
    /// How many of the best moves to show
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    lines: u32,
    /// Decides between equal moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    best: Option<String>,
    #[serde(flatten)]
    standing: Standing,
    lines: Vec<ReportLine>,
    depth: usize,
    nodes: u64,
    millis: u128,
}

#[derive(Serialize)]
struct ReportLine {
    #[serde(rename = "move")]
    first: String,
    #[serde(flatten)]
    standing: Standing,
    moves: Vec<String>,
}

#[derive(Serialize)]
struct Standing {
    outcome: Option<&'static str>,
    plies: Option<usize>,
    estimate: Option<i32>,
}

impl From<Score> for Standing {
    fn from(score: Score) -> Standing {
        let outcome = score.verdict().map(|verdict| match verdict {
            Verdict::Win => "win",
            Verdict::Draw => "draw",
            Verdict::Loss => "loss",
        });
        Standing { outcome, plies: score.plies(), estimate: score.estimate() }
    }
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let board = args.position.board()?;
    let limits = effort::limits(args.time, args.nodes).with_lines(args.lines as usize);
    let analysis = effort::engine(args.threads, args.nodes, args.seed).analyze(&board, &limits);
    let text =
        if args.json { json(&board, &analysis) } else { prose(&board, &analysis).join("\n") };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn json(board: &Board, analysis: &Analysis) -> String {
    let name = |point: Point| board.rules().format_move(point);
    let line = |line: &Line| ReportLine {
        first: name(line.first()),
        standing: line.score().into(),
        moves: line.moves().iter().copied().map(name).collect(),
    };
    let report = Report {
        best: best_move(board, analysis),
        standing: analysis.score().into(),
        lines: analysis.lines().iter().map(line).collect(),
        depth: analysis.depth(),
        nodes: analysis.nodes(),
        millis: analysis.elapsed().as_millis(),
    };
    serde_json::to_string(&report).expect("strings and numbers always serialise")
}

fn prose(board: &Board, analysis: &Analysis) -> Vec<String> {
    let mut lines = diagram::draw(board, &Marks::default());
    if board.outcome().is_some() {
        lines.push(render(&say::analysed_ending(analysis.score().text(board))));
        return lines;
    }
    let side = words::side(board.rules(), board.turn());
    let standing = ranking::standing(analysis.score(), board);
    lines.push(render(&say::analysed_turn(side, standing)));
    lines.push(render(&say::best_move(best_move(board, analysis).unwrap_or_default())));
    lines.extend(ranking::ranked_lines(board, analysis));
    let millis = analysis.elapsed().as_millis() as u64;
    lines.push(render(&say::search_effort(analysis.depth(), analysis.nodes(), millis)));
    lines
}

fn best_move(board: &Board, analysis: &Analysis) -> Option<String> {
    analysis.best_move().map(|best| board.rules().format_move(best))
}
