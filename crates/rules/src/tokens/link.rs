//! Links that carry moves.

use std::ops::Range;

use super::{Kind, Site, Token, Tokens};

/// Where the moves of a link end in its line, and where the link does.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) moves_end: usize,
    pub(super) end: usize,
}

/// No browser takes a longer one.
const LONGEST_LINK: usize = 8192;
/// A link without a scheme shows itself within so many bytes.
const LONGEST_HOST: usize = 64;

impl<'a> Tokens<'a> {
    /// Reads the start of a link, and leaves its moves for the next tokens. A link without moves is a word.
    pub(super) fn link(&mut self) -> Option<Token<'a>> {
        let is_word_start = !self.before().is_some_and(char::is_alphanumeric);
        if self.link.is_some() || !is_word_start || !starts_link(self.rest()) {
            return None;
        }
        let rest = &self.rest()[..self.rest().floor_char_boundary(LONGEST_LINK)];
        let is_outside = |letter: char| letter.is_whitespace() || "\"'<>()[]".contains(letter);
        let link = &rest[..rest.find(is_outside).unwrap_or(rest.len())];
        let lower = link.to_ascii_lowercase();
        let start = self.at;
        let Some(moves) = moves_in(&lower) else {
            self.at += link.len();
            return Some(Token { kind: Kind::Word, text: link, start, is_spaced: false });
        };
        self.at = start + moves.start;
        self.link = Some(Extent { moves_end: start + moves.end, end: start + link.len() });
        let site = if lower.contains("renju-note") { Site::RenjuNote } else { Site::Other };
        Some(Token { kind: Kind::Link(site), text: link, start, is_spaced: false })
    }
}

/// A scheme, or a host with a dot in it and then a path, or a solver's query.
fn starts_link(text: &str) -> bool {
    let is_host = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-');
    let length = text.bytes().take(LONGEST_HOST).take_while(is_host).count();
    let (host, rest) = text.split_at(length);
    let has_domain = host.rsplit_once('.').is_some_and(|(_, end)| {
        end.len() > 1 && end.bytes().all(|byte| byte.is_ascii_alphabetic())
    });
    rest.starts_with("://") || (has_domain && rest.starts_with(['/', '?']))
}

/// Where the moves are in a link, which is in lower case.
fn moves_in(link: &str) -> Option<Range<usize>> {
    let after = |key: &str| link.find(key).map(|at| at + key.len());
    let from = |start: usize| {
        let is_end = |letter: char| "&#/?".contains(letter);
        start..link[start..].find(is_end).map_or(link.len(), |length| start + length)
    };
    // PlayOK puts the code of the game first: `g=gm+h8h9`.
    let playok = || {
        let code = after("?g=").or_else(|| after("&g="))?;
        let gap = code + link[code..].bytes().take_while(u8::is_ascii_lowercase).count();
        let sign = ["+", "%2b", "%20"].into_iter().find(|sign| link[gap..].starts_with(sign))?;
        Some(gap + sign.len())
    };
    let keyed = ["pos=", "#g:", "#g%3a", "/g:", "moves="].into_iter().find_map(after);
    if let Some(start) = keyed.or_else(playok) {
        return Some(from(start));
    }
    // The last part of a path may as well be the number of a page.
    let last = from(link.rfind('/')? + 1);
    let is_move = |token: Token<'_>| {
        let is_column = token.kind == Kind::Number && link.contains("connect");
        is_column || matches!(token.kind, Kind::Point(Some(_)) | Kind::Pass)
    };
    let mut tokens = Tokens::new(&link[last.clone()]).peekable();
    (tokens.peek().is_some() && tokens.all(is_move)).then_some(last)
}
