//! The file of puzzles as its generator needs it.

use crate::Puzzle;

/// The first line of the file.
pub const PUZZLES_HEADER: &str = crate::coach::puzzle::HEADER;

/// A line of the file.
pub fn parse_puzzle(line: &str) -> Option<Puzzle> {
    Puzzle::parse(line)
}
