//! The CPU time that a first `cargo run -p cli` spends on building, here and in another checkout.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::timing::cpu_time_of_children;
use crate::workspace::{cargo_command, output_of, workspace_root};

#[derive(clap::Args)]
pub struct Args {
    /// A checkout of the release, or of any commit to compare with
    #[arg(value_name = "FOLDER")]
    other: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let other = &args.other;
    ensure!(other.join("Cargo.toml").is_file(), "{} has no Cargo.toml", other.display());
    let theirs = cold_build(other)?;
    let ours = cold_build(&workspace_root())?;
    println!("This checkout takes {:.2} of the other's CPU time.", ours / theirs);
    Ok(())
}

/// Builds into an empty folder, and returns the CPU seconds.
fn cold_build(checkout: &Path) -> Result<f64> {
    // This downloads and unpacks the dependencies, which is not to be timed.
    output_of(&mut plain_cargo(checkout, "tree --locked --package cli"))?;
    let target = tempfile::tempdir()?;
    let mut build = plain_cargo(checkout, "build --locked --package cli --bin inarow --target-dir");
    build.arg(target.path());

    let cpu_before = cpu_time_of_children()?;
    let started = Instant::now();
    output_of(&mut build)?;
    let elapsed = started.elapsed().as_secs_f64();
    let cpu = (cpu_time_of_children()? - cpu_before).as_secs_f64();
    println!("{cpu:>6.1} s of CPU time in {elapsed:>6.1} s: {}", checkout.display());
    Ok(cpu)
}

/// Cargo, without the variables that would change what it builds or let it use a cache.
fn plain_cargo(checkout: &Path, arguments: &str) -> Command {
    let mut command = cargo_command(arguments);
    command.current_dir(checkout);
    for (name, _) in std::env::vars_os() {
        let prefixes =
            ["CARGO_PROFILE_", "CARGO_BUILD_", "CARGO_INCREMENTAL", "RUSTFLAGS", "RUSTC_WRAPPER"];
        if prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    command
}
