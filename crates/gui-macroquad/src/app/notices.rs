//! What the window says in answer to the last action, in place of the usual status.

use ai::text::Text;
use rules::Point;

use crate::action::Action;

/// The words under the players' names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub paragraphs: Vec<Text>,
    pub is_problem: bool,
}

impl Status {
    pub fn plain(text: Text) -> Status {
        Status { paragraphs: vec![text], is_problem: false }
    }

    pub fn problem(text: Text) -> Status {
        Status { paragraphs: vec![text], is_problem: true }
    }

    pub fn is_empty(&self) -> bool {
        self.paragraphs.iter().all(Text::is_empty)
    }
}

/// All of it lasts until the next action.
#[derive(Default)]
pub struct Notices {
    said: Option<Status>,
    /// Whether what was said outlasts the computer's next move.
    is_lasting: bool,
    /// An action that destroys something, and has been asked for once.
    asked: Option<Action>,
    /// The forbidden point that was clicked.
    foul: Option<Point>,
}

impl Notices {
    pub fn said(&self) -> Option<&Status> {
        self.said.as_ref()
    }

    pub fn foul(&self) -> Option<Point> {
        self.foul
    }

    pub fn is_asking(&self, action: Action) -> bool {
        self.asked == Some(action)
    }

    pub fn is_asking_anything(&self) -> bool {
        self.asked.is_some()
    }

    pub fn clear(&mut self) {
        *self = Notices::default();
    }

    pub fn tell(&mut self, text: Text) {
        self.said = Some(Status::plain(text));
        self.is_lasting = false;
    }

    pub fn warn(&mut self, text: Text) {
        self.said = Some(Status::problem(text));
        self.is_lasting = false;
    }

    /// A warning that a move does not push aside.
    pub fn alert(&mut self, text: Text) {
        self.warn(text);
        self.is_lasting = true;
    }

    /// The action will be carried out if it is the next to be asked for.
    pub fn ask(&mut self, action: Action) {
        self.asked = Some(action);
    }

    pub fn mark_foul(&mut self, point: Point) {
        self.foul = Some(point);
    }

    pub fn give_way_to_move(&mut self) {
        if !self.is_lasting {
            self.said = None;
        }
    }
}
