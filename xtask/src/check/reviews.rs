//! Checks what the coach claims, on games between our levels.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use ai::{Config, Engine, Grade, Limits, MoveReview, Review, Solver, Stop, Verdict};
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use rules::{Board, Point, Preset, Rules};

use crate::sparring::{self, positions};
use crate::workspace::{output_of, release_program};

/// What "a search does not prove it lost" means for the decisive mistake.
const REFERENCE_TIME: Duration = Duration::from_secs(2);
/// What checks a proof again. It is given much more than the review had.
const CHECK_NODES: u64 = 20_000_000;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Review Gomoku or Renju games between levels 2 to 5: is the decisive mistake found, and is each claim true?
    Decisive(Sample),
    /// Review Connect Four games against the exact solver
    Exact(Sample),
    /// Review games between levels 1 to 3 for a beginner, and check each sentence on the board
    Lessons {
        #[command(flatten)]
        sample: Sample,
        /// The nodes of each review [default: its usual time]
        #[arg(long)]
        nodes: Option<u64>,
        /// Also print so many explanations, drawn at random
        #[arg(long, default_value_t = 0)]
        show: usize,
    },
    /// Play claimed wins out against the best defence that a longer search finds
    Proofs(Sample),
    /// Time reviews on two threads: Connect Four games, or the first 50 moves of long ones
    Time(Sample),
    /// Time `inarow review` on games between levels 1 to 3, beside another build of it
    Beside {
        /// The other build of inarow
        program: PathBuf,
        #[command(flatten)]
        sample: Sample,
    },
}

#[derive(clap::Args)]
pub struct Sample {
    #[arg(long, default_value = "gomoku")]
    game: Preset,
    /// How many games, or for proofs how many wins
    #[arg(long, default_value_t = 100)]
    count: usize,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

impl Sample {
    fn games(
        &self,
        rules: Rules,
        levels: std::ops::RangeInclusive<u8>,
    ) -> impl Iterator<Item = Board> + Send {
        // Far from the seeds that the puzzles were mined with.
        ((u64::from(self.seed) + 1) << 32..)
            .map(move |seed| sparring::game(rules, levels.clone(), seed))
    }
}

pub fn run(task: &Task) -> Result<()> {
    match task {
        Task::Decisive(sample) => decisive(sample),
        Task::Exact(sample) => exact(sample),
        Task::Lessons { sample, nodes, show } => {
            let games = sample.games(sample.game.rules(), 1..=3).take(sample.count).collect();
            let limits =
                nodes.map_or_else(Limits::default, |nodes| Limits::default().with_nodes(nodes));
            super::lessons::run(games, &limits, *show, sample.seed.into())
        }
        Task::Proofs(sample) => proofs(sample),
        Task::Time(sample) => time(sample),
        Task::Beside { program, sample } => beside(program, sample),
    }
}

fn engine() -> Engine {
    Engine::new(Config::default().with_seed(1))
}

fn review(game: &Board) -> Review {
    engine().review(game, &Limits::default())
}

fn name(board: &Board) -> String {
    board.rules().format_moves(board.moves())
}

fn after(board: &Board, point: Point) -> Result<Board> {
    let mut next = board.clone();
    next.play(point).with_context(|| format!("{point} after {}", name(board)))?;
    Ok(next)
}

/// For one game: whether it was won, whether its decisive mistake was explained, and the claims checked and left unconfirmed.
fn check_game(game: &Board) -> Result<[usize; 4]> {
    let (review, positions) = (review(game), positions(game));
    let mut counts = [0; 4];
    if let Some(winner) = game.outcome().and_then(|outcome| outcome.winner()) {
        let is_open = |board: &&Board| {
            engine().analyze(board, &Limits::default().with_time(REFERENCE_TIME)).score().verdict()
                != Some(Verdict::Loss)
        };
        let last_open =
            positions.iter().rev().skip(1).filter(|board| board.turn() != winner).find(is_open);
        let is_explained = |graded: &&MoveReview| {
            graded.is_proved() && graded.grade() >= Grade::MissedWin && graded.reason().is_some()
        };
        let is_found = review.decisive().filter(is_explained).map(MoveReview::ply)
            == last_open.map(|board| board.moves().len() + 1);
        (counts[0], counts[1]) = (1, usize::from(is_found));
    }
    for (graded, reason) in review
        .moves()
        .iter()
        .filter_map(|graded| Some((graded, graded.reason().filter(|reason| reason.is_proved())?)))
    {
        // Each of the winner's moves in the line, and each move that is not among the only defences, leaves a lost position.
        let (mut board, mut lost) = (reason.board().clone(), Vec::new());
        for (index, &point) in reason.line().iter().enumerate() {
            board = after(&board, point)?;
            lost.extend((index % 2 == 0).then(|| (board.clone(), Verdict::Loss)));
        }
        let before = &positions[graded.ply() - 1];
        for point in before
            .legal_moves()
            .into_iter()
            .filter(|point| !reason.only().is_empty() && !reason.only().contains(point))
        {
            lost.push((after(before, point)?, Verdict::Win));
        }
        let mut engine = engine();
        for (board, claimed) in lost.iter().rev() {
            let found = confirm(&mut engine, board);
            ensure!(
                found.is_none_or(|found| found == *claimed),
                "false at move {} of {}: {reason}",
                graded.ply(),
                name(game)
            );
            (counts[2], counts[3]) = (counts[2] + 1, counts[3] + usize::from(found.is_none()));
        }
    }
    Ok(counts)
}

/// Tries small searches first, since most claims are plain.
fn confirm(engine: &mut Engine, board: &Board) -> Option<Verdict> {
    [300, 30_000, 1_000_000, CHECK_NODES].into_iter().find_map(|nodes| {
        engine.analyze(board, &Limits::default().with_nodes(nodes)).score().verdict()
    })
}

fn decisive(sample: &Sample) -> Result<()> {
    let games = sample.games(sample.game.rules(), 2..=5).take(sample.count).par_bridge();
    let counts: Vec<[usize; 4]> = games.map(|game| check_game(&game)).collect::<Result<_>>()?;
    let [won, found, claims, unconfirmed] =
        [0, 1, 2, 3].map(|index| counts.iter().map(|counts| counts[index]).sum::<usize>());
    println!(
        "{}: the decisive mistake has a proved reason in {found} of {won} won games",
        sample.game
    );
    println!(
        "{claims} positions of lines and of \"only\" searched again: none false, {unconfirmed} not settled"
    );
    Ok(())
}

fn exact(sample: &Sample) -> Result<()> {
    let check = |game: Board| -> Result<usize> {
        let (review, mut solver) = (review(&game), Solver::default());
        let values: Vec<Verdict> = positions(&game)
            .iter()
            .rev()
            .map(|board| solver.solve_weakly(board, &Stop::default()))
            .collect::<Result<_, _>>()?;
        let mut thrown = 0;
        for (graded, pair) in review.moves().iter().rev().zip(values.windows(2)) {
            let is_kept = matches!(
                pair,
                [Verdict::Loss, Verdict::Win]
                    | [Verdict::Draw, Verdict::Draw]
                    | [Verdict::Win, Verdict::Loss]
            );
            let is_flagged = graded.grade() >= Grade::MissedWin && graded.reason().is_some();
            ensure!(
                graded.is_proved() && is_flagged != is_kept,
                "move {} of {} is {}",
                graded.ply(),
                name(&game),
                graded.grade()
            );
            thrown += usize::from(is_flagged);
        }
        Ok(thrown)
    };
    let thrown: Vec<usize> = sample
        .games(Rules::CONNECT4, 1..=7)
        .take(sample.count)
        .par_bridge()
        .map(check)
        .collect::<Result<_>>()?;
    println!(
        "{} games: all {} moves that change the value are flagged, and no other",
        thrown.len(),
        thrown.iter().sum::<usize>()
    );
    Ok(())
}

fn proofs(sample: &Sample) -> Result<()> {
    let claim = |board: Board| {
        let score = engine().analyze(&board, &Limits::default().with_nodes(20_000)).score();
        score
            .plies()
            .filter(|&plies| score.verdict() == Some(Verdict::Win) && plies >= 5)
            .map(|plies| (board, plies))
    };
    let mut seen = BTreeSet::new();
    let claims = sample
        .games(sample.game.rules(), 2..=6)
        .flat_map(|game| positions(&game))
        .filter(|board| seen.insert(name(board)))
        .filter_map(claim);
    let play_out = |(start, plies): (Board, usize)| -> Result<bool> {
        let (mut board, mut engines) = (start.clone(), [engine(), engine()]);
        while let Some(point) = engines[board.turn().index()]
            .analyze(&board, &Limits::default().with_time(Duration::from_millis(300)))
            .best()
        {
            board = after(&board, point)?;
        }
        ensure!(
            board.outcome().and_then(|outcome| outcome.winner()) == Some(start.turn()),
            "the win after {} is false: {}",
            name(&start),
            name(&board)
        );
        Ok(board.moves().len() - start.moves().len() <= plies)
    };
    let in_time: Vec<bool> =
        claims.take(sample.count).par_bridge().map(play_out).collect::<Result<_>>()?;
    println!(
        "{}: all {} claimed wins were won, {} within the plies claimed",
        sample.game,
        in_time.len(),
        in_time.iter().filter(|&&is| is).count()
    );
    Ok(())
}

fn time(sample: &Sample) -> Result<()> {
    let rules = sample.game.rules();
    let games = sample.games(rules, 3..=7).filter_map(|game| {
        if rules.has_gravity() { Some(game) } else { positions(&game).into_iter().nth(50) }
    });
    let (mut slowest, mut slowest_first, mut total) =
        (Duration::ZERO, Duration::ZERO, Duration::ZERO);
    for game in games.take(sample.count) {
        let (started, mut first) = (Instant::now(), None);
        Engine::new(Config::default().with_threads(2)).review_with(
            &game,
            &Limits::default(),
            |_| first = first.or(Some(started.elapsed())),
        );
        (slowest, slowest_first, total) = (
            slowest.max(started.elapsed()),
            slowest_first.max(first.unwrap_or_default()),
            total + started.elapsed(),
        );
    }
    println!(
        "{}: mean {:.2?}, slowest {slowest:.2?}; first result within {slowest_first:.0?}",
        sample.game,
        total / sample.count.max(1) as u32
    );
    Ok(())
}

fn beside(other: &Path, sample: &Sample) -> Result<()> {
    let programs = [release_program("inarow")?, other.to_owned()];
    let home = tempfile::tempdir()?;
    let mut totals = [Duration::ZERO; 2];
    for game in sample.games(sample.game.rules(), 1..=3).take(sample.count) {
        for (program, total) in programs.iter().zip(&mut totals) {
            let mut command = Command::new(program);
            command.args(["review", "--game", &sample.game.to_string(), "--moves", &name(&game)]);
            let started = Instant::now();
            output_of(command.env("INAROW_HOME", home.path()))?;
            *total += started.elapsed();
        }
    }
    let [own, others] = totals.map(|total| total / sample.count.max(1) as u32);
    println!("{}: a review takes {own:.2?} here, and {others:.2?} in the other build", sample.game);
    Ok(())
}
