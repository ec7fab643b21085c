use crate::{Board, Move, MoveError, Opening, Outcome, Point, Rules, Stone, Victory};

/// One step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// The side to move places a stone.
    Place(Point),
    /// The side to move passes.
    Pass,
    /// In Swap2, the player who has the choice takes this colour.
    Take(Stone),
    /// In Swap2, the second player adds two stones and leaves the choice to the first.
    Defer,
    /// This side resigns. It need not be its turn.
    Resign(Stone),
    /// This side runs out of time.
    TimeOut(Stone),
    /// In a [`Record`](crate::Record) that was read from a file: stones are put down or taken off by
    /// hand, as the node's SGF properties say. No game can play it, so
    /// [`Record::game_at`](crate::Record::game_at) starts a new one there.
    SetUp,
}

impl Action {
    /// The move on the board, if it is one.
    pub const fn as_move(self) -> Option<Move> {
        match self {
            Action::Place(point) => Some(Move::Place(point)),
            Action::Pass => Some(Move::Pass),
            _ => None,
        }
    }

    /// The result, if it ends the game off the board.
    pub const fn ending(self) -> Option<Outcome> {
        match self {
            Action::Resign(loser) => Some(Outcome::Win(loser.opponent(), Victory::Resignation)),
            Action::TimeOut(loser) => Some(Outcome::Win(loser.opponent(), Victory::Time)),
            _ => None,
        }
    }
}

impl<M: Into<Move>> From<M> for Action {
    fn from(played: M) -> Action {
        played.into().point().map_or(Action::Pass, Action::Place)
    }
}

/// What a game waits for. Only Swap2 has stages before `Play`.
///
/// At either choice, placing a stone means taking white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// The first player places a black, a white and a black stone.
    Proposal,
    /// The second player takes a colour, or defers.
    FirstChoice,
    /// Having deferred, the second player places a white and a black stone.
    Extension,
    /// The first player takes a colour.
    LastChoice,
    /// Each player moves its own colour.
    Play,
}

impl Stage {
    /// The actions that settle or put off the colours here.
    pub const fn choices(self) -> &'static [Action] {
        const ALL: &[Action] =
            &[Action::Take(Stone::Black), Action::Take(Stone::White), Action::Defer];
        match self {
            Stage::FirstChoice => ALL,
            Stage::LastChoice => ALL.split_at(2).0,
            _ => &[],
        }
    }
}

/// One line of play, with undo and redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    /// What was played, then what can be redone.
    line: Vec<Action>,
    played: usize,
    has_swap2: bool,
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
        self.played().last().and_then(|last| last.ending()).or(self.board.outcome())
    }

    /// How far the opening has come.
    pub fn stage(&self) -> Stage {
        self.opening().0
    }

    /// Whether the player who began the game has white.
    pub fn is_swapped(&self) -> bool {
        self.opening().1
    }

    /// The colour of the player who acts next. It is the side to move, except during
    /// Swap2, where the first player counts as black until the colours are settled.
    pub fn actor(&self) -> Stone {
        match self.stage() {
            Stage::Proposal | Stage::LastChoice => Stone::Black,
            Stage::FirstChoice | Stage::Extension => Stone::White,
            Stage::Play => self.board.turn(),
        }
    }

    /// Plays an action. Unless it is the next one to redo, nothing is left to redo.
    ///
    /// # Errors
    ///
    /// If the game is over or the action is illegal. The game is then unchanged.
    pub fn act(&mut self, action: impl Into<Action>) -> Result<(), MoveError> {
        let action = action.into();
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        if let Some(played) = action.as_move() {
            self.board.play(played)?;
        } else if action.ending().is_none() && !self.stage().choices().contains(&action) {
            return Err(MoveError::NoSuchChoice);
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
        if action.as_move().is_some() {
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

    /// The stage, and whether the players have changed colours.
    fn opening(&self) -> (Stage, bool) {
        let before_ending = |last: &Action| last.ending().map(|_| self.played - 1);
        let count = self.played().last().and_then(before_ending).unwrap_or(self.played);
        match self.line[..count] {
            _ if !self.has_swap2 => (Stage::Play, false),
            [] | [_] | [_, _] => (Stage::Proposal, false),
            [_, _, _] => (Stage::FirstChoice, false),
            [_, _, _, Action::Defer] | [_, _, _, Action::Defer, _] => (Stage::Extension, false),
            [_, _, _, Action::Defer, _, _] => (Stage::LastChoice, false),
            [_, _, _, Action::Defer, _, _, choice, ..] => {
                (Stage::Play, choice != Action::Take(Stone::Black))
            }
            [_, _, _, choice, ..] => (Stage::Play, choice == Action::Take(Stone::Black)),
        }
    }
}

/// A game that goes on from this position. The board's moves can be undone.
impl From<Board> for Game {
    fn from(board: Board) -> Game {
        let line: Vec<Action> = board.moves().iter().copied().map(Action::from).collect();
        let has_swap2 = board.opening() == Opening::Swap2;
        Game { played: line.len(), line, board, has_swap2 }
    }
}
