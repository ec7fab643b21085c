//! Threats that stood on the board, in a beginner's words.

use rules::{Board, Direction, Point, Threat, ThreatKind};

use super::win::Win;
use super::words::span;
use crate::coach::say;
use crate::text::Text;
use crate::text::words::side;

/// The threat on the board `before` a move that the opponent's `win` only carries out.
pub(in crate::coach) fn carried_out(before: &Board, win: Win<'_>) -> Option<Threat> {
    before.threats(win.winner()).into_iter().find(|threat| match win.moves() {
        1 => threat.kind() <= ThreatKind::Four && threat.gains().contains(&win.first()),
        2 => threat.open_four_points().contains(&win.first()) && threat.stones().len() > 1,
        _ => false,
    })
}

/// `Yellow had three in a row along the bottom.` The side to move is the one that was threatened.
pub(in crate::coach) fn had(before: &Board, threat: &Threat) -> Text {
    let rules = before.rules();
    let owner = side(rules, before.turn().opponent());
    let stones = span(rules, threat.stones());
    let count = threat.stones().len();
    if threat.kind() == ThreatKind::OpenThree {
        say::had_open_three(rules.has_gravity(), owner, count, stones)
    } else {
        say::had_four(lie(before, threat), owner, count, stones)
    }
}

/// How a four lies, as the catalogue selects by it.
fn lie(board: &Board, threat: &Threat) -> &'static str {
    let rules = board.rules();
    let stones = threat.stones();
    let has_gap = stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1);
    if !rules.has_gravity() && !rules.has_numbered_cells() {
        "points"
    } else if threat.direction() == Direction::Vertical {
        "upright"
    } else if threat.direction() != Direction::Horizontal {
        if rules.has_gravity() { "diagonal" } else { "the-diagonal" }
    } else if rules.has_gravity() && stones[0].row() == 0 {
        if has_gap { "bottom-with-gap" } else { "bottom" }
    } else if has_gap {
        "across-with-gap"
    } else {
        "across"
    }
}

/// Where the side to move can get in the way of a four or an open three, even if that is not enough.
pub(in crate::coach) fn blocks(board: &Board) -> Vec<Point> {
    let mut threats = board.threats(board.turn().opponent());
    // Against a four, it is no use to block a three.
    let is_four = |threat: &Threat| threat.kind() <= ThreatKind::Four;
    let faces_four = threats.iter().any(is_four);
    threats.retain(|threat| {
        if faces_four { is_four(threat) } else { threat.kind() == ThreatKind::OpenThree }
    });
    let mut points = Vec::new();
    for threat in &threats {
        points.extend(threat.defences());
        points.extend(if faces_four { threat.gains() } else { threat.open_four_points() });
    }
    points.retain(|&point| board.is_legal(point));
    points
}
