//! Fills a file with games of the engine against itself.

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use ai::desk::is_gomocup_game;
use ai::host::GameArgs;
use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use rules::Rules;

use super::games::{Game, GameFile};
use super::playing::{self, Terms};
use crate::generate::openings::Avoid;
use crate::shard::Shard;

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
    /// How many of the best moves are scored in each position
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=16))]
    lines: u8,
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
    let terms = Terms { rules, nodes: args.nodes, lines: args.lines.into(), avoided };
    let file = File::options().create(true).append(true).open(&args.file);
    let mut file = file.with_context(|| format!("cannot write {}", args.file.display()))?;
    let so_far = Progress::of(&args.file, rules)?;
    file.set_len(so_far.whole_bytes)?;

    let seed_of = |number: u32| u64::from(args.seed) << 32 | u64::from(number);
    let mut seeds: Vec<u64> = args.shard.of(0..args.games).map(seed_of).collect();
    seeds.retain(|seed| !so_far.seeds.contains(seed));
    let started = Instant::now();
    let mut positions = 0;
    for &seed in seeds.iter().progress() {
        let games = playing::play(&terms, seed)?;
        positions += games.iter().map(Game::searched_positions).sum::<usize>();
        file.write_all(&games.iter().flat_map(Game::to_bytes).collect::<Vec<u8>>())?;
    }
    println!("{} games with {positions} positions in {:.0?}", seeds.len(), started.elapsed());
    Ok(())
}

/// What a file has from earlier runs.
struct Progress {
    /// Of the games with these rules.
    seeds: HashSet<u64>,
    /// Up to the end of the last whole game. A branch without its game does not count.
    whole_bytes: u64,
}

impl Progress {
    fn of(path: &Path, rules: Rules) -> Result<Progress> {
        let mut file = GameFile::open(path)?;
        let mut progress = Progress { seeds: HashSet::new(), whole_bytes: 0 };
        while let Some(game) = file.next_game()? {
            if game.is_branch {
                continue;
            }
            progress.whole_bytes = file.offset()?;
            if game.rules.variant() == rules.variant() && game.rules.area() == rules.area() {
                progress.seeds.insert(game.seed);
            }
        }
        Ok(progress)
    }
}
