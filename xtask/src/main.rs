//! The workspace's automation: `cargo xtask --help` lists it.

mod check;
mod generate;
mod learn;
mod licences;
mod measure;
mod online;
mod positions;
mod process;
mod release;
mod shard;
mod signature;
mod sparring;
mod timing;
mod toolchain;
mod web;
mod window;
mod workspace;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

/// Checks, benchmarks and matches
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every check: layout, licences, formatting, lints, docs, the API and tests
    Ci(check::ci::Args),
    /// Compare the public API, each --help and the JSON fields with their listings and with the release
    Api(release::api::Args),
    /// Make the archive of the programs for this system, with the site
    Dist(toolchain::Toolchain),
    /// Build the window for browsers, as a static site in target/web
    Web(web::Args),
    /// Install by git URL, archive and package, and play; on Linux, needs what `window` does
    Installs,
    /// Play random games with undo and stop, and watch for panics, hangs and leaks
    Soak(check::soak::Args),
    /// Put `inarow serve` under load, or through kills and cut connections
    #[command(subcommand)]
    Online(online::Task),
    /// Check the direction of imports between layers, and that none run in a circle
    Layers,
    /// Search under Node as WebAssembly, and compare with the same searches here
    Wasm(toolchain::Toolchain),
    /// Time a first build of the terminal program, beside that of another checkout. Linux only
    ColdBuild(measure::cold_build::Args),
    /// Measure nodes a second, and print the node-count signature
    Bench(measure::bench::Args),
    /// Compute the Connect Four opening book
    #[command(subcommand)]
    Book(generate::book::Step),
    /// Play a match between levels or Gomocup engines
    Match(measure::matches::Args),
    /// Add up the logs of a match's shards
    Tally {
        #[arg(required = true)]
        logs: Vec<PathBuf>,
    },
    /// Print random openings that are even, for matches
    Openings(generate::openings::Args),
    /// Play the engine against itself, to have games to learn from
    Selfplay(learn::selfplay::Args),
    /// Fit the weights for five in a row to such games
    Train(learn::train::Args),
    /// Tune the search's numbers for five in a row by playing them against each other (SPSA)
    Tune(learn::tune::Args),
    /// Time the Connect Four solver
    #[command(subcommand)]
    Solver(measure::solvers::Task),
    /// Check the readers and the Renju rules against files of known answers
    #[command(subcommand)]
    Conform(check::conform::Task),
    /// Mine the embedded puzzles from games between our levels
    Puzzles(generate::puzzles::Args),
    /// Put breaks between Thai words, and make the fonts for the catalogues. It needs Node and fonttools
    Languages(generate::languages::Args),
    /// Check reviews and proofs on games between our levels
    #[command(subcommand)]
    Coach(check::reviews::Task),
    /// Measure the time and memory that large game files take
    Files(measure::files::Args),
    /// Measure a club player's tools: a database, a large tree and the opening rules
    #[command(subcommand)]
    Club(measure::club::Task),
    /// Measure random playouts a second through `rules`, beside another checkout
    Playouts(measure::playouts::Args),
    /// Prove claimed wins, and verify the proofs
    #[command(subcommand)]
    Proofs(check::proofs::Task),
    /// Time the prover on Renju problems, beside quintet
    Problems(measure::problems::Args),
    /// Try to prove a file of positions that are known to be won
    Wins(measure::wins::Args),
    /// Run the real window under Xvfb; needs xdotool and ImageMagick
    Window { task: window::Task },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Ci(args) => check::ci::run(&args),
        Task::Api(args) => release::api::run(&args),
        Task::Dist(toolchain) => release::dist::run(&toolchain),
        Task::Installs => release::installs::run(),
        Task::Soak(args) => check::soak::run(&args),
        Task::Online(task) => online::run(&task),
        Task::Layers => check::layers::run(),
        Task::Wasm(toolchain) => check::wasm::run(&toolchain),
        Task::Web(args) => web::run(&args),
        Task::ColdBuild(args) => measure::cold_build::run(&args),
        Task::Bench(args) => measure::bench::run(&args),
        Task::Book(step) => generate::book::run(&step),
        Task::Match(args) => measure::matches::run(&args),
        Task::Tally { logs } => measure::matches::log::merge(&logs),
        Task::Openings(args) => generate::openings::run(&args),
        Task::Selfplay(args) => learn::selfplay::run(&args),
        Task::Train(args) => learn::train::run(&args),
        Task::Tune(args) => learn::tune::run(&args),
        Task::Solver(task) => measure::solvers::run(&task),
        Task::Conform(task) => check::conform::run(&task),
        Task::Puzzles(args) => generate::puzzles::run(&args),
        Task::Languages(args) => generate::languages::run(&args),
        Task::Coach(task) => check::reviews::run(&task),
        Task::Files(args) => measure::files::run(&args),
        Task::Club(task) => measure::club::run(&task),
        Task::Playouts(args) => measure::playouts::run(&args),
        Task::Window { task } => window::run(task),
        Task::Proofs(task) => check::proofs::run(&task),
        Task::Problems(args) => measure::problems::run(&args),
        Task::Wins(args) => measure::wins::run(&args),
    }
}
