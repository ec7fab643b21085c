//! The `inarow` command.

mod batch;
mod console;
mod diagram;
mod failure;
mod graph;
mod language;
#[path = "../../line_reader.rs"]
mod line_reader;
mod menu;
mod plain;
mod puzzle;
mod ranking;
mod say;
mod screen;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use ai::session::{
    Context, FileArgs, GameArgs, Opened, Options, PlayArgs, Store, default_threads, parse_arguments,
};
use ai::text::Text;
use clap::{Parser, Subcommand};
use rules::Preset;

use crate::batch::{analyze, convert, review, solve};
use crate::console::Console;
use crate::failure::Failure;
use crate::language::render;

/// How long the full screen shows a move before the computer's reply.
const PACE: Duration = Duration::from_millis(250);
/// The exit status for a bad command line, which clap uses too.
const USAGE_STATUS: u8 = 2;

/// Tic-tac-toe, Connect Four, Gomoku, Renju and other k-in-a-row games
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
    /// Step through the games of a file, with their variations and comments
    Study(StudyArgs),
    /// Grade each move of a game, and say why the weak ones are
    Review(review::Args),
    /// Solve puzzles that follow your rating, and your own past mistakes
    Puzzle(puzzle::Args),
    /// Learn the rules and first threats of a game
    Lesson {
        /// Any game of `play` [default: gomoku]
        #[arg(long)]
        game: Option<Preset>,
    },
    /// Write the games of a file in another format, or as a picture
    Convert(convert::Args),
}

#[derive(clap::Args)]
struct StudyArgs {
    /// A file of any format that convert reads [default: an empty board]
    file: Option<PathBuf>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    reading: FileArgs,
}

fn main() -> ExitCode {
    let cli = parse_arguments::<Cli>();
    let result = match &cli.command {
        None => converse(cli.plain, &PlayArgs::default(), |context| {
            Ok(Console::asking(context, io::stdin().is_terminal()))
        }),
        Some(Command::Play(args)) => converse(cli.plain, args, |context| play(context, args)),
        Some(Command::Study(args)) => {
            converse(cli.plain, &PlayArgs::default(), |context| study(context, args))
        }
        Some(Command::Review(args)) => review::run(args),
        Some(Command::Puzzle(args)) => {
            converse(cli.plain, &PlayArgs::default(), |context| puzzle::open(context, args))
        }
        Some(Command::Lesson { game }) => converse(cli.plain, &PlayArgs::default(), |context| {
            let mut console = Console::new(context, Options::default());
            console.train().begin_lesson(game.unwrap_or(Preset::Gomoku), 0);
            Ok(console)
        }),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Analyze(args)) => analyze::run(args),
        Some(Command::Solve(args)) => solve::run(args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Io(error)) => fail(error.into(), ExitCode::FAILURE),
        Err(Failure::Usage(cause)) => fail(cause, ExitCode::from(USAGE_STATUS)),
    }
}

fn fail(cause: Text, status: ExitCode) -> ExitCode {
    // If stderr is closed too, the status still tells.
    let _ = writeln!(io::stderr(), "{}", render(&say::error(cause)));
    status
}

/// Runs the console that `open` makes, on the full screen or line by line.
fn converse(
    wants_plain: bool,
    args: &PlayArgs,
    open: impl FnOnce(Context) -> Result<Console, Failure>,
) -> Result<(), Failure> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let is_plain =
        wants_plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal();
    let console = open(Context {
        store: Store::from_environment(),
        threads: args.threads.unwrap_or_else(default_threads),
        pace: if is_plain { Duration::ZERO } else { PACE },
        guest: args.engine.clone(),
    })?;
    Ok(if is_plain { plain::run(console) } else { screen::run(console) }?)
}

fn play(context: Context, args: &PlayArgs) -> Result<Console, Failure> {
    let mut console = Console::new(context, args.apply_to(Options::default())?);
    console.session.set_coach(args.coach);
    console.session.set_ponder(args.ponder);
    let remarks = args.load.as_ref().map(|path| console.session.load(path, args)).transpose()?;
    console.introduce(&remarks.unwrap_or_default());
    Ok(console)
}

fn study(context: Context, args: &StudyArgs) -> Result<Console, Failure> {
    let mut console =
        Console::new(context, Options { rules: args.game.rules()?, ..Options::default() });
    let options = args.reading.read_options(&args.game)?;
    let opened = args.file.as_ref().map(|path| Opened::file(path, &options)).transpose()?;
    console.begin_study(opened, args.reading.number)?;
    Ok(console)
}
