//! The words before the moves of a line.

use super::{Line, is_move, is_move_number, is_point};
use crate::tokens::{Kind, Token};

/// Labels that only say that moves follow.
const PLAIN_LABELS: [&str; 9] =
    ["moves", "move", "position", "pos", "opening", "line", "sequence", "history", "columns"];
/// Words that may stand before a move's number.
const MOVE_WORDS: [&str; 4] = ["move", "ply", "turn", "step"];
/// After unknown words, fewer moves than this are part of a sentence. A colon counts as one.
const LEAST_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::file::text) enum Label<'a> {
    /// `Moves:`, or a link.
    Plain,
    /// `Game 2:`, or the first cells of a row.
    Name(&'a str),
    /// Any other words. They may as well be a sentence about moves.
    Unclear(&'a str),
}

fn is_one_of(words: &[&str], token: &Token<'_>) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(token.text))
}

impl<'a> Line<'a> {
    /// Takes the words before the moves off the line. Returns false if the line is a sentence instead.
    pub(super) fn take_label(&mut self) -> bool {
        if self.take_link() {
            return true;
        }
        let Some(length) = self.label_length() else { return true };
        let label: Vec<Token<'a>> = self.body.drain(..length).collect();
        let words: Vec<&Token<'a>> =
            label.iter().filter(|token| token.kind == Kind::Word).collect();
        let name = self.span(&label).text.trim_end_matches([':', '=', ',', ';', '|', '\t', ' ']);
        let end = label[length - 1].kind;
        let is_closed = !matches!(end, Kind::Word | Kind::Number);
        let is_cells = matches!(end, Kind::Delimiter(_));
        let is_plain = is_one_of(&PLAIN_LABELS, words[0]);

        if words.len() == 1 && is_one_of(&MOVE_WORDS, words[0]) && !is_closed {
            return true;
        }
        // Brackets and a colon may follow the word: `History() =`.
        if words.len() == 1 && length <= 3 && is_plain {
            self.label = Some(Label::Plain);
            return true;
        }
        if is_closed && (is_plain || is_one_of(&["game"], words[0])) {
            self.label = Some(Label::Name(name));
            return true;
        }
        self.label = Some(if is_cells { Label::Name(name) } else { Label::Unclear(name) });
        if !self.body.iter().any(is_point) {
            self.is_doubtful = true;
            return is_cells;
        }
        let before_words = self.body.iter().take_while(|token| token.kind != Kind::Word);
        let moves = before_words.filter(|token| is_move(token)).count();
        self.body.first().is_some_and(is_move_number)
            || moves + usize::from(is_closed) >= LEAST_MOVES
    }

    /// Leaves only a link's moves, and makes a remark of what follows it. Returns whether there is one.
    fn take_link(&mut self) -> bool {
        let link = self.body.iter().position(|token| matches!(token.kind, Kind::Link(_)));
        let Some(link) = link.filter(|&link| !self.body[..link].iter().any(is_point)) else {
            return false;
        };
        self.body.drain(..link);
        let end = self.body[0].end();
        let own = self.body.iter().take_while(|token| token.start < end).count();
        let after: Vec<Token<'a>> = self.body.split_off(own);
        if !after.is_empty() {
            self.body.push(self.span(&after));
        }
        self.label = Some(Label::Plain);
        true
    }

    /// How many tokens the label has, if a word comes before the first move.
    fn label_length(&self) -> Option<usize> {
        let first_point = self.body.iter().position(is_point);
        let first_move = first_point.or_else(|| self.body.iter().position(is_move))?;
        let word = self.body[..first_move].iter().rposition(|token| token.kind == Kind::Word)?;
        let next = &self.body[word + 1];
        if is_one_of(&MOVE_WORDS, &self.body[word]) && next.kind != Kind::Colon {
            return Some(word + 1);
        }
        // In `Game 2: h8`, the number is the game's.
        let is_own_number = (is_move_number(next) && next.text.ends_with([':', '：']))
            || (next.kind == Kind::Number && first_point.is_some());
        let length = word + 1 + usize::from(is_own_number);
        let is_filler = |token: &&Token<'_>| {
            matches!(token.kind, Kind::Colon | Kind::Delimiter(_) | Kind::Remark | Kind::Quantity)
        };
        Some(length + self.body[length..].iter().take_while(is_filler).count())
    }
}
