//! Fits the networks to files of games, and writes them once the engine is shown to read them alike.

use std::path::{Path, PathBuf};

use ai::lab::Weights;
use ai::lab::layout::{NETWORKS, PRIORITY_BITS, VALUE_UNITS};
use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::corpus::{Corpus, Place};
use super::lanes::Lanes;
use super::loss::Loss;
use super::model::Pass;
use super::optimiser::{Gradient, Optimiser};
use super::parameters::Parameters;
use super::quantised::Quantised;
use super::samples::{self, Sample};
use super::tables::{ALL_ROWS, Recipes};
use crate::workspace::workspace_root;

/// So many games are in memory at a time, with their positions shuffled together.
const WINDOW: usize = 2048;
const BATCH: usize = 512;
const FRESH_RATE: f32 = 0.01;
/// Going on from good weights takes smaller steps.
const CORRECTING_RATE: f32 = 0.003;
/// The rate rises over the first steps, and falls to nothing at the last.
const WARMING_STEPS: f32 = 100.0;
/// The plain arithmetic is slow, so the engine's is compared with it in so many held-out games only.
const CHECKED_GAMES: usize = 200;
/// In the order of the layout.
const NETWORK_NAMES: [&str; NETWORKS] =
    ["freestyle", "standard", "Renju, black", "Renju, white", "Caro"];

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
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    split.held_out.shuffle(&mut rng);
    let held_out = &split.held_out;
    ensure!(split.positions > 0 && !held_out.is_empty(), "there are too few games to learn from");
    println!("{} positions, and {} games held out", split.positions, held_out.len());

    let own_file = workspace_root().join("crates/ai/data/five.network");
    let mut trainer = if args.afresh {
        Trainer::new(Parameters::random(&mut rng), FRESH_RATE)
    } else {
        Trainer::new(read_parameters(args.from.as_ref().unwrap_or(&own_file))?, CORRECTING_RATE)
    };
    let first_weights = engine_weights(&trainer.parameters.to_bytes())?;
    report("the first weights", &mut corpus, held_out, first_weights)?;

    let all_games = (usize::from(args.epochs) * split.training.len()) as f32;
    let mut games_done = 0.0;
    for epoch in 1..=args.epochs {
        split.training.shuffle(&mut rng);
        let mut loss = Loss::default();
        for window in split.training.chunks(WINDOW) {
            let mut samples = by_network(&mut corpus, window, first_weights)?;
            samples.iter_mut().for_each(|samples| samples.shuffle(&mut rng));
            let mut batches: Vec<&[Sample]> =
                samples.iter().flat_map(|samples| samples.chunks(BATCH)).collect();
            batches.shuffle(&mut rng);
            for batch in &batches {
                trainer.learn(batch, 1.0 - games_done / all_games, &mut loss);
                games_done += window.len() as f32 / batches.len() as f32;
            }
        }
        println!("epoch {epoch}: {loss}");
    }

    let bytes = trainer.parameters.to_bytes();
    check(&mut corpus, &held_out[..held_out.len().min(CHECKED_GAMES)], &bytes)?;
    report("the new weights", &mut corpus, held_out, engine_weights(&bytes)?)?;
    let path = args.output.as_ref().unwrap_or(&own_file);
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn read_parameters(path: &Path) -> Result<Parameters> {
    let name = path.display();
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
    Parameters::parse(&bytes).with_context(|| format!("{name} is not a network of version 2"))
}

fn engine_weights(bytes: &[u8]) -> Result<Weights> {
    Weights::parse(bytes).context("the engine cannot read the weights")
}

/// The searched positions of these games, by the network that judges them.
fn by_network(
    corpus: &mut Corpus,
    places: &[Place],
    weights: Weights,
) -> Result<[Vec<Sample>; NETWORKS]> {
    let mut samples: [Vec<Sample>; NETWORKS] = Default::default();
    for &place in places {
        let game = corpus.game(place)?;
        samples::visit(&game, weights, |_, sample| samples[sample.reading.network].push(sample));
    }
    Ok(samples)
}

struct Trainer {
    parameters: Parameters,
    optimiser: Optimiser,
    recipes: Recipes,
    /// Of one network. Only the embeddings that a batch uses are up to date.
    rows: Vec<Lanes>,
    gradient: Gradient,
    rate: f32,
    steps: usize,
}

impl Trainer {
    fn new(parameters: Parameters, rate: f32) -> Trainer {
        Trainer {
            parameters,
            optimiser: Optimiser::new(),
            recipes: Recipes::new(),
            rows: vec![Lanes::default(); ALL_ROWS],
            gradient: Gradient::new(),
            rate,
            steps: 0,
        }
    }

    /// The batch is for one network. `left` is the share of the training that is still to come.
    fn learn(&mut self, batch: &[Sample], left: f32, loss: &mut Loss) {
        let network = batch[0].reading.network;
        self.parameters.copy_network(network, &mut self.rows);
        self.recipes.expand(batch, &mut self.rows, &mut self.gradient);
        let mut pass = Pass::default();
        for sample in batch {
            pass.forward(&self.rows, sample, loss);
            pass.backward(&self.rows, sample, &mut self.gradient);
        }
        self.recipes.blame_parts(&mut self.gradient);
        self.steps += 1;
        let rate = self.rate * left.max(0.0) * (self.steps as f32 / WARMING_STEPS).min(1.0);
        self.optimiser.step(&mut self.parameters, network, &mut self.gradient, rate);
    }
}

/// Prints the loss of the engine itself with these weights, for each network that the games use.
fn report(title: &str, corpus: &mut Corpus, games: &[Place], weights: Weights) -> Result<()> {
    let mut losses: [Option<Loss>; NETWORKS] = Default::default();
    for &place in games {
        samples::visit(&corpus.game(place)?, weights, |_, sample| {
            let reading = &sample.reading;
            let score = |priority: i32| priority as f32 / (1 << PRIORITY_BITS) as f32;
            let mut scores: Vec<f32> =
                reading.moves.iter().map(|choice| score(choice.priority)).collect();
            let loss = losses[reading.network].get_or_insert_default();
            loss.add_value(&sample, reading.value as f32 / VALUE_UNITS as f32);
            loss.add_scores(&sample, &mut scores);
        });
    }
    println!("{title}, held out:");
    for (name, loss) in NETWORK_NAMES.into_iter().zip(losses) {
        loss.inspect(|loss| println!("  {name:12}  {loss}"));
    }
    Ok(())
}

/// Fails unless the engine gives the very numbers of the plain arithmetic.
fn check(corpus: &mut Corpus, games: &[Place], file: &[u8]) -> Result<()> {
    let plain = Quantised::of(file);
    let weights = engine_weights(file)?;
    let mut differences = 0;
    for &place in games {
        let game = corpus.game(place)?;
        let mut boards = Vec::new();
        game.replay(|_, board| boards.push(board.clone()))?;
        samples::visit(&game, weights, |index, Sample { reading, .. }| {
            let priorities = reading.moves.iter().map(|choice| choice.priority).collect();
            let is_alike = plain.judge(&boards[index], &reading) == (reading.value, priorities);
            differences += usize::from(!is_alike);
        });
    }
    ensure!(differences == 0, "the engine differs from the trainer in {differences} positions");
    Ok(())
}
