//! Tokens that start with a digit.

use super::{Ending, Kind, Token, Tokens};
use crate::{Outcome, Stone, Victory};

const RESULTS: [(&str, Option<Stone>); 10] = [
    ("1-0", Some(Stone::Black)),
    ("1:0", Some(Stone::Black)),
    ("0-1", Some(Stone::White)),
    ("0:1", Some(Stone::White)),
    ("1/2-1/2", None),
    ("0.5-0.5", None),
    ("0,5-0,5", None),
    ("½-½", None),
    ("½:½", None),
    ("½", None),
];
/// What may follow digits without their looking like a move.
const UNITS: [&str; 9] = ["st", "nd", "rd", "th", "s", "ms", "sec", "min", "dan"];
/// No game has more moves than so many digits can count.
pub(crate) const LONGEST_MOVE_NUMBER: usize = 4;

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

impl<'a> Tokens<'a> {
    /// Between two digits or after a move, a dash only separates.
    pub(super) fn starts_signed_number(&self) -> bool {
        self.peek(1).is_some_and(is_digit) && !self.before().is_some_and(char::is_alphanumeric)
    }

    pub(super) fn number(&mut self) -> Token<'a> {
        if let Some(result) = self.result() {
            return result;
        }
        let sign = usize::from(!self.peek(0).is_some_and(is_digit));
        let end = sign + self.run_length(sign, is_digit);
        if let Some(length) = self.quantity_length(end) {
            return self.cut(Kind::Quantity, length);
        }
        let is_number_sign = match self.peek(end) {
            Some('.' | ':' | '、') => true,
            Some(')') => !self.may_be_list || !self.is_in_brackets(self.at),
            _ => false,
        };
        // A full stop also ends a sentence: `4453.`
        let ends_sentence =
            !self.has_point && end >= 3 && self.letters().skip(end + 1).all(char::is_whitespace);
        if is_number_sign && sign == 0 && end <= LONGEST_MOVE_NUMBER && !ends_sentence {
            let dots = self.run_length(end, |letter| letter == '.');
            let token = self.cut(Kind::Number, end + dots.max(1));
            let kind = Kind::MoveNumber { value: token.magnitude(), is_reply: dots > 1 };
            return Token { kind, ..token };
        }
        let tail = self.run_length(end, |letter| letter.is_ascii_alphanumeric());
        let is_point = |letter: char| letter.is_ascii_alphabetic();
        let comes_before_point =
            self.peek(end).is_some_and(is_point) && self.peek(end + 1).is_some_and(is_digit);
        if tail > 0 && !comes_before_point {
            self.cut(Kind::Garbled, end + tail)
        } else {
            self.cut(Kind::Number, end)
        }
    }

    fn result(&mut self) -> Option<Token<'a>> {
        let is_in_list = self.before() == Some('-');
        let &(text, winner) = RESULTS.iter().find(|(text, _)| self.comes(text))?;
        let length = text.chars().count();
        let goes_on = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | ':');
        if text.is_ascii() && (is_in_list || self.peek(length).is_some_and(goes_on)) {
            return None;
        }
        let outcome =
            winner.map_or(Outcome::Draw, |winner| Outcome::Win(winner, Victory::Unstated));
        Some(self.cut(Kind::End(Ending::Stated(outcome)), length))
    }

    /// The length of a date, time, decimal, size or amount whose first number ends at `end`.
    fn quantity_length(&self, end: usize) -> Option<usize> {
        let mark = self.peek(end)?;
        let second = self.run_length(end + 1, is_digit);
        let after_second = end + 1 + second;
        let third = if self.peek(after_second) == Some(mark) {
            self.run_length(after_second + 1, is_digit)
        } else {
            0
        };
        let is_quantity = match mark {
            '%' => return Some(end + 1),
            _ if second == 0 || mark.is_ascii_alphabetic() && !matches!(mark, 'x' | 'X') => {
                let unit = self.run_length(end, |letter| letter.is_ascii_alphanumeric());
                let word: String = self.letters().skip(end).take(unit.min(4)).collect();
                return UNITS.contains(&word.to_lowercase().as_str()).then_some(end + unit);
            }
            'x' | 'X' | '×' => true,
            '-' | '/' => second <= 2 && third > 0 && (end == 4 || third == 4),
            ':' => second == 2,
            '.' => third > 0 || !self.is_numbered_column(end),
            _ => false,
        };
        let goes_on =
            |letter: char| letter.is_ascii_alphanumeric() || letter == mark || letter == '%';
        is_quantity.then(|| end + self.run_length(end, goes_on))
    }

    /// Whether text like `2.4` is a move number and a column, as in `1.4 2.4`.
    fn is_numbered_column(&self, end: usize) -> bool {
        let digits: String = self.letters().take(end.min(LONGEST_MOVE_NUMBER + 1)).collect();
        let Ok(value) = digits.parse::<usize>() else { return false };
        let is_due = match self.last_number {
            Some(last) => value == last + 1,
            None => self.previous.is_none() && value > 0,
        };
        is_due && !self.has_point
    }
}
