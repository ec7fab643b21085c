//! What the window says in answer to the last action, in place of the usual status.

use ai::text::Text;

use crate::action::Action;

/// The words under the players' names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub paragraphs: Vec<Text>,
    pub is_problem: bool,
}

impl Status {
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
}

impl Notices {
    pub fn said(&self) -> Option<&Status> {
        self.said.as_ref()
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
        self.add(text);
    }

    pub fn warn(&mut self, text: Text) {
        self.add(text).is_problem = true;
    }

    /// A warning that neither a move nor another notice pushes aside.
    pub fn alert(&mut self, text: Text) {
        self.warn(text);
        self.is_lasting = true;
    }

    fn add(&mut self, text: Text) -> &mut Status {
        self.give_way();
        let status = self.said.get_or_insert_default();
        if !status.paragraphs.contains(&text) {
            status.paragraphs.push(text);
        }
        status
    }

    /// The action will be carried out if it is the next to be asked for.
    pub fn ask(&mut self, action: Action) {
        self.asked = Some(action);
    }

    /// To a move, or to a newer notice.
    pub fn give_way(&mut self) {
        if !self.is_lasting {
            self.said = None;
        }
    }
}
