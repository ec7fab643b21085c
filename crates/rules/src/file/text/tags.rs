//! Headers like `[Black "name"]`, as PGN and PlayOK have them.

use crate::file::draft::Draft;
use crate::file::ending::result_text;
use crate::file::sgf::rules_named;
use crate::file::size::Size;
use crate::record::properties::parse_result;
use crate::{NodeId, Outcome, Stone};

/// Tags that SGF has a property for.
const PROPERTIES: [(&str, &str); 9] = [
    ("event", "EV"),
    ("site", "PC"),
    ("date", "DT"),
    ("round", "RO"),
    ("timecontrol", "TM"),
    ("blackelo", "BR"),
    ("blackrank", "BR"),
    ("whiteelo", "WR"),
    ("whiterank", "WR"),
];

#[derive(Default)]
pub(super) struct Tags<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Tags<'a> {
    /// No game has so many, and the rest are not kept.
    const MOST: usize = 100;

    /// Takes what stands between the brackets.
    pub(super) fn add(&mut self, tag: &'a str) {
        let (name, value) = tag.split_once(' ').unwrap_or((tag, ""));
        let value = value.trim().trim_matches(['"', '“', '”']);
        if !matches!(value, "" | "?" | "-") && self.0.len() < Tags::MOST {
            self.0.push((name, value));
        }
    }

    fn get(&self, wanted: &str) -> Option<&'a str> {
        self.0.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|&(_, value)| value)
    }

    pub(super) fn is_from_playok(&self) -> bool {
        let site = self.get("site").unwrap_or_default().to_lowercase();
        site.contains("kurnik") || site.contains("playok")
    }

    /// PlayOK's `GameType` is its number for the game, and the side of the board.
    pub(super) fn size(&self) -> Option<Size> {
        let side: usize = self.get("gametype")?.split(',').nth(1)?.trim().parse().ok()?;
        Some(Size::square(side))
    }

    /// Where the players changed colours, the tags name the colours that they began with.
    pub(super) fn describe(&self, draft: &mut Draft, is_swapped: bool) {
        let side = |stone: Stone| if is_swapped { stone.opponent() } else { stone };
        for &(name, value) in &self.0 {
            let key = name.to_ascii_lowercase();
            let property =
                PROPERTIES.iter().find(|(tag, _)| *tag == key).map(|&(_, property)| property);
            match (key.as_str(), property) {
                ("black", _) => draft.record.set_player(side(Stone::Black), value),
                ("white", _) => draft.record.set_player(side(Stone::White), value),
                ("rule" | "rules" | "variant", _) => {
                    draft.stated = rules_named(value).or(draft.stated)
                }
                ("result" | "gametype", _) => {}
                (_, Some("BR")) if is_swapped => draft.add_property(NodeId::ROOT, "WR", value),
                (_, Some("WR")) if is_swapped => draft.add_property(NodeId::ROOT, "BR", value),
                (_, Some(property)) => draft.add_property(NodeId::ROOT, property, value),
                (_, None) => draft.add_property(NodeId::ROOT, "GC", &format!("{name} {value}")),
            }
        }
    }

    pub(super) fn result(&self) -> Option<Outcome> {
        parse_result(self.get("result")?)
    }
}

pub(super) fn state_result(draft: &mut Draft, outcome: Outcome, is_swapped: bool) {
    let outcome = match outcome {
        Outcome::Win(winner, victory) if is_swapped => Outcome::Win(winner.opponent(), victory),
        Outcome::Win(..) | Outcome::Draw => outcome,
    };
    draft.add_property(NodeId::ROOT, "RE", &result_text(outcome));
}
