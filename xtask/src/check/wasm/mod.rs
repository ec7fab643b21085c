//! Builds the libraries for WebAssembly, searches there under Node, and compares with the same searches here.

mod probe;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::workspace::{output_of, target_folder, workspace_root};

const TARGET: &str = "wasm32-unknown-unknown";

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

#[derive(clap::Args)]
pub struct Args {
    /// A folder with the cargo and rustc to build with, if the usual ones lack the target
    #[arg(long, value_name = "FOLDER")]
    toolchain: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    check_tools(args)?;
    let project = target_folder()?.join("wasm");
    write_project(&project)?;
    let mut build = tool(args, "cargo")?;
    build.args(["build", "--target", TARGET, "--target-dir", "target"]);
    output_of(build.current_dir(&project))?;

    let module = format!("target/{TARGET}/debug/probe.wasm");
    let under_node =
        output_of(Command::new("node").arg("run.mjs").arg(module).current_dir(&project))?;
    compare(&probe::report(), &under_node)?;
    for line in under_node.lines() {
        println!("ok: {line}");
    }
    Ok(())
}

fn check_tools(args: &Args) -> Result<()> {
    output_of(Command::new("node").arg("--version"))
        .context("Node.js is missing: install it, for example with `apt install nodejs`")?;
    let mut rustc = tool(args, "rustc")?;
    let library = output_of(rustc.args(["--print", "target-libdir", "--target", TARGET]))?;
    ensure!(
        Path::new(library.trim()).is_dir(),
        "Rust's library for WebAssembly is missing: run `rustup target add {TARGET}`, \
         or name a toolchain that has it with --toolchain"
    );
    Ok(())
}

/// A program of the toolchain. Its folder leads the search path, so that it finds its own linker too.
fn tool(args: &Args, name: &str) -> Result<Command> {
    let Some(folder) = &args.toolchain else {
        return Ok(Command::new(name));
    };
    let folder = std::path::absolute(folder)?;
    let mut command = Command::new(folder.join(name));
    let mut search_path = vec![folder];
    search_path.extend(std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()));
    command.env("PATH", std::env::join_paths(search_path)?);
    Ok(command)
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
