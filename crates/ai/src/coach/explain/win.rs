use rules::{Board, Point, Rules, Stone};

/// A proved win for the side to move, within `plies`.
#[derive(Clone, Copy)]
pub(in crate::coach) struct Win<'a> {
    pub(in crate::coach) board: &'a Board,
    /// It has at least one move.
    pub(in crate::coach) line: &'a [Point],
    pub(in crate::coach) plies: usize,
}

impl Win<'_> {
    /// How many moves of its own the winner needs.
    pub(in crate::coach) fn moves(self) -> usize {
        self.plies.div_ceil(2)
    }

    pub(in crate::coach) fn first(self) -> Point {
        self.line[0]
    }

    pub(in crate::coach) fn winner(self) -> Stone {
        self.board.turn()
    }

    pub(super) fn rules(self) -> Rules {
        self.board.rules()
    }
}
