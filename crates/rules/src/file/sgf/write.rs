//! Writes one game as SGF.

use super::{
    ACTION, RULES, TAG, colour_letter, letters, parse_result, result_text, rules_name, rules_named,
    spell_rules,
};
use crate::file::words::{ACTIONS, word_for};
use crate::{Action, NodeId, Outcome, Record, Setup, Stone};

/// A line is broken before the first node that starts past this many bytes.
const LINE_BYTES: usize = 72;

pub(in crate::file) fn write(record: &Record) -> String {
    let mut writer = Writer { record, text: "(;".to_owned(), line_start: 0 };
    writer.root();
    // By depth: who moves next, and whether the node opened a variation.
    let mut path: Vec<(Stone, bool)> = vec![(record.setup().turn(), true)];
    let implied = implied_ending(record);
    for (node, depth) in record.walk().filter(|&(node, _)| Some(node) != implied) {
        writer.close(path.drain(depth..));
        let (turn, action) = (path[depth - 1].0, record.nodes[node.index()].action);
        let is_variation =
            record.parent(node).is_some_and(|parent| record.children(parent).nth(1).is_some());
        writer.node(node, turn, action, is_variation);
        path.push((if action.as_move().is_some() { turn.opponent() } else { turn }, is_variation));
    }
    writer.close(path.into_iter());
    writer.text + "\n"
}

/// A resignation or loss on time that `RE` says all of.
fn implied_ending(record: &Record) -> Option<NodeId> {
    let last = record.line_through(NodeId::ROOT).pop()?;
    let is_bare = record.comment(last).is_empty() && record.properties(last).next().is_none();
    record
        .action(last)?
        .ending()
        .filter(|_| is_bare && record.next_sibling(last).is_none())
        .map(|_| last)
}

struct Writer<'a> {
    record: &'a Record,
    text: String,
    line_start: usize,
}

impl Writer<'_> {
    fn root(&mut self) {
        let (record, rules, setup) = (self.record, self.record.rules(), self.record.setup());
        self.text += "FF[4]GM[4]CA[UTF-8]";
        let (width, height) = (rules.width(), rules.height());
        self.property(
            "SZ",
            [if width == height { width.to_string() } else { format!("{width}:{height}") }],
        );
        let rule = record.property(NodeId::ROOT, "RU").unwrap_or(rules_name(rules));
        self.property("RU", [rule]);
        if rules_named(rule).and_then(|named| named.with_size(width, height).ok()) != Some(rules) {
            self.property(RULES, [spell_rules(rules)]);
        }
        for (name, stone) in [("PB", Stone::Black), ("PW", Stone::White)] {
            self.property(name, Some(record.player(stone)).filter(|player| !player.is_empty()));
        }
        self.property("RE", self.result());
        self.property(TAG, record.tags.iter().map(|(key, value)| format!("{key}={value}")));
        for (name, side) in [("AB", Stone::Black), ("AW", Stone::White)] {
            self.property(
                name,
                setup
                    .stones()
                    .filter(|&(_, stone)| stone == side)
                    .map(|(point, _)| letters(point, height)),
            );
        }
        self.property("PL", (*setup != Setup::new(rules)).then(|| colour_letter(setup.turn())));
        self.notes(NodeId::ROOT);
    }

    /// The file's own words, unless the main line has come to another end since.
    fn result(&self) -> Option<String> {
        let (stated, result) = (self.record.property(NodeId::ROOT, "RE"), self.record.result());
        let agrees = |text: &&str| match (parse_result(text), result) {
            (said, Some(_)) if implied_ending(self.record).is_some() => said == result,
            (said, result) => said.map(Outcome::winner) == result.map(Outcome::winner),
        };
        stated.filter(agrees).map(str::to_owned).or(result.map(result_text))
    }

    fn node(&mut self, node: NodeId, turn: Stone, action: Action, is_variation: bool) {
        if is_variation || self.text.len() > self.line_start + LINE_BYTES {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text += if is_variation { "(;" } else { ";" };
        match action {
            Action::Place(point) => {
                self.property(colour_letter(turn), [letters(point, self.record.rules().height())])
            }
            Action::Pass => self.property(colour_letter(turn), [""]),
            _ => self.property(ACTION, [word_for(ACTIONS, action)]),
        }
        self.notes(node);
    }

    fn notes(&mut self, node: NodeId) {
        let record = self.record;
        let mut properties: Vec<(&str, &str)> =
            record.properties(node).filter(|(name, _)| !matches!(*name, "RU" | "RE")).collect();
        properties.sort_by_key(|&(name, _)| name);
        for values in properties.chunk_by(|one, next| one.0 == next.0) {
            self.property(values[0].0, values.iter().map(|&(_, value)| value));
        }
        self.property("C", Some(record.comment(node)).filter(|comment| !comment.is_empty()));
    }

    /// Writes nothing if there are no values.
    fn property(&mut self, mut name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for value in values {
            self.text += std::mem::take(&mut name);
            self.text.push('[');
            for letter in value.as_ref().chars() {
                self.text.extend(matches!(letter, '\\' | ']').then_some('\\'));
                self.text.push(letter);
            }
            self.text.push(']');
        }
    }

    fn close(&mut self, left: impl Iterator<Item = (Stone, bool)>) {
        self.text.extend(left.filter(|&(_, is_variation)| is_variation).map(|_| ')'));
    }
}
