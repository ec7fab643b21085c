//! Piskvork's `.psq`, and the older `.rec`, which has names in place of a header and counts from 0.

use std::fmt::Write;

use super::draft::Draft;
use super::error::{Cause, Place};
use super::limits::MOST_MOVES;
use super::scan::{FilledLine, count_lines, filled_lines, find_ignoring_case, find_line};
use super::size::Size;
use super::{ReadError, Reading, Remark, sgf};
use crate::notation::quote;
use crate::{Action, Move, NodeId, Point, Record, Rules, Stone};

/// The private SGF property for the time that a move took.
pub(super) const MILLISECONDS: &str = "XM";
const SIGNATURE: &str = "piskvorky";
/// Further lines of text are not kept.
const MOST_NAMES: usize = 8;
/// A `.rec` does not give its size.
const REC_SIDE: usize = 20;
const FIELD_ENDS: [char; 3] = [',', ';', '\t'];

pub(super) fn start(text: &str) -> Option<usize> {
    header_at(text).or(is_rec(text).then_some(0))
}

fn header_at(text: &str) -> Option<usize> {
    find_line(text, is_header)
}

/// A title may mention the program too, but the header goes on with a size.
fn is_header(line: &str) -> bool {
    let Some(at) = find_ignoring_case(line, SIGNATURE) else { return false };
    let size = line[at + SIGNATURE.len()..].split(FIELD_ENDS).next().unwrap_or_default().trim();
    size.starts_with(|first: char| first.is_ascii_digit()) && size.contains(['x', 'X'])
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
    reading.allow_games(text.lines().filter(|line| is_header(line)).count())?;
    let start = header_at(text).unwrap_or(0);
    let mut rest = &text[start..];
    let mut first_line = 1 + count_lines(&text[..start]);
    // Files that were joined together are several games.
    while !rest.is_empty() {
        let body = rest.find('\n').map_or(rest.len(), |end| end + 1);
        let end = header_at(&rest[body..]).map_or(rest.len(), |next| body + next);
        let game = read_game(&rest[..end], first_line, reading);
        reading.add(game)?;
        first_line += count_lines(&rest[..end]);
        rest = &rest[end..];
    }
    Ok(())
}

fn read_game(text: &str, first_line: usize, reading: &mut Reading<'_>) -> Result<Record, Remark> {
    let mut lines = filled_lines(text, first_line);
    let mut game = Game::new(Place::line(first_line));
    if header_at(text) == Some(0)
        && let Some(line) = lines.next()
    {
        let no_size = || line.place.remark(Cause::HeaderWithoutSize);
        game.header = Some(Header::of(line.text).ok_or_else(no_size)?);
    }
    for line in lines {
        match numbers(line.text).as_deref() {
            Some(&[x, y, ref rest @ ..]) => game.take_move(line, x, y, rest.first().copied())?,
            numbers => game.take_text(line, numbers.is_some())?,
        }
        if game.draft.len() > MOST_MOVES {
            break;
        }
    }
    game.finish(reading)
}

#[derive(Clone, Copy)]
struct Header {
    size: Size,
    /// The colour of the player who is named first.
    first_named: Stone,
}

impl Header {
    fn of(line: &str) -> Option<Header> {
        let rest = &line[find_ignoring_case(line, SIGNATURE)? + SIGNATURE.len()..];
        let mut fields = rest.split(FIELD_ENDS).map(|field| field.trim().trim_matches('"'));
        let (width, height) = fields.next()?.split_once(['x', 'X'])?;
        let size = Size { width: width.trim().parse().ok()?, height: height.trim().parse().ok()? };
        // The players' levels come next, and then which of them started.
        let first_named = if fields.nth(1) == Some("1") { Stone::White } else { Stone::Black };
        Some(Header { size, first_named })
    }
}

/// What the lines of one game have said so far.
struct Game<'a> {
    draft: Draft,
    /// A `.rec` has none.
    header: Option<Header>,
    names: Vec<&'a str>,
    /// The line that ended the moves.
    after_moves: Option<FilledLine<'a>>,
}

impl<'a> Game<'a> {
    fn new(place: Place) -> Game<'a> {
        Game { draft: Draft::new(place), header: None, names: Vec::new(), after_moves: None }
    }

    fn take_move(
        &mut self,
        line: FilledLine<'a>,
        x: i64,
        y: i64,
        milliseconds: Option<i64>,
    ) -> Result<(), Remark> {
        if let Some(earlier) = self.after_moves {
            return Err(earlier.place.remark(Cause::MovesAfterText { text: quote(earlier.text) }));
        }
        let off_board = || line.place.remark(Cause::PairOffBoard { pair: format!("{x},{y}") });
        let action = self.action_at(x, y).ok_or_else(off_board)?;
        let node = self.draft.extend(action, line.place);
        if let Some(time) = milliseconds.filter(|&time| time > 0) {
            self.draft.add_property(node, MILLISECONDS, &time.to_string());
        }
        Ok(())
    }

    fn action_at(&self, x: i64, y: i64) -> Option<Action> {
        if x == -1 && y == -1 {
            return Some(Action::Pass);
        }
        let origin = i64::from(self.header.is_some());
        let index = |number: i64| usize::try_from(number.checked_sub(origin)?).ok();
        Point::new(index(x)?, index(y)?).map(Action::Place)
    }

    /// Takes a name, the status, or the judge's line.
    fn take_text(&mut self, line: FilledLine<'a>, is_number: bool) -> Result<(), Remark> {
        let ends_moves = self.header.is_some() || self.draft.len() > 0;
        if ends_moves {
            self.after_moves.get_or_insert(line);
        }
        let no_move = || line.place.remark(Cause::NotTimedMove { text: quote(line.text) });
        if ends_moves && self.names.is_empty() && resembles_move(line.text) {
            return Err(no_move());
        }
        if let Some((first, rest)) = line.text.split_once(',') {
            if self.names.len() >= 2 && matches!(first, "0" | "1" | "2") {
                judge(&mut self.draft, first, rest);
                return Ok(());
            }
            if first.trim().parse::<u8>().is_ok() {
                return Err(no_move());
            }
        }
        let is_status = is_number && ends_moves && self.names.len().is_multiple_of(2);
        if !is_status && self.names.len() < MOST_NAMES {
            self.names.push(line.text);
        }
        Ok(())
    }

    fn finish(self, reading: &mut Reading<'_>) -> Result<Record, Remark> {
        let Game { mut draft, header, names, .. } = self;
        // A title may stand above the names of a .rec, and anything below those of a .psq.
        let players = if header.is_some() { names.first_chunk() } else { names.last_chunk() };
        if let Some([first, second]) = players {
            let first_named = header.map_or(Stone::Black, |header| header.first_named);
            draft.record.set_player(first_named, first.trim_matches('"'));
            draft.record.set_player(first_named.opponent(), second.trim_matches('"'));
        }
        let size = match header {
            Some(header) => header.size,
            None => reading.guess_size(draft.extent(), &[REC_SIDE]),
        };
        draft.flip(size.height)?;
        reading.settle(draft, size, true)
    }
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
