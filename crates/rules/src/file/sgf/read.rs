//! Builds games from the tokens of an SGF file.

use std::borrow::Cow;

use super::lexer::{Lexer, Token, name_at};
use super::{
    ACTION, RULES, TAG, is_setup, parse_result, result_text, rules_name, rules_named, spelled_rules,
};
use crate::file::draft::{Draft, Size};
use crate::file::remark::Place;
use crate::file::words::{ACTIONS, meaning_of};
use crate::file::{Collection, ReadError, Reading, Remark};
use crate::notation::quote;
use crate::{Action, NodeId, Outcome, Point, Record, Rules, Setup, Stone, Victory};

/// Where the first game starts: at `(;`, or at `(` and a property.
pub(in crate::file) fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let rest = text[at + 1..].trim_start();
        rest.starts_with(';') || name_at(rest).is_some_and(|name| name.len() == 2)
    })
}

pub(in crate::file) fn read(text: &str, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let mut lexer = Lexer::new(text);
    while let Some(at) = start(lexer.rest) {
        lexer.advance(at);
        lexer.next();
        let mut tree = Tree::new(Place::line(lexer.line));
        let fault = tree.read(&mut lexer, reading)?;
        let game = fault.map_or_else(|| tree.finish(reading), Err);
        reading.add(game)?;
    }
    Ok(())
}

struct Tree<'a> {
    draft: Draft,
    first_line: Place,
    size: Option<Size>,
    has_turn: bool,
    node: NodeId,
    turn: Stone,
    /// The node and the side to move where each open variation began.
    forks: Vec<(NodeId, Stone)>,
    /// Properties that came before the move of their node, or of their variation.
    waiting: Option<Vec<(Cow<'a, str>, Cow<'a, str>)>>,
    is_variation_start: bool,
}

impl<'a> Tree<'a> {
    fn new(first_line: Place) -> Tree<'a> {
        Tree {
            draft: Draft::new(first_line),
            first_line,
            size: None,
            has_turn: false,
            node: NodeId::ROOT,
            turn: Stone::Black,
            forks: Vec::new(),
            waiting: None,
            is_variation_start: false,
        }
    }

    /// Reads to the end of the game, and returns its first fault.
    fn read(
        &mut self,
        lexer: &mut Lexer<'a>,
        reading: &mut Reading<'_>,
    ) -> Result<Option<Remark>, ReadError> {
        let (mut fault, mut is_root) = (None, true);
        while !(self.draft.len() > 0 && starts_another_game(lexer))
            && let Some(token) = lexer.next()
        {
            let place = Place::line(lexer.line);
            match token {
                Token::Open if self.forks.len() == Collection::MAX_NESTING => {
                    return Err(ReadError::TooDeep);
                }
                Token::Open => {
                    self.attach_waiting();
                    self.forks.push((self.node, self.turn));
                    (self.is_variation_start, is_root) = (true, false);
                }
                Token::Close => {
                    self.attach_waiting();
                    let Some(fork) = self.forks.pop() else { return Ok(fault) };
                    ((self.node, self.turn), self.is_variation_start) = (fork, false);
                }
                Token::Node => {
                    if !self.is_variation_start {
                        self.attach_waiting();
                    }
                    if !std::mem::take(&mut is_root) {
                        self.waiting.get_or_insert_default();
                    }
                }
                Token::Value(name, value) if fault.is_none() => {
                    fault =
                        self.take(name, value, place, reading).err().map(|text| place.remark(text));
                    reading.allow(self.draft.len())?;
                }
                Token::Value(..) => {}
                Token::Stray(text) => {
                    reading.note_game(place.remark(format!("\"{}\" is skipped", quote(text))))
                }
                Token::Unclosed => {
                    return Ok(fault.or(Some(place.remark("a value has no closing ]"))));
                }
            }
        }
        Ok(fault.or(Some(Place::line(lexer.line).remark("the game has no closing )"))))
    }

    fn take(
        &mut self,
        name: Cow<'a, str>,
        value: Cow<'a, str>,
        place: Place,
        reading: &mut Reading<'_>,
    ) -> Result<(), String> {
        let unreadable = || format!("{name}[{}] is not understood", quote(&value));
        let record = &mut self.draft.record;
        match &*name {
            "B" | "W" => {
                let side =
                    self.size.or(reading.options.size()).map_or(0, |size| size.0.max(size.1));
                let action = read_move(value.trim(), side).ok_or_else(unreadable)?;
                self.play(
                    if name == "B" { Stone::Black } else { Stone::White },
                    action,
                    place,
                    reading,
                );
            }
            ACTION => {
                let action =
                    meaning_of(ACTIONS, &value).filter(|action| action.as_move().is_none());
                self.add(action.ok_or_else(unreadable)?, place);
            }
            "SZ" => self.size = Some(read_size(&value).ok_or_else(unreadable)?),
            "PB" => record.set_player(Stone::Black, value.trim()),
            "PW" => record.set_player(Stone::White, value.trim()),
            RULES => self.draft.stated = Some(spelled_rules(&value).ok_or_else(unreadable)?),
            TAG => value
                .split_once('=')
                .into_iter()
                .for_each(|(key, value)| record.set_tag(key, Some(value))),
            "FF" | "GM" | "CA" => {}
            _ if is_setup(&name) && self.draft.len() == 0 => {
                self.set_up(&name, value.trim()).ok_or_else(unreadable)?
            }
            _ => {
                if is_setup(&name) && name != "PL" {
                    reading.note_game(Remark::new(
                        "stones that are set up after a move are kept in the file, but not shown",
                    ));
                }
                match &mut self.waiting {
                    Some(waiting) => waiting.push((name, value)),
                    None => self.attach(&name, &value),
                }
            }
        }
        Ok(())
    }

    fn play(&mut self, stone: Stone, action: Action, place: Place, reading: &mut Reading<'_>) {
        if self.draft.len() == 0 {
            self.set_turn(stone);
        } else if stone != self.turn {
            reading.note_game(place.remark("one side moves twice, so the other is taken to pass"));
            self.node = self.draft.push(self.node, Action::Pass, place);
        }
        self.add(action, place);
        self.turn = stone.opponent();
    }

    fn add(&mut self, action: Action, place: Place) {
        (self.node, self.is_variation_start) = (self.draft.push(self.node, action, place), false);
        self.attach_waiting();
    }

    fn attach_waiting(&mut self) {
        self.waiting
            .take()
            .into_iter()
            .flatten()
            .for_each(|(name, value)| self.attach(&name, &value));
    }

    fn attach(&mut self, name: &str, value: &str) {
        match name {
            "C" => self.draft.add_comment(self.node, value),
            "RU" | "RE" => self.draft.add_property(NodeId::ROOT, name, value),
            _ if super::is_free_property(name, self.node) => {
                self.draft.add_property(self.node, name, value)
            }
            _ => {}
        }
    }

    fn set_up(&mut self, name: &str, value: &str) -> Option<()> {
        if name == "PL" {
            self.set_turn(match value.to_ascii_uppercase().as_str() {
                "B" | "1" => Stone::Black,
                "W" | "2" => Stone::White,
                _ => return None,
            });
        } else if !value.is_empty() {
            let (first, last) = value.split_once(':').unwrap_or((value, value));
            let (first, last) = (read_point(first)?, read_point(last)?);
            let points = (first.row()..=last.row())
                .flat_map(|row| (first.column()..=last.column()).map(move |column| (column, row)));
            self.change_setup(|setup| {
                points.filter_map(|(column, row)| Point::new(column, row)).fold(
                    setup,
                    |setup, point| match name {
                        "AB" => setup.with_stone(point, Stone::Black),
                        "AW" => setup.with_stone(point, Stone::White),
                        _ => setup.without_stone(point),
                    },
                )
            });
        }
        Some(())
    }

    fn set_turn(&mut self, turn: Stone) {
        (self.turn, self.has_turn) = (turn, true);
        self.forks.iter_mut().for_each(|fork| fork.1 = turn);
        self.change_setup(|setup| setup.with_turn(turn));
    }

    fn change_setup(&mut self, change: impl FnOnce(Setup) -> Setup) {
        self.draft.stones =
            change(std::mem::replace(&mut self.draft.stones, Setup::new(Rules::GOMOKU)));
    }

    fn finish(mut self, reading: &mut Reading<'_>) -> Result<Record, Remark> {
        let count =
            |side: Stone| self.draft.stones.stones().filter(|&(_, stone)| stone == side).count();
        if !self.has_turn && count(Stone::Black) > count(Stone::White) {
            self.set_turn(Stone::White);
        }
        let Tree { mut draft, size, first_line, .. } = self;
        draft.stated =
            draft.stated.or(draft.record.property(NodeId::ROOT, "RU").and_then(rules_named));
        let size = size.unwrap_or_else(|| reading.guess_size(draft.extent(), &[15, 19, 20]));
        Rules::GOMOKU.with_size(size.0, size.1).map_err(|cause| first_line.remark(cause))?;
        draft.flip(size.1)?;
        let mut record = reading.settle(draft, size, true)?;
        absorb_result(&mut record);
        Ok(record)
    }
}

/// Makes a stated resignation or loss on time the end of the main line, and drops
/// the `RU` and `RE` that would be written anyway.
fn absorb_result(record: &mut Record) {
    let last = record.line_through(NodeId::ROOT).pop().unwrap_or(NodeId::ROOT);
    let mut outcome = record.game_at(last).and_then(|game| game.outcome());
    let ending = match record.property(NodeId::ROOT, "RE").and_then(parse_result) {
        Some(Outcome::Win(winner, Victory::Resignation)) => Some(Action::Resign(winner.opponent())),
        Some(Outcome::Win(winner, Victory::Time)) => Some(Action::TimeOut(winner.opponent())),
        _ => None,
    };
    if let Some(ending) = ending.filter(|_| outcome.is_none()) {
        record.push(last, ending);
        outcome = ending.ending();
    }
    let (rule, result) = (rules_name(record.rules()), outcome.map(result_text));
    record.notes_mut(NodeId::ROOT).properties.retain(|(name, value)| match &**name {
        "RU" => **value != *rule,
        "RE" => Some(&**value) != result.as_deref(),
        _ => true,
    });
}

/// Whether a variation that starts here has a root's properties. Then the game before it lacks its `)`.
fn starts_another_game(lexer: &Lexer<'_>) -> bool {
    lexer.rest.trim_start().starts_with('(') && {
        let values = lexer
            .clone()
            .skip(2)
            .map_while(|token| if let Token::Value(name, _) = token { Some(name) } else { None });
        values.take(8).any(|name| matches!(&*name, "GM" | "FF" | "SZ"))
    }
}

/// Up to 19x19, `tt` is a pass too.
fn read_move(value: &str, side: usize) -> Option<Action> {
    let is_pass = value.is_empty()
        || value.eq_ignore_ascii_case("pass")
        || (side <= 19 && value.eq_ignore_ascii_case("tt"));
    if is_pass { Some(Action::Pass) } else { read_point(value).map(Action::Place) }
}

/// Rows are still from the top.
fn read_point(value: &str) -> Option<Point> {
    let index = |letter: u8| {
        letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() - b'a'))
    };
    let &[column, row] = value.trim().as_bytes() else { return None };
    Point::new(index(column)?, index(row)?)
}

fn read_size(value: &str) -> Option<Size> {
    let (width, height) = value.split_once([':', 'x', 'X']).unwrap_or((value, value));
    width.trim().parse().ok().zip(height.trim().parse().ok())
}
