//! Checks move numbers against the moves between them, so that no move can be missing unnoticed.

/// Numbers count either moves or rounds of two, from 1 or from 0.
#[derive(Clone, Copy)]
pub(crate) struct Numbering {
    first: usize,
    has_begun: bool,
    may_count_moves: bool,
    may_count_rounds: bool,
}

/// How a number fails to fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    /// It is too high, so a move is missing before it.
    Gap,
    /// It is too low.
    Repeat,
}

impl Numbering {
    pub(crate) fn new() -> Numbering {
        Numbering { first: 1, has_begun: false, may_count_moves: true, may_count_rounds: true }
    }

    /// Takes in a number that so many moves come before.
    pub(crate) fn check(
        &mut self,
        number: usize,
        is_reply: bool,
        moves: usize,
    ) -> Result<(), Misfit> {
        if moves == 0 && number == 0 {
            self.first = 0;
        }
        if is_reply && moves.is_multiple_of(2) {
            return Err(Misfit::Gap);
        }
        let by_move = self.first + moves;
        let by_round = self.first + moves / 2;
        let counts_moves = self.may_count_moves && number == by_move;
        // In `i9 1. h8`, the move before the number cannot be the first of that round.
        let is_late = moves == 1 && !is_reply && !self.has_begun;
        let counts_rounds = self.may_count_rounds && number == by_round && !is_late;
        if !counts_moves && !counts_rounds {
            let least = if self.may_count_rounds { by_round } else { by_move };
            return Err(if number > least { Misfit::Gap } else { Misfit::Repeat });
        }
        self.has_begun = true;
        self.may_count_moves = counts_moves;
        self.may_count_rounds = counts_rounds;
        Ok(())
    }
}
