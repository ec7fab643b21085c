//! A game or a position as a link. It lies in the fragment, which a browser never sends to a server.
//! `docs/formats.md` describes it.

use std::collections::HashMap;

use form_urlencoded::Serializer;
use rules::{Board, Export, Game, Preset, Record};

use crate::desk::say;
use crate::text::Text;

const MARKER: &str = "#inarow=";
const VERSION: &str = "1";
/// Without it, a link that a chat program has cut short would read as a shorter game.
const END: &str = "&end";
/// Some programs refuse longer addresses.
const LONGEST: usize = 32_000;

/// `site` is the address of the page that opens it. `None` if the game is too long for a link.
pub(in crate::desk) fn of(site: &str, game: &Game) -> Option<String> {
    let board = game.board();
    let rules = board.rules();
    let mut pairs = Serializer::new(String::new());
    if board.rewound(0) == Board::new(rules.preset().rules()) {
        pairs.append_pair("game", &rules.preset().to_string());
        pairs.append_pair("moves", &rules.format_moves(board.moves()));
    } else {
        let mut played = Game::from(board.rewound(0));
        for &action in game.played() {
            played.act(action).ok()?;
        }
        pairs.append_pair("sgf", &Export::sgf([&Record::from(&played)]).text().replace('\n', ""));
    }
    let link = format!("{site}{MARKER}{VERSION}&{}{END}", pairs.finish());
    (link.len() <= LONGEST).then_some(link)
}

/// Whether a text is one of our links and nothing else.
pub(in crate::desk) fn is_link(text: &str) -> bool {
    let text = text.trim();
    let is_address = |start: &str| {
        !start.contains(|letter: char| "[{".contains(letter) || letter.is_whitespace())
    };
    text.split_once(MARKER).is_some_and(|(start, _)| is_address(start))
}

/// The game of a link, as SGF. The error is a clause.
pub(in crate::desk) fn read(link: &str) -> Result<Vec<u8>, Text> {
    if link.len() > LONGEST {
        return Err(say::link_is_too_long(LONGEST));
    }
    // A mail program may have broken the line.
    let link: String = link.split_whitespace().collect();
    let (_, fragment) = link.split_once(MARKER).ok_or_else(say::link_has_no_game)?;
    let (version, _) = fragment.split_once('&').ok_or_else(say::link_is_cut_short)?;
    if version != VERSION {
        return Err(say::link_needs_newer());
    }
    let (pairs, _) = fragment.rsplit_once(END).ok_or_else(say::link_is_cut_short)?;
    let pairs: HashMap<String, String> =
        form_urlencoded::parse(pairs.as_bytes()).into_owned().collect();
    if let Some(sgf) = pairs.get("sgf") {
        return Ok(sgf.clone().into_bytes());
    }
    let (game, moves) =
        pairs.get("game").zip(pairs.get("moves")).ok_or_else(say::link_has_no_game)?;
    let preset: Preset = game.parse().map_err(|cause| Text::from(&cause))?;
    let board = Board::from_moves(preset.rules(), moves).map_err(|cause| Text::from(&cause))?;
    Ok(Export::sgf([&Record::from(&Game::from(board))]).text().as_bytes().to_vec())
}
