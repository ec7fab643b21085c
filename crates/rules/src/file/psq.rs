//! Piskvork's `.psq`, and the older `.rec`, which has names in place of a header and counts from 0.

use std::fmt::Write;

use super::draft::{Draft, Size};
use super::error::{Cause, Place};
use super::limits::MOST_MOVES;
use super::{ReadError, Reading, Remark, count_lines, find_ignoring_case, find_line, sgf};
use crate::notation::quote;
use crate::{Action, Move, NodeId, Point, Record, Rules, Stone};

/// The private SGF property for the time that a move took.
pub(super) const MILLISECONDS: &str = "XM";
const SIGNATURE: &str = "piskvorky";
/// Further lines of text are not kept.
const MOST_NAMES: usize = 8;
const FIELD_ENDS: [char; 3] = [',', ';', '\t'];

pub(super) fn start(text: &str) -> Option<usize> {
    header_at(text).or(is_rec(text).then_some(0))
}

/// A title may mention the program too, but the header goes on with a size.
fn header_at(text: &str) -> Option<usize> {
    find_line(text, |line| {
        let Some(at) = find_ignoring_case(line, SIGNATURE) else { return false };
        let size = line[at + SIGNATURE.len()..].split(FIELD_ENDS).next().unwrap_or_default().trim();
        size.starts_with(|first: char| first.is_ascii_digit()) && size.contains(['x', 'X'])
    })
}

/// Lines of `x,y,ms`, told from lists of three columns by two names above or a long time.
fn is_rec(text: &str) -> bool {
    let lines: Vec<Option<Vec<i64>>> =
        text.lines().filter(|line| !line.trim().is_empty()).take(12).map(numbers).collect();
    let is_move =
        |line: &&Option<Vec<i64>>| line.as_ref().is_some_and(|numbers| numbers.len() == 3);
    let names = lines.iter().take_while(|line| !is_move(line)).count();
    let moves: Vec<&Vec<i64>> = lines[names..].iter().take_while(is_move).flatten().collect();
    let is_numbers_first = lines[..names].iter().flatten().any(|numbers| numbers.len() > 1);
    let is_table = text.lines().take(names).any(|line| line.matches(FIELD_ENDS).count() >= 2);
    let is_on_board = |numbers: &&Vec<i64>| numbers[0].max(numbers[1]) < Rules::MAX_SIDE as i64;
    moves.iter().take(1).all(is_on_board)
        && !is_numbers_first
        && !is_table
        && names <= 4
        && moves.iter().any(|numbers| names >= 2 || numbers[2] > 26)
}

/// A spreadsheet may have put quotes around the line or its fields, and tabs between them.
fn numbers(line: &str) -> Option<Vec<i64>> {
    let is_padding = |letter: char| letter == '"' || letter.is_whitespace();
    let fields = line.split(FIELD_ENDS).map(|field| field.trim_matches(is_padding));
    let mut fields: Vec<&str> = fields.take(8).collect();
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
        .iter()
        .map(|field| field.parse().ok())
        .collect::<Option<_>>()
        .filter(|_| !fields.is_empty())
}

/// Whether a line that is no move starts like one, with two numbers.
fn resembles_move(line: &str) -> bool {
    let mut words =
        line.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut next_is_number = || words.next().is_some_and(|word| word.parse::<u8>().is_ok());
    next_is_number() && next_is_number()
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let (mut rest, mut first_line) = (text, 1);
    if let Some(start) = header_at(text) {
        (rest, first_line) = (&text[start..], 1 + count_lines(&text[..start]));
    }
    // Files that were joined together are several games.
    while !rest.is_empty() {
        let body = rest.find('\n').map_or(rest.len(), |end| end + 1);
        let end = header_at(&rest[body..]).map_or(rest.len(), |next| body + next);
        let game = read_game(&rest[..end], first_line, reading);
        reading.add(game)?;
        (rest, first_line) = (&rest[end..], first_line + count_lines(&rest[..end]));
    }
    Ok(())
}

fn read_game(text: &str, first_line: usize, reading: &mut Reading<'_>) -> Result<Record, Remark> {
    let lines =
        (first_line..).zip(text.lines()).map(|(number, line)| (Place::line(number), line.trim()));
    let mut lines = lines.filter(|(_, line)| !line.is_empty());
    let header = (header_at(text) == Some(0)).then(|| lines.next()).flatten();
    let header = header.map(|(place, line)| {
        read_header(line).ok_or_else(|| place.remark(Cause::HeaderWithoutSize))
    });
    let (header, mut draft) = (header.transpose()?, Draft::new(Place::line(first_line)));
    let origin = i64::from(header.is_some());

    let (mut names, mut is_past_moves): (Vec<&str>, Option<(Place, &str)>) = (Vec::new(), None);
    for (place, line) in lines {
        match (numbers(line).as_deref(), is_past_moves) {
            (Some([_, _, ..]), Some((place, line))) => {
                return Err(place.remark(Cause::MovesAfterText { text: quote(line) }));
            }
            (Some(&[x, y, ref time @ ..]), None) => {
                let index = |number: i64| usize::try_from(number.checked_sub(origin)?).ok();
                let point = index(x).zip(index(y)).and_then(|(x, y)| Point::new(x, y));
                let played =
                    point.map(Action::Place).or(((x, y) == (-1, -1)).then_some(Action::Pass));
                let node = draft.extend(
                    played.ok_or_else(|| {
                        place.remark(Cause::PairOffBoard { pair: format!("{x},{y}") })
                    })?,
                    place,
                );
                if let Some(time) = time.first().filter(|&&time| time > 0) {
                    draft.add_property(node, MILLISECONDS, &time.to_string());
                }
                if draft.len() > MOST_MOVES {
                    break;
                }
            }
            (numbers, _) => {
                let is_after = header.is_some() || draft.len() > 0;
                is_past_moves = is_past_moves.or(is_after.then_some((place, line)));
                match line.split_once(',') {
                    _ if resembles_move(line) && is_after && names.is_empty() => {
                        return Err(no_move(place, line));
                    }
                    Some((result @ ("0" | "1" | "2"), event)) if names.len() >= 2 => {
                        judge(&mut draft, result, event)
                    }
                    Some((x, _)) if x.trim().parse::<u8>().is_ok() => {
                        return Err(no_move(place, line));
                    }
                    _ if numbers.is_some() && is_after && names.len() % 2 == 0 => {}
                    _ if names.len() < MOST_NAMES => names.push(line),
                    _ => {}
                }
            }
        }
    }

    // A title may stand above the names of a .rec, and anything below those of a .psq.
    let names = if header.is_some() { &names[..] } else { &names[names.len().saturating_sub(2)..] };
    if let [first, second, ..] = names {
        let starter = if header.is_some_and(|(_, is_swapped)| is_swapped) {
            Stone::White
        } else {
            Stone::Black
        };
        for (stone, name) in [(starter, first), (starter.opponent(), second)] {
            draft.record.set_player(stone, name.trim_matches('"'));
        }
    }
    let size = header.map_or_else(|| reading.guess_size(draft.extent(), &[20]), |(size, _)| size);
    draft.flip(size.1)?;
    reading.settle(draft, size, true)
}

fn no_move(place: Place, line: &str) -> Remark {
    place.remark(Cause::NotTimedMove { text: quote(line) })
}

/// The size, and whether the second player started.
fn read_header(line: &str) -> Option<(Size, bool)> {
    let mut fields = line[find_ignoring_case(line, SIGNATURE)? + SIGNATURE.len()..]
        .split(FIELD_ENDS)
        .map(|field| field.trim().trim_matches('"'));
    let (width, height) = fields.next()?.split_once(['x', 'X'])?;
    Some(((width.trim().parse().ok()?, height.trim().parse().ok()?), fields.nth(1) == Some("1")))
}

/// The last line that Gomocup's judge adds. Its 1 and 2 are not colours, and its
/// word is only the name of the tournament.
fn judge(draft: &mut Draft, result: &str, event: &str) {
    draft.likely = sgf::rules_named(event).unwrap_or(draft.likely);
    draft.add_property(NodeId::ROOT, "EV", event.trim());
    if result == "0" {
        draft.add_property(NodeId::ROOT, "RE", "0");
    }
}

pub(super) fn write(record: &Record) -> String {
    let rules = record.rules();
    // Level 0 is a person. With any other, Piskvork takes the names for programs.
    let mut text = format!("Piskvorky {}x{}, 0:0, 0\r\n", rules.width(), rules.height());
    for node in record.line_through(NodeId::ROOT) {
        match record.action(node).and_then(Action::as_move) {
            Some(Move::Place(point)) => {
                let time: u32 = record
                    .property(node, MILLISECONDS)
                    .and_then(|time| time.parse().ok())
                    .unwrap_or(0);
                let _ = write!(
                    text,
                    "{},{},{time}\r\n",
                    point.column() + 1,
                    rules.height() - point.row()
                );
            }
            Some(Move::Pass) => break,
            None => {}
        }
    }
    let names = Stone::BOTH.map(|stone| record.player(stone).replace(char::is_control, " "));
    for name in names.iter().filter(|_| names.iter().any(|name| !name.is_empty())) {
        // No name may be taken for a header, a move, a status or a blank line.
        let is_plain = name.starts_with(char::is_alphabetic);
        let name =
            if header_at(name).is_some() { name.replace(['x', 'X'], "×") } else { name.clone() };
        let name = if numbers(&name).is_some() || resembles_move(&name) {
            format!("Player {name}")
        } else {
            name
        };
        text += &if is_plain { format!("{name}\r\n") } else { format!("\"{name}\"\r\n") };
    }
    text + "-1\r\n"
}
