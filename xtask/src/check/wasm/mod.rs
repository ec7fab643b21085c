//! Builds the libraries for WebAssembly, searches there under Node, and compares with the same searches here.

mod probe;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::toolchain::{Toolchain, WASM};
use crate::workspace::{output_of, target_folder, workspace_root};

/// Only the engine is optimised, and only a little, which is quickest in all. Checks for overflow stay on.
const MANIFEST: &str = r#"
[package]
name = "probe"
edition = "2024"

[lib]
path = "lib.rs"
crate-type = ["cdylib"]

[dependencies]
rules.path = 'ROOT/crates/rules'
ai = { path = 'ROOT/crates/ai', features = ["desk"] }

[profile.dev]
debug = false
incremental = false
package.ai.opt-level = 1

[workspace]
"#;

pub fn run(toolchain: &Toolchain) -> Result<()> {
    output_of(Command::new("node").arg("--version"))
        .context("Node.js is missing: install it, for example with `apt install nodejs`")?;
    let mut build = toolchain.cargo()?;
    let project = target_folder()?.join("wasm");
    write_project(&project)?;
    build.args(["build", "--target", WASM, "--target-dir", "target"]);
    output_of(build.current_dir(&project))?;

    let module = format!("target/{WASM}/debug/probe.wasm");
    let under_node =
        output_of(Command::new("node").arg("run.mjs").arg(module).current_dir(&project))?;
    compare(&probe::report(), &under_node)?;
    for line in under_node.lines() {
        println!("ok: {line}");
    }
    Ok(())
}

fn write_project(folder: &Path) -> Result<()> {
    let root = workspace_root();
    fs::create_dir_all(folder)?;
    fs::write(folder.join("Cargo.toml"), MANIFEST.replace("ROOT", &root.to_string_lossy()))?;
    fs::copy(root.join("Cargo.lock"), folder.join("Cargo.lock"))?;
    fs::write(folder.join("lib.rs"), include_str!("project/lib.rs"))?;
    fs::write(folder.join("run.mjs"), include_str!("project/run.mjs"))?;
    fs::write(folder.join("probe.rs"), include_str!("probe.rs"))?;
    fs::write(folder.join("signature.rs"), include_str!("../../signature.rs"))?;
    Ok(())
}

fn compare(native: &str, under_node: &str) -> Result<()> {
    ensure!(
        native.lines().eq(under_node.lines()),
        "WebAssembly searches differently.\nHere:\n{native}\nUnder Node:\n{under_node}"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_count_or_a_missing_line_fails() {
        let native = "Gomoku: h8\nBench: 12";
        compare(native, "Gomoku: h8\nBench: 12\n").unwrap();
        assert!(compare(native, "Gomoku: h8\nBench: 13\n").is_err());
        assert!(compare(native, "Gomoku: h8\n").is_err());
    }
}
