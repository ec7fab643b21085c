//! Tells a game, even a broken one, from a text of another kind that has a few numbers in it.

use crate::Record;
use crate::file::error::Cause;
use crate::file::{ReadError, Remark};

/// A heading has fewer lines than this.
const LONG_TEXT: usize = 8;
/// What a long text calls games has fewer moves than this, on average.
const SHORT_GAME: usize = 5;
/// No commentary has this many lines for each move.
const MOST_PROSE_A_MOVE: usize = 8;

#[derive(Default)]
pub(super) struct Tally {
    pub(super) prose_lines: usize,
    pub(super) move_lines: usize,
    pub(super) moves: usize,
    /// What else stands on the lines of moves.
    pub(super) strays: usize,
    /// Whether a column of games has one that a spreadsheet took for a decimal.
    pub(super) has_decimal_game: bool,
    games: usize,
    faults: usize,
    /// The faults that may only mean that the digits are no columns.
    no_columns: usize,
    first_no_column: Option<Remark>,
}

impl Tally {
    /// `may_be_other` says that the game was only assumed to be Connect Four.
    pub(super) fn add_game(&mut self, game: &Result<Record, Remark>, may_be_other: bool) {
        self.games += 1;
        let Err(fault) = game else { return };
        self.faults += 1;
        if may_be_other && fault.remedy().is_some() {
            self.no_columns += 1;
            self.first_no_column.get_or_insert_with(|| fault.clone());
        }
    }

    pub(super) fn verdict(self) -> Result<(), ReadError> {
        let is_mostly_prose = self.prose_lines >= LONG_TEXT && self.prose_lines > self.move_lines;
        let is_scraps = self.moves < SHORT_GAME * self.games && self.strays + self.faults > 0;
        let is_often_faulty = self.games > 1 && 4 * self.faults > self.games;
        let is_article = (is_mostly_prose && (is_scraps || is_often_faulty))
            || self.prose_lines > MOST_PROSE_A_MOVE * (self.moves + 1);
        let is_other_numbers = self.no_columns > 1 && 2 * self.no_columns > self.games;
        let has_no_game = self.faults == self.games;
        let is_jumble = self.moves == 0 || (self.strays >= 2 && 4 * self.strays > self.moves);
        if is_article || is_other_numbers || (has_no_game && is_jumble && !self.has_decimal_game) {
            return Err(ReadError::OtherFormat);
        }
        match self.first_no_column.filter(|_| has_no_game) {
            Some(fault) => {
                let cause = Cause::PerhapsColumns { fault: Box::new(fault.cause) };
                Err(ReadError::Damaged(Remark { cause, ..fault }))
            }
            None => Ok(()),
        }
    }
}
