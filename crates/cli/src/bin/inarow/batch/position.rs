//! The flags that name one position.

use std::path::PathBuf;

use ai::desk::Opened;
use ai::host::{self, FileArgs, GameArgs};
use rules::Board;

use super::output::{Output, print_notes};
use crate::failure::Failure;
use crate::say;

#[derive(clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The moves so far: digits for tic-tac-toe and Connect Four (4453), else points (h8i9j10)
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    moves: String,
    /// Take the position from a file of any format: the end of its main line, or where its play stands
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    load: Option<PathBuf>,
    /// With --load: go back to the position after this many moves
    #[arg(long, value_name = "N", requires = "load")]
    ply: Option<usize>,
    #[command(flatten)]
    reading: FileArgs,
}

impl PositionArgs {
    pub fn board(&self) -> Result<Board, Failure> {
        let Some(path) = &self.load else {
            let board = Board::from_moves(self.game.rules()?, &self.moves);
            return board.map_err(|error| Failure::usage(&error));
        };
        let options = self.reading.read_options(&self.game)?;
        let opened = Opened::file(&host::store(), path, &options)?;
        let (record, remarks) = opened.take(self.reading.number)?;
        print_notes(remarks);
        let game = record.game();
        let last = game.board().moves().len();
        let ply = self.ply.unwrap_or(last);
        if ply > last {
            return Err(say::no_such_ply(ply.to_string(), last).into());
        }
        Ok(game.board().rewound(ply))
    }

    /// Refuses to write over the file that the position came from, if that would drop any of it.
    pub fn check_source(&self, output: &Output, bytes: &[u8]) -> Result<(), Failure> {
        let Some(source) = &self.load else { return Ok(()) };
        output.check_source(source, &self.reading.read_options(&self.game)?, bytes)
    }
}
