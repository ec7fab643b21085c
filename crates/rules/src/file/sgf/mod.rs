//! The Smart Game Format.

mod census;
mod lexer;
mod read;
mod write;

pub(super) use self::read::{read, signature};
pub(super) use self::write::write;
use super::words::{PiecesWord, VariantWord};
use crate::{Point, Rules, Variant};

/// Our private property for a name of the rule, such as `Soosyrv-8`, that other programs refuse in `RU`.
const RULE_NAME: &str = "XO";

fn is_player_or_result(name: &str) -> bool {
    matches!(name, "PB" | "PW" | "RE")
}

pub(super) fn letters(point: Point, height: usize) -> String {
    [point.letter(), char::from(b'a' + (height - 1 - point.row()) as u8)].iter().collect()
}

/// The rule that a name or a protocol number stands for. Renju's opening rules mean Renju.
pub(super) fn rules_named(name: &str) -> Option<Rules> {
    const RENJU: [&str; 13] = [
        "renju",
        "classic",
        "swap-5",
        "swap5",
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
        _ if has("renju") || (RENJU.into_iter().any(has) && !has("gomoku")) => Rules::RENJU,
        _ if has("free") => Rules::GOMOKU,
        _ if has("standard") => Rules::STANDARD,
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
    let variant = VariantWord::from(rules.variant());
    let pieces = PiecesWord::from(rules.pieces());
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
    let variant: VariantWord = variant.parse().ok()?;
    let pieces: PiecesWord = pieces.parse().ok()?;
    let rules = Rules::GOMOKU.with_pieces(pieces.into());
    let rules = rules.with_connect(connect.parse().ok()?).ok()?;
    let rules = rules.with_gravity(gravity == "gravity").ok()?;
    let rules = rules.with_variant(variant.into()).ok()?;
    let rules = rules.with_opening(opening.parse().ok()?).ok()?;
    rules.with_passes(passes == "passes").ok()
}
