//! Setting up a position, which then starts a new game of the study.

use rules::{Board, Game, Point, Record, Rules, Setup, SetupError, Stone};

use super::Study;

impl Study {
    pub fn is_setting_up(&self) -> bool {
        self.draft.is_some()
    }

    /// Starts from the position shown.
    pub fn begin_setup(&mut self) {
        let board = self.board();
        let empty = Setup::new(board.rules()).with_turn(board.turn());
        let setup =
            board.stones().fold(empty, |setup, (point, stone)| setup.with_stone(point, stone));
        // Whatever a game has reached can be set up.
        let _ = self.redraft(setup);
        self.forget_analysis();
    }

    /// Starts from an empty board.
    pub fn clear_setup(&mut self, rules: Rules) {
        self.draft = Some((Setup::new(rules), Board::new(rules)));
        self.forget_analysis();
    }

    /// Puts a stone down, or with `None` lifts one. Under gravity, an empty point stands for its column.
    pub fn set_stone(&mut self, point: Point, stone: Option<Stone>) -> Result<(), SetupError> {
        let Some((setup, board)) = self.draft.clone() else { return Ok(()) };
        let falls = board.rules().has_gravity() && board.stone_at(point).is_none();
        let point = board.landing(point.column()).filter(|_| falls).unwrap_or(point);
        self.redraft(match stone {
            Some(stone) => setup.with_stone(point, stone),
            None => setup.without_stone(point),
        })
    }

    pub fn set_turn(&mut self, turn: Stone) -> Result<(), SetupError> {
        self.draft.clone().map_or(Ok(()), |(setup, _)| self.redraft(setup.with_turn(turn)))
    }

    pub fn cancel_setup(&mut self) {
        self.draft = None;
    }

    /// The position joins the games of the file, unless the board was blank before.
    pub fn finish_setup(&mut self) {
        let Some((_, board)) = self.draft.take() else { return };
        let record = Record::from(&Game::from(board));
        if self.games.len() == 1 && self.record == Record::new(self.record.rules()) {
            self.open_record(record);
        } else {
            self.games.push(Ok(record));
            // That game was just added, and is whole.
            let _ = self.select(self.games.len() - 1);
        }
        if self.board().stones().next().is_some() {
            self.note_edit();
        }
    }

    fn redraft(&mut self, setup: Setup) -> Result<(), SetupError> {
        let board = Board::from_setup(&setup)?;
        self.draft = Some((setup, board));
        Ok(())
    }
}
