//! Everything that must hold before a change lands.

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::layers;
use crate::licences;
use crate::release::api;
use crate::workspace::{LIBRARIES, cargo, metadata};

#[derive(clap::Args)]
pub struct Args {
    /// Leave out the tests
    #[arg(long)]
    no_tests: bool,
}

pub fn run(args: &Args) -> Result<()> {
    check_dependencies(&metadata("--no-deps")?)?;
    layers::run()?;
    licences::check()?;
    cargo("fmt --all --check")?;
    cargo("check --locked --workspace")?;
    // Alone, a library is built without the features that the programs turn on.
    cargo("clippy --locked --package rules --package ai -- --deny warnings")?;
    cargo("clippy --locked --workspace --all-targets -- --deny warnings")?;
    cargo("doc --locked --workspace --no-deps --document-private-items")?;
    api::run(&api::Args::default())?;
    if !args.no_tests {
        cargo("test --locked --workspace")?;
    }
    Ok(())
}

/// Members depend on no member but the libraries. This covers every kind of dependency.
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
        check_dependencies(&metadata("--no-deps").unwrap()).unwrap();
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
