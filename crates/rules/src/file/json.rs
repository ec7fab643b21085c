//! The saved-game format, described in `docs/formats.md`.
//!
//! The file has its own types, so that the public ones can change without changing it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::words::{ACTIONS, PIECES, STONES, VARIANTS, Words, meaning_of, word_for};
use super::{Collection, ReadError, ReadOptions, Reading, Remark, decode, draft, is_free_property};
use crate::notation::quote;
use crate::record::Notes;
use crate::{Action, Board, NodeId, Opening, Point, Record, Rules, Setup, Stone};

const FORMAT: &str = "inarow-game";
pub(super) const VERSION: u64 = 1;

/// SGF properties: the values of each name.
type Properties = BTreeMap<String, Vec<String>>;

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
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    sgf: Properties,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opening: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    passes: bool,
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
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    sgf: Properties,
}

impl Record {
    /// The record as versioned JSON.
    pub fn to_json(&self) -> String {
        write(&[self])
    }

    /// Reads what [`to_json`](Record::to_json) wrote, and replays every line to check it.
    /// [`Collection::read`] takes other formats too.
    ///
    /// # Errors
    ///
    /// If the bytes are too many, of another format or version, or damaged.
    pub fn from_json(bytes: &[u8]) -> Result<Record, ReadError> {
        if bytes.len() > Collection::MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let text = decode::text(bytes, &mut Reading::new(&ReadOptions::default()))?;
        match text.trim_start().chars().next() {
            Some('{') => read_game(&text),
            Some(_) => Err(ReadError::OtherFormat),
            None => Err(damaged("it is empty")),
        }
    }
}

/// Where a line starts with an object, or an array of them.
pub(super) fn start(text: &str) -> Option<usize> {
    let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1));
    starts.take(100).find(|&at| {
        let rest = text[at..].trim_start();
        let rest = rest.strip_prefix('[').unwrap_or(rest).trim_start();
        rest.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
    })
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let text = &text[start(text).unwrap_or(0)..];
    if !text.trim_start().starts_with('[') {
        return reading.add(Ok(read_game(text)?));
    }
    let games: Vec<&RawValue> = serde_json::from_str(text).map_err(damaged)?;
    games.into_iter().try_for_each(|game| match read_game(game.get()) {
        Err(ReadError::Damaged(fault)) => reading.add(Err(fault)),
        game => reading.add(Ok(game?)),
    })
}

fn read_game(text: &str) -> Result<Record, ReadError> {
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    match (header.format.as_deref(), header.version) {
        (Some(FORMAT), Some(VERSION)) => {
            serde_json::from_str::<File>(text).map_err(damaged)?.into_record()
        }
        (Some(FORMAT), Some(newer)) if newer > VERSION => Err(ReadError::NewerVersion(newer)),
        (Some(FORMAT), _) => Err(damaged("it has no format version")),
        _ => Err(ReadError::OtherFormat),
    }
}

pub(super) fn write(games: &[&Record]) -> String {
    let object = |&game: &&Record| {
        serde_json::to_string_pretty(&File::from(game))
            .expect("strings and numbers always serialise")
    };
    let objects = games.iter().map(object).collect::<Vec<String>>().join(",\n");
    if games.len() == 1 { objects + "\n" } else { format!("[{objects}]\n") }
}

impl From<&Record> for File {
    fn from(record: &Record) -> File {
        let properties = |node: NodeId| {
            let mut properties = Properties::new();
            for (name, value) in record.properties(node) {
                properties.entry(name.to_owned()).or_default().push(value.to_owned());
            }
            properties
        };
        let (mut numbers, mut moves) = (vec![0; record.nodes.len()], Vec::new());
        for (node, _) in record.walk() {
            numbers[node.index()] = moves.len() + 1;
            moves.push(FileMove {
                action: match record.nodes[node.index()].action {
                    Action::Place(point) => point.to_string(),
                    other => word_for(ACTIONS, other).to_owned(),
                },
                after: record
                    .parent(node)
                    .map(|parent| numbers[parent.index()])
                    .filter(|&number| number != moves.len()),
                comment: record.comment(node).to_owned(),
                sgf: properties(node),
            });
        }
        File {
            format: FORMAT.to_owned(),
            version: VERSION,
            rules: FileRules::from(record.rules()),
            setup: (record.start != Setup::new(record.rules()))
                .then(|| FileSetup::from(&record.start)),
            black: record.player(Stone::Black).to_owned(),
            white: record.player(Stone::White).to_owned(),
            tags: record.tags.clone(),
            comment: record.comment(NodeId::ROOT).to_owned(),
            sgf: properties(NodeId::ROOT),
            current: Some(numbers[record.current.index()]),
            moves,
        }
    }
}

impl File {
    fn into_record(self) -> Result<Record, ReadError> {
        let rules = self.rules.to_rules()?;
        let start = self.setup.map_or(Ok(Board::new(rules)), |setup| setup.to_board(rules))?;
        let mut record = Record::new(rules);
        (record.start, record.tags) = (start.setup(), self.tags);
        record.set_player(Stone::Black, &self.black);
        record.set_player(Stone::White, &self.white);
        annotate(&mut record, NodeId::ROOT, self.comment, self.sgf)?;
        for (before, entry) in self.moves.into_iter().enumerate() {
            let (number, parent) = (before + 1, entry.after.unwrap_or(before));
            if parent > before {
                return Err(damaged(format!("move {number} follows {parent}, which comes later")));
            }
            let action = match entry.action.trim().parse::<Point>() {
                Ok(point) => Action::Place(point),
                Err(_) => known(ACTIONS, &entry.action, &format!("move {number}"))?,
            };
            let node = record.push(NodeId(parent as u32), action);
            annotate(&mut record, node, entry.comment, entry.sgf)?;
        }
        if let Some((node, _, cause)) = draft::faults(&record, start).first() {
            return Err(damaged(format!("move {}: {cause}", node.0)));
        }
        record.current = match self.current {
            Some(number) if number < record.nodes.len() => NodeId(number as u32),
            Some(number) => return Err(damaged(format!("the current move {number} is missing"))),
            None => record.line_through(NodeId::ROOT).pop().unwrap_or(NodeId::ROOT),
        };
        Ok(record)
    }
}

fn annotate(
    record: &mut Record,
    node: NodeId,
    comment: String,
    sgf: Properties,
) -> Result<(), ReadError> {
    if let Some(name) = sgf.keys().find(|name| !is_free_property(name, node)) {
        return Err(unknown("sgf", name));
    }
    let pairs = sgf.iter().flat_map(|(name, values)| {
        values.iter().map(|value| (name.as_str().into(), value.as_str().into()))
    });
    if !comment.is_empty() || !sgf.is_empty() {
        *record.notes_mut(node) = Notes { comment, properties: pairs.collect() };
    }
    Ok(())
}

impl From<Rules> for FileRules {
    fn from(rules: Rules) -> FileRules {
        FileRules {
            width: rules.width(),
            height: rules.height(),
            connect: rules.connect(),
            gravity: rules.has_gravity(),
            variant: word_for(VARIANTS, rules.variant()).to_owned(),
            pieces: word_for(PIECES, rules.pieces()).to_owned(),
            opening: (rules.opening() != Opening::Free).then(|| rules.opening().to_string()),
            passes: rules.has_passes(),
        }
    }
}

impl FileRules {
    fn to_rules(&self) -> Result<Rules, ReadError> {
        let variant = known(VARIANTS, &self.variant, "variant")?;
        let opening =
            self.opening.as_ref().map(|name| name.parse().map_err(|_| unknown("opening", name)));
        let opening = opening.transpose()?.unwrap_or_default();
        Rules::GOMOKU
            .with_pieces(known(PIECES, &self.pieces, "pieces")?)
            .with_size(self.width, self.height)
            .and_then(|rules| rules.with_connect(self.connect)?.with_gravity(self.gravity))
            .and_then(|rules| rules.with_variant(variant)?.with_opening(opening))
            .and_then(|rules| rules.with_passes(self.passes))
            .map_err(damaged)
    }
}

impl From<&Setup> for FileSetup {
    fn from(setup: &Setup) -> FileSetup {
        let [black, white] = Stone::BOTH.map(|side| {
            let own = setup.stones().filter(|&(_, stone)| stone == side);
            own.map(|(point, _)| point.to_string()).collect()
        });
        FileSetup { black, white, turn: word_for(STONES, setup.turn()).to_owned() }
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
        let empty = Setup::new(rules).with_turn(known(STONES, &self.turn, "turn")?);
        let setup =
            stones.into_iter().fold(empty, |setup, (point, stone)| setup.with_stone(point, stone));
        Board::from_setup(&setup).map_err(|error| damaged(format!("setup: {error}")))
    }
}

fn known<T: Copy>(words: Words<T>, text: &str, field: &str) -> Result<T, ReadError> {
    meaning_of(words, text).ok_or_else(|| unknown(field, text))
}

fn unknown(field: &str, text: &str) -> ReadError {
    damaged(format!("{field}: \"{}\" is not understood", quote(text)))
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::Damaged(Remark::new(format!("the file is damaged: {}", cause.to_string())))
}
