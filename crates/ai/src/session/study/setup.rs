//! Setting up a position, which then starts a new game of the study.

use rules::{Board, Game, Point, Record, Rules, Setup, SetupError, Stone};

use super::Study;

/// A position that is being set up, with the ones that it has been.
#[derive(Debug)]
pub(super) struct Draft {
    boards: Vec<Board>,
    shown: usize,
}

impl Draft {
    pub(super) fn board(&self) -> &Board {
        &self.boards[self.shown]
    }

    pub(super) fn can_undo(&self) -> bool {
        self.shown > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.shown + 1 < self.boards.len()
    }

    /// Returns whether there was something to undo.
    pub(super) fn undo(&mut self) -> bool {
        let can_undo = self.can_undo();
        self.shown -= usize::from(can_undo);
        can_undo
    }

    pub(super) fn redo(&mut self) -> bool {
        let can_redo = self.can_redo();
        self.shown += usize::from(can_redo);
        can_redo
    }
}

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
        self.show_draft(Board::new(rules));
        self.forget_analysis();
    }

    /// Puts a stone down, or with `None` lifts one. Under gravity, an empty point stands for its column.
    pub fn set_stone(&mut self, point: Point, stone: Option<Stone>) -> Result<(), SetupError> {
        let Some(board) = self.draft.as_ref().map(Draft::board) else { return Ok(()) };
        let setup = board.setup();
        let falls = board.rules().has_gravity() && board.stone_at(point).is_none();
        let point = board.landing(point.column()).filter(|_| falls).unwrap_or(point);
        self.redraft(match stone {
            Some(stone) => setup.with_stone(point, stone),
            None => setup.without_stone(point),
        })
    }

    pub fn set_turn(&mut self, turn: Stone) -> Result<(), SetupError> {
        let setup = self.draft.as_ref().map(|draft| draft.board().setup());
        setup.map_or(Ok(()), |setup| self.redraft(setup.with_turn(turn)))
    }

    pub fn cancel_setup(&mut self) {
        self.draft = None;
    }

    /// The position joins the games of the file, unless the board was blank before.
    pub fn finish_setup(&mut self) {
        if let Some(draft) = self.draft.take() {
            self.edit_by_adding(Record::from(&Game::from(draft.board().clone())));
        }
    }

    fn redraft(&mut self, setup: Setup) -> Result<(), SetupError> {
        self.show_draft(Board::from_setup(&setup)?);
        Ok(())
    }

    fn show_draft(&mut self, board: Board) {
        let draft = self.draft.get_or_insert(Draft { boards: Vec::new(), shown: 0 });
        draft.boards.truncate(draft.shown + 1);
        draft.boards.push(board);
        draft.shown = draft.boards.len() - 1;
    }
}
