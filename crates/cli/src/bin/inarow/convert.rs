//! `inarow convert`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use ai::session::{FileArgs, GameArgs, Opened, Store, Target, printable, remark_text};
use rules::Record;

use crate::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// SGF, .psq, .rec, RIF, RenLib, JSON or move text, told apart by content; - is standard input
    file: PathBuf,
    /// The format to write [default: what the ending of --output says]
    #[arg(long, value_name = "FORMAT", ignore_case = true, required_unless_present = "output")]
    to: Option<Target>,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten, next_help_heading = "What the file does not record")]
    game: GameArgs,
    #[command(flatten)]
    reading: FileArgs,
}

/// Where a command's result goes: a file that is written whole, or standard output.
pub struct Output(Option<PathBuf>, bool);

impl Output {
    /// Refuses an existing file at once, before any work is done.
    pub fn new(path: Option<&PathBuf>, may_replace: bool) -> Result<Output, Failure> {
        match path.filter(|path| *path != "-") {
            Some(path) if path.exists() && !may_replace => {
                Err(format!("{} exists; --force replaces it", printable(&path.to_string_lossy()))
                    .into())
            }
            path => Ok(Output(path.cloned(), may_replace)),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        match (&self.0, std::str::from_utf8(bytes)) {
            (Some(path), _) => Ok(Store::write(path, bytes, self.1)?),
            (None, _) if !io::stdout().is_terminal() => Ok(io::stdout().write_all(bytes)?),
            (None, Ok(text)) => Ok(text
                .lines()
                .try_for_each(|line| writeln!(io::stdout(), "{}", printable(line)))?),
            (None, Err(_)) => {
                Err("a picture cannot be shown here; name a file with -o".to_owned().into())
            }
        }
    }
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let target = args.to.or(args.output.as_deref().and_then(Target::of));
    let target =
        target.ok_or("the ending of --output names no format; say which with --to".to_owned())?;
    let output = Output::new(args.output.as_ref(), args.force)?;
    let opened = Opened::file(&args.file, &args.reading.read_options(&args.game)?)?;
    let games = match args.reading.number {
        Some(number) => &opened.games[opened.choose(Some(number))?..number],
        None => &opened.games,
    };
    let exported = target.export(&games.iter().flatten().collect::<Vec<&Record>>(), 0, None);
    crate::print_notes(&opened.remarks);
    let faults: Vec<String> =
        games.iter().filter_map(|game| game.as_ref().err()).map(remark_text).collect();
    faults.iter().try_for_each(|fault| writeln!(io::stderr(), "{fault}"))?;
    output.write(&exported.bytes)?;
    crate::print_notes(exported.dropped.as_slice());
    match faults.len() {
        0 => Ok(()),
        count => Err(format!("{count} of the {} games could not be read", games.len()).into()),
    }
}
