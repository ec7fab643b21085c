//! The `inarow-gui` program.
//!
//! Each layer uses only those before it: `action`, `scene`, `app`, `view`, `render`, `platform`.
//! `app` turns input into commands for the desk, and `view` turns both into a `scene` of shapes
//! and click targets. Only `render` and `platform` need a window. `say` declares all its words.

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

use ai::host::{Machine, default_threads, parse_arguments};
use ai::text::Text;

use crate::app::{App, Flags, Surroundings};
use crate::platform::SystemFolders;

/// How long a move is shown before the computer's reply.
const PACE: Duration = Duration::from_millis(400);

fn main() -> ExitCode {
    let started = Instant::now();
    match run(&parse_arguments(), started) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}

fn run(flags: &Flags, started: Instant) -> Result<(), Text> {
    // One core is left for drawing.
    let threads = flags.play.threads.unwrap_or((default_threads() - 1).max(1));
    let machine = Machine { threads, ..Machine::of(&flags.play) };
    let surroundings = Surroundings {
        ports: machine.ports(),
        manners: machine.manners(PACE),
        folders: Box::new(SystemFolders),
    };
    platform::run(App::launch(surroundings, flags, started)?, started)
}
