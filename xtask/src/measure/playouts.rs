//! Random playouts a second through the public API of `rules`, here and in another checkout.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rules::Preset;

use crate::timing::median;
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
    cpu_time: Duration,
    /// The number of moves and a checksum, which are equal if the games were.
    games: String,
}

/// The loop, built against one checkout.
struct Program {
    name: &'static str,
    path: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let mut programs = Vec::new();
    if let Some(peer) = &args.peer {
        programs.push(build("peer", peer, "")?);
    }
    programs.push(build("ours", &workspace_root(), "")?);
    programs.push(build("ours-with-one-list", &workspace_root(), "one-list")?);
    for (preset, playouts) in GAMES {
        let mut times = vec![Vec::new(); programs.len()];
        let mut games = None;
        // They take turns, so that a drift in the machine's speed meets all.
        for _ in 0..args.rounds {
            for (program, times) in programs.iter().zip(&mut times) {
                let round = play(&program.path, preset, playouts)?;
                let first = games.get_or_insert_with(|| round.games.clone());
                ensure!(*first == round.games, "{} played other games of {preset}", program.name);
                times.push(round.cpu_time);
            }
        }
        let medians: Vec<Duration> = times.into_iter().map(median).collect();
        for (program, &time) in programs.iter().zip(&medians) {
            let rate = f64::from(playouts) / time.as_secs_f64();
            let ratio = medians[0].div_duration_f64(time);
            let game = preset.title();
            println!("{game:<14}{:<20}{rate:>10.0} a second, {ratio:.1} times", program.name);
        }
    }
    Ok(())
}

/// Builds the loop for release against the `rules` of a checkout.
fn build(name: &'static str, checkout: &Path, feature: &str) -> Result<Program> {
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
features = {{ one-list = [] }}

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
    output_of(cargo.arg(&target).args(["--features", feature]).current_dir(&package))?;
    Ok(Program { name, path: program_in(&target.join("release"), name) })
}

fn play(program: &Path, preset: Preset, playouts: u32) -> Result<Round> {
    let report = output_of(Command::new(program).arg(preset.key()).arg(playouts.to_string()))?;
    let Some((seconds, games)) = report.split_once(' ') else {
        bail!("{} printed {report:?}", program.display());
    };
    Ok(Round { cpu_time: Duration::try_from_secs_f64(seconds.parse()?)?, games: games.to_owned() })
}
