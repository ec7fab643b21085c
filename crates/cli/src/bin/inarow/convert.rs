//! `inarow convert`.

use std::io::{self, Write};
use std::path::PathBuf;

use ai::session::{FileArgs, GameArgs, Opened, Target, remark_text};
use rules::Record;

use crate::failure::Failure;
use crate::output::{Output, print_notes};

#[derive(clap::Args)]
pub struct Args {
    /// A game file of any format, such as SGF, .psq, RIF, RenLib or move text; - is standard input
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

pub fn run(args: &Args) -> Result<(), Failure> {
    let output = Output::new(args.output.as_ref(), args.force)?;
    let target = args.to.or(args.output.as_deref().and_then(Target::of));
    let target =
        target.ok_or("the ending of --output names no format; say which with --to".to_owned())?;
    let options = args.reading.read_options(&args.game)?;
    let opened = Opened::file(&args.file, &options)?;
    let games = match args.reading.number {
        Some(number) => &opened.games[opened.choose(Some(number))?..number],
        None => &opened.games,
    };
    let exported = target.export(&games.iter().flatten().collect::<Vec<&Record>>(), 0, None);
    print_notes(&opened.remarks);
    let faults: Vec<ai::text::Text> =
        games.iter().filter_map(|game| game.as_ref().err()).map(remark_text).collect();
    faults.iter().try_for_each(|fault| writeln!(io::stderr(), "{fault}"))?;
    output.check_source(&args.file, &options, &exported.bytes)?;
    output.write(&exported.bytes)?;
    // Any text may be called .txt.
    let named = args.output.as_deref().and_then(Target::of);
    if named.is_some_and(|named| named != target && named != Target::Pos) {
        print_notes(&["--to chose another format than the ending of the name says".to_owned()]);
    }
    print_notes(exported.dropped.as_slice());
    match faults.len() {
        0 => Ok(()),
        count => Err(format!("{count} of the {} games could not be read", games.len()).into()),
    }
}
