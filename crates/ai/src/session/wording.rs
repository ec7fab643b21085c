//! Words that both front ends show.

use std::time::Duration;

use rules::{Action, Board, Foul, Move, NodeId, Outcome, Point, Record, Rules, Stone, Variant};

use crate::{Level, Score};

const LEVEL_NAMES: [&str; 8] = [
    "First steps",
    "Beginner",
    "Casual",
    "Keen",
    "Club player",
    "Strong",
    "Expert",
    "Full strength",
];

/// What a level is like, in a word or two.
pub fn level_name(level: Level) -> &'static str {
    match level.number() {
        Some(number) => LEVEL_NAMES[usize::from(number) - 1],
        None if level == Level::RANDOM => "Random",
        None => "Greedy",
    }
}

/// `4:59`, with tenths in the last ten seconds.
pub fn clock_text(left: Duration) -> String {
    let seconds = left.as_secs();
    let tenths =
        if seconds < 10 { format!(".{}", left.subsec_millis() / 100) } else { String::new() };
    format!("{}:{:02}{tenths}", seconds / 60, seconds % 60)
}

/// Text from a file or a user, with whatever could steer a terminal replaced.
pub fn printable(text: &str) -> String {
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, "\u{fffd}")
}

/// An error as a sentence. One that starts with a point, like `h8`, keeps its small letter.
pub fn sentence(clause: &str) -> String {
    let mut text = format!("{clause}.");
    if !text.chars().nth(1).is_some_and(|second| second.is_ascii_digit())
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    text
}

/// A move within a sentence: `h8`, `5` or `column 4`.
pub fn place_name(rules: Rules, played: impl Into<Move>) -> String {
    format!("{}{}", if rules.has_gravity() { "column " } else { "" }, rules.format_move(played))
}

/// The same for any action: `takes Black`.
pub fn action_name(rules: Rules, action: Action) -> String {
    match action {
        Action::Place(point) => place_name(rules, point),
        Action::Pass => "pass".to_owned(),
        Action::Take(stone) => format!("takes {}", rules.name_of(stone)),
        Action::Defer => "adds two".to_owned(),
        Action::SetUp => "set-up".to_owned(),
        _ => "the end of the game".to_owned(),
    }
}

/// What wins, in a few words: `exactly 5`.
pub fn rule_summary(rules: Rules) -> String {
    let connect = rules.connect();
    match rules.variant() {
        Variant::Exact => format!("exactly {connect}"),
        Variant::Renju => "with fouls".to_owned(),
        Variant::Caro => "5 unless shut in".to_owned(),
        Variant::CaroExact => "just 5, not shut in".to_owned(),
        _ => format!("{connect} in a row"),
    }
}

pub(super) fn foul_text(point: Point, foul: &Foul) -> String {
    let line = |stones: &Vec<Point>| {
        stones.iter().map(Point::to_string).collect::<Vec<String>>().join("-")
    };
    let lines: Vec<String> = foul.lines().iter().map(line).collect();
    format!("{point} is forbidden for Black: {} ({})", foul.kind(), lines.join(" and "))
}

/// `Ann v Bo`, if the record names anyone.
pub(super) fn players(record: &Record) -> Option<String> {
    let names = Stone::BOTH.map(|stone| record.player(stone).trim());
    let [black, white] = names.map(|name| if name.is_empty() { "?" } else { name });
    (names != ["", ""]).then(|| printable(&format!("{black} v {white}")))
}

/// Who played, where and when, as far as the record says; or else the name of the game.
pub fn heading(record: &Record) -> String {
    let fact = |name: &str| {
        record
            .property(NodeId::ROOT, name)
            .map(str::trim)
            .filter(|fact| !fact.is_empty())
            .map(printable)
    };
    let facts: Vec<String> = [players(record).or_else(|| fact("GN")), fact("EV"), fact("DT")]
        .into_iter()
        .flatten()
        .collect();
    if facts.is_empty() { record.rules().to_string() } else { facts.join(", ") }
}

/// `21 moves, Black wins`.
pub fn summary(record: &Record) -> String {
    let moves = record
        .line_through(NodeId::ROOT)
        .into_iter()
        .filter_map(|node| record.action(node)?.as_move())
        .count();
    let ending = record.result().map(|end| format!(", {}", result(record.rules(), end)));
    format!("{moves} move{}{}", if moves == 1 { "" } else { "s" }, ending.unwrap_or_default())
}

/// A score in two short lines, for where there is no room for a sentence.
pub fn score_words(score: Score, board: &Board) -> [String; 2] {
    match (score.leader(board).map(|stone| board.rules().name_of(stone)), score.plies()) {
        (Some(name), Some(plies)) => [name.to_owned(), format!("wins in {}", plies.div_ceil(2))],
        (Some(name), None) => [name, "is ahead"].map(str::to_owned),
        (None, Some(_)) => ["Drawn", "game"].map(str::to_owned),
        (None, None) => ["About", "even"].map(str::to_owned),
    }
}

/// `Black wins` or `Draw`.
pub(super) fn result(rules: Rules, outcome: Outcome) -> String {
    outcome.winner().map_or("Draw".to_owned(), |winner| format!("{} wins", rules.name_of(winner)))
}
