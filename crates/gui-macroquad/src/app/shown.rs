//! What the board shows, whichever tab it is on.

use ai::session::{Marks, Standing};
use ai::{Analysis, Line};
use rules::{Board, Point, Stone};

use super::App;
use crate::action::Screen;

pub struct Shown<'a> {
    pub marks: Marks,
    pub lines: &'a [Line],
    /// The piece that a click would put down.
    pub ghost: Option<Stone>,
    /// Where the tree goes on, if it forks here.
    pub branches: Vec<Point>,
    usual: &'a Board,
}

impl Shown<'_> {
    pub fn board(&self) -> &Board {
        self.marks.board.as_ref().unwrap_or(self.usual)
    }
}

impl App {
    /// The position that a click plays in.
    pub fn board(&self) -> &Board {
        match self.screen {
            Screen::Start | Screen::Play => self.session.shown(),
            Screen::Study => self.study.board(),
            Screen::Puzzles => self.trainer.board(),
        }
    }

    pub fn lines(&self) -> &[Line] {
        let analysis = match self.screen {
            Screen::Start | Screen::Play => self.session.analysis(),
            Screen::Study => self.study.analysis(),
            Screen::Puzzles => None,
        };
        analysis.map_or(&[], Analysis::lines)
    }

    pub fn shown(&self) -> Shown<'_> {
        let turn = Some(self.board().turn());
        let (marks, ghost) = match self.screen {
            Screen::Start | Screen::Play => {
                (self.session.marks(), turn.filter(|_| self.session.check_turn().is_ok()))
            }
            Screen::Study if self.study.is_setting_up() => (Marks::default(), self.tool),
            Screen::Study => (self.study.marks(), turn),
            Screen::Puzzles => {
                (self.trainer.marks(), turn.filter(|_| self.trainer.standing() == Standing::Asking))
            }
        };
        let is_plain = marks.board.is_none();
        let has_tree = is_plain && self.screen == Screen::Study && !self.study.is_setting_up();
        let next = self.study.continuations().take(if has_tree { usize::MAX } else { 0 });
        let branches: Vec<Point> =
            next.filter_map(|(_, action)| action.as_move()?.point()).collect();
        Shown {
            lines: if is_plain { self.lines() } else { &[] },
            ghost: ghost.filter(|_| is_plain),
            branches: if branches.len() > 1 { branches } else { Vec::new() },
            marks,
            usual: self.board(),
        }
    }
}
