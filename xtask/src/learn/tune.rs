//! Tunes the search's numbers by simultaneous perturbation (SPSA).
//!
//! For each pair of games, every number is moved a step up for one player and a step down for the other, at random.
//! Then all of them move a little towards the winner's.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ai::host::GameArgs;
use ai::lab::{self, Dial};
use ai::{Config, Limits, Stop, Verdict};
use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressIterator;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Board, Stone};

use super::playing::MOST_PLIES;
use crate::{positions, shard};

const HEADING: &str = "# inarow tuning, format 1";
/// The share of its step that a number moves when both games of a pair are won, in the first pair and in the last.
const FIRST_RATE: f64 = 0.05;
const LAST_RATE: f64 = 0.01;

#[derive(clap::Args)]
pub struct Args {
    /// Gets the numbers after each pair of games. Run the command again to go on after an interruption
    file: PathBuf,
    #[command(flatten)]
    game: GameArgs,
    /// A file with the moves of one opening on each line
    #[arg(long, value_name = "FILE")]
    openings: PathBuf,
    /// How many games in all, rounded up to whole pairs
    #[arg(long, default_value_t = 20_000)]
    games: u32,
    /// Milliseconds a move
    #[arg(long, value_name = "MS", default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..))]
    time: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.game.rules().map_err(anyhow::Error::msg)?;
    ensure!(ai::desk::is_gomocup_game(rules), "only five in a row has numbers to tune");
    let openings = positions::read(&args.openings, rules)?;
    let limits = Limits::default().with_time(Duration::from_millis(args.time.into()));
    let mut tuning = Tuning::open(&args.file)?;
    let pairs = args.games.div_ceil(2);
    for pair in (tuning.pairs..pairs).progress() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(pair.into());
        let steps: Vec<f64> = tuning
            .dials
            .iter()
            .map(|dial| f64::from(if rng.random() { dial.step } else { -dial.step }))
            .collect();
        let players = [1.0, -1.0].map(|sign| tuning.perturbed(sign, &steps, &mut rng));
        let opening = &openings.choose(&mut rng).context("there is no opening")?.board;
        let lead = play(opening, &players, Stone::Black, &limits)?
            + play(opening, &players, Stone::White, &limits)?;
        let rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * f64::from(pair) / f64::from(pairs);
        tuning.shift(rate * lead, &steps);
        tuning.save(&args.file)?;
    }
    for (dial, value) in tuning.dials.iter().zip(&tuning.values) {
        println!("{:32}{:5} -> {value:.0}", dial.name, dial.value);
    }
    Ok(())
}

/// The first player's points less a half. A game ends at the first proof.
fn play(opening: &Board, players: &[Vec<i32>; 2], first: Stone, limits: &Limits) -> Result<f64> {
    let mut engines =
        players.each_ref().map(|numbers| lab::tuned_engine(Config::default(), numbers));
    let lead = |winner: Stone| if winner == first { 0.5 } else { -0.5 };
    let mut board = opening.clone();
    while board.moves().len() < MOST_PLIES {
        let stop = Stop::default();
        let mut verdict = None;
        let engine = &mut engines[usize::from(board.turn() != first)];
        let point = lab::choose_with(
            engine,
            &board,
            &limits.clone().with_stop(stop.clone()),
            &mut |analysis| {
                verdict = analysis.score().verdict();
                verdict.inspect(|_| stop.request());
            },
        );
        match (verdict, point) {
            (Some(Verdict::Win), _) => return Ok(lead(board.turn())),
            (Some(Verdict::Loss), _) => return Ok(lead(board.turn().opponent())),
            (Some(Verdict::Draw), _) | (None, None) => break,
            (None, Some(point)) => board.play(point)?,
        }
    }
    Ok(board.outcome().and_then(|outcome| outcome.winner()).map_or(0.0, lead))
}

struct Tuning {
    dials: Vec<Dial>,
    values: Vec<f64>,
    /// How many have been played.
    pairs: u32,
}

impl Tuning {
    /// A number that the file lacks starts as the engine has it.
    fn open(path: &Path) -> Result<Tuning> {
        let dials = lab::dials();
        let values = dials.iter().map(|dial| dial.value.into()).collect();
        let mut tuning = Tuning { dials, values, pairs: 0 };
        if path.exists() {
            let mut has_heading = false;
            shard::read_lines(path, |line| {
                if has_heading {
                    return tuning.take(line);
                }
                has_heading = line == HEADING;
                ensure!(has_heading, "it is not from a tuning of this format");
                Ok(())
            })?;
            ensure!(has_heading, "{} is not from a tuning of this format", path.display());
        }
        Ok(tuning)
    }

    fn take(&mut self, line: &str) -> Result<()> {
        let (name, text) =
            line.split_once(char::is_whitespace).context("expected a name and a number")?;
        let text = text.trim();
        if name == "pairs" {
            self.pairs = text.parse().context("expected a count of pairs")?;
        } else if let Some(index) = self.dials.iter().position(|dial| dial.name == name) {
            let range = self.dials[index].range();
            let value = text.parse().ok().filter(|value| range.contains(value));
            self.values[index] =
                value.with_context(|| format!("expected a number in {range:?}"))?;
        } else {
            bail!("the search has no number {}", name.escape_debug());
        }
        Ok(())
    }

    fn save(&self, path: &Path) -> Result<()> {
        let mut text = format!("{HEADING}\npairs {}\n", self.pairs);
        for (dial, value) in self.dials.iter().zip(&self.values) {
            writeln!(text, "{} {value:.3}", dial.name)?;
        }
        // An interruption must not leave half a file.
        let draft = path.with_added_extension("draft");
        let written = std::fs::write(&draft, text).and_then(|()| std::fs::rename(&draft, path));
        written.with_context(|| format!("cannot write {}", path.display()))
    }

    /// Each is rounded up or down at random, so that a small number can be tuned in fractions too.
    fn perturbed(&self, sign: f64, steps: &[f64], rng: &mut Xoshiro256PlusPlus) -> Vec<i32> {
        let number = |((dial, value), step): ((&Dial, &f64), &f64)| {
            (within(dial, value + sign * step) + rng.random::<f64>()).floor() as i32
        };
        self.dials.iter().zip(&self.values).zip(steps).map(number).collect()
    }

    fn shift(&mut self, share: f64, steps: &[f64]) {
        for ((dial, value), step) in self.dials.iter().zip(&mut self.values).zip(steps) {
            *value = within(dial, *value + share * step);
        }
        self.pairs += 1;
    }
}

fn within(dial: &Dial, value: f64) -> f64 {
    value.clamp(*dial.range().start(), *dial.range().end())
}
