//! The `inarow-gui` program.
//!
//! Each layer uses only those before it: `action`, `scene`, `app`, `view`, `render`, `platform`.
//! `app` holds the state and takes input, and `view` turns it into a `scene` of shapes and
//! click targets. Only `render` and `platform` need a window. `say` declares all its words.

mod action;
mod app;
mod platform;
mod render;
mod say;
mod scene;
#[cfg(test)]
mod tests;
mod view;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use ai::session::{Context, PlayArgs, Store, default_threads, parse_arguments};
use clap::Parser;

use crate::app::App;
use crate::platform::SystemFolders;

/// How long a move is shown before the computer's reply.
const PACE: Duration = Duration::from_millis(400);

/// Tic-tac-toe, Connect Four, Gomoku and other k-in-a-row games, in a window
///
/// With --game it goes straight to the board. Without flags it resumes an unfinished game.
/// Games are saved after each move; INAROW_HOME chooses the folder.
#[derive(Parser)]
#[command(name = "inarow-gui", version)]
struct Cli {
    /// A game file of any format, to open on the Review tab
    #[arg(conflicts_with = "load")]
    #[arg(value_name = "FILE")]
    study: Option<std::path::PathBuf>,
    #[command(flatten)]
    play: PlayArgs,
}

fn main() -> ExitCode {
    let started = Instant::now();
    let Cli { study, play } = parse_arguments();
    // One core is left for drawing.
    let threads = play.threads.unwrap_or((default_threads() - 1).max(1));
    let context = Context {
        store: Store::from_environment(),
        threads,
        pace: PACE,
        guest: play.engine.clone(),
    };
    let run = || {
        let mut app = App::new(context, Box::new(SystemFolders), &play, started)?;
        study.iter().try_for_each(|path| app.open_at_start(path, &play))?;
        platform::run(app, started).map_err(|fault| fault.to_string())
    };
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}
