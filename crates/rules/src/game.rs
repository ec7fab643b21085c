use crate::{Board, MoveError, Outcome, Point, Rules, Stone, Victory};

/// One step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// The side to move places a stone.
    Place(Point),
    /// This side resigns. It need not be its turn.
    Resign(Stone),
    /// This side runs out of time.
    TimeOut(Stone),
}

/// One line of play, with undo and redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    /// What was played, then what can be redone.
    line: Vec<Action>,
    played: usize,
}

impl Game {
    /// A game on an empty board.
    pub fn new(rules: Rules) -> Game {
        Game::from(Board::new(rules))
    }

    /// The current position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What has been played.
    pub fn played(&self) -> &[Action] {
        &self.line[..self.played]
    }

    /// What [`redo`](Game::redo) would play again, in order.
    pub fn undone(&self) -> &[Action] {
        &self.line[self.played..]
    }

    /// The result, on the board or by resignation or time.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.played().last() {
            Some(Action::Resign(loser)) => {
                Some(Outcome::Win(loser.opponent(), Victory::Resignation))
            }
            Some(Action::TimeOut(loser)) => Some(Outcome::Win(loser.opponent(), Victory::Time)),
            Some(Action::Place(_)) | None => self.board.outcome(),
        }
    }

    /// Plays an action. Unless it is the next one to redo, nothing is left to redo.
    ///
    /// # Errors
    ///
    /// If the game is over or the move is illegal. The game is then unchanged.
    pub fn act(&mut self, action: Action) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        if let Action::Place(point) = action {
            self.board.play(point)?;
        }
        if self.undone().first() != Some(&action) {
            self.line.truncate(self.played);
            self.line.push(action);
        }
        self.played += 1;
        Ok(())
    }

    /// Takes back the latest action and returns it.
    pub fn undo(&mut self) -> Option<Action> {
        let action = *self.played().last()?;
        if let Action::Place(_) = action {
            self.board.undo();
        }
        self.played -= 1;
        Some(action)
    }

    /// Plays the latest action that was taken back, and returns it.
    pub fn redo(&mut self) -> Option<Action> {
        let action = *self.undone().first()?;
        self.act(action).ok().map(|()| action)
    }

    /// Undoes or redoes until `played` actions stand, or as near to that as the line allows.
    pub fn seek(&mut self, played: usize) {
        while self.played > played && self.undo().is_some() {}
        while self.played < played && self.redo().is_some() {}
    }
}

/// A game that goes on from this position. The board's moves can be undone.
impl From<Board> for Game {
    fn from(board: Board) -> Game {
        let line: Vec<Action> = board.moves().iter().copied().map(Action::Place).collect();
        Game { played: line.len(), line, board }
    }
}
