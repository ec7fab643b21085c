//! A line of play on a board: its opening, its clock, and undo and redo.

mod action;
mod clock;
mod opening;
mod prompt;
#[cfg(feature = "serde")]
mod serial;

pub use self::action::Action;
pub use self::clock::Clock;
pub use self::opening::swap2::Stage;
use self::opening::{Progress, Step};
pub use self::prompt::{Placing, Prompt, Seat};
use crate::board::{Area, Board, Move, MoveError, Outcome, Rules, Stone};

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

    /// The result, on the board or by resignation, time or agreement.
    pub fn outcome(&self) -> Option<Outcome> {
        self.played().last().and_then(|last| last.ending()).or(self.board.outcome())
    }

    /// Who acts next and what they may do, under any opening rule; `None` once the game is over.
    pub fn prompt(&self) -> Option<Prompt> {
        if self.outcome().is_some() {
            return None;
        }
        let step = self.step();
        let placing = (step.stones > 0).then_some(Placing {
            stone: self.board.turn(),
            number: self.board.moves().len() + 1,
            left: step.stones,
            area: step.area,
        });
        Some(Prompt {
            seat: step.seat,
            placing,
            choices: step.choices,
            may_pass: placing.is_some() && self.board.check(Move::Pass).is_ok(),
            is_opening: matches!(self.progress(), Progress::Running(_)),
        })
    }

    /// The colour of a player; `None` while the opening rule may still exchange the colours.
    pub fn stone_of(&self, seat: Seat) -> Option<Stone> {
        let step = self.step();
        (!step.may_swap).then_some(if seat == step.black { Stone::Black } else { Stone::White })
    }

    /// How far Swap2 has come. [`prompt`](Game::prompt) serves every opening rule.
    pub fn stage(&self) -> Stage {
        opening::stage(self.board.opening(), self.played_before_ending())
    }

    /// Whether the player who began the game has white.
    pub fn is_swapped(&self) -> bool {
        self.step().black == Seat::Second
    }

    /// The colour of the player who acts next. It is the side to move, except during an
    /// opening, where the first player counts as black until a choice changes that.
    pub fn actor(&self) -> Stone {
        let step = self.step();
        if step.seat == step.black { Stone::Black } else { Stone::White }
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
            self.check_opening(played)?;
            self.board.play(played)?;
        } else if action.ending().is_none() && !self.step().choices.contains(&action) {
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

    /// Checks a move against the opening rule. What the board has against it is said first.
    fn check_opening(&self, played: Move) -> Result<(), MoveError> {
        let Progress::Running(step) = self.progress() else { return Ok(()) };
        self.board.check(played)?;
        if step.stones == 0 {
            return Err(MoveError::NoSuchChoice);
        }
        match played {
            Move::Place(point) => step.area.check(point),
            Move::Pass => Ok(()),
        }
    }

    /// What the opening rule asks for, or after the opening an ordinary move.
    fn step(&self) -> Step {
        match self.progress() {
            Progress::Running(step) => step,
            Progress::Over { black } => Step {
                seat: if self.board.turn() == Stone::Black { black } else { black.opponent() },
                stones: 1,
                area: Area::Anywhere,
                choices: Vec::new(),
                black,
                may_swap: false,
            },
        }
    }

    /// An opening is a few actions long, so its machine is run afresh and undo has nothing to restore.
    fn progress(&self) -> Progress<Step> {
        opening::progress(self.board.opening(), self.board.rules(), self.played_before_ending())
    }

    /// An end off the board is no step of the opening.
    fn played_before_ending(&self) -> &[Action] {
        match self.played().split_last() {
            Some((last, earlier)) if last.ending().is_some() => earlier,
            _ => self.played(),
        }
    }
}

/// A game that goes on from this position. The board's moves can be undone.
impl From<Board> for Game {
    fn from(board: Board) -> Game {
        let line: Vec<Action> = board.moves().iter().copied().map(Action::from).collect();
        Game { played: line.len(), line, board }
    }
}
