//! Everything that must hold before a change lands.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

/// The only members that other members may depend on.
const LIBRARIES: [&str; 2] = ["rules", "ai"];

#[derive(clap::Args)]
pub struct Args {
    /// Leave out the tests
    #[arg(long)]
    no_tests: bool,
}

pub fn run(args: &Args) -> Result<()> {
    check_dependencies(&metadata()?)?;
    cargo("fmt --all --check")?;
    cargo("check --locked --workspace")?;
    // Alone, a library is built without the features that the programs turn on.
    cargo("check --locked --package rules --package ai")?;
    cargo("clippy --locked --workspace --all-targets -- --deny warnings")?;
    cargo("doc --locked --workspace --no-deps --document-private-items")?;
    if !args.no_tests {
        cargo("test --locked --workspace")?;
    }
    Ok(())
}

pub fn workspace_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

pub fn cargo(arguments: &str) -> Result<()> {
    eprintln!("$ cargo {arguments}");
    let status = cargo_command(arguments).env("RUSTDOCFLAGS", "--deny warnings").status()?;
    ensure!(status.success(), "cargo {arguments} failed");
    Ok(())
}

/// Builds one of the terminal's programs for release, and returns its path.
pub fn release_program(name: &str) -> Result<PathBuf> {
    cargo(&format!("build --quiet --release --package cli --bin {name}"))?;
    let folder = metadata()?["target_directory"]
        .as_str()
        .map(PathBuf::from)
        .context("cargo named no target folder")?;
    Ok(folder.join("release").join(name).with_extension(std::env::consts::EXE_EXTENSION))
}

fn cargo_command(arguments: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(arguments.split(' ')).current_dir(workspace_root());
    command
}

fn metadata() -> Result<Value> {
    let output = cargo_command("metadata --no-deps --format-version 1").output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// Covers every kind of dependency, for tests and build scripts too.
fn check_dependencies(metadata: &Value) -> Result<()> {
    let members = metadata["packages"].as_array().context("cargo listed no packages")?;
    for member in members {
        for dependency in member["dependencies"].as_array().into_iter().flatten() {
            let name = &dependency["name"];
            let is_member = members.iter().any(|other| other["name"] == *name);
            if is_member && !LIBRARIES.iter().any(|library| name == library) {
                bail!(
                    "{} depends on {name}; members may depend only on {LIBRARIES:?}",
                    member["name"]
                );
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn this_workspace_passes() {
        check_dependencies(&metadata().unwrap()).unwrap();
    }

    #[test]
    fn a_dependency_on_a_program_fails() {
        let metadata = json!({"packages": [
            {"name": "cli", "dependencies": [{"name": "clap"}]},
            {"name": "xtask", "dependencies": [{"name": "cli", "kind": "dev"}]},
        ]});
        let error = check_dependencies(&metadata).unwrap_err().to_string();
        assert!(error.starts_with(r#""xtask" depends on "cli""#), "{error}");
    }
}
