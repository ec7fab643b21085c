//! `inarow export` and `inarow import`.

use std::io::{self, Write};
use std::path::PathBuf;

use ai::host;
use ai::text::Text;

use crate::failure::Failure;
use crate::language::render;
use crate::say;

#[derive(clap::Args)]
pub struct ExportArgs {
    /// The file to write, like inarow-backup.json
    file: PathBuf,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(clap::Args)]
pub struct ImportArgs {
    /// A file from export, or from the window's or the browser's Export all
    file: PathBuf,
}

pub fn export(args: &ExportArgs) -> Result<(), Failure> {
    let store = host::store();
    if store.exists(&args.file) && !args.force {
        return Err(Failure::from(say::output_exists(&args.file.to_string_lossy())));
    }
    Ok(store.export_all(&args.file, args.force)?)
}

pub fn import(args: &ImportArgs) -> Result<(), Failure> {
    let text: Text = host::store().import_all(&args.file)?.text();
    Ok(writeln!(io::stdout(), "{}", render(&text))?)
}
