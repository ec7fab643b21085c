//! `inarow convert`.

use std::io::{self, Write};
use std::path::PathBuf;

use ai::desk::{Opened, Target, remark_text};
use ai::host::{self, FileArgs, GameArgs, Pictures};
use rules::{Record, Remark};

use super::output::{Output, print_notes};
use crate::failure::Failure;
use crate::language::render;
use crate::say;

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
    let output = Output::new(args.output.as_deref(), args.force)?;
    let named = args.output.as_deref().and_then(Target::of);
    let target = args.to.or(named).ok_or_else(say::output_names_no_format)?;
    let options = args.reading.read_options(&args.game)?;
    let opened = Opened::file(&host::store(), &args.file, &options)?;
    let games = match args.reading.number {
        Some(number) => std::slice::from_ref(&opened.games[opened.choose(Some(number))?]),
        None => &opened.games,
    };
    let records: Vec<&Record> = games.iter().flatten().collect();
    let faults: Vec<&Remark> = games.iter().filter_map(|game| game.as_ref().err()).collect();
    let exported = target.export(&Pictures, &records, 0, None);

    print_notes(opened.remarks.iter().cloned());
    for fault in &faults {
        writeln!(io::stderr(), "{}", render(&remark_text(fault)))?;
    }
    output.check_source(&args.file, &options, &exported.bytes)?;
    output.write(&exported.bytes)?;
    // Any text may be called .txt.
    if named.is_some_and(|named| named != target && named != Target::Pos) {
        print_notes([say::format_belies_name()]);
    }
    print_notes(exported.dropped);
    if !faults.is_empty() {
        return Err(say::unread_games(faults.len(), games.len()).into());
    }
    Ok(())
}
