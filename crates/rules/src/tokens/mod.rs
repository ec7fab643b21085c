//! Cuts one line of move text into tokens. Typed lists and files share it.

mod link;
mod number;
pub(crate) mod numbering;
mod word;

pub(crate) use self::number::LONGEST_MOVE_NUMBER;
pub(crate) use self::word::point_of;
use crate::{Outcome, Point, Stone};

/// What a piece of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// `h8` or `H-8`; `None` if no board has that row.
    Point(Option<Point>),
    /// `pass` or `--`.
    Pass,
    /// Digits, perhaps with a sign.
    Number,
    /// `12.`, `12)` or `12:`. `12...` marks the second move of a round.
    MoveNumber {
        value: usize,
        is_reply: bool,
    },
    /// Almost a move: `hh8`, `8h`, or a lone `?`.
    Garbled,
    /// `Black` or `W`.
    Colour(Stone),
    End(Ending),
    /// A date, a time, a decimal or a size.
    Quantity,
    Word,
    /// Text in brackets, or after `#` or `//`. The token's text is what is inside.
    Remark,
    /// A header like `[Black "name"]`. The token's text is what is inside.
    Tag,
    /// The start of a link, whose moves follow.
    Link(Site),
    /// A comma, semicolon, tab or bar outside quotes.
    Delimiter(char),
    /// `:` or `=`, which ends a label.
    Colon,
}

/// How a game is said to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Stated(Outcome),
    /// The side to move resigns.
    Resigns,
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    RenjuNote,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    pub(crate) text: &'a str,
    /// Where the text starts in its line.
    pub(crate) start: usize,
    /// Whether white space comes before it.
    pub(crate) is_spaced: bool,
}

impl Token<'_> {
    pub(crate) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// The values of its digits.
    pub(crate) fn digits(&self) -> impl Iterator<Item = usize> {
        self.text.chars().filter_map(|letter| Some(plain(letter).to_digit(10)? as usize))
    }

    /// Its digits as a number. One that is too large is the largest.
    pub(crate) fn magnitude(&self) -> usize {
        self.digits().fold(0, |sum, digit| sum.saturating_mul(10).saturating_add(digit))
    }

    pub(crate) fn is_negative(&self) -> bool {
        self.text.chars().next().map(plain) == Some('-')
    }

    pub(crate) fn has_sign(&self) -> bool {
        matches!(self.text.chars().next().map(plain), Some('-' | '+'))
    }
}

/// The ASCII letter that a full-width or typographic one stands for.
pub(crate) fn plain(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((letter as u32 - 0xfee0) as u8),
        '‐' | '‑' | '–' | '—' | '−' => '-',
        '“' | '”' | '„' => '"',
        '。' => '.',
        '\u{feff}' | '\u{200b}'..='\u{200f}' => ' ',
        _ => letter,
    }
}

/// The tokens of a line. Signs like `!`, quotes and the brackets of a list give none.
#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    line: &'a str,
    at: usize,
    is_quoted: bool,
    /// Whether round brackets that hold only moves are a list, as in `(7,7) (8,8)`.
    may_be_list: bool,
    /// Whether a point has come, after which `2.5` is a decimal and no numbered column.
    has_point: bool,
    last_number: Option<usize>,
    previous: Option<Kind>,
    /// Within a link: where its moves end, and where it does.
    link: Option<link::Extent>,
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(line: &'a str) -> Tokens<'a> {
        Tokens {
            line,
            at: 0,
            is_quoted: false,
            may_be_list: true,
            has_point: false,
            last_number: None,
            previous: None,
            link: None,
        }
    }

    /// The same for a line among moves that have no brackets, where brackets always hold a remark.
    pub(crate) fn among_moves(line: &'a str) -> Tokens<'a> {
        Tokens { may_be_list: false, ..Tokens::new(line) }
    }

    fn rest(&self) -> &'a str {
        &self.line[self.at..self.link.map_or(self.line.len(), |link| link.moves_end)]
    }

    /// The letters to come, made plain.
    fn letters(&self) -> impl Iterator<Item = char> + Clone + use<'a> {
        self.rest().chars().map(plain)
    }

    fn peek(&self, ahead: usize) -> Option<char> {
        self.letters().nth(ahead)
    }

    /// How many letters in a row, from `ahead` on, are of a kind.
    fn run_length(&self, ahead: usize, is_wanted: impl Fn(char) -> bool) -> usize {
        self.letters().skip(ahead).take_while(|&letter| is_wanted(letter)).count()
    }

    /// Whether this text, which is in lower case, comes next.
    fn comes(&self, text: &str) -> bool {
        let mut letters = self.letters();
        text.chars()
            .all(|wanted| letters.next().is_some_and(|next| next.eq_ignore_ascii_case(&wanted)))
    }

    fn before(&self) -> Option<char> {
        self.line[..self.at].chars().next_back().map(plain)
    }

    /// Whether a move ends right here.
    fn is_glued_to_move(&self) -> bool {
        matches!(self.previous, Some(Kind::Point(_) | Kind::Pass))
            && self.before().is_some_and(|letter| letter.is_alphanumeric())
    }

    /// Takes so many letters as a token.
    fn cut(&mut self, kind: Kind, letters: usize) -> Token<'a> {
        let rest = self.rest();
        let length = rest.char_indices().nth(letters).map_or(rest.len(), |(end, _)| end);
        let token = Token { kind, text: &rest[..length], start: self.at, is_spaced: false };
        self.at += length;
        token
    }

    fn skip_letters(&mut self, letters: usize) {
        self.cut(Kind::Word, letters);
    }

    /// Reads from `first`, the next letter. It is `None` if that was only a sign.
    fn scan(&mut self, first: char) -> Option<Token<'a>> {
        let is_alone = self.before().is_none_or(char::is_whitespace);
        let kind = match first {
            '0'..='9' | '½' => return Some(self.number()),
            '-' | '+' if self.starts_signed_number() => return Some(self.number()),
            _ if first.is_alphanumeric() => {
                return Some(self.link().unwrap_or_else(|| self.word()));
            }
            '-' => return self.dashes(),
            '#' if self.peek(1) != Some(',') => return Some(self.remark_to_end(1)),
            '/' if self.comes("//") => return Some(self.remark_to_end(2)),
            '(' | '{' => return self.brackets(first),
            '[' if self.starts_tag() => return Some(self.enclosed(Kind::Tag, '[', ']')),
            ',' | ';' | '\t' | '|' if !self.is_quoted => Some(Kind::Delimiter(first)),
            ':' | '=' => Some(Kind::Colon),
            '?' if is_alone => Some(Kind::Garbled),
            '*' if is_alone && self.previous.is_some() && self.rest().trim_end() == "*" => {
                Some(Kind::End(Ending::Unfinished))
            }
            '\u{fffd}' => Some(Kind::Garbled),
            // Old Windows programs end a file with this one.
            '\u{1a}' => None,
            _ if first.is_control() && !first.is_whitespace() => Some(Kind::Garbled),
            _ => None,
        };
        self.is_quoted ^= first == '"';
        let token = self.cut(kind.unwrap_or(Kind::Word), 1);
        kind.map(|_| token)
    }

    fn dashes(&mut self) -> Option<Token<'a>> {
        match self.run_length(0, |letter| letter == '-') {
            1 => {
                self.skip_letters(1);
                None
            }
            2 | 4 => Some(self.cut(Kind::Pass, 2)),
            3 => Some(self.cut(Kind::Garbled, 3)),
            count => Some(self.cut(Kind::Word, count)),
        }
    }

    fn remark_to_end(&mut self, sign_letters: usize) -> Token<'a> {
        self.skip_letters(sign_letters);
        self.cut(Kind::Remark, usize::MAX)
    }

    fn starts_tag(&self) -> bool {
        let name = self.run_length(1, |letter| letter.is_ascii_alphabetic());
        name > 1 && self.peek(1 + name) == Some(' ') && self.peek(2 + name) == Some('"')
    }

    fn brackets(&mut self, opening: char) -> Option<Token<'a>> {
        let closing = if opening == '(' { ')' } else { '}' };
        if self.may_be_list && self.holds_only_moves(closing) {
            self.skip_letters(1);
            return None;
        }
        Some(self.enclosed(Kind::Remark, opening, closing))
    }

    /// Whether the brackets that open here hold moves or numbers, and nothing else.
    fn holds_only_moves(&self, closing: char) -> bool {
        let inside = self.letters().skip(1).take_while(|&letter| letter != closing);
        let mut previous = ' ';
        for letter in inside.take(LONGEST_LIST) {
            let is_word = letter.is_alphabetic() && previous.is_alphabetic();
            if is_word || matches!(letter, '.' | '(' | '{') {
                return false;
            }
            previous = letter;
        }
        true
    }

    /// What stands between this bracket and its partner, or else the end of the line.
    fn enclosed(&mut self, kind: Kind, opening: char, closing: char) -> Token<'a> {
        self.skip_letters(1);
        let mut depth = 1_usize;
        let mut is_quoted = false;
        let length = self.letters().position(|letter| {
            is_quoted ^= letter == '"' && kind == Kind::Tag;
            depth += usize::from(letter == opening && !is_quoted);
            depth -= usize::from(letter == closing && !is_quoted);
            depth == 0
        });
        let token = self.cut(kind, length.unwrap_or(usize::MAX));
        self.skip_letters(1);
        token
    }

    fn is_in_brackets(&self, start: usize) -> bool {
        let mut before = self.line[..start].chars().rev().map(plain).take(LONGEST_LIST);
        matches!(before.find(|letter| "(){}".contains(*letter)), Some('(' | '{'))
    }
}

/// Brackets are looked into this far.
const LONGEST_LIST: usize = 8192;

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut is_spaced = false;
        loop {
            let Some(first) = self.peek(0) else {
                self.at = self.link.take()?.end;
                continue;
            };
            is_spaced |= first.is_whitespace();
            let Some(token) = self.scan(first) else { continue };
            if self.may_be_list && matches!(token.kind, Kind::Point(_) | Kind::Number | Kind::Word)
            {
                self.may_be_list = token.kind != Kind::Word && self.is_in_brackets(token.start);
            }
            self.has_point |= matches!(token.kind, Kind::Point(_));
            if let Kind::MoveNumber { value, .. } = token.kind {
                self.last_number = Some(value);
            }
            self.previous = Some(token.kind);
            return Some(Token { is_spaced, ..token });
        }
    }
}
