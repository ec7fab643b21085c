//! Cuts SGF into tokens, leniently.

use std::borrow::Cow;

use crate::file::scan::count_lines;
use crate::record::properties::LONGEST_NAME;

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// A property's name, in capitals, and one of its values.
    Value(Cow<'a, str>, Cow<'a, str>),
    /// Text that belongs to no property.
    Stray(&'a str),
    /// A value without its closing bracket.
    Unclosed,
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    pub(super) rest: &'a str,
    /// The line on which the latest token starts, and the one on which it ends.
    pub(super) line: usize,
    end_line: usize,
    /// The property that further values belong to.
    name: Option<&'a str>,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Lexer<'a> {
        Lexer { rest: text, line: 1, end_line: 1, name: None }
    }

    pub(super) fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.end_line += count_lines(taken);
        taken
    }

    /// Reads from an opening bracket. Names like `[[club]player]` often lack their
    /// escapes, so a bracket that closes an inner one ends the value only if SGF follows.
    fn value(&mut self, name: &'a str) -> Token<'a> {
        let mut bytes = self.rest.bytes().enumerate().skip(1);
        let mut inner = 0_usize;
        while let Some((index, byte)) = bytes.next() {
            match byte {
                b'\\' => {
                    if let Some((_, b']')) = bytes.next() {
                        inner = inner.saturating_sub(1);
                    }
                }
                b'[' => inner += 1,
                b']' if inner > 0 && !is_sgf(&self.rest[index + 1..]) => inner -= 1,
                b']' => {
                    let name = capitals(name);
                    let value = unescaped(&self.advance(index + 1)[1..index], name == "AP");
                    return Token::Value(name, value);
                }
                _ => {}
            }
        }
        self.advance(self.rest.len());
        Token::Unclosed
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.advance(self.rest.len() - self.rest.trim_start().len());
        self.line = self.end_line;
        let token = match (self.rest.bytes().next()?, self.name) {
            (b'(', _) => Token::Open,
            (b')', _) => Token::Close,
            (b';', _) => Token::Node,
            (b'[', Some(name)) => return Some(self.value(name)),
            _ => {
                self.name = name_at(self.rest);
                let Some(name) = self.name else {
                    let word =
                        self.rest.char_indices().skip(1).find(|(_, next)| !next.is_alphanumeric());
                    return Some(Token::Stray(
                        self.advance(word.map_or(self.rest.len(), |(end, _)| end)),
                    ));
                };
                self.advance(self.rest.find('[')?);
                return Some(self.value(name));
            }
        };
        self.name = None;
        self.advance(1);
        Some(token)
    }
}

/// The name of the property that `text` starts with.
pub(super) fn name_at(text: &str) -> Option<&str> {
    let length = text.bytes().take(LONGEST_NAME).take_while(u8::is_ascii_alphanumeric).count();
    (length > 0 && text[length..].trim_start().starts_with('[')).then(|| &text[..length])
}

fn is_sgf(text: &str) -> bool {
    let text = text.trim_start();
    text.is_empty() || text.starts_with(['[', ';', '(', ')']) || name_at(text).is_some()
}

/// Old files have names like `AddBlack`, of which only the capitals count.
fn capitals(name: &str) -> Cow<'_, str> {
    if !name.contains(|letter: char| letter.is_ascii_lowercase()) {
        name.into()
    } else if name.len() > 2 && name.starts_with(|letter: char| letter.is_ascii_uppercase()) {
        name.replace(|letter: char| letter.is_ascii_lowercase(), "").into()
    } else {
        name.to_ascii_uppercase().into()
    }
}

/// In a value of two parts, an escaped colon is not the one between them, so it `keeps_colons` escaped.
fn unescaped(value: &str, keeps_colons: bool) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut letters = value.chars();
    let mut text = String::with_capacity(value.len());
    while let Some(letter) = letters.next() {
        if letter != '\\' {
            text.push(letter);
            continue;
        }
        match letters.next() {
            // An escaped line end is no line end.
            None | Some('\n') => {}
            Some(':') if keeps_colons => text.push_str("\\:"),
            Some(escaped) => text.push(escaped),
        }
    }
    text.into()
}
