//! The `inarow` command.

mod analyze;
mod command;
mod console;
mod diagram;
#[path = "../../line_reader.rs"]
mod line_reader;
mod menu;
mod plain;
mod screen;
mod solve;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use ai::session::{Context, Options, PlayArgs, Store, default_threads};
use clap::{Parser, Subcommand};

use crate::console::Console;

/// How long the full screen shows a move before the computer's reply.
const PACE: Duration = Duration::from_millis(250);

/// Tic-tac-toe, Connect Four, Gomoku and other k-in-a-row games
///
/// Without a command, it offers to resume an unfinished game or asks what to play.
/// Games are saved after each move; INAROW_HOME chooses the folder.
#[derive(Parser)]
#[command(name = "inarow", version)]
struct Cli {
    /// Talk line by line instead of using the full screen, for scripts and screen readers
    #[arg(long, global = true)]
    plain: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Start a game without questions
    Play(PlayArgs),
    /// Find the best move in a position, and who is winning
    Analyze(analyze::Args),
    /// Solve Connect Four positions exactly
    Solve(solve::Args),
}

/// Why the program ends early.
enum Failure {
    /// The user asked for something impossible.
    Usage(String),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Io(error)
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match &cli.command {
        None => play(None, cli.plain),
        Some(Command::Play(args)) => play(Some(args), cli.plain),
        Some(Command::Analyze(args)) => analyze::run(args),
        Some(Command::Solve(args)) => solve::run(args),
    };
    let (message, status) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Io(error)) => (error.to_string(), 1),
        Err(Failure::Usage(message)) => (message, 2),
    };
    // If stderr is closed too, the status still tells.
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::from(status)
}

fn play(args: Option<&PlayArgs>, wants_plain: bool) -> Result<(), Failure> {
    let options =
        args.map(|args| args.apply_to(Options::default())).transpose().map_err(Failure::Usage)?;
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let is_plain =
        wants_plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal();
    let context = Context {
        store: Store::from_environment(),
        threads: args.and_then(|args| args.threads).unwrap_or_else(default_threads),
        pace: if is_plain { Duration::ZERO } else { PACE },
    };
    // A script's answers must not depend on what happens to be saved.
    let console = Console::new(context, options, io::stdin().is_terminal());
    Ok(if is_plain { plain::run(console) } else { screen::run(console) }?)
}
