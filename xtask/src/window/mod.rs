//! Tasks that run the real programs under Xvfb.

mod checks;
mod desktop;
mod measure;
mod pictures;

use std::path::Path;

use anyhow::{Context, Result};

use self::desktop::Desktop;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Task {
    /// Play each game with real clicks, and check saves and pixels
    Check,
    /// Time the first frame, the idle load and the frames
    Measure,
    /// Take the README's pictures; also needs xterm
    Pictures,
}

pub fn run(task: Task) -> Result<()> {
    let desktop = Desktop::start(&crate::workspace::debug_programs()?, &[])?;
    match task {
        Task::Check => checks::ALL.into_iter().try_for_each(|(name, check)| {
            check(&desktop, tempfile::tempdir()?.path()).context(name)?;
            println!("ok: {name}");
            Ok(())
        }),
        Task::Measure => measure::run(&desktop, tempfile::tempdir()?.path()),
        Task::Pictures => pictures::run(&desktop, tempfile::tempdir()?.path()),
    }
}

/// Plays a game in the window of the programs in this folder.
pub fn play_installed(programs: &Path) -> Result<()> {
    checks::tic_tac_toe(&Desktop::start(programs, &[])?, tempfile::tempdir()?.path())
}
