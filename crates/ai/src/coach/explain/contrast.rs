//! What a better move does and the played one does not, where no short proof tells them apart.

use rules::{Board, Point, Rules, Stone, ThreatKind};

use super::facts::after;
use super::imprint::{Imprint, Merit, MeritKind, lines_through};
use super::words::{place, places, span};
use crate::coach::say;
use crate::text::Text;
use crate::text::words::side;

/// A stone is far from the play if no other is this near.
const NEAR: usize = 2;

/// Facts about two moves, each a sentence.
pub(in crate::coach) struct Contrast {
    /// What is wrong with the move that was played. It may be empty.
    pub(in crate::coach) flaw: Text,
    /// Whether the tip is about that, and not about the merit.
    pub(in crate::coach) is_tip_for_flaw: bool,
    /// What speaks for the better move.
    pub(in crate::coach) merit: Text,
    /// What to do next time. It may be empty.
    pub(in crate::coach) tip: Text,
    pub(in crate::coach) points: Vec<Point>,
}

impl Contrast {
    fn of_merit(merit: Text, tip: Text, points: Vec<Point>) -> Contrast {
        Contrast { flaw: Text::EMPTY, is_tip_for_flaw: false, merit, tip, points }
    }
}

/// What is wrong with a move, whatever else could have been played.
struct Flaw {
    text: Text,
    tip: Text,
    /// Whether it says enough even if nothing is known for the better move.
    is_specific: bool,
}

/// `reply` is the opponent's best answer to `played`. It is `None` if no fact favours `better`.
/// A count of lines does so only if it is ahead by `least_lead`.
pub(in crate::coach) fn contrast(
    board: &Board,
    better: Point,
    played: Point,
    reply: Option<Point>,
    least_lead: usize,
) -> Option<Contrast> {
    let rules = board.rules();
    let better = Imprint::of(board, better)?;
    let played = Imprint::of(board, played)?;
    if let Some(merit) = first_disc(board, &better, &played) {
        return Some(Contrast::of_merit(merit, say::start_in_the_middle(), vec![better.point]));
    }
    let flaw = flaw_of(board, &played, reply);
    let distinct = better.merits.iter().find(|merit| !is_matched(merit.kind, &played));
    let mut points = vec![better.point];
    let (merit, merits_tip) = if let Some(merit) = distinct {
        points.extend(&merit.points);
        (merit_text(board, better.point, merit), tip_for(board, merit))
    } else if let Some(comparison) = compare_lines(board, &better, &played, least_lead) {
        comparison
    } else if flaw.as_ref().is_some_and(|flaw| flaw.is_specific) {
        (say::better(place(rules, better.point)), say::tip_think_ahead())
    } else {
        return None;
    };
    let Some(flaw) = flaw else {
        return Some(Contrast::of_merit(merit, merits_tip, points));
    };
    let is_tip_for_flaw = !flaw.tip.is_empty();
    let tip = if is_tip_for_flaw { flaw.tip } else { merits_tip };
    Some(Contrast { flaw: flaw.text, is_tip_for_flaw, merit, tip, points })
}

/// What speaks for a move by itself, and the stones concerned.
pub(in crate::coach) fn virtue(board: &Board, point: Point) -> Option<(Text, Vec<Point>)> {
    let rules = board.rules();
    if let Some(merit) = merit(board, point) {
        return Some(merit);
    }
    let lines = lines_through(board, point).possible;
    let has_more = |other: &Point| lines_through(board, *other).possible > lines;
    let text = if board.legal_moves().iter().any(has_more) {
        (lines > 1).then(|| say::is_part_of_lines(place(rules, point), lines))?
    } else if rules.has_gravity() && is_middle_column(rules, point) {
        say::middle_column_has_most_lines()
    } else {
        say::has_most_lines(place(rules, point))
    };
    Some((text, Vec::new()))
}

/// The most telling threat that a move makes or stops, if there is one.
pub(in crate::coach) fn merit(board: &Board, point: Point) -> Option<(Text, Vec<Point>)> {
    let imprint = Imprint::of(board, point)?;
    let merit = imprint.merits.first()?;
    Some((merit_text(board, point, merit), merit.points.clone()))
}

/// The sentence for a block that the move makes, if it does.
pub(in crate::coach) fn block(board: &Board, point: Point) -> Option<(Text, Vec<Point>)> {
    let imprint = Imprint::of(board, point)?;
    let merit = imprint.merits.first().filter(|merit| merit.kind <= MeritKind::StopsOpenThree)?;
    Some((merit_text(board, point, merit), merit.points.clone()))
}

/// Whether the move does that too, or the same twice.
fn is_matched(kind: MeritKind, played: &Imprint) -> bool {
    played.has(kind) || (kind == MeritKind::MakesOpenTwo && played.has(MeritKind::MakesOpenTwos))
}

fn is_middle_column(rules: Rules, point: Point) -> bool {
    (2 * point.column() + 1).abs_diff(rules.width()) <= 1
}

fn first_disc(board: &Board, better: &Imprint, played: &Imprint) -> Option<Text> {
    let rules = board.rules();
    let is_first = rules.has_gravity() && board.stones().next().is_none();
    let [many, few] = [better.lines.possible, played.lines.possible];
    if !is_first || !is_middle_column(rules, better.point) || few >= many {
        return None;
    }
    let column = played.point.column();
    let is_edge = column == 0 || column + 1 == rules.width();
    Some(say::first_disc(is_edge, column + 1, few, many, rules.connect()))
}

fn merit_text(board: &Board, point: Point, merit: &Merit) -> Text {
    let rules = board.rules();
    let played = place(rules, point);
    let opponent = side(rules, board.turn().opponent());
    let stones = span(rules, &merit.points);
    let four = rules.connect().saturating_sub(1);
    let three = rules.connect().saturating_sub(2);
    let falls = rules.has_gravity();
    match merit.kind {
        MeritKind::BlocksFour => say::blocks_four(played, opponent, four),
        MeritKind::StopsOpenThree => say::stops_open_three(falls, played, opponent, three, stones),
        MeritKind::TakesCrossing => say::takes_crossing(played, opponent),
        MeritKind::MakesFloatingFour => {
            let hole = merit.points[0];
            say::makes_waiting_threat(
                played,
                hole.column() + 1,
                hole.row() + 1,
                is_on_odd_row(hole),
            )
        }
        MeritKind::MakesOpenThree => say::makes_open_three(falls, played, three, stones),
        MeritKind::BlocksThree => say::blocks_three(falls, played, opponent, three, stones),
        MeritKind::MakesOpenTwos => say::makes_open_twos(played, places(rules, &merit.points)),
        MeritKind::StopsOpenTwo => say::stops_open_two(played, opponent, stones),
        MeritKind::MakesOpenTwo => say::makes_open_two(played, merit.points[0]),
        MeritKind::MakesFour => say::makes_four(played, opponent, four),
    }
}

/// Rows count from 1.
fn is_on_odd_row(point: Point) -> bool {
    point.row().is_multiple_of(2)
}

/// As columns of an even height fill up, the odd rows fall to the first player and the even ones to the second.
fn is_on_own_row(board: &Board, hole: Point) -> bool {
    board.rules().height().is_multiple_of(2)
        && is_on_odd_row(hole) == (board.turn() == Stone::Black)
}

fn tip_for(board: &Board, merit: &Merit) -> Text {
    let rules = board.rules();
    match merit.kind {
        MeritKind::BlocksFour | MeritKind::StopsOpenThree => say::tip_look_for_threats(),
        MeritKind::TakesCrossing => say::tip_crossings(),
        MeritKind::BlocksThree | MeritKind::StopsOpenTwo => say::tip_block_early(),
        MeritKind::MakesFloatingFour if is_on_own_row(board, merit.points[0]) => {
            say::tip_own_rows(side(rules, board.turn()), is_on_odd_row(merit.points[0]))
        }
        MeritKind::MakesFloatingFour => say::tip_waiting_threats(),
        MeritKind::MakesOpenTwos | MeritKind::MakesOpenTwo => say::tip_build(),
        MeritKind::MakesOpenThree | MeritKind::MakesFour => say::tip_force(),
    }
}

/// The count of lines in which the better move is furthest ahead, and the tip that goes with it.
fn compare_lines(
    board: &Board,
    better: &Imprint,
    played: &Imprint,
    least_lead: usize,
) -> Option<(Text, Text)> {
    let rules = board.rules();
    let [good, bad] = [better, played].map(|imprint| place(rules, imprint.point));
    let opponent = side(rules, board.turn().opponent());
    let [more, fewer] = [better.lines, played.lines];
    let room = say::more_lines(good.clone(), more.possible, bad.clone(), fewer.possible);
    let help = say::more_begun_lines(good.clone(), more.begun, bad.clone(), fewer.begun);
    let harm = say::more_spoiled_lines(good, opponent, more.spoiled, bad, fewer.spoiled);
    let comparisons = [
        (more.possible.saturating_sub(fewer.possible), room, say::tip_many_lines()),
        (more.begun.saturating_sub(fewer.begun), help, say::tip_join_up()),
        (more.spoiled.saturating_sub(fewer.spoiled), harm, say::tip_get_in_the_way()),
    ];
    let (lead, text, tip) = comparisons.into_iter().max_by_key(|&(lead, ..)| lead)?;
    (lead >= least_lead).then_some((text, tip))
}

fn flaw_of(board: &Board, played: &Imprint, reply: Option<Point>) -> Option<Flaw> {
    let rules = board.rules();
    let name = place(rules, played.point);
    let opponent = side(rules, board.turn().opponent());
    let specific = |text: Text, tip: Text| Some(Flaw { text, tip, is_specific: true });
    if is_below_own_threat(board, played.point) {
        return specific(say::spoils_own_threat(name, opponent), say::tip_leave_the_column());
    }
    if played.has(MeritKind::MakesFour) && played.merits.len() == 1 {
        let four = rules.connect().saturating_sub(1);
        return specific(say::spends_four(name, opponent, four), say::tip_save_threats());
    }
    let mut distances = board.stones().map(|(at, _)| at.distance(played.point)).peekable();
    let is_far = distances.peek().is_some() && distances.all(|distance| distance > NEAR);
    if is_far && played.merits.is_empty() && !rules.has_gravity() {
        return specific(say::is_far(name), say::tip_stay_near());
    }
    if let Some(text) = reply.and_then(|reply| strong_reply(board, played.point, reply)) {
        return specific(text, Text::EMPTY);
    }
    let text = say::makes_no_threat(name);
    played.merits.is_empty().then_some(Flaw { text, tip: Text::EMPTY, is_specific: false })
}

fn is_below_own_threat(board: &Board, point: Point) -> bool {
    let Some(above) = board.rules().point(point.column(), point.row() + 1) else { return false };
    let threats = board.threats(board.turn());
    let mut floating = threats.iter().filter(|threat| threat.kind() == ThreatKind::FloatingFour);
    floating.any(|threat| threat.gains().contains(&above))
}

/// The threat that the opponent's answer makes, if it makes one.
fn strong_reply(board: &Board, played: Point, reply: Point) -> Option<Text> {
    let rules = board.rules();
    let next = after(board, played)?;
    let answer = Imprint::of(&next, reply)?;
    let made = if answer.has(MeritKind::MakesFloatingFour) {
        "waiting-threat"
    } else if answer.has(MeritKind::MakesOpenThree) && !rules.has_gravity() {
        "open-three"
    } else if answer.has(MeritKind::MakesOpenTwos) {
        "open-twos"
    } else {
        return None;
    };
    let opponent = side(rules, next.turn());
    let three = rules.connect().saturating_sub(2);
    Some(say::allows_reply(made, place(rules, played), opponent, place(rules, reply), three))
}
