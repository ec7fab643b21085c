//! Sorts the tokens of a line into a label, moves and remarks.

mod label;
mod table;

pub(super) use self::label::Label;
use self::table::Header;
use crate::file::error::{Cause, Place};
use crate::tokens::{Kind, Site, Token, Tokens, point_of};

/// More than the longest game has, with a number, a colour and a remark for each move.
const MOST_TOKENS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Blank,
    /// The names of a table's columns.
    Header,
    Prose,
    /// Headers like `[Black "name"]`, and no move.
    Tags,
    /// Only move numbers, remarks or a result, which belong to the game around them.
    Between,
    Points,
    Digits,
}

#[derive(Clone)]
pub(super) struct Line<'a> {
    pub(super) place: Place,
    pub(super) text: &'a str,
    pub(super) shape: Shape,
    pub(super) label: Option<Label<'a>>,
    /// What follows the label. Loose words have become remarks.
    pub(super) body: Vec<Token<'a>>,
    /// Whether it may be a sentence that happens to start like a move: `U12 final`.
    pub(super) is_doubtful: bool,
    /// Whether the header of a table says what each cell is.
    pub(super) is_row: bool,
    /// The names of black and white, from a row of a table.
    pub(super) players: [Option<&'a str>; 2],
    /// Why its moves cannot be read.
    pub(super) fault: Option<Cause>,
}

/// The lines of a text.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut header: Option<Header> = None;
    let mut is_among_moves = false;
    (1..).zip(text.lines()).map(move |(number, text)| {
        let tokens = if is_among_moves { Tokens::among_moves(text) } else { Tokens::new(text) };
        let mut line = Line::new(Place::line(number), text, tokens);
        if let Some(found) = Header::of(&line) {
            header = Some(found);
            line.shape = Shape::Header;
            return line;
        }
        if let Some(header) = &header {
            header.arrange(&mut line);
        }
        line.parse();
        is_among_moves |= line.has_moves() && !text.trim_start().starts_with(['(', '{']);
        line
    })
}

/// The first thing in a remark or a sentence that looks like a move.
pub(in crate::file) fn resembled_move(text: &str) -> Option<&str> {
    // Brackets and comment signs within it hide nothing.
    let pieces =
        text.split(['(', ')', '{', '}', '#', '（', '）']).flat_map(|piece| piece.split("//"));
    let mut tokens = pieces.flat_map(Tokens::new);
    let is_move_like = |token: &Token<'_>| {
        let has_digits = token.digits().next().is_some();
        matches!(token.kind, Kind::Point(Some(_))) || (token.kind == Kind::Garbled && has_digits)
    };
    Some(tokens.find(is_move_like)?.text)
}

pub(super) fn is_move(token: &Token<'_>) -> bool {
    matches!(token.kind, Kind::Point(_) | Kind::Pass | Kind::Number | Kind::Garbled)
}

pub(super) fn is_point(token: &Token<'_>) -> bool {
    matches!(token.kind, Kind::Point(_))
}

pub(super) fn is_move_number(token: &Token<'_>) -> bool {
    matches!(token.kind, Kind::MoveNumber { .. })
}

impl<'a> Line<'a> {
    fn new(place: Place, text: &'a str, tokens: Tokens<'a>) -> Line<'a> {
        let body: Vec<Token<'a>> = tokens.take(MOST_TOKENS).collect();
        Line {
            place,
            text,
            shape: Shape::Blank,
            label: None,
            fault: (body.len() == MOST_TOKENS).then_some(Cause::LongLine),
            body,
            is_doubtful: false,
            is_row: false,
            players: [None; 2],
        }
    }

    pub(super) fn has_moves(&self) -> bool {
        matches!(self.shape, Shape::Points | Shape::Digits)
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = &Token<'a>> {
        self.body.iter().filter(|token| token.kind == Kind::Number)
    }

    /// Whether a move number stands after the start, so that it cannot count a list's entries.
    pub(super) fn has_inner_move_number(&self) -> bool {
        self.body.iter().skip(1).any(is_move_number)
    }

    pub(super) fn site(&self) -> Option<Site> {
        self.body.iter().find_map(|token| {
            let Kind::Link(site) = token.kind else { return None };
            Some(site)
        })
    }

    /// One remark that covers these tokens, of which there is at least one. A table may have reordered them.
    pub(super) fn span(&self, tokens: &[Token<'a>]) -> Token<'a> {
        let start = tokens.iter().map(|token| token.start).min().unwrap_or(0);
        let end = tokens.iter().map(Token::end).max().unwrap_or(0);
        Token { kind: Kind::Remark, text: &self.text[start..end], start, is_spaced: true }
    }

    fn parse(&mut self) {
        let is_rule = !self.text.contains(char::is_alphanumeric) && self.text.trim() != "--";
        if is_rule || self.body.iter().all(|token| matches!(token.kind, Kind::Delimiter(_))) {
            return self.body.clear();
        }
        self.join_spaced_points();
        let may_have_moves = self.take_label();
        let has_words = self.gather_words();
        let has = |is_wanted: fn(&Token<'_>) -> bool| self.body.iter().any(is_wanted);
        let is_lettered = |token: &Token<'_>| {
            let starts_with_letter = token.text.starts_with(char::is_alphabetic);
            is_point(token)
                || token.kind == Kind::Pass
                || (token.kind == Kind::Garbled && starts_with_letter)
        };
        self.shape = if !may_have_moves {
            Shape::Prose
        } else if has(is_point) || (has(is_lettered) && !has_words) {
            Shape::Points
        } else if (has(is_move) && !has(is_lettered)) || self.site().is_some() {
            Shape::Digits
        } else if has(|token| token.kind == Kind::Tag) {
            Shape::Tags
        } else if has_words || has(|token| token.kind == Kind::Quantity) {
            Shape::Prose
        } else {
            Shape::Between
        };
        let is_single = self.body.iter().filter(|token| is_move(token)).count() == 1;
        self.is_doubtful |= has_words && is_single && !self.body.iter().any(is_move_number);
    }

    /// Reads `H 8` and `H,8` as points, on a line that has no other words.
    fn join_spaced_points(&mut self) {
        let is_letter = |token: &Token<'_>| {
            matches!(token.kind, Kind::Word | Kind::Colour(_)) && token.text.chars().count() == 1
        };
        if !self.body.iter().any(is_letter) || self.body.iter().any(is_point) {
            return;
        }
        let mut joined: Vec<Token<'a>> = Vec::new();
        let mut tokens = self.body.iter();
        while let Some(token) = tokens.next() {
            if is_letter(token) {
                let row = tokens.find(|next| !matches!(next.kind, Kind::Delimiter(_)));
                let Some(row) = row.filter(|row| row.kind == Kind::Number) else { return };
                let point =
                    token.text.chars().next().and_then(|letter| point_of(letter, row.magnitude()));
                let Some(point) = point else { return };
                joined.push(Token { kind: Kind::Point(Some(point)), ..self.span(&[*token, *row]) });
            } else if token.kind == Kind::Word {
                return;
            } else {
                joined.push(*token);
            }
        }
        self.body = joined;
    }

    /// Makes a remark of loose words and all after them, up to the next numbered move or
    /// a result that ends the line. Returns whether there were any.
    fn gather_words(&mut self) -> bool {
        let is_word = |token: &Token<'_>| token.kind == Kind::Word;
        let has_words = self.body.iter().any(is_word);
        let mut searched = 0;
        while let Some(found) = self.body[searched..].iter().position(is_word) {
            let mut start = searched + found;
            let resumes = |at: usize| {
                let token = &self.body[at];
                let next = self.body.get(at + 1);
                let is_result =
                    matches!(token.kind, Kind::End(_)) && token.text.contains(['-', '+']);
                (is_move_number(token) && next.is_some_and(is_move))
                    || (is_result && next.is_none() && start > 0)
            };
            let end = (start..self.body.len()).find(|&at| resumes(at)).unwrap_or(self.body.len());
            // `Black to move` is words too.
            if start > 0 && matches!(self.body[start - 1].kind, Kind::Colour(_)) {
                start -= 1;
            }
            let remark = self.span(&self.body[start..end]);
            self.body.splice(start..end, [remark]);
            searched = start + 1;
        }
        has_words
    }
}
