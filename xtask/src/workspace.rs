//! Where the workspace is, and how cargo and other programs are run in it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub const LIBRARIES: [&str; 2] = ["rules", "ai"];
/// The packages that people install, and the programs in them.
pub const FRONT_ENDS: [&str; 2] = ["cli", "gui-macroquad"];
pub const PROGRAMS: [&str; 3] = ["inarow", "pbrain-inarow", "inarow-gui"];

pub fn workspace_root() -> PathBuf {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask).to_owned()
}

pub fn cargo_command(arguments: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(arguments.split(' ')).current_dir(workspace_root());
    command
}

pub fn cargo(arguments: &str) -> Result<()> {
    eprintln!("$ cargo {arguments}");
    let status = cargo_command(arguments).env("RUSTDOCFLAGS", "--deny warnings").status()?;
    ensure!(status.success(), "cargo {arguments} failed");
    Ok(())
}

/// What a command prints, if it succeeds.
pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed:\n{complaint}");
    Ok(String::from_utf8(output.stdout)?)
}

/// `flag` is `--no-deps` for the members alone, or `--locked` for every package.
pub fn metadata(flag: &str) -> Result<Value> {
    let text = output_of(cargo_command("metadata --format-version 1").arg(flag))?;
    Ok(serde_json::from_str(&text)?)
}

pub fn target_folder() -> Result<PathBuf> {
    let folder = metadata("--no-deps")?["target_directory"].as_str().map(PathBuf::from);
    folder.context("cargo named no target folder")
}

pub fn program_in(folder: &Path, name: &str) -> PathBuf {
    folder.join(name).with_extension(std::env::consts::EXE_EXTENSION)
}

/// Builds the programs as `cargo run` has them, and returns their folder.
/// `XTASK_PROGRAMS` names a folder where they are built already.
pub fn debug_programs() -> Result<PathBuf> {
    if let Some(folder) = std::env::var_os("XTASK_PROGRAMS") {
        return Ok(folder.into());
    }
    // Built with the rest of the workspace, they share one build of the engine.
    cargo("build --quiet --locked --workspace --bin inarow --bin pbrain-inarow --bin inarow-gui")?;
    Ok(target_folder()?.join("debug"))
}

/// Builds one of the terminal's programs for release, and returns its path.
/// It is to be timed, so `XTASK_PROGRAMS`, which may hold test builds, does not count.
pub fn release_program(name: &str) -> Result<PathBuf> {
    cargo(&format!("build --quiet --release --package cli --bin {name}"))?;
    Ok(program_in(&target_folder()?.join("release"), name))
}
