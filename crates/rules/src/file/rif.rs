//! The XML database of the Renju International Federation.
//!
//! The text is cut before each game, and each piece is parsed alone, so that
//! broken markup costs only its own game.

use std::collections::HashMap;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::reader::Reader;

use super::draft::Draft;
use super::error::{Cause, Place};
use super::{ReadError, Reading, Remark, count_lines, find_ignoring_case, sgf, text};
use crate::{NodeId, Record, Rules, Stone};

/// The look-up tables that a game refers to.
const TABLES: [&str; 4] = ["player", "tournament", "rule", "opening"];
/// A game's attributes, the table that each refers to, and the SGF property that keeps it.
const FACTS: [(&str, Option<usize>, &str); 7] = [
    ("id", None, "GN"),
    ("tournament", Some(1), "EV"),
    ("round", None, "RO"),
    ("rule", Some(2), "RU"),
    ("opening", Some(3), "ON"),
    ("alt", None, "XF"),
    ("swap", None, "SW"),
];

type Attributes = HashMap<String, String>;
/// By table: the name for each id, and a tournament's date.
type Tables = [HashMap<String, (String, String)>; TABLES.len()];

pub(super) fn start(text: &str) -> Option<usize> {
    ["<database", "<games"].into_iter().find_map(|tag| find_ignoring_case(text, tag))
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let mut starts = game_starts(text);
    if starts.len() > super::Collection::MAX_GAMES {
        return Err(ReadError::TooManyGames);
    }
    // Tables stand before the games, or after the last.
    let mut tables = Tables::default();
    let (before, after) =
        (starts.first().copied().unwrap_or(text.len()), starts.last().copied().unwrap_or(0));
    read_tables(&text[..before], &mut tables)?;
    read_tables(&text[after..], &mut tables)?;

    starts.push(text.len());
    let mut line = 1 + count_lines(&text[..before]);
    let mut copied_bytes = 0;
    for piece in starts.windows(2).map(|pair| &text[pair[0]..pair[1]]) {
        let draft = read_game(piece, line, &tables);
        // A long name in a table is copied into every game that refers to it.
        copied_bytes += draft.as_ref().map_or(0, |draft| description_bytes(&draft.record));
        if copied_bytes > super::Collection::MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        reading.add_draft(draft, (15, 15))?;
        line += count_lines(piece);
    }
    Ok(())
}

fn description_bytes(record: &Record) -> usize {
    let names = Stone::BOTH.map(|stone| record.player(stone));
    let facts = record.properties(NodeId::ROOT).map(|(_, value)| value);
    names.into_iter().chain(facts).map(str::len).sum()
}

fn game_starts(text: &str) -> Vec<usize> {
    let (mut starts, mut at) = (Vec::new(), 0);
    while let Some(found) = text[at..].find('<') {
        let rest = &text[at + found..];
        let is_named = rest.get(1..5).is_some_and(|name| name.eq_ignore_ascii_case("game"));
        if is_named && !rest[5..].starts_with(char::is_alphanumeric) {
            starts.push(at + found);
            if starts.len() > super::Collection::MAX_GAMES {
                break;
            }
        }
        let closing = [("<!--", "-->"), ("<![CDATA[", "]]>")]
            .into_iter()
            .find(|(opening, _)| rest.starts_with(opening));
        at += found + closing.map_or(1, |(_, closing)| rest.find(closing).unwrap_or(rest.len()));
    }
    starts
}

fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
        (false, true, true);
    config.expand_empty_elements = true;
    reader
}

fn attributes(tag: &BytesStart<'_>) -> Result<Attributes, Cause> {
    let mut all = tag.attributes();
    let pairs = all.with_checks(false).map(|attribute| {
        let attribute =
            attribute.map_err(|error| Cause::BrokenXml { detail: error.to_string() })?;
        Ok((attribute.key.0.to_ascii_lowercase(), unescaped(&attribute.value)))
    });
    pairs.collect()
}

/// A bare `&` is common, and is kept as it stands.
fn unescaped(text: &str) -> String {
    unescape(text).unwrap_or(text.into()).trim().to_owned()
}

fn read_tables(text: &str, tables: &mut Tables) -> Result<(), ReadError> {
    let mut reader = reader(text);
    while let Some(event) = reader.read_event().ok().filter(|event| *event != Event::Eof) {
        // Each game names two players at most.
        if tables.iter().map(HashMap::len).sum::<usize>() > 2 * super::Collection::MAX_GAMES {
            return Err(ReadError::TooManyNotes);
        }
        if let Event::Start(tag) = event
            && let Some(table) =
                TABLES.iter().position(|name| name.eq_ignore_ascii_case(tag.name().0))
            && let Ok(attributes) = attributes(&tag)
        {
            let get = |key: &str| attributes.get(key).map_or("", String::as_str);
            let name = format!("{} {}", get("name"), get("surname")).trim().to_owned();
            let date = if get("start").is_empty() { get("year") } else { get("start") };
            tables[table].insert(get("id").to_owned(), (name, date.to_owned()));
        }
    }
    Ok(())
}

fn read_game(piece: &str, first_line: usize, tables: &Tables) -> Result<Draft, Remark> {
    let place_at = |offset: u64| {
        Place::line(first_line + count_lines(&piece[..piece.floor_char_boundary(offset as usize)]))
    };
    let (mut reader, mut draft) = (reader(piece), Draft::new(Place::line(first_line)));
    // The text since the last tag, and where the moves start.
    let (mut content, mut moves_at) = (String::new(), 0);
    loop {
        match reader.read_event().map_err(|error| {
            place_at(reader.error_position()).remark(Cause::BrokenXml { detail: error.to_string() })
        })? {
            Event::Start(tag) if tag.name().0.eq_ignore_ascii_case("game") => {
                describe(
                    &mut draft,
                    &attributes(&tag).map_err(|cause| place_at(0).remark(cause))?,
                    tables,
                );
            }
            Event::Start(_) => (content, moves_at) = (String::new(), reader.buffer_position()),
            Event::Text(text) => content += &text,
            Event::CData(text) => content += &text.replace('&', "&amp;"),
            Event::GeneralRef(name) => content += &format!("&{};", &*name),
            Event::End(tag) => match tag.name().0.to_ascii_lowercase().as_str() {
                "move" => text::read_points(&unescaped(&content), place_at(moves_at), &mut draft)?,
                "info" => {
                    draft.add_comment(NodeId::ROOT, &unescaped(&std::mem::take(&mut content)))
                }
                "game" => return Ok(draft),
                _ => {}
            },
            Event::Eof => {
                return Err(
                    place_at(0).remark(Cause::UnclosedGame { closing: "</game>".to_owned() })
                );
            }
            _ => {}
        }
    }
}

fn describe(draft: &mut Draft, attributes: &Attributes, tables: &Tables) {
    let get = |key: &str| {
        attributes.get(key).map(String::as_str).filter(|value| !matches!(*value, "" | "-"))
    };
    let entry = |table: usize, key: &str| tables[table].get(get(key)?);
    let name = |table: usize, key: &str| entry(table, key).map(|(name, _)| name.as_str());
    let record: &mut Record = &mut draft.record;
    for (stone, key) in [(Stone::Black, "black"), (Stone::White, "white")] {
        record.set_player(stone, name(0, key).unwrap_or_default());
    }
    let result =
        get("bresult").and_then(|score| match score.replace(',', ".").parse::<f32>().ok()? {
            1.0 => Some("B+"),
            0.5 => Some("0"),
            0.0 => Some("W+"),
            _ => None,
        });
    let date =
        entry(1, "tournament").map(|(_, date)| date.as_str()).filter(|date| !date.is_empty());
    let facts = FACTS
        .map(|(key, table, property)| (property, table.map_or(get(key), |table| name(table, key))));
    for (property, value) in facts.into_iter().chain([("DT", date), ("RE", result)]) {
        value.into_iter().for_each(|value| draft.add_property(NodeId::ROOT, property, value));
    }
    // The database's Gomoku is the tournament rule, under which only exactly five win.
    let is_gomoku =
        name(2, "rule").and_then(sgf::rules_named).is_some_and(|rules| rules != Rules::RENJU);
    draft.stated = Some(if is_gomoku { Rules::STANDARD } else { Rules::RENJU });
}
