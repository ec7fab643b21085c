//! The window as a static site.

mod serve;
mod site;

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::toolchain::{Toolchain, WASM};
use crate::workspace::{target_folder, workspace_root};

#[derive(clap::Args)]
pub struct Args {
    /// Then show the site on this computer, until Ctrl-C
    #[arg(long)]
    serve: bool,
    /// The port to show it on; 0 takes any that is free
    #[arg(long, default_value_t = 8080, requires = "serve")]
    port: u16,
    /// First run clippy on the code that only a browser has
    #[arg(long)]
    lint: bool,
    #[command(flatten)]
    toolchain: Toolchain,
}

pub fn run(args: &Args) -> Result<()> {
    if args.lint {
        cargo_for_site(&args.toolchain, "clippy", &["--", "--deny", "warnings"])?;
    }
    let folder = build(&args.toolchain)?;
    println!("{}", folder.display());
    if args.serve {
        serve::run(&folder, args.port)?;
    }
    Ok(())
}

/// Returns the site's folder.
pub fn build(toolchain: &Toolchain) -> Result<PathBuf> {
    cargo_for_site(toolchain, "build", &[])?;
    let target = target_folder()?;
    let program = fs::read(target.join(WASM).join("browser/inarow-gui.wasm"))?;
    let folder = target.join("web");
    site::write(&program, &folder)?;
    Ok(folder)
}

fn cargo_for_site(toolchain: &Toolchain, task: &str, more: &[&str]) -> Result<()> {
    let mut cargo = toolchain.cargo()?;
    cargo.args([task, "--locked", "--package", "gui-macroquad", "--profile", "browser"]);
    cargo.args(["--target", WASM]).args(more).current_dir(workspace_root());
    ensure!(cargo.status()?.success(), "cargo {task} for WebAssembly failed");
    Ok(())
}
