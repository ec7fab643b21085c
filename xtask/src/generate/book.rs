//! Computes the 7x6 opening book: solves its deepest ply, and backs the values up from there.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use ai::host::default_threads;
use ai::lab::{OpeningBook, pons_score};
use ai::{Config, Solver, Stop};
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rules::{Board, Rules};

use crate::shard::{self, Shard};
use crate::workspace::workspace_root;

/// Neighbours share much of their search, so a worker takes this many in a row.
const BATCH: usize = 200;

#[derive(clap::Subcommand)]
pub enum Step {
    /// Append solved positions to a file. Run it again to go on after an interruption
    Solve(SolveArgs),
    /// Add such files to the embedded book, and work out the plies above them
    Merge {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
}

#[derive(clap::Args)]
pub struct SolveArgs {
    /// Gets a line of moves and score for each position
    file: PathBuf,
    /// Solve only part I of N, from 1. Part 1 of 100 shows what the whole will cost
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// Solve even what the embedded book has
    #[arg(long)]
    afresh: bool,
    /// How many positions to solve at once [default: the cores, up to 8]
    #[arg(long)]
    jobs: Option<usize>,
    /// Megabytes for each of them
    #[arg(long, value_name = "MB", default_value_t = 1024)]
    memory: u16,
}

pub fn run(step: &Step) -> Result<()> {
    match step {
        Step::Solve(args) => solve(args),
        Step::Merge { files } => merge(files),
    }
}

fn solve(args: &SolveArgs) -> Result<()> {
    let mut known = if args.afresh { OpeningBook::empty() } else { OpeningBook::embedded() };
    let file = File::options().create(true).append(true).open(&args.file);
    let file = file.with_context(|| format!("cannot write {}", args.file.display()))?;
    // A line that an interruption cut short is dropped.
    file.set_len(read_into(&mut known, &args.file)? as u64)?;
    let deepest = layers().pop().unwrap_or_default();
    let shard = args.shard.of(deepest.chunks(BATCH)).flatten();
    let open: Vec<&Board> = shard.filter(|board| known.get(board).is_none()).collect();

    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {eta} left")?;
    let (bar, next_batch, started) = (
        ProgressBar::new(open.len() as u64).with_style(style),
        AtomicUsize::new(0),
        Instant::now(),
    );
    let work = || -> Result<()> {
        let mut solver = Solver::new(Config::default().with_memory(usize::from(args.memory) << 20))
            .without_book();
        while let Some(batch) = open.chunks(BATCH).nth(next_batch.fetch_add(1, Ordering::Relaxed)) {
            for board in batch {
                let score = pons_score(solver.solve(board, &Stop::default())?, board);
                (&file).write_all(
                    format!("{} {score}\n", board.rules().format_moves(board.moves())).as_bytes(),
                )?;
                bar.inc(1);
            }
        }
        Ok(())
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.jobs.unwrap_or_else(default_threads))
        .build()?;
    pool.broadcast(|_| work()).into_iter().collect::<Result<()>>()?;
    bar.finish_and_clear();
    println!("solved {} of {} positions in {:.0?}", open.len(), deepest.len(), started.elapsed());
    Ok(())
}

fn merge(files: &[PathBuf]) -> Result<()> {
    let mut book = OpeningBook::embedded();
    files.iter().try_for_each(|path| read_into(&mut book, path).map(drop))?;
    for (ply, layer) in layers().iter().enumerate().rev() {
        for board in layer.iter().filter(|_| ply < OpeningBook::PLIES) {
            if let Some(value) = backed_up(&book, board) {
                book.set(board, value);
            }
        }
        println!(
            "ply {ply}: {} of {}",
            layer.iter().filter_map(|board| book.get(board)).count(),
            layer.len()
        );
    }
    Ok(std::fs::write(workspace_root().join("crates/ai/data/connect4.book"), book.bytes())?)
}

/// The best of the children's values, if all are known.
fn backed_up(book: &OpeningBook, board: &Board) -> Option<i32> {
    let value = |child: Board| match child.outcome() {
        Some(_) => Some(board.empty_count().div_ceil(2) as i32),
        None => Some(-book.get(&child)?),
    };
    children(board).map(value).collect::<Option<Vec<i32>>>()?.into_iter().max()
}

/// Returns the length of the file's whole lines.
fn read_into(book: &mut OpeningBook, path: &Path) -> Result<usize> {
    shard::read_lines(path, |line| {
        let (moves, score) = line.split_once(' ').context("expected moves and a score")?;
        let (board, score) =
            (Board::from_moves(Rules::CONNECT4, moves)?, score.trim().parse::<i32>()?);
        ensure!(
            board.moves().len() == OpeningBook::PLIES && score.abs() <= 18,
            "it is not an entry of the book"
        );
        ensure!(
            book.get(&board).is_none_or(|known| known == score),
            "it contradicts an earlier score"
        );
        book.set(&board, score);
        Ok(())
    })
}

/// By ply: the unfinished positions, with one of each pair of mirror images, and siblings together.
fn layers() -> Vec<Vec<Board>> {
    let mut seen = OpeningBook::empty();
    let next_layer = |layer: &Vec<Board>| {
        let mut next = Vec::new();
        for child in
            layer.iter().filter(|board| board.moves().len() < OpeningBook::PLIES).flat_map(children)
        {
            if child.outcome().is_none() && seen.get(&child).is_none() {
                seen.set(&child, 0);
                next.push(child);
            }
        }
        (!next.is_empty()).then_some(next)
    };
    std::iter::successors(Some(vec![Board::new(Rules::CONNECT4)]), next_layer).collect()
}

/// Central moves first, so that a partial book has the lines that people play.
fn children(board: &Board) -> impl Iterator<Item = Board> {
    let mut moves = board.legal_moves();
    moves.sort_by_key(|point| point.column().abs_diff(3));
    moves.into_iter().filter_map(|point| {
        let mut child = board.clone();
        child.play(point).ok().map(|()| child)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The counts would fall if two positions shared a place in the book.
    #[test]
    fn each_position_has_a_place_and_agrees_with_its_children() {
        let (layers, book) = (layers(), OpeningBook::embedded());
        assert_eq!([4, 6, 8].map(|ply| layers[ply].len()), [568, 8_231, 91_295]);
        for board in layers[..OpeningBook::PLIES].iter().flatten() {
            assert!(book.get(board).is_some(), "{board:?}");
            assert_eq!(book.get(board), backed_up(&book, board), "{board:?}");
        }
    }

    #[test]
    fn a_line_cut_short_is_dropped_and_a_contradiction_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let read = |text: &str| {
            std::fs::write(file.path(), text).unwrap();
            read_into(&mut OpeningBook::empty(), file.path()).map_err(|error| format!("{error:#}"))
        };
        assert_eq!(read("44443333 12\n44443332 1"), Ok(12));
        assert!(
            read("44443333 12\n44445555 11\n")
                .unwrap_err()
                .ends_with("line 2: it contradicts an earlier score")
        );
    }
}
