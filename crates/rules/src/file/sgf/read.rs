//! Builds games from the tokens of an SGF file.

use std::borrow::Cow;

use super::census::Census;
use super::lexer::{Lexer, Token, name_at};
use super::{RULE_NAME, is_player_or_result, rules_name, rules_named, spelled_rules};
use crate::file::draft::Draft;
use crate::file::ending::absorb_result;
use crate::file::error::{Cause, Place};
use crate::file::size::Size;
use crate::file::words::{colour_letter, parse_action};
use crate::file::{Collection, ReadError, Reading, Remark};
use crate::notation::quote;
use crate::record::properties::{
    ACTION, RULES, TAG, is_setup, is_storable, parse_point, parse_points, parse_turn,
};
use crate::{Action, NodeId, Record, Rules, Stone};

/// Where the first game starts. Below other text, it takes `(;` and a property, or `(` and one
/// in capitals, since a program's `for(;;)` and `f(xs[0])` are no games.
pub(in crate::file) fn signature(text: &str) -> Option<usize> {
    let is_sure = |&at: &usize| {
        let rest = text[at + 1..].trim_start();
        match rest.strip_prefix(';') {
            Some(node) => name_at(node.trim_start()).is_some(),
            None => {
                name_at(rest).is_some_and(|name| name.len() == 2 && name == name.to_uppercase())
            }
        }
    };
    let first = start(text).filter(|&at| text[..at].trim().is_empty());
    first.or_else(|| text.match_indices('(').map(|(at, _)| at).find(is_sure))
}

/// Where the next game starts: at `(;`, or at `(` and a property.
fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let rest = text[at + 1..].trim_start();
        rest.starts_with(';') || name_at(rest).is_some_and(|name| name.len() == 2)
    })
}

pub(in crate::file) fn read(text: &str, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let census = Census::of(text);
    reading.allow_games(census.games)?;
    reading.allow(census.amounts)?;
    let mut lexer = Lexer::new(text);
    loop {
        let next_game = start(lexer.rest);
        skip_outside_text(&mut lexer, next_game, reading);
        if next_game.is_none() {
            return Ok(());
        }
        lexer.next();
        let mut tree = Tree::new(Place::line(lexer.line));
        let fault = tree.read(&mut lexer, reading)?;
        let game = fault.map_or_else(|| tree.finish(reading), Err);
        reading.add(game)?;
    }
}

/// Skips to the next game. Moves on the way there were cut off by a stray bracket.
fn skip_outside_text(lexer: &mut Lexer<'_>, next_game: Option<usize>, reading: &mut Reading<'_>) {
    let length = next_game.unwrap_or(lexer.rest.len());
    let mut outside = lexer.clone();
    outside.rest = &lexer.rest[..length];
    while let Some(token) = outside.next() {
        let place = Place::line(outside.line);
        match token {
            Token::Value(name, _) if matches!(&*name, "B" | "W") || is_setup(&name) => {
                reading.omit(place.remark(Cause::MovesOutsideGame));
                break;
            }
            Token::Value(..) | Token::Stray(_) | Token::Unclosed => {
                reading.omit_quietly(place.remark(Cause::TextOutsideGames));
            }
            Token::Open | Token::Close | Token::Node => {}
        }
    }
    lexer.advance(length);
}

/// One value of a property.
struct Property<'a> {
    name: Cow<'a, str>,
    value: Cow<'a, str>,
    place: Place,
}

impl Property<'_> {
    fn is_action(&self) -> bool {
        matches!(&*self.name, "B" | "W" | ACTION)
    }

    fn not_understood(&self) -> Remark {
        self.place.remark(Cause::UnknownProperty {
            name: self.name.to_string(),
            value: quote(&self.value),
        })
    }
}

/// A place in the tree, and the side to move there.
#[derive(Clone, Copy)]
struct Cursor {
    node: NodeId,
    turn: Stone,
}

struct Tree<'a> {
    draft: Draft,
    first_line: Place,
    size: Option<Size>,
    has_turn: bool,
    cursor: Cursor,
    /// Where each open variation began.
    forks: Vec<Cursor>,
    /// Properties that wait for the action or the end of their node. At the start of a
    /// variation they wait for its first action, since they are not about the fork.
    waiting: Vec<Property<'a>>,
    is_variation_start: bool,
    is_root: bool,
    has_inner_players_or_result: bool,
}

impl<'a> Tree<'a> {
    fn new(first_line: Place) -> Tree<'a> {
        Tree {
            draft: Draft::new(first_line),
            first_line,
            size: None,
            has_turn: false,
            cursor: Cursor { node: NodeId::ROOT, turn: Stone::Black },
            forks: Vec::new(),
            waiting: Vec::new(),
            is_variation_start: false,
            is_root: true,
            has_inner_players_or_result: false,
        }
    }

    /// Reads to the end of the game, and returns its first fault.
    fn read(
        &mut self,
        lexer: &mut Lexer<'a>,
        reading: &mut Reading<'_>,
    ) -> Result<Option<Remark>, ReadError> {
        let mut fault: Option<Remark> = None;
        let mut has_node = false;
        let mut properties: Vec<Property<'a>> = Vec::new();
        while !(starts_another_game(lexer) && self.has_begun(&properties))
            && let Some(token) = lexer.next()
        {
            let place = Place::line(lexer.line);
            if matches!(token, Token::Open | Token::Close | Token::Node) && !properties.is_empty() {
                fault = self.take_node(&mut properties, reading).err();
                reading.allow(self.draft.amounts())?;
            }
            match token {
                Token::Open if self.forks.len() == Collection::MAX_NESTING => {
                    return Err(ReadError::TooDeep);
                }
                Token::Open => {
                    self.attach_waiting();
                    self.forks.push(self.cursor);
                    self.is_variation_start = true;
                    self.is_root = false;
                }
                Token::Close => {
                    self.attach_waiting();
                    let Some(fork) = self.forks.pop() else { return Ok(fault) };
                    self.cursor = fork;
                    self.is_variation_start = false;
                }
                Token::Value(name, value) if fault.is_none() => {
                    properties.push(Property { name, value, place });
                    if self.waiting.len() + properties.len() > Collection::MAX_NODE_VALUES {
                        return Err(ReadError::TooManyNodeValues);
                    }
                }
                Token::Node => {
                    self.is_root &= !has_node;
                    has_node = true;
                }
                Token::Value(..) => {}
                Token::Stray(text) => {
                    reading.omit_from_game(place.remark(Cause::Skipped { text: quote(text) }))
                }
                Token::Unclosed => {
                    return Ok(fault.or(Some(place.remark(Cause::UnclosedValue))));
                }
            }
        }
        let unclosed = Cause::UnclosedGame { closing: ")".to_owned() };
        Ok(fault.or(Some(Place::line(lexer.line).remark(unclosed))))
    }

    fn has_begun(&self, properties: &[Property<'_>]) -> bool {
        self.draft.len() > 0 || properties.iter().any(Property::is_action)
    }

    /// Takes the properties of one node of the file. Its setup counts before its move.
    fn take_node(
        &mut self,
        properties: &mut Vec<Property<'a>>,
        reading: &mut Reading<'_>,
    ) -> Result<(), Remark> {
        let setup: Vec<Property<'a>> =
            properties.extract_if(.., |property| is_setup(&property.name)).collect();
        let mut rest = properties.drain(..);
        self.set_up(setup, reading)?;
        rest.try_for_each(|property| self.take(property, reading))?;
        if !self.is_variation_start {
            self.attach_waiting();
        }
        Ok(())
    }

    fn take(&mut self, property: Property<'a>, reading: &mut Reading<'_>) -> Result<(), Remark> {
        let Property { name, value, place } = &property;
        match &**name {
            "B" | "W" => {
                let side = self.size.or(reading.options.size()).map_or(0, Size::longer_side);
                let action =
                    read_move(value.trim(), side).ok_or_else(|| property.not_understood())?;
                let stone = if name == "B" { Stone::Black } else { Stone::White };
                self.play(stone, action, *place, reading);
            }
            ACTION => {
                let action = parse_action(value).filter(|&action| is_private(action));
                self.add(action.ok_or_else(|| property.not_understood())?, *place);
            }
            "SZ" => self.size = Some(read_size(value).ok_or_else(|| property.not_understood())?),
            RULES => {
                let rules = spelled_rules(value).ok_or_else(|| property.not_understood())?;
                self.draft.stated = Some(rules);
            }
            TAG => {
                if let Some((key, value)) = value.split_once('=') {
                    self.draft.add_tag(key, value);
                }
            }
            "FF" | "GM" | "CA" => {}
            // Some files have the whole game in its first node.
            _ if self.is_root => self.attach(name, value),
            _ => self.waiting.push(property),
        }
        Ok(())
    }

    fn play(&mut self, stone: Stone, action: Action, place: Place, reading: &mut Reading<'_>) {
        let record = &self.draft.record;
        let node = self.cursor.node;
        let is_first = record.children(node).next().is_none();
        if self.draft.len() == 0 {
            self.set_first_turn(stone);
        } else if stone != self.cursor.turn && is_first && record.is_set_up(node) {
            self.draft.record.notes_mut(node).retain_properties(|name, _| name != "PL");
            self.draft.add_property(node, "PL", colour_letter(stone));
            self.set_turn(stone);
        } else if stone != self.cursor.turn {
            reading.note_game(place.remark(Cause::PassAssumed));
            self.cursor.node = self.draft.push(node, Action::Pass, place);
        }
        self.add(action, place);
        self.cursor.turn = stone.opponent();
    }

    fn add(&mut self, action: Action, place: Place) {
        self.cursor.node = self.draft.push(self.cursor.node, action, place);
        self.is_variation_start = false;
        self.attach_waiting();
    }

    fn attach_waiting(&mut self) {
        for property in std::mem::take(&mut self.waiting) {
            self.attach(&property.name, &property.value);
        }
    }

    fn attach(&mut self, name: &str, value: &str) {
        let is_of_whole_game = matches!(name, "RU" | RULE_NAME)
            || (is_player_or_result(name) && self.forks.is_empty());
        let node = if is_of_whole_game { NodeId::ROOT } else { self.cursor.node };
        self.has_inner_players_or_result |= node != NodeId::ROOT && is_player_or_result(name);
        add_to(&mut self.draft, node, name, value);
    }

    /// Before the first move and outside any variation, a setup is the game's own start.
    /// Anywhere else it is a node.
    fn set_up(
        &mut self,
        mut properties: Vec<Property<'a>>,
        reading: &mut Reading<'_>,
    ) -> Result<(), Remark> {
        let mut turn: Option<Stone> = None;
        for property in properties.extract_if(.., |property| property.name == "PL") {
            turn = parse_turn(&property.value);
            if turn.is_none() {
                let cause = Cause::UnknownTurn { value: quote(&property.value) };
                reading.omit_from_game(property.place.remark(cause));
            }
        }
        let is_start = self.draft.len() == 0 && self.forks.is_empty();
        let changes_turn = turn.is_some_and(|turn| turn != self.cursor.turn);
        if !is_start && (changes_turn || !properties.is_empty()) {
            let place = properties.first().map_or(self.first_line, |property| property.place);
            self.add(Action::SetUp, place);
            if let Some(turn) = turn {
                self.draft.add_property(self.cursor.node, "PL", colour_letter(turn));
                self.cursor.turn = turn;
            }
        } else if let Some(turn) = turn.filter(|_| is_start) {
            self.set_first_turn(turn);
        }
        for property in properties {
            let points = parse_points(&property.value).ok_or_else(|| property.not_understood())?;
            let stone = match &*property.name {
                "AB" => Some(Stone::Black),
                "AW" => Some(Stone::White),
                _ => None,
            };
            if is_start {
                points.into_iter().for_each(|point| self.draft.set_stone(point, stone));
            } else {
                self.draft.add_set_up(self.cursor.node, &property.name, &property.value, &points);
            }
        }
        Ok(())
    }

    fn set_first_turn(&mut self, turn: Stone) {
        self.has_turn = true;
        self.draft.set_turn(turn);
        self.set_turn(turn);
    }

    /// Sets the side to move at the cursor's node, for its later variations too.
    fn set_turn(&mut self, turn: Stone) {
        self.cursor.turn = turn;
        let node = self.cursor.node;
        for fork in self.forks.iter_mut().rev().take_while(|fork| fork.node == node) {
            fork.turn = turn;
        }
    }

    fn finish(mut self, reading: &mut Reading<'_>) -> Result<Record, Remark> {
        let count =
            |side: Stone| self.draft.stones.stones().filter(|&(_, stone)| stone == side).count();
        if !self.has_turn && self.draft.len() == 0 && count(Stone::Black) > count(Stone::White) {
            self.draft.set_turn(Stone::White);
        }
        let Tree { mut draft, size, first_line, has_inner_players_or_result, .. } = self;
        if has_inner_players_or_result {
            raise_players_and_result(&mut draft);
        }
        draft.stated =
            draft.stated.or(draft.record.property(NodeId::ROOT, "RU").and_then(rules_named));
        restore_rule_name(&mut draft.record);
        let size = size.unwrap_or_else(|| reading.guess_size(draft.extent(), &[15, 19, 20]));
        size.applied_to(Rules::GOMOKU)
            .map_err(|reason| first_line.remark(Cause::BadRules { reason }))?;
        draft.flip(size.height)?;
        let mut record = reading.settle(draft, size, true)?;
        absorb_result(&mut record);
        drop_usual_rule_name(&mut record);
        Ok(record)
    }
}

fn add_to(draft: &mut Draft, node: NodeId, name: &str, value: &str) {
    match name {
        "C" => draft.add_comment(node, value),
        "PB" if node == NodeId::ROOT => draft.record.set_player(Stone::Black, value.trim()),
        "PW" if node == NodeId::ROOT => draft.record.set_player(Stone::White, value.trim()),
        _ if is_storable(name, node == NodeId::ROOT) => draft.add_property(node, name, value),
        _ => {}
    }
}

/// Players and a result within the main line are the whole game's, unless a variation has
/// its own. Then the tree holds several games, and each keeps them where they are.
fn raise_players_and_result(draft: &mut Draft) {
    let record = &draft.record;
    let has_info =
        |&node: &NodeId| record.properties(node).any(|(name, _)| is_player_or_result(name));
    let mut on_main_line = record.line_through(NodeId::ROOT);
    on_main_line.retain(has_info);
    let anywhere = record.notes.keys().copied().filter(|&node| node != NodeId::ROOT);
    if anywhere.filter(has_info).count() > on_main_line.len() {
        return;
    }
    for node in on_main_line {
        let notes = draft.record.notes_mut(node).clone();
        draft.record.notes_mut(node).retain_properties(|name, _| !is_player_or_result(name));
        for (name, value) in notes.properties().filter(|(name, _)| is_player_or_result(name)) {
            add_to(draft, NodeId::ROOT, name, value);
        }
    }
}

/// A record has the fuller name of the rule in `RU`.
fn restore_rule_name(record: &mut Record) {
    if let Some(name) = record.property(NodeId::ROOT, RULE_NAME).map(str::to_owned) {
        let notes = record.notes_mut(NodeId::ROOT);
        notes.retain_properties(|name, _| !matches!(name, "RU" | RULE_NAME));
        notes.add_property("RU", &name);
    }
}

fn drop_usual_rule_name(record: &mut Record) {
    let usual = rules_name(record.rules());
    if let Some(notes) = record.notes.get_mut(&NodeId::ROOT) {
        notes.retain_properties(|name, value| (name, value) != ("RU", usual));
    }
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

/// Whether SGF has no property of its own for this action.
fn is_private(action: Action) -> bool {
    action.as_move().is_none() && action != Action::SetUp
}

/// Up to 19x19, `tt` is a pass too.
fn read_move(value: &str, side: usize) -> Option<Action> {
    let is_pass = value.is_empty()
        || value.eq_ignore_ascii_case("pass")
        || (side <= 19 && value.eq_ignore_ascii_case("tt"));
    if is_pass { Some(Action::Pass) } else { parse_point(value).map(Action::Place) }
}

fn read_size(value: &str) -> Option<Size> {
    let (width, height) = value.split_once([':', 'x', 'X']).unwrap_or((value, value));
    Some(Size { width: width.trim().parse().ok()?, height: height.trim().parse().ok()? })
}
