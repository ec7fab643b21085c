//! Tokens that start with a letter.

use super::{Ending, Kind, Token, Tokens, plain};
use crate::record::properties::parse_result;
use crate::{Outcome, Point, Stone, Victory};

/// What may follow a colour: whether that side wins, and how. Longer phrases come first.
const VERDICTS: [(&str, bool, Victory); 11] = [
    ("wins by resignation", true, Victory::Resignation),
    ("won by resignation", true, Victory::Resignation),
    ("wins on time", true, Victory::Time),
    ("won on time", true, Victory::Time),
    ("loses on time", false, Victory::Time),
    ("lost on time", false, Victory::Time),
    ("resigns", false, Victory::Resignation),
    ("resigned", false, Victory::Resignation),
    ("wins", true, Victory::Unstated),
    ("won", true, Victory::Unstated),
    ("loses", false, Victory::Unstated),
];
/// No word with a meaning is longer.
const LONGEST_KEYWORD: usize = 12;

/// Chinese and Japanese put no space between a word and a move.
fn is_ideograph(letter: char) -> bool {
    letter >= '\u{2e80}'
}

impl<'a> Tokens<'a> {
    pub(super) fn word(&mut self) -> Token<'a> {
        if let Some(token) = self.point().or_else(|| self.pass()).or_else(|| self.sgf_result()) {
            return token;
        }
        let is_ideographic = self.peek(0).is_some_and(is_ideograph);
        let is_same_script =
            |letter: char| letter.is_alphanumeric() && is_ideograph(letter) == is_ideographic;
        let length = self.run_length(0, is_same_script).max(1);
        if !is_ideographic && (self.is_glued_to_move() || self.is_nearly_a_move(length)) {
            return self.cut(Kind::Garbled, length);
        }
        let word: String = self.letters().take(length.min(LONGEST_KEYWORD)).collect();
        let word = word.to_lowercase();
        let is_label = self.peek(length) == Some(':');
        let kind = match word.as_str() {
            "black" | "red" | "b" | "黑" | "黒" | "黑棋" => {
                return self.colour(Stone::Black, length);
            }
            "white" | "yellow" | "w" | "白" | "白棋" => {
                return self.colour(Stone::White, length);
            }
            "x" if is_label => Kind::Colour(Stone::Black),
            "o" if is_label => Kind::Colour(Stone::White),
            "resign" | "resigns" | "resigned" => Kind::End(Ending::Resigns),
            _ => {
                parse_result(&word).map_or(Kind::Word, |outcome| Kind::End(Ending::Stated(outcome)))
            }
        };
        self.cut(kind, length)
    }

    fn point(&mut self) -> Option<Token<'a>> {
        let letter = self.peek(0).filter(char::is_ascii_alphabetic)?;
        let digits_start = if self.peek(1) == Some('-') { 2 } else { 1 };
        let digits = self.run_length(digits_start, |letter| letter.is_ascii_digit());
        if digits == 0 {
            return None;
        }
        let token = self.cut(Kind::Word, digits_start + digits);
        Some(Token { kind: Kind::Point(point_of(letter, token.magnitude())), ..token })
    }

    fn pass(&mut self) -> Option<Token<'a>> {
        const WORD: &str = "pass";
        let mut after = self.clone();
        after.skip_letters(if self.comes(WORD) { WORD.len() } else { return None });
        let is_whole = !after.peek(0).is_some_and(char::is_alphanumeric);
        (is_whole || after.comes(WORD) || after.point().is_some())
            .then(|| self.cut(Kind::Pass, WORD.len()))
    }

    /// `B+`, `W+R` or `B+Time`.
    fn sgf_result(&mut self) -> Option<Token<'a>> {
        if !self.comes("b+") && !self.comes("w+") {
            return None;
        }
        let length = 2 + self.run_length(2, |letter| letter.is_ascii_alphabetic());
        let text: String = self.letters().take(length.min(LONGEST_KEYWORD)).collect();
        let outcome = parse_result(&text)?;
        Some(self.cut(Kind::End(Ending::Stated(outcome)), length))
    }

    /// One or two letters before digits, or digits in several places.
    fn is_nearly_a_move(&self, length: usize) -> bool {
        let letters =
            self.letters().take(length).take_while(|letter| !letter.is_ascii_digit()).count();
        let digits = self.run_length(letters, |letter| letter.is_ascii_digit());
        let mut rest = self.letters().take(length).skip(letters + digits);
        letters < length && (letters <= 2 || rest.any(|letter| letter.is_ascii_digit()))
    }

    /// A colour, with the words after it that make it a result or lead to its move.
    fn colour(&mut self, stone: Stone, length: usize) -> Token<'a> {
        let mut after = self.clone();
        let gap = self.run_length(length, |letter| letter == ' ');
        after.skip_letters(length + gap);
        let comes = |words: &str| {
            after.comes(words) && !after.peek(words.len()).is_some_and(char::is_alphanumeric)
        };
        if let Some(&(words, wins, victory)) = VERDICTS.iter().find(|(words, ..)| comes(words)) {
            let outcome = Outcome::Win(if wins { stone } else { stone.opponent() }, victory);
            return self.cut(Kind::End(Ending::Stated(outcome)), length + gap + words.len());
        }
        let verb = if comes("plays") { gap + "plays".len() } else { 0 };
        self.cut(Kind::Colour(stone), length + verb)
    }
}

/// The point with this letter and this row from 1, if any board has it.
pub(crate) fn point_of(letter: char, row: usize) -> Option<Point> {
    let letter = plain(letter).to_ascii_lowercase();
    let column = letter.is_ascii_lowercase().then(|| usize::from(letter as u8 - b'a'))?;
    Point::new(column, row.checked_sub(1)?)
}
