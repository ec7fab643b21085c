//! What a player can do during a game.

use rules::{Action, MoveError, Stage};

use super::Session;
use crate::session::{Mode, Refusal};

impl Session {
    /// Whether a person may move now.
    pub fn check_turn(&self) -> Result<(), Refusal> {
        if self.is_viewing() {
            Err(Refusal::Viewing)
        } else if self.game.outcome().is_some() {
            Err(MoveError::GameOver.into())
        } else if self.offer.is_some() && !self.is_humans_turn() {
            Err(Refusal::Offered)
        } else if self.options().mode == Mode::Watch {
            Err(Refusal::Watching)
        } else if self.is_humans_turn() {
            Ok(())
        } else {
            Err(Refusal::ComputersTurn)
        }
    }

    /// A person's move, or choice of Swap2.
    pub fn play(&mut self, action: impl Into<Action>) -> Result<(), Refusal> {
        let action = action.into();
        self.check_turn()?;
        Refusal::check_foul(self.game.board(), action)?;
        self.act(action)?;
        let is_under_way = self.game.outcome().is_none() && self.game.stage() == Stage::Play;
        self.is_unchecked = self.has_coach && is_under_way && action.as_move().is_some();
        Ok(())
    }

    pub fn has_coach(&self) -> bool {
        self.has_coach
    }

    /// Whether level 8 thinks on the person's time.
    pub fn set_ponder(&mut self, is_wanted: bool) {
        self.wants_ponder = is_wanted;
    }

    pub fn set_coach(&mut self, is_wanted: bool) {
        self.has_coach = is_wanted;
        if !is_wanted {
            self.decline();
        }
    }

    /// Keeps the move that the coach offered to take back.
    pub fn decline(&mut self) {
        (self.is_unchecked, self.offer) = (false, None);
    }

    /// Between people, the side to move resigns.
    pub fn resign(&mut self) -> Result<(), Refusal> {
        let turn = self.game.actor();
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
        while self.options().mode == Mode::Computer
            && !self.seating.is_humans_turn(&ahead)
            && ahead.undone().first().is_some_and(|action| action.ending().is_none())
        {
            ahead.redo();
        }
        self.go_to(ahead.played().len());
        Ok(())
    }

    /// Shows the position after so many moves. The game itself goes on.
    pub fn view(&mut self, moves: usize) {
        let board = self.game.board().rewound(moves);
        let is_earlier = moves < self.game.board().moves().len();
        if board != *self.shown() {
            self.viewed = is_earlier.then_some(board);
            self.forget_analysis();
        }
    }

    /// Makes the position shown the game's. The later moves stay in the saved file.
    pub fn play_on(&mut self) {
        if let Some(moves) = self.viewed.as_ref().map(|board| board.moves().len()) {
            let mut earlier = self.game.clone();
            while earlier.board().moves().len() > moves && earlier.undo().is_some() {}
            self.go_to(earlier.played().len());
            self.is_paused = false;
        }
    }

    /// Stops or restarts a game between computers. It also asks a guest engine again after a fault.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && self.options().mode == Mode::Watch;
        self.forget_position();
    }

    /// Whether the game waits because the guest engine failed.
    pub fn is_stalled(&self) -> bool {
        self.is_paused && self.options().mode == Mode::Computer
    }

    /// Lets our own engine take the guest's seat from now on.
    pub fn dismiss_guest(&mut self) {
        self.context.guest = None;
        self.set_paused(false);
    }

    /// An `Event::HintReady` follows. Each request in one position gives more away.
    pub fn request_hint(&mut self) -> Result<(), Refusal> {
        self.check_turn()?;
        if self.game.board().legal_moves().is_empty() {
            return Err(Refusal::OnlyFouls);
        }
        match &mut self.hint {
            Some(hint) => {
                hint.advance();
                self.events.push(super::Event::HintReady);
            }
            None => self.wants_hint = true,
        }
        Ok(())
    }

    /// Turns live analysis on or off. It waits while the computer is to move.
    pub fn set_analysis(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.wants_analysis, is_wanted) != is_wanted {
            self.forget_analysis();
        }
    }

    fn undo_target(&self) -> Option<usize> {
        let mut earlier = self.game.clone();
        loop {
            let is_ending = earlier.undo()?.ending().is_some();
            if is_ending
                || self.options().mode == Mode::Watch
                || self.seating.is_humans_turn(&earlier)
            {
                return Some(earlier.played().len());
            }
        }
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
