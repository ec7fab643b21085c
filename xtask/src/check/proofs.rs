//! Proves the wins that the engine claims, and verifies each proof by the rules alone.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use ai::{Attempt, Config, Engine, Goal, Limits, Method, Puzzle, Verdict};
use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use rules::{Board, Preset, Proof, Record, Rules};

use crate::sparring;

/// Only the end of a game is analysed, each position for so many nodes.
const LAST_PLIES: usize = 20;
/// Short games would otherwise all give the same first position.
const FIRST_PLY: usize = 5;
const CLAIM_NODES: u64 = 20_000;
const PROOF_NODES: u64 = 20_000_000;
const MEMORY: usize = 512 << 20;
/// A shorter win says little about the search.
const LEAST_PLIES: usize = 7;

#[derive(clap::Subcommand)]
pub enum Task {
    /// The first long win that an analysis claims near the end of each of so many games between our levels, under every rule
    Claims {
        #[arg(long, default_value_t = 1000)]
        count: usize,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Every embedded puzzle that is a win
    Puzzles,
}

struct Checked {
    moves: usize,
    proving: Duration,
    verifying: Duration,
}

pub fn run(task: &Task) -> Result<()> {
    match *task {
        Task::Claims { count, seed } => {
            let mut all: Vec<Rules> = Preset::ALL.iter().map(|preset| preset.rules()).collect();
            all.retain(|&rules| rules != Rules::TICTACTOE);
            all.push(Rules::RENJU.with_passes(false)?);
            all.push(Rules::GOMOKU.with_size(6, 6)?.with_connect(4)?);
            let share = count.div_ceil(all.len());
            for rules in all {
                let seeds: Vec<u64> = (seed << 32..).take(100 * share).collect();
                let claims = seeds.chunks(16).flat_map(|seeds| {
                    seeds
                        .par_iter()
                        .filter_map(|&seed| first_claim(rules, seed))
                        .collect::<Vec<Board>>()
                });
                let mut seen = HashSet::new();
                let boards: Vec<Board> =
                    claims.filter(|board| seen.insert(board.key())).take(share).collect();
                check_all(&rules.to_string(), &boards)?;
            }
        }
        Task::Puzzles => {
            for &game in Puzzle::GAMES {
                let wins =
                    Puzzle::all(game).into_iter().filter(|puzzle| puzzle.goal() != Goal::Defend);
                let boards: Vec<Board> = wins.map(|puzzle| puzzle.board().clone()).collect();
                check_all(&game.to_string(), &boards)?;
            }
        }
    }
    Ok(())
}

fn first_claim(rules: Rules, seed: u64) -> Option<Board> {
    let mut engine = Engine::new(Config::default().with_seed(seed));
    let positions = sparring::positions(&sparring::game(rules, 3..=5, seed));
    let end = positions.len().saturating_sub(LAST_PLIES).max(FIRST_PLY);
    positions.into_iter().skip(end).find(|board| {
        let score = engine.analyze(board, &Limits::default().with_nodes(CLAIM_NODES)).score();
        score.verdict() == Some(Verdict::Win) && score.plies() >= Some(LEAST_PLIES)
    })
}

fn check_all(name: &str, boards: &[Board]) -> Result<()> {
    let checked: Vec<Checked> = boards.par_iter().map(check).collect::<Result<_>>()?;
    ensure!(!checked.is_empty(), "{name}: no win arose");
    let (moves, most_moves) = median_and_most(checked.iter().map(|proof| proof.moves));
    let (proving, most_proving) = median_and_most(checked.iter().map(|proof| proof.proving));
    let (verifying, most_verifying) = median_and_most(checked.iter().map(|proof| proof.verifying));
    println!(
        "{name}: {} verified. Median and most: {moves} and {most_moves} moves, \
         {proving:.1?} and {most_proving:.1?} to prove, {verifying:.1?} and {most_verifying:.1?} to verify",
        checked.len()
    );
    Ok(())
}

fn median_and_most<T: Ord + Copy>(values: impl Iterator<Item = T>) -> (T, T) {
    let mut values: Vec<T> = values.collect();
    values.sort();
    (values[values.len() / 2], values[values.len() - 1])
}

/// Whether the side to move has a win whose proof holds.
pub fn is_verified(board: &Board) -> bool {
    check(board).is_ok()
}

/// The proof goes through a saved game, as it would to `inarow verify`.
fn check(board: &Board) -> Result<Checked> {
    let name = || format!("{}, {}", board.rules(), board.rules().format_moves(board.moves()));
    let started = Instant::now();
    let attempt = prove(board);
    let Some(proof) = attempt.proof() else {
        bail!("{}: {:?}, with no proof", name(), attempt.conclusion())
    };
    let proving = started.elapsed();
    let saved = Proof::from_record(&Record::from_json(proof.to_record().to_json().as_bytes())?)?;
    ensure!(saved == *proof, "{}: the saved proof differs", name());
    let started = Instant::now();
    saved.verify().with_context(name)?;
    Ok(Checked { moves: proof.size(), proving, verifying: started.elapsed() })
}

/// The main search also finds wins that need a move with no threat.
fn prove(board: &Board) -> Attempt {
    let mut engine = Engine::new(Config::default().with_memory(MEMORY));
    let limits = Limits::default().with_nodes(PROOF_NODES);
    let attempt = engine.prove(board, Method::usual(board), &limits);
    if attempt.proof().is_some() { attempt } else { engine.prove(board, Method::Any, &limits) }
}
