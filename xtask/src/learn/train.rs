//! Fits the networks to files of games, and writes them once the engine is shown to read them alike.

use std::path::{Path, PathBuf};

use ai::lab::layout::{PRIORITY_BITS, ROWS, VALUE_UNITS, embedding, head};
use ai::lab::{Reading, Weights};
use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::corpus::{Corpus, Place};
use super::lanes::Lanes;
use super::model::{Loss, Pass};
use super::quantised::{Quantised, rounded};
use super::samples::{self, Sample};
use super::sharing::Parameters;
use crate::workspace::workspace_root;

/// So many games are in memory at a time, with their positions shuffled together.
const WINDOW: usize = 4096;
const BATCH: usize = 1024;
const FRESH_RATE: f32 = 0.01;
/// Going on from good weights takes smaller steps.
const CORRECTING_RATE: f32 = 0.002;
/// The rate rises over the first steps, and falls to nothing at the last.
const WARMING_STEPS: f32 = 100.0;

#[derive(clap::Args)]
pub struct Args {
    /// Files that `selfplay` wrote, for any rules and sizes
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// How often to go through them
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..))]
    epochs: u16,
    /// The weights to go on from [default: the engine's own file]
    #[arg(long, value_name = "FILE", conflicts_with = "afresh")]
    from: Option<PathBuf>,
    /// Start from random weights instead
    #[arg(long)]
    afresh: bool,
    /// Where to write the weights [default: the engine's own file]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut corpus, mut split) = Corpus::open(&args.files)?;
    let held_out = &split.held_out;
    ensure!(split.positions > 0 && !held_out.is_empty(), "there are too few games to learn from");
    println!("{} positions, and {} games held out", split.positions, held_out.len());
    let embedded = measure(&mut corpus, held_out, Weights::embedded())?;
    println!("the engine's weights, held out: {embedded}");

    let own_file = workspace_root().join("crates/ai/data/five.network");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let mut trainer = if args.afresh {
        Trainer::new(Parameters::random(&mut rng), FRESH_RATE)
    } else {
        let base = read_rows(args.from.as_ref().unwrap_or(&own_file))?;
        Trainer::new(Parameters::correcting(base, &mut rng), CORRECTING_RATE)
    };
    let all_games = (usize::from(args.epochs) * split.training.len()) as f32;
    let mut games_done = 0.0;
    for epoch in 1..=args.epochs {
        split.training.shuffle(&mut rng);
        let mut loss = Loss::default();
        for window in split.training.chunks(WINDOW) {
            let mut samples = Vec::new();
            visit(&mut corpus, window, Weights::embedded(), |sample, _| samples.push(sample))?;
            samples.shuffle(&mut rng);
            for batch in samples.chunks(BATCH) {
                trainer.learn(batch, 1.0 - games_done / all_games, &mut loss);
                games_done += (window.len() * batch.len()) as f32 / samples.len() as f32;
            }
        }
        println!("epoch {epoch}: {loss}");
    }

    let quantised = trainer.finish();
    let bytes = quantised.to_bytes();
    let weights = Weights::parse(&bytes).context("the engine cannot read the weights")?;
    check(&mut corpus, held_out, &quantised, weights)?;
    println!("the new weights, held out:      {}", measure(&mut corpus, held_out, weights)?);
    let path = args.output.as_ref().unwrap_or(&own_file);
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn read_rows(path: &Path) -> Result<Vec<Lanes>> {
    let name = path.display();
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
    let weights = Quantised::parse(&bytes).with_context(|| format!("{name} is not a network"))?;
    Ok(weights.to_rows())
}

/// Hands over each searched position of these games, with what the engine makes of it.
fn visit(
    corpus: &mut Corpus,
    places: &[Place],
    weights: Weights,
    mut take: impl FnMut(Sample, &Reading),
) -> Result<()> {
    for &place in places {
        let game = corpus.game(place)?;
        samples::visit(&game, weights, &mut take)
            .with_context(|| format!("the game of seed {}", game.seed))?;
    }
    Ok(())
}

struct Trainer {
    parameters: Parameters,
    /// Of both networks. Only the rows that a batch uses are kept up to date.
    rows: Vec<Lanes>,
    gradient: Vec<Lanes>,
    rate: f32,
    steps: usize,
}

impl Trainer {
    fn new(parameters: Parameters, rate: f32) -> Trainer {
        let zeros = vec![Lanes::default(); 2 * ROWS];
        Trainer { parameters, rows: zeros.clone(), gradient: zeros, rate, steps: 0 }
    }

    /// `left` is the share of the training that is still to come.
    fn learn(&mut self, batch: &[Sample], left: f32, loss: &mut Loss) {
        let used = rows_used(batch);
        let mut pass = Pass::default();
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
        self.steps += 1;
        self.parameters.step(self.rate * left * (self.steps as f32 / WARMING_STEPS).min(1.0));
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
fn measure(corpus: &mut Corpus, games: &[Place], weights: Weights) -> Result<Loss> {
    let mut loss = Loss::default();
    visit(corpus, games, weights, |sample, reading| {
        let score = |&(_, priority): &(_, i32)| priority as f32 / (1 << PRIORITY_BITS) as f32;
        let mut scores: Vec<f32> = reading.moves.iter().map(score).collect();
        loss.add(&sample, &mut (reading.value as f32 / VALUE_UNITS as f32), &mut scores);
    })?;
    Ok(loss)
}

/// Fails unless the engine gives the very numbers of the trainer's integer network.
fn check(
    corpus: &mut Corpus,
    games: &[Place],
    quantised: &Quantised,
    weights: Weights,
) -> Result<()> {
    let mut differences = 0;
    visit(corpus, games, weights, |sample, reading| {
        let priorities = reading.moves.iter().map(|&(_, priority)| priority).collect();
        differences += usize::from(quantised.judge(&sample) != (reading.value, priorities));
    })?;
    ensure!(differences == 0, "the engine differs from the trainer in {differences} positions");
    Ok(())
}
