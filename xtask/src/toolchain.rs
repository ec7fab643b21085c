//! The Rust that builds for WebAssembly.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::workspace::output_of;

pub const WASM: &str = "wasm32-unknown-unknown";

#[derive(clap::Args)]
pub struct Toolchain {
    /// A folder with the cargo and rustc to build with, if the usual ones lack the target
    #[arg(long = "toolchain", value_name = "FOLDER")]
    folder: Option<PathBuf>,
}

impl Toolchain {
    /// Its cargo, or else an error that says what to install.
    pub fn cargo(&self) -> Result<Command> {
        let mut rustc = self.tool("rustc")?;
        let library = output_of(rustc.args(["--print", "target-libdir", "--target", WASM]))?;
        ensure!(
            Path::new(library.trim()).is_dir(),
            "Rust's library for WebAssembly is missing: run `rustup target add {WASM}`, \
             or name a toolchain that has it with --toolchain"
        );
        self.tool("cargo")
    }

    /// The toolchain's folder leads the search path, so that it finds its own linker too.
    fn tool(&self, name: &str) -> Result<Command> {
        let Some(folder) = &self.folder else {
            return Ok(Command::new(name));
        };
        let folder = std::path::absolute(folder)?;
        let mut command = Command::new(folder.join(name));
        let mut search_path = vec![folder];
        search_path.extend(std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()));
        command.env("PATH", std::env::join_paths(search_path)?);
        Ok(command)
    }
}
