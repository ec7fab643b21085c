//! The saved-game format, described in `docs/formats.md`.
//!
//! The file has its own types, so that the public ones can change without changing it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{NodeId, Record};
use crate::notation::quote;
use crate::{Action, Board, Game, Pieces, Point, Rules, Setup, Stone, Variant};

const FORMAT: &str = "inarow-game";
const VERSION: u64 = 1;

/// Why bytes are not a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There are more than [`Record::MAX_BYTES`].
    #[error("the file is larger than {} MB", Record::MAX_BYTES >> 20)]
    TooLarge,
    /// The file is of some other kind.
    #[error("the file is not an inarow game")]
    OtherFormat,
    /// The file has this format version, which came after this library.
    #[error("the file has format version {0} and needs a newer inarow (this one reads {VERSION})")]
    NewerVersion(u64),
    /// The file is broken. The text says where and how.
    #[error("the file is damaged: {0}")]
    Damaged(String),
}

#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    rules: FileRules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setup: Option<FileSetup>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    black: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    white: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tags: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    current: Option<usize>,
    moves: Vec<FileMove>,
}

#[derive(Serialize, Deserialize)]
struct FileRules {
    width: usize,
    height: usize,
    connect: usize,
    gravity: bool,
    variant: String,
    pieces: String,
}

#[derive(Serialize, Deserialize)]
struct FileSetup {
    black: Vec<String>,
    white: Vec<String>,
    turn: String,
}

#[derive(Serialize, Deserialize)]
struct FileMove {
    #[serde(rename = "move")]
    action: String,
    /// The number of the parent, from 1, with 0 for the start. Absent: the entry before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    after: Option<usize>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
}

type Words<T> = &'static [(T, &'static str)];

const STONES: Words<Stone> = &[(Stone::Black, "black"), (Stone::White, "white")];
const VARIANTS: Words<Variant> = &[(Variant::Freestyle, "freestyle"), (Variant::Exact, "exact")];
const PIECES: Words<Pieces> =
    &[(Pieces::Marks, "marks"), (Pieces::Discs, "discs"), (Pieces::Stones, "stones")];
const ENDINGS: Words<Action> = &[
    (Action::Resign(Stone::Black), "black-resigns"),
    (Action::Resign(Stone::White), "white-resigns"),
    (Action::TimeOut(Stone::Black), "black-times-out"),
    (Action::TimeOut(Stone::White), "white-times-out"),
];

impl Record {
    /// The largest file that [`from_json`](Record::from_json) reads.
    pub const MAX_BYTES: usize = 64 << 20;

    /// The record as versioned JSON.
    pub fn to_json(&self) -> String {
        let mut numbers = vec![0; self.nodes.len()];
        let mut moves = Vec::new();
        for (node, _) in self.walk() {
            let Some((parent, action)) = self.nodes[node.0].origin else { continue };
            numbers[node.0] = moves.len() + 1;
            moves.push(FileMove {
                action: match action {
                    Action::Place(point) => point.to_string(),
                    ending => word_for(ENDINGS, ending),
                },
                after: Some(numbers[parent.0]).filter(|&number| number != moves.len()),
                comment: self.comment(node).to_owned(),
            });
        }
        let setup = self.start.setup();
        let file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            rules: FileRules::from(self.rules()),
            setup: (setup != Setup::new(self.rules())).then(|| FileSetup::from(&setup)),
            black: self.player(Stone::Black).to_owned(),
            white: self.player(Stone::White).to_owned(),
            tags: self.tags.clone(),
            comment: self.comment(NodeId::ROOT).to_owned(),
            current: Some(numbers[self.current.0]),
            moves,
        };
        serde_json::to_string_pretty(&file).expect("strings and numbers always serialise") + "\n"
    }

    /// Reads what [`to_json`](Record::to_json) wrote, and replays every line to check it.
    /// UTF-8 and UTF-16 are read, with or without a byte order mark.
    ///
    /// # Errors
    ///
    /// If the bytes are too many, of another format or version, or damaged.
    pub fn from_json(bytes: &[u8]) -> Result<Record, ReadError> {
        if bytes.len() > Record::MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let text = decode(bytes)?;
        match text.trim_start().chars().next() {
            Some('{') => {}
            Some(_) => return Err(ReadError::OtherFormat),
            None => return Err(damaged("it is empty")),
        }
        let header: Header = serde_json::from_str(&text).map_err(damaged)?;
        match (header.format.as_deref(), header.version) {
            (Some(FORMAT), Some(VERSION)) => {
                serde_json::from_str::<File>(&text).map_err(damaged)?.into_record()
            }
            (Some(FORMAT), Some(newer)) if newer > VERSION => Err(ReadError::NewerVersion(newer)),
            (Some(FORMAT), _) => Err(damaged("it has no format version")),
            _ => Err(ReadError::OtherFormat),
        }
    }

    fn check_every_line(&self) -> Result<(), ReadError> {
        let mut game = Game::from(self.start.clone());
        for (node, depth) in self.walk() {
            game.seek(depth - 1);
            if let Some(action) = self.action(node) {
                game.act(action).map_err(|error| damaged(format!("move {}: {error}", node.0)))?;
            }
        }
        Ok(())
    }
}

impl File {
    fn into_record(self) -> Result<Record, ReadError> {
        let rules = self.rules.to_rules()?;
        let start = match self.setup {
            Some(setup) => setup.to_board(rules)?,
            None => Board::new(rules),
        };
        let mut record = Record::starting_at(start);
        record.names = [self.black, self.white];
        record.tags = self.tags;
        record.nodes[0].comment = self.comment;
        for (before, entry) in self.moves.into_iter().enumerate() {
            let (number, parent) = (before + 1, entry.after.unwrap_or(before));
            if parent > before {
                return Err(damaged(format!("move {number} follows {parent}, which comes later")));
            }
            let action = match entry.action.trim().parse::<Point>() {
                Ok(point) => Action::Place(point),
                Err(_) => meaning_of(ENDINGS, &entry.action, &format!("move {number}"))?,
            };
            let node = record.push(NodeId(parent), action);
            record.nodes[node.0].comment = entry.comment;
        }
        record.check_every_line()?;
        record.current = match self.current {
            Some(number) if number < record.nodes.len() => NodeId(number),
            Some(number) => return Err(damaged(format!("the current move {number} is missing"))),
            None => std::iter::successors(Some(NodeId::ROOT), |&node| {
                record.children(node).first().copied()
            })
            .last()
            .unwrap_or(NodeId::ROOT),
        };
        Ok(record)
    }
}

impl From<Rules> for FileRules {
    fn from(rules: Rules) -> FileRules {
        FileRules {
            width: rules.width(),
            height: rules.height(),
            connect: rules.connect(),
            gravity: rules.has_gravity(),
            variant: word_for(VARIANTS, rules.variant()),
            pieces: word_for(PIECES, rules.pieces()),
        }
    }
}

impl FileRules {
    fn to_rules(&self) -> Result<Rules, ReadError> {
        Rules::GOMOKU
            .with_gravity(self.gravity)
            .with_variant(meaning_of(VARIANTS, &self.variant, "variant")?)
            .with_pieces(meaning_of(PIECES, &self.pieces, "pieces")?)
            .with_size(self.width, self.height)
            .and_then(|rules| rules.with_connect(self.connect))
            .map_err(damaged)
    }
}

impl From<&Setup> for FileSetup {
    fn from(setup: &Setup) -> FileSetup {
        let [black, white] = Stone::BOTH.map(|side| {
            let own = setup.stones().filter(|&(_, stone)| stone == side);
            own.map(|(point, _)| point.to_string()).collect()
        });
        FileSetup { black, white, turn: word_for(STONES, setup.turn()) }
    }
}

impl FileSetup {
    fn to_board(&self, rules: Rules) -> Result<Board, ReadError> {
        let mut stones = BTreeMap::new();
        for (stone, points) in [(Stone::Black, &self.black), (Stone::White, &self.white)] {
            for text in points {
                let point: Point = text.trim().parse().map_err(|_| unknown("setup", text))?;
                if stones.insert(point, stone) == Some(stone.opponent()) {
                    return Err(damaged(format!("setup: {point} has both colours")));
                }
            }
        }
        let empty = Setup::new(rules).with_turn(meaning_of(STONES, &self.turn, "turn")?);
        let setup =
            stones.into_iter().fold(empty, |setup, (point, stone)| setup.with_stone(point, stone));
        Board::from_setup(&setup).map_err(|error| damaged(format!("setup: {error}")))
    }
}

/// Editors on Windows add a byte order mark, and PowerShell writes UTF-16.
fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).map_err(damaged)
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [b'{', 0, ..] => utf16(u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, b'{', ..] => utf16(u16::from_be_bytes)?,
        _ => std::str::from_utf8(bytes).map_err(damaged)?.to_owned(),
    };
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

fn word_for<T: PartialEq>(words: Words<T>, value: T) -> String {
    let (_, word) = words.iter().find(|(known, _)| *known == value).expect("each value has a word");
    (*word).to_owned()
}

fn meaning_of<T: Copy>(words: Words<T>, text: &str, field: &str) -> Result<T, ReadError> {
    let found = words.iter().find(|(_, word)| word.eq_ignore_ascii_case(text.trim()));
    found.map(|&(value, _)| value).ok_or_else(|| unknown(field, text))
}

fn unknown(field: &str, text: &str) -> ReadError {
    damaged(format!("{field}: \"{}\" is not understood", quote(text)))
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::Damaged(cause.to_string())
}
