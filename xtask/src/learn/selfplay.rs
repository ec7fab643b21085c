//! Plays the engine against itself, and notes what each search found.

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use ai::desk::is_gomocup_game;
use ai::host::GameArgs;
use ai::{Config, Engine, Limits, Verdict, lab};
use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Board, Point, Rules};

use super::games::{self, Finding, Game, Step, WIN};
use crate::generate::openings::{Avoid, Figure, Recipe};
use crate::shard::Shard;

/// A search meets mostly positions after second-rate moves, so the data needs those too.
const DETOUR_SHARE: f64 = 0.3;
/// A detour passes over each move of the engine's order with this chance.
const DETOUR_SKIP: f64 = 0.85;
/// A game that lasts longer is drawing out, and teaches little.
const MOST_PLIES: usize = 130;
/// No listed opening is longer.
const LONGEST_AVOIDED: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    /// Gets the games. Run the command again to go on after an interruption
    file: PathBuf,
    #[command(flatten)]
    game: GameArgs,
    /// How many games, in all shards together
    #[arg(long, default_value_t = 10_000)]
    games: u32,
    /// The nodes of each search
    #[arg(long, default_value_t = 3_000, value_parser = clap::value_parser!(u64).range(500..))]
    nodes: u64,
    /// Give each run its own, or runs play the same openings
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Play only part I of N, from 1
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    #[command(flatten)]
    avoid: Avoid,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.game.rules().map_err(anyhow::Error::msg)?;
    ensure!(is_gomocup_game(rules), "only five in a row has weights to learn");
    let avoided = args.avoid.read()?;
    let file = File::options().create(true).append(true).open(&args.file);
    let mut file = file.with_context(|| format!("cannot write {}", args.file.display()))?;
    let (known, whole_bytes) = games::read(&args.file)?;
    file.set_len(whole_bytes as u64)?;
    let same_rules =
        |game: &&Game| game.rules.variant() == rules.variant() && game.rules.area() == rules.area();
    let known: HashSet<u64> = known.iter().filter(same_rules).map(|game| game.seed).collect();

    let seeds =
        args.shard.of(0..args.games).map(|number| u64::from(args.seed) << 32 | u64::from(number));
    let seeds: Vec<u64> = seeds.filter(|seed| !known.contains(seed)).collect();
    let (started, mut positions) = (Instant::now(), 0);
    for &seed in seeds.iter().progress() {
        let game = play(rules, seed, args.nodes, &avoided)?;
        positions += game.steps.iter().filter(|step| step.finding.is_some()).count();
        file.write_all(&game.to_bytes())?;
    }
    println!("{} games with {positions} positions in {:.0?}", seeds.len(), started.elapsed());
    Ok(())
}

/// A game up to its first proof. It ends early where it would reach an avoided opening.
fn play(rules: Rules, seed: u64, nodes: u64, avoided: &HashSet<Figure>) -> Result<Game> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let drift = (rules.width().min(rules.height()) / 2).saturating_sub(2);
    let opening = Recipe { stones: 2..=9, spread: 2..=4, drift, nodes: nodes / 2, margin: 200 }
        .draw(rules, &mut rng)?;
    let mut engine = Engine::new(Config::default().with_seed(seed));
    let (mut board, mut steps) = (Board::new(rules), Vec::new());
    let mut opening = opening.moves().iter().filter_map(|played| played.point()).peekable();
    let mut next = opening.next();
    let is_usable = |board: &Board| {
        board.outcome().is_none()
            && (board.moves().len() > LONGEST_AVOIDED || !avoided.contains(&Figure::of(board)))
    };
    while let Some(point) = next.filter(|_| board.moves().len() < MOST_PLIES) {
        board.play(point)?;
        if opening.peek().is_some() {
            steps.push(Step { point, is_detour: false, finding: None });
            next = opening.next();
            continue;
        }
        if !is_usable(&board) {
            break;
        }
        let moves = lab::plausible_moves(&board);
        let finding = search(&mut engine, &board, &moves, nodes);
        steps.push(Step { point, is_detour: false, finding });
        next = match finding {
            Some(found) => (found.score.abs() < WIN).then_some(found.best),
            None => moves.first().copied(),
        };
        let mut others = moves.into_iter().filter(|&other| Some(other) != next);
        if rng.random_bool(DETOUR_SHARE)
            && let Some(point) = others.find(|_| !rng.random_bool(DETOUR_SKIP))
        {
            board.play(point)?;
            if is_usable(&board) {
                let finding = search(&mut engine, &board, &lab::plausible_moves(&board), nodes);
                steps.extend(finding.map(|_| Step { point, is_detour: true, finding }));
            }
            board.undo();
        }
    }
    Ok(Game { rules, seed, steps })
}

/// Where the board leaves at most one of its plausible `moves`, there is nothing to search.
fn search(engine: &mut Engine, board: &Board, moves: &[Point], nodes: u64) -> Option<Finding> {
    moves.get(1)?;
    let analysis = engine.analyze(board, &Limits::default().with_nodes(nodes));
    let score = match analysis.score().verdict() {
        Some(Verdict::Win) => WIN,
        Some(Verdict::Loss) => -WIN,
        _ => analysis.score().estimate().unwrap_or(0) as i16,
    };
    Some(Finding { best: analysis.best()?, score })
}
