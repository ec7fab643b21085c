//! Fits the networks to files of games, and writes them once the engine is shown to read them alike.

use std::path::PathBuf;

use ai::lab::Weights;
use ai::lab::layout::{PRIORITY_BITS, ROWS, VALUE_UNITS, embedding, head};
use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::games::{self, Game};
use super::lanes::Lanes;
use super::model::{Loss, Pass};
use super::quantised::{Quantised, rounded};
use super::samples::{self, Sample};
use super::sharing::Parameters;
use crate::workspace::workspace_root;

/// One game in so many is kept out of training, to measure the loss on.
const HELD_OUT: u32 = 20;
const BATCH: usize = 1024;
const RATE: f32 = 0.01;
/// The rate rises over the first steps, and falls to nothing at the last.
const WARMING_STEPS: f32 = 100.0;

#[derive(clap::Args)]
pub struct Args {
    /// Files that `selfplay` wrote, for any rules and sizes
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// How often to go through them
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..))]
    epochs: u16,
    /// Where to write the weights [default: the engine's own file]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut samples, mut held_out) = (Vec::new(), Vec::new());
    for path in &args.files {
        for game in games::read(path)?.0 {
            if (game.seed as u32).is_multiple_of(HELD_OUT) {
                held_out.push(game);
            } else {
                samples::visit(&game, Weights::embedded(), |sample, _| samples.push(sample))
                    .with_context(|| format!("{}, seed {}", path.display(), game.seed))?;
            }
        }
    }
    ensure!(!samples.is_empty() && !held_out.is_empty(), "there are too few games to learn from");
    println!("{} positions, and {} games held out", samples.len(), held_out.len());
    println!("the engine's weights, held out: {}", measure(&held_out, Weights::embedded())?);

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let mut trainer = Trainer::new(
        Parameters::random(&mut rng),
        usize::from(args.epochs) * samples.len().div_ceil(BATCH),
    );
    for epoch in 1..=args.epochs {
        samples.shuffle(&mut rng);
        let mut loss = Loss::default();
        samples.chunks(BATCH).for_each(|batch| trainer.learn(batch, &mut loss));
        println!("epoch {epoch}: {loss}");
    }

    let quantised = trainer.finish();
    let bytes = quantised.to_bytes();
    let weights = Weights::parse(&bytes).context("the engine cannot read the weights")?;
    check(&held_out, &quantised, weights)?;
    println!("the new weights, held out:      {}", measure(&held_out, weights)?);
    let path =
        args.output.clone().unwrap_or_else(|| workspace_root().join("crates/ai/data/five.network"));
    std::fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

struct Trainer {
    parameters: Parameters,
    /// Of both networks. Only the rows that a batch uses are kept up to date.
    rows: Vec<Lanes>,
    gradient: Vec<Lanes>,
    steps: usize,
    all_steps: usize,
}

impl Trainer {
    fn new(parameters: Parameters, all_steps: usize) -> Trainer {
        let zeros = vec![Lanes::default(); 2 * ROWS];
        Trainer { parameters, rows: zeros.clone(), gradient: zeros, steps: 0, all_steps }
    }

    fn learn(&mut self, batch: &[Sample], loss: &mut Loss) {
        let (used, mut pass) = (rows_used(batch), Pass::default());
        for &number in &used {
            self.rows[number] = rounded(number, self.parameters.row(number));
        }
        for sample in batch {
            let start = usize::from(sample.is_renju) * ROWS;
            pass.forward(&self.rows[start..], sample, loss);
            pass.backward(&self.rows[start..], sample, &mut self.gradient[start..]);
        }
        for number in used {
            self.parameters.blame(number, std::mem::take(&mut self.gradient[number]));
        }
        let left = 1.0 - self.steps as f32 / self.all_steps as f32;
        self.steps += 1;
        self.parameters.step(RATE * left * (self.steps as f32 / WARMING_STEPS).min(1.0));
    }

    fn finish(self) -> Quantised {
        let rows: Vec<Lanes> =
            (0..2 * ROWS).map(|number| rounded(number, self.parameters.row(number))).collect();
        Quantised::of(&rows)
    }
}

fn rows_used(batch: &[Sample]) -> Vec<usize> {
    let mut is_used = vec![false; 2 * ROWS];
    for sample in batch {
        let is_used = &mut is_used[usize::from(sample.is_renju) * ROWS..];
        for group in &sample.groups {
            (0..2)
                .for_each(|colour| is_used[embedding(colour, group.classes[colour].into())] = true);
        }
    }
    (0..2 * ROWS).filter(|&number| is_used[number] || number % ROWS >= head(0)).collect()
}

/// The loss of the engine itself, with these weights.
fn measure(games: &[Game], weights: Weights) -> Result<Loss> {
    let mut loss = Loss::default();
    for game in games {
        samples::visit(game, weights, |sample, reading| {
            let score = |&(_, priority): &(_, i32)| priority as f32 / (1 << PRIORITY_BITS) as f32;
            let mut scores: Vec<f32> = reading.moves.iter().map(score).collect();
            loss.add(&sample, &mut (reading.value as f32 / VALUE_UNITS as f32), &mut scores);
        })?;
    }
    Ok(loss)
}

/// Fails unless the engine gives the very numbers of the trainer's integer network.
fn check(games: &[Game], quantised: &Quantised, weights: Weights) -> Result<()> {
    let mut differences = 0;
    for game in games {
        samples::visit(game, weights, |sample, reading| {
            let priorities = reading.moves.iter().map(|&(_, priority)| priority).collect();
            differences += usize::from(quantised.judge(&sample) != (reading.value, priorities));
        })?;
    }
    ensure!(differences == 0, "the engine differs from the trainer in {differences} positions");
    Ok(())
}
