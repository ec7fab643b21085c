//! Move text. Nothing that looks like a move is dropped or invented in silence.
//!
//! ```text
//! file  = { prose | tags | header | line }
//! line  = [ label ] { number | colour | move | remark | result } [ words ]
//! move  = point | pass | column | pair of numbers
//! ```
//!
//! `line` sorts the tokens of each line by that grammar. The file's `dialect` says what its digits
//! mean, `layout` which lines belong together, and `game` checks each game's numbers and colours.

mod columns;
mod dialect;
mod game;
mod item;
mod layout;
mod line;
mod pairs;
mod playok;
mod points;
mod reader;
mod tags;
mod tally;

use self::dialect::Dialect;
use self::layout::Layout;
pub(super) use self::line::resembled_move;
pub(super) use self::points::read_points;
use self::reader::Reader;
use super::{ReadError, Reading};

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let dialect = Dialect::of(text, reading)?;
    let layout = Layout::of(text, &dialect, reading);
    Reader::new(&dialect, layout).read(text, reading)
}
