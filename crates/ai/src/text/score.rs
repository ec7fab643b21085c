//! A score in words.

use rules::Board;

use super::message::Text;
use super::words::side;
use crate::Score;

mod say {
    use super::Text;

    crate::messages! { "score";
        drawn();
        draw_ahead();
        even();
        has_won(side: Text);
        wins_in(side: Text, moves: usize);
        slightly_ahead(side: Text);
        well_ahead(side: Text);
        brief_wins_in(moves: usize);
        brief_ahead();
        brief_drawn_top();
        brief_drawn_bottom();
        brief_even_top();
        brief_even_bottom();
    }
}

impl Score {
    /// The score of `board` in words, such as `Black wins in 7`, counting the winner's own moves.
    pub fn describe(self, board: &Board) -> String {
        self.text(board).to_string()
    }

    #[doc(hidden)]
    pub fn text(self, board: &Board) -> Text {
        let leader = self.leader(board).map(|stone| side(board.rules(), stone));
        match (leader, self.plies()) {
            (None, Some(0)) => say::drawn(),
            (None, Some(_)) => say::draw_ahead(),
            (None, None) => say::even(),
            (Some(side), Some(0)) => say::has_won(side),
            (Some(side), Some(plies)) => say::wins_in(side, plies.div_ceil(2)),
            (Some(side), None) if self.is_clear_lead() => say::well_ahead(side),
            (Some(side), None) => say::slightly_ahead(side),
        }
    }

    /// The same in two short lines, for where there is no room for a sentence.
    #[doc(hidden)]
    pub fn brief_text(self, board: &Board) -> [Text; 2] {
        let leader = self.leader(board).map(|stone| side(board.rules(), stone));
        match (leader, self.plies()) {
            (Some(side), Some(plies)) => [side, say::brief_wins_in(plies.div_ceil(2))],
            (Some(side), None) => [side, say::brief_ahead()],
            (None, Some(_)) => [say::brief_drawn_top(), say::brief_drawn_bottom()],
            (None, None) => [say::brief_even_top(), say::brief_even_bottom()],
        }
    }
}
