//! Turns a proved win into messages. Everything here is read from the board and the line.

mod deed;
pub(super) mod facts;
mod flat;
mod gravity;
mod win;
pub(super) mod words;

use rules::{Board, Move, Point};

use self::deed::{Deed, Occasion};
pub(super) use self::win::Win;
use self::words::{foul_key, gravity_line, place, places, span};
use super::reason::Reason;
use super::say;
use super::theme::Theme;
use crate::Score;
use crate::runtime::sort_by_key;
use crate::text::Text;
use crate::text::words::side;

/// Further down an unproved line, the moves are guesses.
const TRUSTED_PLIES: usize = 3;

/// What the first move of a win does, and the points to highlight.
struct Telling {
    deed: Deed,
    stones: Vec<Point>,
}

impl Telling {
    fn new(deed: Deed, mut stones: Vec<Point>) -> Telling {
        sort_by_key(&mut stones, |&point| point);
        stones.dedup();
        Telling { deed, stones }
    }

    fn of(win: Win<'_>) -> Telling {
        let told = if win.rules().has_gravity() { gravity::tell(win) } else { flat::tell(win) };
        told.unwrap_or(Telling { deed: Deed::Wins, stones: Vec::new() })
    }

    fn into_reason(self, win: Win<'_>, occasion: Occasion) -> Reason {
        let text = self.deed.text(win, occasion);
        let reason = Reason::new(self.deed.theme(), text, win.board.clone());
        Reason { line: win.line.to_vec(), stones: self.stones, ..reason }
    }
}

/// `h8 makes two open threes at once, ...`
pub(super) fn describe_win(win: Win<'_>) -> Reason {
    Telling::of(win).into_reason(win, Occasion::Chance)
}

/// A win that was passed up, after a sentence on what became of the game.
pub(super) fn missed_win(win: Win<'_>, sequel: Text) -> Reason {
    let reason = describe_win(win);
    Reason { text: Text::sentences([sequel, reason.text]), ..reason }
}

/// The win that `played` allows, from the position `before` it.
pub(super) fn refutation(before: &Board, played: Move, win: Win<'_>) -> Reason {
    let telling = Telling::of(win);
    if let Deed::CompletesLine { line } = &telling.deed {
        let line = gravity_line(line);
        let reason = telling.into_reason(win, Occasion::AllowedBy(played));
        return with_column_fault(reason, played, win, line);
    }
    match standing_threat(before, played, win, &telling.deed) {
        Some(threat) => {
            let reason = telling.into_reason(win, Occasion::Sequel);
            Reason { text: Text::sentences([threat, reason.text]), ..reason }
        }
        None => telling.into_reason(win, Occasion::AllowedBy(played)),
    }
}

/// Under gravity, `played` loses at once to `line`: it made room for the disc, or did not block it.
fn with_column_fault(reason: Reason, played: Move, win: Win<'_>, line: Text) -> Reason {
    let rules = win.rules();
    let winner = side(rules, win.winner());
    let mistake = place(rules, played);
    if played.point().is_some_and(|point| point.column() == win.first().column()) {
        let text = say::plays_below_threat(mistake, winner, line);
        return Reason { theme: Theme::BelowThreat, text, ..reason };
    }
    let text = say::leaves_column_threat(mistake, winner, place(rules, win.first()), line);
    Reason { text, ..reason }
}

/// The threat that stood on the board `before` the mistake, if the win only carries it out.
fn standing_threat(before: &Board, played: Move, win: Win<'_>, deed: &Deed) -> Option<Text> {
    let rules = win.rules();
    let before = facts::with_turn(before, win.winner());
    let winner = side(rules, win.winner());
    let played = place(rules, played);
    let length_without = |missing: usize| rules.connect().saturating_sub(missing);
    if deed.theme() == Theme::Line && before.completes_line(win.first(), win.winner()) {
        let four = facts::four_at(&before, win.first(), win.winner());
        return Some(say::leaves_four(played, winner, length_without(1), span(rules, &four)));
    }
    if deed.theme() == Theme::OpenFour {
        let mut three = facts::open_four(&before, win.first())?;
        three.retain(|&point| point != win.first());
        return Some(say::leaves_open_three(
            played,
            winner,
            length_without(2),
            span(rules, &three),
        ));
    }
    None
}

/// The threat that the side to move must meet, given the opponent's win after a pass.
pub(super) fn threat(board: &Board, win: Win<'_>) -> Reason {
    let reason = Telling::of(win).into_reason(win, Occasion::Threat);
    Reason { board: board.clone(), line: Vec::new(), ..reason }
}

pub(super) fn foul(before: &Board, point: Point) -> Option<Reason> {
    let foul = before.foul_at(point)?;
    let text = say::plays_foul(point, foul_key(foul.kind()));
    let reason = Reason::new(Theme::Foul, text, facts::after(before, point)?);
    Some(Reason { stones: foul.lines().concat(), ..reason })
}

/// Adds the way out: the `only` moves that are not proved to lose, or else the `best`.
pub(super) fn with_defence(reason: Reason, only: Vec<Point>, best: Option<Move>) -> Reason {
    let rules = reason.board.rules();
    if !only.is_empty() {
        let advice = say::only_defences(places(rules, &only), only.len());
        return Reason { only, ..reason.followed_by(advice) };
    }
    let Some(best) = best else { return reason };
    let advice = match best.point() {
        None => say::better_to_pass(),
        Some(point) if reason.line.first() == Some(&point) => {
            say::better_to_take_first(place(rules, point))
        }
        Some(point) => say::better(place(rules, point)),
    };
    reason.followed_by(advice)
}

/// A move, with its score for the mover.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) play: Move,
    pub(super) score: Score,
}

/// Where nothing is proved. The `line` starts with the `preferred` move.
pub(super) fn preference(
    board: &Board,
    preferred: Choice,
    played: Choice,
    line: &[Point],
) -> Reason {
    let rules = board.rules();
    let percent = |choice: Choice| choice.score.chances().round_ties_even() as u8;
    let text = say::prefers(
        side(rules, board.turn()),
        place(rules, preferred.play),
        percent(preferred),
        place(rules, played.play),
        percent(played),
    );
    let line = line.iter().copied().take(TRUSTED_PLIES).collect();
    Reason { line, ..Reason::new(Theme::Preference, text, board.clone()) }
}
