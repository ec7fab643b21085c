//! A match: each opening is played twice, with the colours exchanged.

pub mod log;
mod player;
mod referee;
mod stats;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use ai::host::GameArgs;
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use rules::{Board, Rules, Stone};

use self::log::Log;
use self::player::{Contestant, Player};
use self::referee::{Conduct, Played};
use self::stats::{SPRT_BOUND, Tally};
use crate::positions;
use crate::shard::Shard;
use crate::sparring::random_opening;
use ai::host::gomocup::Terms;

/// Where nodes limit a move, this only catches an engine that ignores them.
const TIME_FOR_NODES: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Args {
    /// A level (1 to 8, random, greedy) or the path of a Gomocup engine; results are for this one
    first: Contestant,
    /// Its opponent
    second: Contestant,
    #[command(flatten)]
    game: GameArgs,
    /// How many games, rounded up to whole pairs
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Milliseconds a move: one figure for both, or two such as 100,150
    #[arg(long, value_name = "MS", value_delimiter = ',', default_value = "100")]
    time: Vec<u32>,
    /// Seconds for each player's whole game, instead. Whoever takes longer forfeits
    #[arg(long, value_name = "SECONDS", conflicts_with = "time", value_parser = clap::value_parser!(u16).range(1..))]
    clock: Option<u16>,
    /// Nodes a move, instead
    #[arg(long, conflicts_with_all = ["time", "clock"], value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Threads: one figure for both, or two
    #[arg(long, value_delimiter = ',', default_value = "1")]
    threads: Vec<usize>,
    /// Megabytes for each player
    #[arg(long, value_name = "MB", default_value_t = 64)]
    memory: u16,
    /// How late a Gomocup engine's move may be before it forfeits
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    tolerance: u32,
    /// A file with the moves of one opening on each line [default: a few random moves]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Stop once the first is shown to be ELO1 stronger, or only ELO0, with errors of 5%
    #[arg(long, value_name = "ELO0,ELO1", value_parser = parse_bounds, allow_hyphen_values = true)]
    sprt: Option<(f64, f64)>,
    /// How many games to play at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    jobs: u8,
    /// Decides the random openings and the levels' choices
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Play only part I of N, from 1; `tally` adds up the parts' logs
    #[arg(long, value_name = "I/N", default_value = "1/1", conflicts_with = "sprt")]
    shard: Shard,
    /// Record the games in this file. Run the command again to go on after an interruption
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

#[derive(Default)]
struct Standing {
    tally: Tally,
    conduct: [Conduct; 2],
    /// Whether the test accepted its upper bound, once it has decided.
    verdict: Option<bool>,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(
        args.time.len().max(args.threads.len()) <= 2,
        "--time and --threads take one or two figures"
    );
    let rules = args.game.rules().map_err(anyhow::Error::msg)?;
    let openings = args.openings.as_ref().map(|path| positions::read(path, rules)).transpose()?;
    let (log, earlier) =
        args.log.as_ref().map(|path| Log::open(path, args.terms(rules))).transpose()?.unzip();
    let earlier = earlier.unwrap_or_default();
    let pairs: Vec<u32> =
        args.shard.of(0..args.games.div_ceil(2)).filter(|&pair| !earlier.has(pair)).collect();
    let style = ProgressStyle::with_template("{bar:20} {pos}/{len} {eta} left  {wide_msg}")?;
    let bar = ProgressBar::new(2 * pairs.len() as u64).with_style(style);
    let shared = Mutex::new(Standing { tally: earlier.tally(), ..Standing::default() });
    let standing = || shared.lock().expect("no game panics");

    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.jobs.into()).build()?;
    let undecided = pairs.into_iter().take_while(|_| standing().verdict.is_none());
    pool.install(|| {
        undecided.par_bridge().try_for_each(|pair| -> Result<()> {
            let seed = u64::from(args.seed) << 32 | u64::from(pair) << 2;
            let opening = match &openings {
                Some(entries) => entries[pair as usize % entries.len()].board.clone(),
                None => random_opening(rules, seed),
            };
            let games = [
                args.play(&opening, Stone::Black, seed)?,
                args.play(&opening, Stone::White, seed)?,
            ];
            let mut standing = standing();
            log.iter().try_for_each(|log| log.add(pair, &games))?;
            standing.add(&games, args.sprt);
            for cause in games.iter().filter_map(|game| game.forfeit.as_ref()) {
                bar.suspend(|| eprintln!("forfeit in pair {}: {cause}", pair + 1));
            }
            bar.set_message(standing.tally.to_string());
            bar.inc(2);
            Ok(())
        })
    })?;
    bar.finish_and_clear();
    standing().print(args, rules);
    Ok(())
}

impl Args {
    fn play(&self, opening: &Board, first: Stone, seed: u64) -> Result<Played> {
        let player = |seat: usize, contestant: &Contestant| {
            let clock = self.clock.map(|seconds| Duration::from_secs(seconds.into()));
            let time = Duration::from_millis(self.time[seat % self.time.len()].into());
            let terms = Terms {
                time: clock.or(self.nodes.map(|_| TIME_FOR_NODES)).unwrap_or(time),
                clock,
                nodes: self.nodes,
                tolerance: Duration::from_millis(self.tolerance.into()),
                threads: self.threads[seat % self.threads.len()],
                memory: usize::from(self.memory) << 20,
            };
            Player::new(
                contestant,
                terms,
                opening.rules(),
                seed + (2 * first.index() + seat) as u64,
            )
        };
        let players = [player(0, &self.first)?, player(1, &self.second)?];
        Ok(referee::play(opening.clone(), players, first))
    }

    /// What the shards of one match must have in common.
    fn terms(&self, rules: Rules) -> String {
        let Args { first, second, time, threads, memory, seed, .. } = self;
        let openings = self
            .openings
            .as_deref()
            .and_then(Path::file_name)
            .unwrap_or("random".as_ref())
            .display();
        let limit = match (self.clock, self.nodes) {
            (Some(seconds), _) => format!("{seconds} s a game"),
            (None, Some(nodes)) => format!("{nodes} nodes"),
            (None, None) => format!("{time:?} ms"),
        };
        format!(
            "{first} against {second}, {rules}, {limit}, {threads:?} threads, {memory} MB, openings {openings}, seed {seed}"
        )
    }
}

impl Standing {
    fn add(&mut self, games: &[Played; 2], sprt: Option<(f64, f64)>) {
        self.tally.add([games[0].half_points, games[1].half_points]);
        for game in games {
            self.conduct.iter_mut().zip(game.conduct).for_each(|(sum, conduct)| sum.add(conduct));
        }
        let ratio = sprt.map_or(0.0, |(low, high)| self.tally.likelihood_ratio(low, high));
        self.verdict = self.verdict.or((ratio.abs() >= SPRT_BOUND).then_some(ratio > 0.0));
    }

    fn print(&self, args: &Args, rules: Rules) {
        println!("{} against {}, {}: {}", args.first, args.second, rules, self.tally);
        for (contestant, conduct) in [&args.first, &args.second].into_iter().zip(self.conduct) {
            println!(
                "  {contestant}: mean {:.1} ms a move, longest {} ms, {} forfeits, {} needless fouls",
                1000.0 * conduct.thought.as_secs_f64() / f64::from(conduct.moves.max(1)),
                conduct.longest.as_millis(),
                conduct.forfeits,
                conduct.needless_fouls,
            );
        }
        if let Some((low, high)) = args.sprt {
            let verdict =
                self.verdict.map_or("undecided", |passed| if passed { "passed" } else { "failed" });
            let ratio = self.tally.likelihood_ratio(low, high);
            println!("  SPRT [{low}, {high}] {verdict}, LLR {ratio:.2} of +-{SPRT_BOUND:.2}");
        }
    }
}

fn parse_bounds(text: &str) -> Result<(f64, f64), String> {
    let bounds =
        text.split_once(',').and_then(|(low, high)| low.parse().ok().zip(high.parse().ok()));
    bounds
        .filter(|(low, high)| low < high)
        .ok_or("expected two rising figures, like 0,20".to_owned())
}
