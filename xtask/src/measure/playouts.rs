//! Random playouts a second through the public API of `rules`, here and in another checkout.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use rules::Preset;

use crate::workspace::{cargo_command, output_of, program_in, target_folder, workspace_root};

/// Each game, and how many playouts make a round of it.
const GAMES: [(Preset, u32); 3] =
    [(Preset::Connect4, 200_000), (Preset::Gomoku, 5_000), (Preset::Renju, 500)];

#[derive(clap::Args)]
pub struct Args {
    /// The root of another checkout, whose `rules` plays the same games
    #[arg(long)]
    peer: Option<PathBuf>,
    /// How often each program runs; the median counts
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

/// What one run of the loop reports.
struct Round {
    cpu_seconds: f64,
    /// The number of moves and a checksum, which are equal if the games were.
    games: String,
}

pub fn run(args: &Args) -> Result<()> {
    let peer = args.peer.as_deref().map(|peer| build("playouts-peer", peer)).transpose()?;
    let ours = build("playouts-ours", &workspace_root())?;
    for (preset, playouts) in GAMES {
        let mut our_times = Vec::new();
        let mut peer_times = Vec::new();
        // The two take turns, so that a drift in the machine's speed meets both.
        for _ in 0..args.rounds {
            let round = play(&ours, preset, playouts)?;
            our_times.push(round.cpu_seconds);
            if let Some(peer) = &peer {
                let peer_round = play(peer, preset, playouts)?;
                ensure!(peer_round.games == round.games, "the peer played other games of {preset}");
                peer_times.push(peer_round.cpu_seconds);
            }
        }
        let our_rate = f64::from(playouts) / median(our_times);
        print!("{:<14}{our_rate:>10.0} a second", preset.title());
        if peer.is_some() {
            let peer_rate = f64::from(playouts) / median(peer_times);
            print!(", the peer {peer_rate:>8.0}: {:.1} times", our_rate / peer_rate);
        }
        println!();
    }
    Ok(())
}

/// Builds the loop for release against the `rules` of a checkout, and returns the program.
fn build(name: &str, checkout: &Path) -> Result<PathBuf> {
    let rules = checkout.join("crates/rules").canonicalize();
    let rules = rules.with_context(|| format!("{} has no crates/rules", checkout.display()))?;
    let source = workspace_root().join("xtask/playouts/main.rs");
    // A string of JSON is also one of TOML.
    let rules = serde_json::to_string(&rules)?;
    let source = serde_json::to_string(&source)?;
    let manifest = format!(
        r#"workspace = {{}}
package = {{ name = "{name}", edition = "2024" }}
bin = [{{ name = "{name}", path = {source} }}]

[dependencies]
rules = {{ path = {rules} }}
rand = {{ version = "0.10", default-features = false }}
rand_xoshiro = "0.8"
rustix = {{ version = "1", features = ["time"] }}
"#
    );

    let target = target_folder()?.join("playouts");
    let package = target.join(name);
    std::fs::create_dir_all(&package)?;
    std::fs::write(package.join("Cargo.toml"), manifest)?;
    std::fs::copy(workspace_root().join("Cargo.lock"), package.join("Cargo.lock"))?;
    let mut cargo = cargo_command("build --quiet --release --target-dir");
    output_of(cargo.arg(&target).current_dir(&package))?;
    Ok(program_in(&target.join("release"), name))
}

fn play(program: &Path, preset: Preset, playouts: u32) -> Result<Round> {
    let report = output_of(Command::new(program).arg(preset.key()).arg(playouts.to_string()))?;
    let Some((seconds, games)) = report.split_once(' ') else {
        bail!("{} printed {report:?}", program.display());
    };
    Ok(Round { cpu_seconds: seconds.parse()?, games: games.to_owned() })
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
