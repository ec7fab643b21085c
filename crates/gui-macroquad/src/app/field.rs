//! The text that is being typed in a dialog.

use crate::action::{Direction, Key};

const MAX_BYTES: usize = 1 << 16;

#[derive(Clone, Debug, Default)]
pub struct Field {
    text: String,
    /// A byte offset, between letters.
    caret: usize,
}

impl Field {
    pub(super) fn new(text: &str) -> Field {
        Field { text: text.to_owned(), caret: text.len() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    /// Text that would not fit is refused whole.
    pub(super) fn insert(&mut self, text: &str) {
        if self.text.len() + text.len() <= MAX_BYTES {
            self.text.insert_str(self.caret, text);
            self.caret += text.len();
        }
    }

    /// Returns whether the key was one that edits.
    pub(super) fn press(&mut self, key: Key) -> bool {
        let previous = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let next = self.text.ceil_char_boundary(self.caret + 1);
        match key {
            Key::Letter(letter) => self.insert(letter.encode_utf8(&mut [0; 4])),
            Key::Space => self.insert(" "),
            Key::Backspace => {
                self.text.drain(previous..self.caret);
                self.caret = previous;
            }
            Key::Delete => drop(self.text.drain(self.caret..next)),
            Key::Control('u') => *self = Field::default(),
            Key::Arrow(Direction::Left) => self.caret = previous,
            Key::Arrow(Direction::Right) => self.caret = next,
            Key::Home => self.caret = 0,
            Key::End => self.caret = self.text.len(),
            Key::Arrow(Direction::Up | Direction::Down)
            | Key::Control(_)
            | Key::Tab
            | Key::BackTab
            | Key::Enter
            | Key::PageUp
            | Key::PageDown
            | Key::Escape => return false,
        }
        true
    }
}
