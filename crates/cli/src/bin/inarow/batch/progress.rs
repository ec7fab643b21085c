//! `inarow progress`.

use std::io::{self, Write};

use ai::desk::Scorecard;
use ai::host::{self, LearnerArgs};
use rules::Preset;

use crate::failure::Failure;
use crate::scorecard;

#[derive(clap::Args)]
pub struct Args {
    /// Any game of `play` [default: gomoku]
    #[arg(long)]
    game: Option<Preset>,
    /// Whose progress to show [default: the profile that was chosen last]
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let store = host::store();
    LearnerArgs { profile: args.profile.clone(), reader: None }.take_up(&store)?;
    let card = Scorecard::load(&store, args.game.unwrap_or(Preset::Gomoku))?;
    Ok(writeln!(io::stdout(), "{}", scorecard::lines(&card).join("\n"))?)
}
