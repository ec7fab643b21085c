//! The Smart Game Format.

mod lexer;
mod read;
mod write;

pub(super) use self::read::{read, start};
pub(super) use self::write::write;
use super::words::{PIECES, VARIANTS, meaning_of, word_for};
use crate::{NodeId, Outcome, Point, Rules, Stone, Variant, Victory};

/// Our private properties: an action that is no move, rules that `RU` cannot say, and a tag.
const ACTION: &str = "XA";
const RULES: &str = "XR";
const TAG: &str = "XT";

/// Whether a record may keep this property as it is, because the writer does not derive it.
pub(crate) fn is_free_property(name: &str, node: NodeId) -> bool {
    let is_name = (1..=lexer::LONGEST_NAME).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    let is_derived =
        ["B", "W", "C", "FF", "GM", "CA", "SZ", "PB", "PW", ACTION, RULES, TAG].contains(&name);
    is_name && !is_derived && !(node == NodeId::ROOT && is_setup(name))
}

fn is_setup(name: &str) -> bool {
    matches!(name, "AB" | "AW" | "AE" | "PL")
}

pub(super) fn letters(point: Point, height: usize) -> String {
    [point.letter(), char::from(b'a' + (height - 1 - point.row()) as u8)].iter().collect()
}

/// The rule that a name or a protocol number stands for. Renju's opening rules mean Renju.
pub(super) fn rules_named(name: &str) -> Option<Rules> {
    const RENJU: [&str; 10] = [
        "renju",
        "rif",
        "soosyrv",
        "soosõrv",
        "taraguchi",
        "yamaguchi",
        "sakata",
        "tarannikov",
        "连珠",
        "連珠",
    ];
    let name = name.trim().to_lowercase();
    let has = |word: &str| name.contains(word);
    Some(match name.as_str() {
        "9" => Rules::CARO_EXACT,
        "8" => Rules::CARO,
        "2" | "4" => Rules::RENJU,
        "1" => Rules::STANDARD,
        "0" => Rules::GOMOKU,
        _ if has("caro") => {
            if has("exact") {
                Rules::CARO_EXACT
            } else {
                Rules::CARO
            }
        }
        _ if has("free") && !has("renju") => Rules::GOMOKU,
        _ if has("standard") && !has("renju") => Rules::STANDARD,
        _ if RENJU.into_iter().any(has) => Rules::RENJU,
        _ if has("gomoku") => Rules::GOMOKU,
        _ => return None,
    })
}

fn rules_name(rules: Rules) -> &'static str {
    match rules.variant() {
        Variant::Freestyle => "Freestyle",
        Variant::Exact => "Standard",
        Variant::Renju => "Renju",
        Variant::Caro => "Caro",
        Variant::CaroExact => "Exact Caro",
    }
}

/// All of the rules but the size: `freestyle 4 gravity discs free no-passes`.
fn spell_rules(rules: Rules) -> String {
    let (variant, pieces) = (word_for(VARIANTS, rules.variant()), word_for(PIECES, rules.pieces()));
    let gravity = if rules.has_gravity() { "gravity" } else { "flat" };
    let passes = if rules.has_passes() { "passes" } else { "no-passes" };
    format!("{variant} {} {gravity} {pieces} {} {passes}", rules.connect(), rules.opening())
}

fn spelled_rules(text: &str) -> Option<Rules> {
    let text = text.to_ascii_lowercase();
    let [variant, connect, gravity, pieces, opening, passes] =
        text.split_whitespace().take(7).collect::<Vec<&str>>()[..]
    else {
        return None;
    };
    let rules = Rules::GOMOKU
        .with_pieces(meaning_of(PIECES, pieces)?)
        .with_connect(connect.parse().ok()?)
        .ok()?;
    let rules = rules
        .with_gravity(gravity == "gravity")
        .ok()?
        .with_variant(meaning_of(VARIANTS, variant)?)
        .ok()?;
    rules.with_opening(opening.parse().ok()?).ok()?.with_passes(passes == "passes").ok()
}

/// Reads `B+R`, `W+five`, `0`, `Draw` and the Chinese words.
pub(crate) fn parse_result(text: &str) -> Option<Outcome> {
    let text = text.trim().to_lowercase();
    let (side, reason) = text.split_once('+').unwrap_or((&text, ""));
    let winner = match side.trim() {
        "0" | "draw" | "jigo" | "1/2-1/2" => return Some(Outcome::Draw),
        side if side.starts_with('和') => return Some(Outcome::Draw),
        "b" | "black" | "黑胜" | "黑勝" | "黒勝" | "1-0" => Stone::Black,
        "w" | "white" | "白胜" | "白勝" | "0-1" => Stone::White,
        _ => return None,
    };
    let victory = match reason.trim() {
        "r" | "resign" => Victory::Resignation,
        "t" | "time" => Victory::Time,
        _ => Victory::Unstated,
    };
    Some(Outcome::Win(winner, victory))
}

fn result_text(outcome: Outcome) -> String {
    let Outcome::Win(winner, victory) = outcome else { return "0".to_owned() };
    let reason = match victory {
        Victory::Resignation => "R",
        Victory::Time => "T",
        _ => "",
    };
    format!("{}+{reason}", colour_letter(winner))
}

fn colour_letter(stone: Stone) -> &'static str {
    ["B", "W"][stone.index()]
}
