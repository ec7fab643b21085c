//! What a player can do during a game.

use rules::{Action, MoveError, Point, Stone};

use super::{Refusal, Session};
use crate::session::Mode;

impl Session {
    /// Whether a person may move now.
    pub fn check_turn(&self) -> Result<(), Refusal> {
        if self.is_viewing() {
            Err(Refusal::Viewing)
        } else if self.game.outcome().is_some() {
            Err(MoveError::GameOver.into())
        } else if self.options().mode == Mode::Watch {
            Err(Refusal::Watching)
        } else if self.is_human(self.game.board().turn()) {
            Ok(())
        } else {
            Err(Refusal::ComputersTurn)
        }
    }

    pub fn play(&mut self, point: Point) -> Result<(), Refusal> {
        self.check_turn()?;
        Ok(self.act(Action::Place(point))?)
    }

    /// Between people, the side to move resigns.
    pub fn resign(&mut self) -> Result<(), Refusal> {
        let turn = self.game.board().turn();
        let people = [turn, turn.opponent()].into_iter().find(|&stone| self.is_human(stone));
        self.act(Action::Resign(people.ok_or(Refusal::Watching)?))?;
        self.viewed = None;
        Ok(())
    }

    /// Takes back one move between people, or goes back to the person's last turn.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.go_to(self.undo_target().ok_or(Refusal::NothingToUndo)?);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    /// Plays again what one undo took back.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        let mut ahead = self.game.clone();
        ahead.redo().ok_or(Refusal::NothingToRedo)?;
        if self.options().mode == Mode::Computer
            && !self.is_human(ahead.board().turn())
            && matches!(ahead.undone().first(), Some(Action::Place(_)))
        {
            ahead.redo();
        }
        self.go_to(ahead.played().len());
        Ok(())
    }

    /// Shows the position after so many moves. The game itself goes on.
    pub fn view(&mut self, moves: usize) {
        let mut board = self.game.board().clone();
        let is_earlier = moves < board.moves().len();
        while board.moves().len() > moves && board.undo().is_some() {}
        if board != *self.shown() {
            self.viewed = is_earlier.then_some(board);
            self.forget_analysis();
        }
    }

    /// Makes the position shown the game's. The later moves stay in the saved file.
    pub fn play_on(&mut self) {
        if let Some(moves) = self.viewed.as_ref().map(|board| board.moves().len()) {
            self.go_to(moves);
            self.is_paused = false;
        }
    }

    /// Stops or restarts a game between computers.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && self.options().mode == Mode::Watch;
        self.forget_position();
    }

    /// An `Event::HintReady` follows.
    pub fn request_hint(&mut self) -> Result<(), Refusal> {
        self.check_turn()?;
        self.wants_hint = true;
        Ok(())
    }

    /// Turns live analysis on or off. It waits while the computer is to move.
    pub fn set_analysis(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.wants_analysis, is_wanted) != is_wanted {
            self.forget_analysis();
        }
    }

    fn undo_target(&self) -> Option<usize> {
        let board = self.game.board();
        let mover = |ply: usize| -> Stone {
            if (board.moves().len() - ply).is_multiple_of(2) {
                board.turn()
            } else {
                board.turn().opponent()
            }
        };
        (0..self.game.played().len()).rev().find(|&ply| {
            let is_ending = ply == board.moves().len();
            is_ending || self.options().mode == Mode::Watch || self.is_human(mover(ply))
        })
    }

    fn go_to(&mut self, played: usize) {
        self.game.seek(played);
        if let Some(timer) = &mut self.timer {
            timer.rewind(played);
        }
        self.viewed = None;
        // Else the computers would at once play on over the position asked for.
        self.set_paused(true);
        self.save();
    }
}
